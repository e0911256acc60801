"""The deck changing hands."""

import json

import pytest

from golf.features.live import status
from golf.features.live.protocol import Wish
from tests.support.live_company import (
    assert_one_fair_record,
    have,
    in_the_second_hole,
    play,
    remedies,
    table,
    told,
)


@pytest.mark.parametrize("for_good", [False, True])
def test_a_dealer_who_leaves_passes_the_deck_to_one_guest_and_the_hole_goes_on(for_good):
    network, ann, bo, cy = in_the_second_hole()
    record, bo.hidden = ann.member.record(), True
    have(bo, lambda guest: guest.catch_up())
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
    assert (cy.is_dealer, ann.is_dealer, ann.member.seats, len(ann.member.transcripts[-1].holes)) == (
        True,
        False,
        [0],
        1,
    )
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
