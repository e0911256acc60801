"""Joining, absence, the pause between holes, rematches, and how little is sent."""

import asyncio

import pytest

from golf.engine import GolfError, house
from golf.engine.steps import finish
from golf.features.live import invitation, protocol, status
from golf.features.live.driver import LiveDriver
from golf.features.live.invitation import Invitation
from golf.relays.addresses import read_relays
from tests.support.live_network import Network
from tests.support.tables import fresh
from tests.support.tabs import Browser, asynchronous

QUICK = {"opening_flips": 0, "knock_early": 6, "last_turn": False}  # one knock ends a hole


def table(seats=3, **rules):
    return Network(fresh(seats, bots=range(1, seats), **QUICK | rules))


def names(phone):
    return [seat.name for seat in phone.member.roster.seats]


def told(phone):
    return [notice.text for notice in status.notices(phone.member, "connected")]


def seating(network, change):
    network.dealer.do(lambda dealer: (change(dealer.seating), dealer.changed()))
    network.wait(2000)


def test_seats_fill_by_name_and_a_full_table_can_grow():
    network = table()
    _, _, late = [network.join(name) for name in ("  Ann\n", "You", "<b>Di</b>")]
    network.wait()
    assert names(late) == ["Ann", "Ann 2", "Player 3"]
    assert "The table is full" in status.before_the_start(late.member, "connected")
    assert told(network.dealer) == ["<b>Di</b> would like a seat, but the table is full."]
    seating(network, lambda seats: seats.add_seat())
    assert (late.member.seat, names(late)[3], told(network.dealer)) == (3, "<b>Di</b>", [])


def test_someone_who_is_removed_stays_out_and_a_computer_has_the_seat():
    network = table()
    bo = network.join("Bo")
    network.wait()
    seating(network, lambda seats: seats.send_away(bo.key))
    network.wait(60_000, 1000)
    assert (told(bo), network.dealer.member.roster.seats[1].bot) == (["Ann has no seat for this device."], "pro")


def test_a_late_comer_needs_the_dealers_leave_and_may_take_over_their_own_seat():
    network = table(holes=2)
    (old,) = network.begin(["Bo"])
    network.dealer.act("k")
    new = network.join("Bo")
    network.wait()
    assert (new.member.view, told(network.dealer)) == (None, ["Bo would like a seat."])
    seating(network, lambda seats: seats.admit(new.key, seats.best_seats_for("Bo")[0]))
    network.wait(3000)
    assert (new.member.view.seat, len(new.member.record()["holes"]), old.member.is_refused) == (1, 1, True)


def test_a_late_comer_is_offered_a_computers_seat_before_an_absent_friends():
    network = table(4)
    bo, _ = network.begin(["Bo", "Cy"])
    bo.do(lambda guest: guest.leave(for_good=False))
    network.wait()
    seats = network.dealer.member.seating
    assert (seats.best_seats_for("Di"), seats.best_seats_for("Cy")) == ([3, 1, 2], [2, 3, 1])


@pytest.mark.parametrize(("seats", "computers"), [(2, 0), (3, 0), (6, 3)])
def test_the_game_can_change_before_the_start_and_everyone_keeps_a_seat(seats, computers):
    network = table(4)
    guests = [network.join(name) for name in ("Ed", "Bo")]
    network.wait()
    other = fresh(seats, "other", bots=range(1, seats), holes=1, **house.preset("four-card"))
    network.dealer.do(lambda dealer: dealer.change_game(other))
    network.wait(2000)
    assert names(guests[0])[:3] == ["Ann", "Ed", "Bo"]
    assert len(set(names(guests[0]))) == 3 + computers
    network.dealer.do(lambda dealer: dealer.go_on())
    network.play_out()
    for guest in guests:
        book = guest.member.books[-1]
        save = finish(book.save("room"))
        assert (save.game.seed, save.game.rules.peeks, finish(book.is_fair(save))) == ("other", 2, True)


def test_a_guest_is_told_who_wants_a_rematch_and_what_is_waited_for():
    network = table(holes=1)
    bo, cy = network.begin(["Bo", "Cy"])
    for phone, action in ((network.dealer, "k"), (bo, "next")):
        phone.act(action)
        network.wait(2000)
    assert (told(network.dealer), told(cy), told(bo)) == (["Bo would like to play again."],) * 2 + ([],)
    network.dealer.do(lambda dealer: dealer.leave(for_good=False))
    network.deliver()
    assert (bo.member.presence()[0], status.prompt(bo.member, bo.member.view)) == ("away", "Waiting for Ann’s device…")


def test_a_guest_who_is_removed_in_play_is_asked_for_no_move():
    network = table()
    bo, _ = network.begin(["Bo", "Cy"])
    seating(network, lambda seats: seats.send_away(bo.key))
    assert status.prompt(bo.member, bo.member.view) == "You no longer have a seat in this game."


def test_the_deal_follows_when_all_who_are_here_are_ready_or_the_dealer_goes_on():
    network = table(holes=3)
    bo, cy = network.begin(["Bo", "Cy"])
    for phone, action in ((network.dealer, "k"), (network.dealer, "next"), (bo, "next")):
        phone.act(action)
        network.wait(2000)
    assert (status.prompt(bo.member, bo.member.view), cy.is_invited()) == ("Waiting for Cy…", True)
    cy.do(lambda guest: guest.leave(for_good=False))
    network.wait()
    for phone, action in ((bo, "k"), (network.dealer, "next")):
        phone.act(action)
        network.wait(2000)
    assert told(network.dealer) == ["Not everyone is ready yet."]
    network.dealer.do(lambda dealer: dealer.go_on())
    network.wait()
    assert bo.member.view.hole == 2


def test_a_computer_plays_for_a_guest_who_has_gone_until_they_are_back():
    network = table(2, knock_early=0)
    (bo,) = network.begin(["Bo"])
    bo.is_on = False
    for move in "dx":
        network.dealer.act(move)
    network.wait(75_000, 1000)
    assert told(network.dealer) == ["Bo is away, and it is their turn."]
    network.dealer.do(lambda dealer: dealer.stand_in(1))
    assert network.dealer.is_invited()
    bo.is_on = True
    bo.start()
    bo.do(lambda guest: guest.wake())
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
    network.dealer.is_on = False
    bo.act("d")
    network.wait(8000)
    assert "The game waits" in told(bo)[0]
    network.wait(2 * 86_400_000, 60_000)
    network.dealer.is_on = True
    network.dealer.start()
    network.dealer.do(lambda dealer: dealer.wake())
    network.wait(2000)
    assert (told(bo), bo.member.view.phase) == ([], "place")


def test_a_guest_who_missed_the_end_still_gets_the_whole_game_after_a_rematch():
    network = table(holes=1)
    bo, cy = network.begin(["Bo", "Cy"])
    cy.do(lambda guest: guest.leave(for_good=False))
    cy.is_on = False
    for phone, action in ((network.dealer, "k"), (network.dealer, "next"), (bo, "next")):
        network.wait()
        first = network.dealer.member.record()
        phone.act(action)
    network.wait()
    cy.is_on = True
    cy.do(lambda guest: guest.wake())
    network.wait(3000)
    assert (cy.member.books[0].record(), cy.member.view.over, cy.member.roster.game) == (first, False, 2)
    assert network.dealer.member.record()["seed"] != first["seed"]


def test_reactions_reach_everyone_once_and_cannot_be_spammed():
    network = table()
    bo, cy = network.begin(["Bo", "Cy"])
    for reaction in ("nice", "ouch"):
        bo.do(lambda guest: guest.react(reaction))  # noqa: B023
    network.wait(2000)
    assert bo.member.reactions == cy.member.reactions == network.dealer.member.reactions == [(1, "nice")]


@pytest.mark.parametrize("is_lost", [True, False])
def test_a_reaction_made_just_before_a_relay_is_reached_arrives_once(is_lost):
    network = table()
    bo, cy = network.begin(["Bo", "Cy"])
    bo.do(lambda guest: guest.react("nice"))
    if is_lost:
        network.in_flight.clear()
    for _ in range(3):
        network.wait(1000)
        bo.do(lambda guest: guest.wake())
    assert cy.member.reactions == [(1, "nice")]


@pytest.mark.parametrize("has_begun", [False, True])
def test_the_silence_of_computers_and_empty_seats_is_no_absence(has_begun):
    network = table(seats=5)
    network.begin(["Bo"]) if has_begun else network.join("Bo")
    network.wait(2 * protocol.GONE_AFTER)
    assert network.dealer.member.roster.presence == ["here", "here", "", "", ""]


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
    assert network.dealer.member.roster.presence == ["here"] * 3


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


@asynchronous
async def test_each_device_shows_the_game_from_its_own_seat_and_keeps_it_once_as_its_own():
    network, tab = table(holes=2), await Browser().open()
    (bo,) = network.begin(["Bo"])
    driver = LiveDriver(bo.member, "room", tab.keeper, tab.device, tab.heard, lambda: None)
    driver.settle()
    tab.session.sit_at(driver, lambda: tab.session.leave(driver))
    assert (driver.near_seat, driver.mode.offers_hints, tab.update.invites) == (1, False, False)

    async def settle():
        network.wait(2000)
        driver.settle()
        await tab.shown()
        await asyncio.wait_for(tab.session.shown(), 5)

    network.dealer.act("k")
    await settle()
    assert [(game.over, game.occasion) for game in await tab.history()] == [(False, "live")]
    network.dealer.act("next")
    await tab.play("next")
    assert not tab.update.invites
    await settle()
    await tab.play("k")
    await settle()
    (game,) = await tab.history()
    assert (game.over, game.scores) == (True, [hole[1] for hole in tab.update.view.scores])
    assert (await tab.keeper.fetch(game.id)).record() == network.dealer.member.record()
    assert tab.heard.names() == ["moved", "finished_hole"] * 2
    tab.session.deal(fresh())
    assert (tab.session.play.is_remote, driver.is_unfair) == (False, False)


@pytest.mark.parametrize("relays", [[], ["wss://relay.example/path", "ws://127.0.0.1:7000"]])
def test_an_invitation_survives_pasting_and_says_when_it_is_cut_off(relays):
    fragment = Invitation(secret="ab" * 32, dealer="ff" * 32, relays=relays).fragment()
    for tail in ("", ".", ").", "?utm_source=mail.x"):
        read = invitation.read(fragment + tail, "localhost")
        assert (read.secret, read.dealer, read.relays) == ("ab" * 32, "ff" * 32, relays)
    for length in (5, 20, 60, len(fragment) - 3):
        with pytest.raises(GolfError, match="cut off"):
            invitation.read(fragment[:length], "localhost")
    with pytest.raises(GolfError, match="newer version"):
        invitation.read(fragment.replace("=1.", "=2."), "localhost")


def test_relays_are_read_as_people_type_them():
    typed = [" WSS://Relay.Example/ ", "relay.example", "", "other.example:444/a"]
    assert read_relays(typed, "golf.example") == ["wss://relay.example", "wss://other.example:444/a"]


@pytest.mark.parametrize(
    ("address", "page"),
    [
        ("ws://127.0.0.1:7000", "golf.example"),
        ("ws://relay.example", "localhost"),
        ("ws://localhost.example", "localhost"),
        ("ws://localhost:80@relay.example", "localhost"),
        ("https://relay.example", "localhost"),
        ("wss://", "localhost"),
    ],
)
def test_any_other_relay_is_refused(address, page):
    with pytest.raises(GolfError, match="wss://"):
        read_relays([address], page)
