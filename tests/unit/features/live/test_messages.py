"""How little is sent, and that it arrives."""

import pytest

from golf.engine import house
from tests.support.live_company import have, names, play, table, told
from tests.support.live_network import Network
from tests.support.tables import fresh


def test_a_guest_who_missed_the_end_still_gets_the_whole_game_after_a_rematch():
    network = table(holes=1)
    bo, cy = network.begin(["Bo", "Cy"])
    cy.close()
    for phone, action in ((network.dealer, "k"), (network.dealer, "next"), (bo, "next")):
        network.wait()
        first = network.dealer.member.record()
        phone.act(action)
    network.wait()
    cy.open()
    network.wait(3000)
    assert (cy.member.transcripts[0].record(), cy.member.view.over, cy.member.roster.game) == (first, False, 2)
    assert network.dealer.member.record()["seed"] != first["seed"]


def test_reactions_reach_everyone_once_and_cannot_be_spammed():
    network = table()
    bo, cy = network.begin(["Bo", "Cy"])
    for reaction in ("nice", "ouch"):
        have(bo, lambda guest: guest.react(reaction), 250)  # noqa: B023
    network.wait(2000)
    assert bo.reactions == cy.reactions == network.dealer.reactions == [(1, "nice")]


@pytest.mark.parametrize("is_lost", [True, False])
def test_a_reaction_made_just_before_a_relay_is_reached_arrives_once(is_lost):
    network = table()
    bo, cy = network.begin(["Bo", "Cy"])
    bo.sockets()[0].is_dead = is_lost
    have(bo, lambda guest: guest.react("nice"), 500)
    for _ in range(3):
        bo.page.client.reconnect()
        network.wait(1000)
    assert cy.reactions == [(1, "nice")]


def test_a_quiet_table_sends_only_heartbeats_and_an_idle_one_nothing():
    network = table()
    network.begin(["Bo", "Cy"])
    counts = []
    for minutes in (0, 5, 6, 60):
        network.wait(minutes * 60_000, 1000)
        counts.append([len(phone.sent) for phone in network.phones])
    assert max(after - before for before, after in zip(counts[0], counts[1])) <= 10
    assert counts[2] == counts[3]
    assert [told(phone) for phone in network.phones] == [[], [], []]
    assert network.dealer.member.presence() == ["here", "unknown", "unknown"]


def test_the_computers_turns_travel_with_the_move_before_them():
    network = table(6, knock_early=0)
    network.begin(["Bo"])
    for move in "dx":
        network.dealer.act(move)
    network.wait()
    bo, sent = network.phones[1], len(network.dealer.sent)
    for move in "dx":
        bo.act(move)
        network.wait()
    assert (len(network.dealer.sent) - sent, bo.member.view.turns_played) == (2, 6)


def test_a_dealer_whose_socket_died_at_a_quiet_table_hears_the_next_move():
    network = table(2, knock_early=0)
    (bo,) = network.begin(["Bo"])
    play((network.dealer, "d x"))
    network.wait(700_000, 1000)
    network.dealer.sockets()[0].is_dead = True
    network.wait(80_000, 1000)
    play((bo, "d"))
    assert bo.member.view.phase == "place"


def test_watchers_follow_holes_and_rematches_and_send_one_message_each():
    network = table(2, holes=2)
    early = network.join(watches=True)
    (bo,) = network.begin(["Bo"])
    play((network.dealer, "k next"))
    late = network.join(watches=True)
    play((bo, "next k next"), (network.dealer, "next"))
    network.wait(300_000, 1000)
    for watcher in (early, late):
        view = watcher.member.view
        assert (watcher.member.roster.game, view.hands, view.legal_moves) == (2, bo.member.view.hands, [])
        assert (len(watcher.sent), watcher.is_invited(), names(watcher)) == (1, False, ["Ann", "Bo"])


def test_with_one_relay_that_allows_a_house_eight_events_a_minute_the_game_is_slow_and_says_so():
    network = Network(fresh(4, bots=[1, 2, 3], **house.preset("four-card")), relays=[{"allows": 8, "bans_after": 10}])
    network.begin(["Bo", "Cy", "Di"])
    until = network.time + 1_200_000
    network.play_until(lambda: network.time > until, pace=2500)
    assert sum(len(phone.moves) for phone in network.phones) > 30
    assert network.all_relays[0].banned == []
    for phone in network.phones:
        assert ("so this game is slow" in told(phone)[0], phone.member.presence()) == (True, ["here"] * 4)
