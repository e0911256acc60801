import pytest

from golf.engine import Game, house
from golf.text.tips import tips_for
from tests.support.tables import PLAIN, fresh, random_family_table, random_play, rigged

OPENED = "f0 f1 f0 f1 "
ONE_DOWN = OPENED + "d s2 d s2 d s3 d s3 d s4 d s4 "


def tips(moves, **rules):
    game = Game(rigged([PLAIN, PLAIN], moves, **rules))
    return {tip: text.replace("\u00a0", " ") for tip, text in tips_for(game.view(game.turn or 0))}


@pytest.mark.parametrize(
    ("moves", "ids"),
    [
        ("", "aim"),
        (OPENED, "draw pair end"),
        (OPENED + "d", "place values"),
        (OPENED + "t", "values"),  # a taken card cannot be discarded
        (ONE_DOWN, "out draw pair end"),
        (ONE_DOWN + "d s5", "last draw pair"),
        (ONE_DOWN + "d s5 d x", ""),
    ],
)
def test_tips_fit_the_moment_the_most_pressing_first(moves, ids):
    assert list(tips(moves)) == ids.split()


def test_tips_are_true_of_the_rules_in_play():
    assert "one more turn" in tips(ONE_DOWN)["out"]
    assert "ends right away" in tips(ONE_DOWN, last_turn=False)["out"]
    assert "A = 1, 2 = −2, J = 10, Q = 10 and K = −3" in tips(OPENED + "d", values={"K": -3})["values"]
    assert tips(OPENED)["pair"].startswith("Two of the same card")
    assert dict(tips_for(Game(fresh(layout="3x3", opening_flips=0)).view(0)))["pair"].startswith(
        "Three of the same card"
    )


@pytest.mark.parametrize(
    ("moves", "rules", "tip", "ending"),
    [
        ("", {"opening_pattern": "near"}, "aim", "Tap a glowing card."),
        (OPENED, {}, "end", "to finish. The others get one more turn."),
        (OPENED, {"last_turn": False}, "end", "to finish. The hole ends right away."),
        (OPENED, {"negative_pairs": True}, "pair", "count 0. Cards below 0 keep their points."),
        (OPENED, {"negative_pairs": True, "values": {"2": 2}}, "pair", "one above the other, count 0."),
        (OPENED, {"jokers": 2, "joker_pair": -4}, "pair", "count 0. Jokers match in their own way."),
        (OPENED + "d", {"jokers": 2}, "values", "J = 10, Q = 10, K = 0 and Joker = −2."),
        (OPENED + "d", {"values": {"JH": 0}}, "values", "shows what each one counts."),
        (OPENED + "d", {"flip_after_discard": "always"}, "place", "tap Discard, then turn one up."),
        (OPENED + "d", {"flip_after_discard": "optional"}, "place", "Tap Discard."),
    ],
)
def test_each_rule_that_would_make_a_tip_false_changes_it(moves, rules, tip, ending):
    assert tips(moves, **rules)[tip].endswith(ending)


def test_going_out_is_offered_only_by_a_move_that_is_legal():
    assert tips(ONE_DOWN)["out"].startswith("Swap your last")
    assert tips(ONE_DOWN, flip_as_turn=True)["out"].startswith("Swap or turn up your last")
    assert tips(ONE_DOWN + "d x", flip_after_discard="optional")["out"].startswith("Turn up your last")


def test_four_card_has_a_knock_and_a_last_turn_and_no_pairs():
    game = Game(fresh(**house.preset("four-card")))
    for move in "l2 l3 l2 l3".split():
        game.play(move)
    said = dict(tips_for(game.view(0)))
    assert list(said) == ["draw", "knock"]
    assert said["knock"].endswith("The others get one more turn.")


@pytest.mark.parametrize("seed", range(25))
def test_no_tip_asks_for_a_move_that_the_rules_refuse(seed):
    asks = {"one of your cards.": "f", "turn up your last": "f", "swap your last": "dst", "tap knock": "k"}
    asks |= {"to peek": "l", "glowing card.": "f", "tap the deck": "d", "tap discard": "x", "to swap": "s"}
    for game in random_play(Game(random_family_table(seed)), seed):
        kinds = {move[0] for move in game.legal_moves()}
        for _, text in tips_for(game.view(game.turn)):
            assert all(kinds & set(needed) for phrase, needed in asks.items() if phrase in text.lower()), text
