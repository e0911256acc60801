"""The coach's words for a move that is named here, so that they do not depend on which move Pro prefers."""

import pytest

from golf.bots.coach import advise
from golf.engine import Game, house
from golf.engine.moves import DRAW, parse
from golf.engine.steps import finish
from golf.play.coaching import advice
from tests.support.tables import PLAIN, rigged

OPENED = "f0 f1 f0 f1 "
ONE_DOWN = OPENED + "d s2 d s2 d s3 d s3 d s4 d s4 "
LAST_TURN = OPENED + "d x k "
HIGH, LOW = "9 Q 5 6 8 7", "A K 5 6 8 7"


def position(moves, hand=HIGH, rival=PLAIN, **rules):
    rules = {"discard": "T", "knock_early": 4} | rules
    return Game(rigged([hand, rival], moves, **rules)).view(0)


def advising(view, best, lead=0, **costs):
    given = finish(advise(view))
    given.best, given.then = parse(best), None
    given.moves, given.points = [given.best, *map(parse, costs)], {given.best: lead}
    given.cost = lambda move: costs.get(move.text, 0)
    return given


@pytest.mark.parametrize(
    ("moves", "move", "hand", "name"),
    [
        ("", "f4", HIGH, "flipping bottom centre"),
        (OPENED, "d", HIGH, "drawing"),
        (OPENED, "t", HIGH, "taking the ten"),
        (OPENED, "k", HIGH, "knocking"),
        (OPENED, "p", HIGH, "passing"),
        (OPENED + "d", "x", HIGH, "discarding the ace"),
        (OPENED + "d", "s1", HIGH, "replacing the queen with the ace"),
        (OPENED + "d", "s2", HIGH, "putting the ace top right"),
        (OPENED + "d", "s1", "Q Q 5 6 8 7", "putting the ace top centre"),  # "your queen" could be either
    ],
)
def test_a_move_is_named(moves, move, hand, name):
    assert advice.move_name(position(moves, hand, deck="A"), parse(move)) == name


@pytest.mark.parametrize(
    ("moves", "table", "best", "reason"),
    [
        ("f0", {}, "f1", "opens a new column, for more chances to match"),
        (OPENED, {"hand": LOW}, "d", "is best: the discard lowers nothing"),
        (OPENED, {"discard": "8"}, "d", "is better, on average, than the discard"),
        (OPENED + "d", {"hand": LOW, "deck": "J"}, "x", "is best: no swap lowers your hand"),
        (OPENED + "d", {"deck": "8"}, "x", "keeps better chances than any swap"),
        (OPENED + "d x", {"flip_after_discard": "optional"}, "f2", "shows you what to replace or match"),
        (OPENED + "d x", {"flip_after_discard": "optional"}, "p", "loses nothing"),
        (ONE_DOWN + "d x", {"flip_after_discard": "optional"}, "p", "keeps the hole open"),
        (OPENED + "d", {"deck": "9"}, "s3", "makes a pair"),
        (OPENED + "d", {"deck": "A"}, "s2", "leaves your queen to match or replace later"),
        (OPENED + "d", {"deck": "A", "rival": "Q J 5 6 8 9"}, "s2", "keeps your queen from Bo, who can use it"),
        (OPENED + "d", {"hand": LOW, "deck": "J", "rival": "J 4 5 6 8 9"}, "s2", "keeps it from Bo, who can use it"),
        (OPENED + "d", {"hand": LOW, "deck": "J"}, "s2", "brings you a card nearer to going out"),
        (OPENED + "t", {"hand": LOW, "rival": "T 4 5 6 8 9"}, "s2", "brings you a card nearer to going out"),
        (OPENED + "d", {"hand": LOW, "deck": "J"}, "s0", "gives a fresh chance to match"),
        (OPENED + "d", {"deck": "A"}, "s1", "off your expected score"),
        (LAST_TURN + "d", {"deck": "J A"}, "s2", "off your expected score"),
        (LAST_TURN + "d", {"hand": LOW, "deck": "J J"}, "s2", "leaves the best chances from here"),
    ],
)
def test_a_reason_is_a_fact_about_the_position(moves, table, best, reason):
    view = position(moves, **table)
    assert advice.hint(view, advising(view, best)).endswith(f" {reason}.")


@pytest.mark.parametrize(("moves", "best"), [(OPENED, "k"), (ONE_DOWN + "d", "s5")])
def test_going_out_is_for_a_lead_or_to_stop_a_loss(moves, best):
    view = position(moves)
    assert "goes out while you expect to lead" in advice.hint(view, advising(view, best, lead=0.5))
    assert "goes out before things get worse" in advice.hint(view, advising(view, best, lead=0))


def test_nobody_goes_out_on_a_last_turn():
    view = position(ONE_DOWN + "d x k d")
    assert "goes out" not in advice.hint(view, advising(view, "s5"))


def test_a_move_for_the_game_says_so():
    view = position(OPENED)
    given = advising(view, "d")
    given.for_the_win = True
    assert advice.hint(view, given) == "Drawing gives the best chance to win the game."


def test_the_next_best_is_the_first_move_that_costs_anything():
    view = position(OPENED + "d")
    assert advice.hint(view, advising(view, "s2", s5=0.001, s1=0.05, x=2)).endswith(
        " Next best, top centre, costs under 0.1 points."
    )
    assert advice.hint(view, advising(view, "s2", x=0.54)).endswith(" Next best, discarding, costs 0.5 points.")


def test_a_verdict_forgives_a_small_loss():
    view = position(OPENED)
    assert [advice.verdict(view, advising(view, "t", d=cost), DRAW) for cost in (0, 0.1, 0.15, 1.26)] == [
        "The best move.",
        "As good as any.",
        "That gave away 0.1: taking the ten was best.",
        "That gave away 1.3: taking the ten was best.",
    ]


def test_three_in_a_column_are_a_triple():
    nine = "7 3 4 7 5 6 8 9 T"
    view = position("f0 f3 f0 f1 d", nine, nine.replace("7", "A"), deck="7", layout="3x3")
    assert advice.hint(view, advising(view, "s6")) == "Putting the seven bottom left makes a triple."


def test_no_card_is_kept_from_a_player_who_has_gone_out():
    view = position(LAST_TURN + "d", LOW, "J 4 5 6 8 9", deck="3 J")
    assert "from Bo" not in advice.hint(view, advising(view, "s2"))


PEEKED = "l2 l3 l2 l3 "


def private(moves, hand="5 6 Q 3", **table):
    return Game(rigged([hand, "7 7 8 8"], moves, **house.preset("four-card") | table)).view(0)


def test_a_hint_names_no_card_that_the_player_must_remember():
    view = private(PEEKED + "d", deck="A")
    given = advising(view, "s2")
    assert advice.hint(view, given) == "Putting the ace bottom left lowers your expected score."
    named = "Replacing the queen with the ace takes 9.0 off your expected score."
    assert advice.hint(view, given, looking_back=True) == named
    assert advice.hint(private(PEEKED + "d", deck="A", look_again=True), given) == named
    assert advice.move_name(view, given.best) == "replacing the queen with the ace"


def test_a_hint_does_not_give_a_remembered_card_away_by_its_pair():
    view = private(PEEKED + "d", deck="Q", lines=["anywhere"])
    assert "pair" not in advice.hint(view, advising(view, "s0"))
    assert advice.hint(view, advising(view, "s0"), looking_back=True).endswith("makes a pair.")


@pytest.mark.parametrize(
    ("moves", "table", "best", "text"),
    [
        ("", {}, "l2", "Looking at bottom left is as good as any other card."),
        ("l2", {}, "l3", "Looking at bottom right is the only choice left."),
        ("", {"lines": ["columns"]}, "l2", "Looking at bottom left opens a new column, for more chances to match."),
        (PEEKED + "d x", {"flip_after_discard": "always"}, "f0", "Flipping top left shows you whether to replace it."),
        (PEEKED + "d x", {"flip_after_discard": "always"}, "f2", "brings you a card nearer to going out."),
        (PEEKED + "d", {"deck": "J", "hand": "5 6 A 3"}, "s0", "leaves the best chances from here."),
    ],
)
def test_a_reason_holds_where_cards_are_private(moves, table, best, text):
    view = private(moves, **table)
    assert advice.hint(view, advising(view, best)).endswith(text)
