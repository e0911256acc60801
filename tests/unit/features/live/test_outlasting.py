"""A table outlasts any page: stored events, the deck changing hands, and tables of the release before."""

import json
from pathlib import Path

import pytest

from golf.engine import Game, house
from golf.engine.steps import finish
from golf.features.live import status
from golf.features.live.protocol import Wish
from golf.features.live.upgrade import upgraded
from tests.support.live_company import have, line, names, play, remedies, table, told
from tests.support.live_network import Network
from tests.support.tables import fresh

RELEASED = json.loads((Path(__file__).parents[3] / "golden/live-tables-1.json").read_text())


def in_the_second_hole(guests=("Bo", "Cy"), **rules):
    network = table(1 + len(guests), **{"holes": 3} | rules)
    bo, *others = network.begin(guests)
    play((network.dealer, "k next"), *[(phone, "next") for phone in (bo, *others)], (bo, "d"))
    return network, network.dealer, bo, *others


def assert_one_fair_record(network):
    network.play_out(limit_ms=900_000)
    players = [phone.member for phone in network.phones if phone.page and phone.member.seats]
    assert [each.books[-1].record() for each in players] == [players[0].books[-1].record()] * len(players)
    assert all(finish(each.books[-1].is_fair()) for each in players)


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


@pytest.mark.parametrize("for_good", [False, True])
def test_a_dealer_who_leaves_passes_the_deck_to_one_guest_and_the_hole_goes_on(for_good):
    network, ann, bo, cy = in_the_second_hole()
    record, bo.hidden = ann.member.record(), True
    have(bo, lambda guest: guest.wake())
    ann.do(lambda: ann.page.leave(for_good))
    network.wait(4000)
    assert (ann.page, cy.is_dealer, cy.member.record(), bo.member.view.phase) == (None, True, record, "place")
    assert cy.member.roster.keys[0] == ("" if for_good else ann.key)
    deck = record["holes"][1]["shuffles"][0]
    assert [deck in phone.stored for phone in network.phones] == [False, False, True]
    assert_one_fair_record(network)


def test_a_dealer_whose_heir_never_answers_keeps_the_table():
    network, ann, bo = in_the_second_hole(["Bo"])
    bo.vanish()
    ann.do(lambda: ann.page.leave(for_good=True))
    network.wait(20_000)
    assert ann.page is None
    assert (ann.open().is_dealer, bo.open().is_dealer) == (True, False)
    assert_one_fair_record(network)


@pytest.mark.parametrize("takers", [[1], [2], [1, 2]], ids=["one", "another", "two at once"])
def test_guests_carry_on_after_a_minute_and_the_dealer_returns_to_a_seat(takers):
    network, ann, bo, cy = in_the_second_hole()
    before = ann.member.record()["holes"]
    ann.vanish()
    network.wait(55_000)
    assert (bo.member.can_carry_on, remedies(bo)) == (False, ["play alone"])
    network.wait(6000)
    for number in takers:
        assert remedies(network.phones[number]) == ["carry on"]
        network.phones[number].do(network.phones[number].member.carry_on)
    network.wait(10_000)
    (dealer,) = [phone for phone in (bo, cy) if phone.is_dealer]
    holes = dealer.member.record()["holes"]
    assert (holes[0], holes[1]["moves"], dealer.member.presence()) == (before[0], "", ["stand-in", "here", "here"])
    assert holes[1]["shuffles"] != before[1]["shuffles"]
    ann.open()
    network.wait(5000)
    assert (ann.is_dealer, ann.member.view.seat, dealer.member.presence()[0]) == (False, 0, "here")
    assert_one_fair_record(network)


def test_one_guest_who_lost_the_dealer_cannot_spoil_the_hole_for_those_who_did_not():
    network = table(3, relays=({}, {}), knock_early=0)
    ann, (bo, cy) = network.dealer, network.begin(["Bo", "Cy"])
    play((ann, "d"))
    first, second = network.relays
    ann.out_of_reach, bo.out_of_reach = [second], [first]
    ann.open(), bo.open()
    network.wait(65_000)
    record = ann.member.record()
    have(bo, lambda guest: guest.carry_on(), 20_000)
    assert (bo.is_dealer, cy.member.roster.dealer) == (True, ann.key)
    bo.out_of_reach = []
    bo.page.client.reconnect()
    network.wait(10_000)
    assert (bo.is_dealer, ann.member.record(), bo.member.view.phase) == (False, record, "place")


def test_a_dealer_can_finish_on_one_screen_and_gives_way_to_a_fuller_table_later():
    network, ann, _, cy = in_the_second_hole()
    ann.cut_off()
    network.wait(65_000)
    assert remedies(ann) == ["one screen"]
    have(ann, lambda dealer: dealer.play_on_one_screen())
    assert (ann.member.view.seat, ann.member.view.phase, told(ann)) == (1, "place", [])
    play((ann, "x k"))
    alone = ann.member.record()["holes"]
    have(cy, lambda guest: guest.carry_on(), 10_000)
    ann.cut_off(False)
    network.wait(15_000)
    assert (cy.is_dealer, ann.is_dealer, ann.member.seats, len(ann.member.books[-1].holes)) == (True, False, [0], 1)
    assert alone in ann.history
    assert_one_fair_record(network)


def test_somebody_with_the_link_and_no_seat_cannot_take_the_deck():
    network, ann, bo, _ = in_the_second_hole()
    state = json.loads(ann.stored)
    state["roster"] |= {"dealer": "STRANGER", "term": 9, "keys": ["STRANGER", *state["roster"]["keys"][1:]]}
    ann.vanish()
    network.add(state, "stranger")
    network.wait(90_000, 1000)
    ann.open()
    network.wait(5000)
    assert (ann.is_dealer, bo.member.roster.dealer) == (True, ann.key)


def test_the_link_still_admits_people_after_the_deck_has_moved():
    network, ann, bo = in_the_second_hole(["Bo"])
    ann.do(lambda: ann.page.leave(for_good=True))
    network.wait(4000)
    di, watcher = network.join("Di"), network.join(watches=True)
    have(bo, lambda dealer: dealer.admit(di.key, 0), 4000)
    assert (di.member.view.seat, len(di.member.record()["holes"]), watcher.member.view.hole) == (0, 1, 1)


def test_the_inviter_can_move_to_another_browser_before_the_start():
    network = table()
    bo = network.join("Bo")
    network.wait(4000)
    network.dealer.close()
    again = network.join()
    network.wait(9000)
    assert 0 in status.seats_to_claim(again.member)
    have(again, lambda guest: guest.ask_for(Wish(claims="Ann")))
    network.dealer.open()
    network.wait(5000)
    assert (again.member.seats, bo.member.roster.dealer, network.dealer.member.seats) == ([0], again.key, [])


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


def test_with_one_relay_that_allows_a_house_eight_events_a_minute_the_game_is_slow_and_says_so():
    network = Network(fresh(4, bots=[1, 2, 3], **house.preset("four-card")), relays=[{"allows": 8, "bans_after": 10}])
    network.begin(["Bo", "Cy", "Di"])
    until = network.time + 1_200_000
    network.play_until(lambda: network.time > until, pace=2500)
    assert sum(len(phone.moves) for phone in network.phones) > 30
    assert network.all_relays[0].banned == []
    for phone in network.phones:
        assert ("so this game is slow" in told(phone)[0], phone.member.presence()) == (True, ["here"] * 4)
