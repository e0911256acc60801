"""The coach's words. Most tests name the best move themselves, so as not to depend on which one Pro prefers."""

from collections import Counter

import pytest

from golf.bots.coach import advise
from golf.engine import Game, house
from golf.engine.moves import DRAW, parse
from golf.engine.steps import finish
from golf.features.coach import advice, habits
from golf.features.coach.claims import Claim, sentence
from tests.support import oracle
from tests.support.samples import in_two_sizes
from tests.support.tables import PLAIN, rigged

OPENED = "f0 f1 f0 f1 "
ONE_DOWN = OPENED + "d s2 d s2 d s3 d s3 d s4 d s4 "
LAST_TURN = OPENED + "d x k "
HIGH, LOW = "9 Q 5 6 8 7", "A K 5 6 8 7"
FLIPS = {"flip_after_discard": "optional"}


def position(moves, hand=HIGH, rival=PLAIN, **rules):
    rules = {"discard": "T", "knock_early": 4 if " k" in moves else 0} | rules
    return Game(rigged([hand, rival], moves, **rules)).view(0)


def advising(view, best, then=None, **costs):
    given = finish(advise(view))
    given.best, given.moves = parse(best), [parse(best), *map(parse, costs)]
    given.cost = lambda move: costs.get(move.text, 0)
    if then:
        given.use_of_discard = lambda: parse(then)
    return given


@in_two_sizes("seeds", [-3, 0, 3, 6, 13, 200], [*range(-4, 14), 200])
def test_every_kind_of_claim_is_made_and_none_is_false(seeds):
    results = [oracle.checked(seed) for seed in seeds]
    assert [text for *_, false in results for text in false] == []
    assert set(sum((kinds for _, kinds, _ in results), Counter())) == {claim[0] for claim in SENTENCES}


@pytest.mark.parametrize(
    ("table", "index", "is_said"),
    [
        pytest.param(200, 2, True, id="a clear chance"),
        pytest.param(537, 14, False, id="a last turn's chance within the error"),
        pytest.param(636, 9, False, id="an open hole's chance within the error"),
        pytest.param(97, 3, False, id="every slip is worse for points too"),
    ],
)
def test_play_to_win_is_said_only_where_points_buy_a_clear_chance(table, index, is_said):
    game = oracle.positions(table, oracle.SAMPLE)[index]
    assert finish(advise(game.view(game.turn))).for_the_win
    kinds, false = oracle.check(game)
    assert ("for_the_win" in kinds, false) == (is_said, [])


SENTENCES = [
    ("goes_out", {}, "You go out, so this is your last turn."),
    ("plays_on", {}, "You do not go out yet."),
    ("own_count", {"points": -1}, "Your cards would add up to −1."),
    ("rival_count", {"points": 4, "number": 1}, "Bo has 4, plus 1 hidden card."),
    ("nearer", {}, "You get one card closer to going out."),
    ("no_nearer", {}, "You get no closer to going out."),
    ("for_the_win", {}, "This hole can decide the game, so play to win, not just for a low score."),
    ("may_double", {}, "If you go out and someone scores less, your points count double."),
    ("may_double", {"number": 1}, "If you go out and someone scores the same or less, your points count double."),
    ("twins", {}, "You get two of a kind in one column, and one more would make a triple."),
    ("match", {"number": 3}, "That makes a triple."),
    ("breaks_match", {"number": 2}, "That breaks up a pair."),
    ("saves", {"points": 8}, "You save 8 points right away."),
    ("saves", {"points": -1}, "You add 1 point right away."),
    ("saves", {"points": 0}, "You save no points right away."),
    ("lowers", {}, "That makes your score lower."),
    ("against_hidden", {"points": 6.6}, "On average, a hidden card is 7 points worse than the six."),
    ("against_hidden", {"points": -1.2}, "On average, a hidden card is 1 point better than the six."),
    ("against_hidden", {"points": 0.4}, "On average, a hidden card is about as good as the six."),
    ("at_most", {"points": 2}, "You save at most 2 points by putting the six on a card you know."),
    ("at_most", {"points": 0}, "You save nothing by putting the six on a card you know."),
    ("draw_odds", {"number": 4}, "About 4 times in 10, you draw a lower card than the six."),
    ("draw_odds", {"number": 0}, "You will hardly ever draw a lower card than the six."),
    ("best_use", {"slot": 3}, "The best you can do is swap it for your bottom left card."),
    ("stays", {"number": 1}, "You can still pair or swap your six later."),
    ("stays", {}, "You can still swap your six later."),
    ("may_pair", {}, "You might pair the six later."),
    ("blocks", {}, "To pair your six, you would have to give up the new card."),
    ("leaves_room", {}, "That leaves room to pair your six."),
    ("gives", {"use": "match", "number": 2}, "You leave the six on the pile. Bo could make a pair with it."),
    ("gives", {"use": "low"}, "You leave the six on the pile. Bo could put it on a hidden card."),
    ("keeps_from", {"use": "saving", "points": 4}, "You keep the six. Bo could save 4 points with it."),
    ("new_column", {}, "A new column gives you more chances to match."),
    ("same_column", {}, "You already know a card in that column."),
    ("shows", {}, "You see that card while there is time to swap it."),
    ("no_change", {}, "Your score stays the same."),
    ("tie", {}, "Drawing is just as good."),
    ("all_tie", {}, "Any other choice is just as good."),
    ("next_best", {"points": 0.54}, "Drawing is next best, but costs less than a point."),
]


def test_a_sentence_says_what_its_claim_holds():
    view = position(OPENED)
    said = [sentence(view, Claim(kind=kind, move=DRAW, card="6S", seat=1, **facts)) for kind, facts, _ in SENTENCES]
    assert said == [text for *_, text in SENTENCES]


@pytest.mark.parametrize(
    ("moves", "move", "hand", "name"),
    [
        ("", "f4", HIGH, "Turn up your bottom centre card"),
        (OPENED, "d", HIGH, "Draw from the deck"),
        (OPENED, "t", HIGH, "Take the ten"),
        (OPENED, "k", HIGH, "Knock"),
        (OPENED, "p", HIGH, "Pass"),
        (OPENED + "d", "x", HIGH, "Discard the ace"),
        (OPENED + "d", "s1", HIGH, "Swap your queen for the ace"),
        (OPENED + "d", "s0", LOW, "Swap your ace for the new card"),
        (OPENED + "d", "s2", HIGH, "Swap your top right card for the ace"),
        (
            OPENED + "d",
            "s1",
            "Q Q 5 6 8 7",
            "Swap your top centre card for the ace",
        ),  # either queen could be meant
    ],
)
def test_a_move_is_named(moves, move, hand, name):
    assert advice.move_name(position(moves, hand, deck="A"), parse(move)) == name


@pytest.mark.parametrize(
    ("moves", "table", "best", "reason"),
    [
        ("f0", {}, "f1", "A new column"),
        (OPENED, {"hand": LOW}, "d", "nothing by putting the ten on a card you know. About 8 times in 10"),
        (
            OPENED + "d",
            {"deck": "8"},
            "x",
            "2 points by putting the eight on a card you know. On average, a hidden card is 3 points better",
        ),
        (OPENED + "d x", FLIPS, "f2", "while there is time to swap it"),
        (OPENED + "d x p k d x", FLIPS, "f2", "Your score stays the same."),
        (ONE_DOWN + "d x", FLIPS, "p", "You do not go out yet."),
        (ONE_DOWN + "d", {"flip_after_discard": "always"}, "x", "You go out,"),
        (OPENED + "d", {"deck": "9"}, "s3", "That makes a pair."),
        (OPENED + "d", {"deck": "A"}, "s2", "You can still pair or swap your queen later."),
        (OPENED + "d", {"deck": "A", "rival": "Q J 5 6 8 9"}, "s2", "keep the queen. Bo could make a pair"),
        (OPENED + "d", {"hand": LOW, "deck": "J", "rival": "J 4 5 6 8 9"}, "s2", "keep the jack. Bo could"),
        (OPENED + "d", {"hand": LOW, "deck": "J"}, "s2", "You might pair the jack later."),
        (OPENED + "d", {"deck": "A"}, "s1", "You save 9 points right away."),
    ],
)
def test_a_hint_gives_the_reason_that_fits(moves, table, best, reason):
    view = position(moves, **table)
    assert reason in advice.hint(view, advising(view, best))


def test_taking_the_discard_for_the_last_hidden_card_says_that_it_goes_out():
    view = position(ONE_DOWN, deck="8 3 4 5 6 K")
    assert advice.hint(view, advising(view, "t", then="s5")).startswith(
        f"Take the eight and swap it for your bottom right card. You go out, so this is your last turn."
        f" Your cards would add up to {9 + 10 + 4 + 6}."
    )


def test_going_out_is_set_against_the_leader():
    view = Game(rigged([HIGH, "Q J 5 6 8 9", "K A 5 6 8 9"], "f0 f1 " * 3, knock_early=4)).view(0)
    assert advice.hint(view, advising(view, "k")).endswith("Cy has 1, plus 4 hidden cards.")


def test_nothing_is_promised_on_a_last_turn():
    view = position(ONE_DOWN + "d x k d")
    for move in view.legal_moves:
        text = advice.hint(view, advising(view, move))
        assert not any(promise in text for promise in ("You go out", "later", "Bo could"))


def test_the_next_best_is_the_cheapest_other_move():
    view = position(OPENED + "d", deck="9")
    assert advice.hint(view, advising(view, "s3", s5=0.001, x=2)).endswith(" bottom right card is just as good.")
    assert advice.hint(view, advising(view, "s3", s1=3, x=0.54)).endswith(
        " Discarding is next best, but costs less than a point."
    )
    opening = position("f0")
    assert "next best" not in advice.hint(opening, finish(advise(opening)))


def test_a_verdict_forgives_a_small_loss():
    view = position(OPENED)
    assert [advice.verdict(view, advising(view, "t", d=cost), DRAW) for cost in (0, 0.1, 1.26)] == [
        "As good as the best.",
        "Close to the best.",
        "That cost about 1 point. Better: Take the ten.",
    ]


def test_a_worse_move_gets_its_due_and_the_better_one_its_reason():
    view = position(OPENED + "d", "6 K 5 6 8 7", deck="2")
    yours, better = advice.compared(view, advising(view, "s2", s0=1), parse("s0"))
    assert (yours.slot, yours.name) == (0, "Swap your six for the two")
    assert yours.why == "You save 8 points right away. You get no closer to going out."
    assert (better.slot, better.name) == (2, "Swap your top right card for the two")
    assert better.why == (
        "On average, a hidden card is 8 points worse than the two. You can still pair or swap your six later."
        " You get one card closer to going out."
    )


@pytest.mark.parametrize(
    ("moves", "table", "move", "best", "habit"),
    [
        (ONE_DOWN + "d", {}, "s5", "s1", habits.HASTE),
        (ONE_DOWN + "d", {}, "x", "s5", habits.DELAY),
        (OPENED + "d", {"deck": "9"}, "x", "s3", habits.PAIRS),
        (OPENED + "d", {"deck": "3", "rival": "A K 5 6 8 9"}, "s3", "s2", habits.PAIRS),
        (OPENED + "d", {"deck": "A", "rival": "Q J 5 6 8 9"}, "s1", "s0", habits.FEEDING),
        (OPENED + "d", {"deck": "7"}, "x", "s1", habits.WASTE),
        (OPENED, {"discard": "8"}, "t", "d", habits.SETTLING),
        (OPENED + "d", {"deck": "A"}, "s1", "s2", habits.HIDDEN),
        (OPENED + "d", {"deck": "A"}, "s2", "s1", habits.PLACING),
        (OPENED + "d", {"deck": "A"}, "s2", "s5", None),
        (OPENED + "d x", FLIPS, "p", "f2", None),
    ],
)
def test_a_slip_has_a_habit_only_if_it_passes_that_habits_test(moves, table, move, best, habit):
    view = position(moves, **table)
    assert habits.habit_of(view, advising(view, best, **{move: 1}), parse(move)) is habit


PEEKED = "l2 l3 l2 l3 "


def private(moves, hand="5 6 Q 3", **table):
    return Game(rigged([hand, "7 7 8 8"], moves, **house.preset("four-card") | table)).view(0)


def test_a_hint_names_no_card_that_the_player_must_remember():
    view = private(PEEKED + "d", deck="A")
    given = advising(view, "s2")
    assert advice.hint(view, given) == "Swap your bottom left card for the ace. That makes your score lower."
    named = "Swap your queen for the ace. You save 9 points right away."
    assert advice.hint(view, given, looking_back=True) == named
    assert advice.hint(private(PEEKED + "d", deck="A", look_again=True), given) == named
    assert advice.move_name(view, given.best) == "Swap your queen for the ace"


def test_a_hint_does_not_give_a_remembered_card_away_by_its_pair():
    view = private(PEEKED + "d", deck="Q", lines=["anywhere"])
    assert "pair" not in advice.hint(view, advising(view, "s0"))
    assert advice.hint(view, advising(view, "s0"), looking_back=True).endswith("makes a pair.")


def test_a_forced_move_needs_no_reason():
    view = private("l2")
    assert advice.hint(view, finish(advise(view))) == "Peek at your bottom right card."
