"""A table outlasts any page: stored events, and tables of the release before."""

import json
from pathlib import Path

import pytest

from golf.engine import Game
from golf.features.live.upgrade import upgraded
from tests.support.live_company import (
    assert_one_fair_record,
    have,
    in_the_second_hole,
    line,
    names,
    play,
    table,
    told,
)
from tests.support.live_network import Network
from tests.support.tables import fresh

RELEASED = json.loads((Path(__file__).parents[3] / "golden/live-tables-1.json").read_text())


def test_a_guest_sees_who_invites_while_they_are_away_and_is_found_waiting():
    network = table(holes=2)
    network.wait(2000)
    network.dealer.close()
    bo = network.join("Bo")
    network.wait(9000)
    assert (names(bo)[0], bo.member.roster.rules.holes) == ("Ann", 2)
    assert told(bo) == ["Ann is away just now, and will see that you want a seat."]
    bo.close()
    network.wait(3_600_000, 60_000)
    network.dealer.open()
    network.wait()
    assert (names(network.dealer)[1], network.dealer.member.presence()[1]) == ("Bo", "away")
    bo.open()
    network.wait()
    assert line(bo) == "You have a seat. Waiting for Ann to start."


@pytest.mark.parametrize("ending", ["closes the table", "closes the page", "comes back to relays that forgot"])
def test_a_guest_who_left_early_gets_the_whole_game_with_nobody_there(ending):
    network, ann, bo, cy = in_the_second_hole(holes=2)
    play((bo, "x"))
    bo.close()
    play((cy, "k"))
    whole = ann.member.record()
    if ending == "closes the table":
        ann.do(lambda: (ann.member.close(), ann.page.leave(for_good=True)))
    elif ending == "comes back to relays that forgot":
        network.all_relays[0].stored.clear()
        ann.open()
    network.wait(4000)
    ann.vanish()
    cy.vanish()
    bo.open()
    network.wait(9000)
    assert (bo.member.record(), bo.member.view.over, bo.member.view.seat) == (whole, True, 1)
    assert told(bo) == ["Ann has closed this table."] * (ending == "closes the table")


@pytest.mark.parametrize("stage", RELEASED)
def test_a_table_stored_by_the_first_protocol_is_played_to_its_end(stage):
    network = Network(fresh())
    network.phones.pop().vanish()
    ann, bo = [network.add(upgraded(RELEASED[stage][role]), key) for role, key in (("dealer", "ann"), ("guest", "bo"))]
    network.wait(3000)
    if stage == "lobby":
        have(ann, lambda dealer: dealer.go_on())
    elif stage == "in play":
        assert bo.member.view.phase == "place", "the move that was waiting has been made"
    assert_one_fair_record(network)
    stored, whole = RELEASED[stage]["dealer"]["record"], ann.member.record()
    assert (whole["seed"], Game(whole).over) == (RELEASED[stage]["dealer"]["seed"], True)
    assert not stored or whole["holes"][0] == stored["holes"][0]


@pytest.mark.parametrize("ending", ["closes the table", "closes the page"])
def test_a_dealer_who_goes_the_moment_that_the_game_ends_still_leaves_the_result(ending):
    network = table(2, holes=1)
    ann, (bo,) = network.dealer, network.begin(["Bo"])
    bo.close()
    have(ann, lambda dealer: dealer.seat_people(["Anna"]), 500)  # so that an event has only just been stored
    ann.act("k")
    whole = ann.member.record()
    if ending == "closes the table":
        ann.do(lambda: (ann.member.close(), ann.page.leave(for_good=True)))
        ann.vanish()
    else:
        ann.close()
    bo.open()
    network.wait(9000)
    assert (bo.member.record(), bo.member.view.over) == (whole, True)
