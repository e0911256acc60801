"""Absence, the pause between holes, and what each player is told meanwhile."""

import pytest

from golf.features.live import protocol, status
from tests.support.live_company import have, play, remedies, table, told


def test_a_guest_is_told_who_wants_a_rematch_and_what_is_waited_for():
    network = table(holes=1)
    bo, cy = network.begin(["Bo", "Cy"])
    for phone, action in ((network.dealer, "k"), (bo, "next")):
        phone.act(action)
        network.wait(2000)
    assert (told(network.dealer), told(cy), told(bo)) == (["Bo wants to play again."],) * 2 + ([],)
    network.dealer.close()
    network.deliver()
    assert (bo.member.presence()[0], status.prompt(bo.member, bo.member.view)) == ("away", "Waiting for Ann’s device…")


def test_the_deal_follows_when_all_who_are_here_are_ready_or_the_dealer_goes_on():
    network = table(holes=3)
    bo, cy = network.begin(["Bo", "Cy"])
    for phone, action in ((network.dealer, "k"), (network.dealer, "next"), (bo, "next")):
        phone.act(action)
        network.wait(2000)
    assert (status.prompt(bo.member, bo.member.view), cy.is_invited()) == ("Waiting for Cy…", True)
    cy.close()
    network.wait()
    for phone, action in ((bo, "k"), (network.dealer, "next")):
        phone.act(action)
        network.wait(2000)
    assert told(network.dealer) == ["Not everyone is ready yet."]
    have(network.dealer, lambda dealer: dealer.go_on())
    network.wait()
    assert bo.member.view.hole == 2


def test_a_computer_plays_for_a_guest_who_has_gone_until_they_are_back():
    network = table(2, knock_early=0)
    (bo,) = network.begin(["Bo"])
    bo.vanish()
    for move in "dx":
        network.dealer.act(move)
    network.wait(75_000, 1000)
    assert told(network.dealer) == ["Bo is away, and it is their turn."]
    have(network.dealer, lambda dealer: dealer.stand_in(1))
    assert network.dealer.is_invited()
    bo.open()
    network.wait()
    for move in "dx":
        network.dealer.act(move)
    network.wait()
    assert (bo.is_invited(), bo.member.view.turns_played) == (True, 3)


def test_a_game_waits_for_days_for_its_dealer_and_loses_no_move():
    network = table(2, knock_early=0)
    (bo,) = network.begin(["Bo"])
    for move in "dx":
        network.dealer.act(move)
    network.wait()
    network.dealer.vanish()
    bo.act("d")
    network.wait(8000)
    assert "has to wait" in told(bo)[0]
    network.wait(2 * 86_400_000, 600_000)
    network.dealer.open()
    network.wait(3000)
    assert (told(bo), bo.member.view.phase) == ([], "place")


@pytest.mark.parametrize("has_begun", [False, True])
def test_the_silence_of_computers_and_empty_seats_is_no_absence(has_begun):
    network = table(seats=5)
    network.begin(["Bo"]) if has_begun else network.join("Bo")
    network.wait(2 * protocol.USUAL.gone_after)
    assert network.dealer.member.roster.presence == ["here", "here", "", "", ""]


def test_after_a_quiet_spell_a_guest_who_has_gone_is_not_said_to_be_here():
    network = table(3, knock_early=0)
    bo, _ = network.begin(["Bo", "Cy"])
    play((network.dealer, "d x"))
    network.wait(700_000, 1000)
    bo.vanish()
    network.wait(200_000, 1000)
    assert (network.dealer.member.presence()[1], remedies(network.dealer)) == ("unknown", ["stand in"])
    network.dealer.do(network.dealer.page.note_tap)
    network.wait(9000)
    assert (network.dealer.member.presence(), remedies(network.dealer)) == (["here", "away", "here"], ["stand in"])


def test_no_connection_refusing_relays_and_an_absent_dealer_are_told_apart():
    network, said = table(2), []
    (bo,) = network.begin(["Bo"])
    bo.cut_off()
    network.wait(90_000, 1000)
    said += told(bo)
    assert (bo.member.can_carry_on, bo.member.presence()[0]) == (False, "unknown")
    network.all_relays[0].refuses = "error: full"
    bo.cut_off(False)
    network.wait(90_000, 1000)
    said += told(bo)
    network.all_relays[0].refuses = ""
    network.dealer.vanish()
    network.wait(200_000, 1000)
    for text, words in zip(said + told(bo), ("not connected", "turning them away", "Ann has been away"), strict=True):
        assert words in text


def test_whoever_is_waited_for_is_summoned_and_comings_and_goings_are_told():
    network = table(2, holes=2)
    before = status.other_people(network.dealer.member)
    bo = network.join("Bo")
    assert status.comings_and_goings(before, before := status.other_people(network.dealer.member)) == "Bo has joined."
    summoned = [[status.call_to_player(phone.member) for phone in network.phones]]
    for deed in (lambda dealer: dealer.go_on(), lambda dealer: network.dealer.act("k")):
        have(network.dealer, deed)
        summoned.append([status.call_to_player(phone.member) for phone in network.phones])
    assert summoned == [["Every seat is taken", ""], ["Your turn", ""], ["Next hole", "Next hole"]]
    bo.close()
    network.wait()
    assert status.comings_and_goings(before, status.other_people(network.dealer.member)) == "Bo is away."
