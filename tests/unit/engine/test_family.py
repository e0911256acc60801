"""Private cards, opening patterns, new matches, swept columns, the knocker's fates and a target."""

import pytest

from golf.engine import BadRecord, Game, Rules, house
from tests.support.tables import PLAIN, ending, finished, fresh, played, rigged

FOUR = house.preset("four-card")
HANDS, PEEKS = ["AS 2S 3S 4S", "5S 6S 7S 8S"], "l2 l3 l3 l2"


def four_card(moves, **rules):
    return Game(rigged(HANDS, moves, discard="QH", deck="KH 9H", **FOUR | rules))


def known(game, seat):
    return " | ".join(" ".join(card or "?" for card in hand) for hand in game.view(seat).known)


def scores(hands, **rules):
    return played(ending(hands, **rules), "k")[0].scores()[0]


def test_a_seat_peeks_after_its_flips_and_before_the_next_seat_opens():
    game = Game(fresh(opening_flips=1, peeks=2))
    phases = []
    for move in "f0 l1 l2 f3 l0 l5".split():
        phases.append((game.turn, game.view(0).phase))
        game.play(move)
    assert phases == [(0, "opening"), (0, "peek"), (0, "peek"), (1, "opening"), (1, "peek"), (1, "peek")]
    assert (game.turn, game.legal_moves(), game.view(1).seen) == (0, ["d", "t"], [[1, 2], [0, 5]])


@pytest.mark.parametrize(
    ("pattern", "first", "then"),
    [("any", "f1", "l0 l2 l3 l4 l5"), ("column", "f1", "l4"), ("apart", "f1", "l0 l2 l3 l5"), ("near", "f4", "l3 l5")],
)
def test_flips_and_peeks_together_keep_to_the_pattern(pattern, first, then):
    assert played(fresh(opening_flips=1, peeks=1, opening_pattern=pattern), first)[0].legal_moves() == then.split()


def test_a_peek_and_a_draw_are_private_and_a_taken_discard_is_not():
    game = four_card(PEEKS + " d")
    assert (game.view(0).held, game.view(1).held, game.events()[0].card, game.events(0)[0].card) == (
        "KH",
        None,
        "",
        "KH",
    )
    for move in "s0 t s1".split():
        game.play(move)
    assert (known(game, 0), known(game, 1)) == ("KH ? 3S 4S | ? AS ? ?", "? ? ? ? | ? AS 7S 8S")
    assert game.view(0).hands == [[None] * 4] * 2
    assert "KH" not in str(game.view(1).data())
    assert game.view_of_all_cards(1).known[0] == ["KH", "2S", "3S", "4S"]


def test_a_card_swapped_for_a_face_up_one_goes_in_face_up():
    game = four_card("f2 f3 f2 f3 d s2 d s0", peeks=0, opening_flips=2)
    assert game.view(0).hands == [[None, None, "KH", "4S"], [None, None, "7S", "8S"]]


def test_a_knock_turns_nothing_up_where_swaps_go_face_down():
    game = four_card(PEEKS + " k")
    assert (game.view(1).knocker, game.view(1).hands[0], game.legal_moves()) == (0, [None] * 4, ["d", "t"])
    assert four_card(PEEKS + " k d x").scores() == [[10, 26]]


def test_hands_can_be_shown_before_the_last_turn_which_then_has_nothing_to_flip():
    record = rigged([PLAIN, "7 4 5 7 8 9"], opening_flips=0, knock_early=6, open_last_turn=True, sweep=True)
    game, events = played(record | {"rules": record["rules"] | {"flip_after_discard": "always"}}, "k")
    assert [event.rule for event in events if event.kind == "revealed"] == ["open_last_turn"]
    assert [card[0] for card in game.view(0).hands[1]] == list("745789"), "showing them sweeps nothing"
    assert [game.play(move) and game.turn for move in "dx"] == [1, None]


def test_a_matched_column_is_swept_under_the_top_discard():
    game, events = played(rigged(["7S 4 5 9S 8 9", PLAIN], "f0 f1 f0 f1 d", "QH", "7H", sweep=True), "s3")
    assert [event.kind for event in events] == ["swapped", "shows", "matched", "swept", "shows"]
    view = game.view(1)
    assert (view.discards, view.hands[0][0], view.known[0][3]) == (["QH", "7S", "7H", "9S"], "--", "--")
    assert played(game.record(), "d x d")[0].legal_moves() == ["s1", "s2", "s4", "s5", "x"]


def test_a_hand_that_is_all_swept_away_goes_out_with_nothing():
    assert scores(["7 8 9 7 8 9", PLAIN], sweep=True) == [0, 35]


@pytest.mark.parametrize(
    ("hand", "rules", "score"),
    [
        ("7 7 7 7", {"lines": []}, 28),
        ("7 8 8 7", {"lines": ["columns"]}, 30),
        ("7 8 8 7", {"lines": ["anywhere"]}, 0),
        ("7 7 7 8", {"lines": ["anywhere"]}, 15),
        ("KS KH KD 3", {"lines": ["anywhere"], "values": {"KD": -1, "KS": 9}}, 2),
        ("2 5 5 2", {"lines": ["anywhere"], "negative_pairs": True}, -4),
        ("7 7 7 8", {"lines": ["columns", "rows"]}, 8),
        ("J J J J", {"lines": ["anywhere"], "four_of_a_kind": -20, "wolfpack": -20}, 0),
    ],
)
def test_what_matches_among_four_cards(hand, rules, score):
    assert scores([hand, "3 4 5 6"], layout="2x2", **rules)[0] == score


def test_a_third_card_of_a_rank_makes_no_new_pair():
    _, events = played(rigged(["7 4 7 7 8 9", PLAIN], "f2 f3", opening_flips=3, lines=["anywhere"]), "f0")
    assert [event.kind for event in events] == ["flipped", "shows"]


@pytest.mark.parametrize(
    ("rules", "own", "score"),
    [
        ({"failed_knock": "flat"}, "5", 15),
        ({"failed_knock": "each"}, "5", 25),
        ({"failed_knock": "each", "knock_ties": True}, "5", 35),
        ({"failed_knock": "double"}, "5", 20),
        ({"failed_knock": "double", "values": {"5": -1, "3": -4}}, "5", 9),
        ({"failed_knock": "highest"}, "5", 19),
        ({"failed_knock": "both"}, "5", 18),
        ({"failed_knock": "both", "values": {"3": -4}}, "5", 15),
        ({"knock_zero": True}, "3", 0),
        ({"knock_zero": True}, "2", -2),
        ({"knock_zero": True, "knock_ties": True}, "3", 13),
    ],
)
def test_the_knockers_fate(rules, own, score):
    hands = [f"{card} K K K" for card in (own, "3", "4")] + ["5 Q Q Q", "9 Q Q Q"]
    values = {"Q": 0} | rules.get("values", {})
    assert scores(hands, **rules | {"layout": "2x2", "lines": [], "knock_penalty": 10, "values": values})[0] == score


def test_a_game_to_a_target_ends_when_any_total_reaches_it():
    game = finished(fresh(holes=1, target=100))
    assert max(game.totals()) >= 100 > max(total - last for total, last in zip(game.totals(), game.scores()[-1]))
    assert game.winners() == game.view(0).winners() == [game.totals().index(min(game.totals()))]
    with pytest.raises(BadRecord, match="target"):
        Game(game.record() | {"holes": [*game.record()["holes"], {}]})


def test_a_game_to_a_target_stops_at_99_holes():
    nothing = dict.fromkeys("A23456789TJQK", 0)
    record = ending([PLAIN, PLAIN], target=20, values=nothing, decks=1) | {"holes": [{"moves": "k"}] * 99}
    assert (Game(record).over, Game(record | {"holes": record["holes"][1:]}).over) == (True, False)


@pytest.mark.parametrize(
    ("rules", "named"),
    [
        ({"opening_pattern": "column", "peeks": 1}, "opening_pattern"),
        ({"layout": "2x2", "opening_flips": 3, "opening_pattern": "near"}, "opening_pattern"),
        ({"layout": "2x2", "peeks": 3}, "peeks"),
        ({"swap_face_down": True, "knock_early": 3}, "swap_face_down"),
        ({"sweep": True, "lines": []}, "sweep"),
        ({"sweep": True, "joker_pair": 0}, "joker_pair"),
        ({"sweep": True, "six_of_a_kind": -5}, "six_of_a_kind"),
        ({"lines": ["anywhere", "columns"]}, "lines"),
        ({"layout": "2x2", "lines": ["columns", "diagonals"]}, "lines"),
        ({"lines": ["columns", "rows"]}, "lines"),
        ({"target": 19}, "target"),
        ({"target": False}, "target"),
    ],
)
def test_rules_that_cannot_be_played_are_refused_by_name(rules, named):
    with pytest.raises(BadRecord, match=named):
        Rules(rules)
