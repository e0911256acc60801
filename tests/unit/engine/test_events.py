"""The table is animated and narrated from events alone, so each must say exactly what happened."""

import pytest

from golf.engine import Game
from tests.support.tables import played, rigged

OPENED = "f0 f1 f0 f1 "


def table(moves, **rules):
    return rigged(["7H 4S 5S 7S 8S 9S", "3H 4H 5H 6H 8H 9H"], moves, discard="QD", deck="KH JC", **rules)


def event(kind, seat=0, **details):
    return {"kind": kind, "seat": seat} | details


@pytest.mark.parametrize(
    ("before", "move", "rules", "expected"),
    [
        ("", "f2", {}, [event("flipped", slots=[2], cards=["5S"])]),
        (OPENED, "d", {}, [event("drew", card="KH")]),
        (OPENED, "t", {}, [event("took", card="QD")]),
        (OPENED + "d x", "t", {}, [event("took", 1, card="KH", other="QD")]),
        (OPENED + "d", "x", {}, [event("discarded", card="KH")]),
        (OPENED + "d x d x", "t", {}, [event("took", card="JC", other="KH")]),
        (OPENED + "d x d", "x", {}, [event("discarded", 1, card="JC")]),
        (OPENED + "d", "s1", {}, [event("swapped", slots=[1], card="KH", other="4S")]),
        (OPENED + "d", "s2", {}, [event("swapped", slots=[2], card="KH", other="5S", blind=True)]),
        (OPENED + "d x", "p", {"flip_after_discard": "optional"}, [event("passed")]),
        (
            OPENED + "d x",
            "f2",
            {"flip_after_discard": "always"},
            [event("flipped", slots=[2], cards=["5S"], rule="flip_after_discard")],
        ),
        (OPENED, "f2", {"flip_as_turn": True}, [event("flipped", slots=[2], cards=["5S"], rule="flip_as_turn")]),
        (
            "f0 f1 f3 f0 f1 f2",
            "k",
            {"opening_flips": 3, "knock_early": 3, "last_turn": False},
            [
                event("knocked"),
                event("flipped", slots=[2, 4, 5], cards=["5S", "8S", "9S"], rule="knock_early"),
                event("went_out"),
                event("revealed", 1, slots=[3, 4, 5], cards=["6H", "8H", "9H"]),
            ],
        ),
    ],
)
def test_what_a_move_did(before, move, rules, expected):
    _, events = played(table(before, **rules), move)
    assert [event.data() for event in events if event.kind not in ("shows", "scored")] == expected


def test_a_deal_names_the_dealer_and_the_first_discard():
    game = Game(table(""))
    assert [event.data() for event in game.deal_events()] == [event("dealt", 1, card="QD")]
    assert game.events() == game.deal_events()
    game.play("f0")
    assert game.deal_events() == []


def test_a_discard_that_is_put_back_leaves_the_table_as_it_was():
    game = Game(table(OPENED + "t"))
    assert [event.data() for event in game.put_back()] == [event("put_back", card="QD")]
    assert game.view(0) == Game(table(OPENED)).view(0)


def test_a_changed_hand_says_what_it_now_shows():
    game, events = played(table(OPENED + "d"), "s3")
    (shows,) = [event for event in events if event.kind == "shows"]
    assert [(line.slots, line.points) for line in shows.lines] == [((0,), 7), ((3,), 0), ((1,), 4)]
    assert shows.lines == game.view(1).lines(0)
