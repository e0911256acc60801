"""Joining, absence, the pause between holes, rematches, and how little is sent."""

import asyncio

import pytest

from golf.engine import GolfError, house
from golf.engine.moves import parse
from golf.engine.steps import finish
from golf.features.live import invitation, protocol, status
from golf.features.live.driver import LiveDriver
from golf.features.live.invitation import Invitation
from golf.features.live.protocol import Wish
from golf.relays.addresses import read_relays
from golf.table.drivers.driver import UNCOVER
from tests.support.live_company import have, line, names, play, remedies, table, told
from tests.support.live_network import Network
from tests.support.tables import fresh
from tests.support.tabs import Browser, asynchronous


def seating(network, change):
    have(network.dealer, lambda dealer: change(dealer.seating))


def test_seats_fill_by_name_and_a_full_table_can_grow():
    network = table()
    _, _, late = [network.join(name) for name in ("  Ann\n", "You", "<b>Di</b>")]
    network.wait()
    assert names(late) == ["Ann", "Ann 2", "Player 3"]
    assert "The table is full" in line(late)
    assert told(network.dealer) == ["<b>Di</b> would like a seat, but the table is full."]
    seating(network, lambda seats: seats.add_seat())
    assert (late.member.seats, names(late)[3], told(network.dealer)) == ([3], "<b>Di</b>", [])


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
    new = network.join("BO")
    network.wait()
    assert (new.member.view, told(network.dealer)) == (None, ["BO would like a seat."])
    have(network.dealer, lambda dealer: dealer.admit(new.key, dealer.seating.best_seats_for(new.key)[0]))
    network.wait(3000)
    assert (new.member.view.seat, len(new.member.record()["holes"]), old.member.is_refused) == (1, 1, True)


def test_a_late_comer_is_offered_a_computers_seat_before_an_absent_friends():
    network = table(4)
    bo, _ = network.begin(["Bo", "Cy"])
    bo.close()
    network.wait()
    seats, di, cy = network.dealer.member.seating, network.join("Di"), network.join("cY")
    assert (seats.best_seats_for(di.key), seats.best_seats_for(cy.key)) == ([3, 1, 2], [2, 3, 1])


@pytest.mark.parametrize(("seats", "computers"), [(2, 0), (3, 0), (6, 3)])
def test_the_game_can_change_before_the_start_and_everyone_keeps_a_seat(seats, computers):
    network = table(4)
    guests = [network.join(name) for name in ("Ed", "Bo")]
    network.wait()
    other = fresh(seats, "other", bots=range(1, seats), holes=1, **house.preset("four-card"))
    have(network.dealer, lambda dealer: dealer.change_game(other))
    network.wait(2000)
    assert names(guests[0])[:3] == ["Ann", "Ed", "Bo"]
    assert len(set(names(guests[0]))) == 3 + computers
    have(network.dealer, lambda dealer: dealer.go_on())
    network.play_out()
    for guest in guests:
        book = guest.member.books[-1]
        save = finish(book.save("room"))
        assert (save.game.seed, save.game.rules.peeks, finish(book.is_fair())) == ("other", 2, True)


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
    assert (cy.member.books[0].record(), cy.member.view.over, cy.member.roster.game) == (first, False, 2)
    assert network.dealer.member.record()["seed"] != first["seed"]


def test_reactions_reach_everyone_once_and_cannot_be_spammed():
    network = table()
    bo, cy = network.begin(["Bo", "Cy"])
    for reaction in ("nice", "ouch"):
        have(bo, lambda guest: guest.react(reaction), 250)  # noqa: B023
    network.wait(2000)
    assert bo.member.reactions == cy.member.reactions == network.dealer.member.reactions == [(1, "nice")]


@pytest.mark.parametrize("is_lost", [True, False])
def test_a_reaction_made_just_before_a_relay_is_reached_arrives_once(is_lost):
    network = table()
    bo, cy = network.begin(["Bo", "Cy"])
    bo.sockets()[0].is_dead = is_lost
    have(bo, lambda guest: guest.react("nice"), 500)
    for _ in range(3):
        bo.page.client.reconnect()
        network.wait(1000)
    assert cy.member.reactions == [(1, "nice")]


@pytest.mark.parametrize("has_begun", [False, True])
def test_the_silence_of_computers_and_empty_seats_is_no_absence(has_begun):
    network = table(seats=5)
    network.begin(["Bo"]) if has_begun else network.join("Bo")
    network.wait(2 * protocol.USUAL.gone_after)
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


def seat_at(tab, phone):
    driver = LiveDriver(
        phone.page, "room", tab.keeper, tab.device, tab.heard, lambda: (phone.settle(), driver.pass_on_news())
    )
    driver.pass_on_news()
    tab.session.sit_at(driver, lambda: tab.session.leave(driver))
    return driver


@asynchronous
async def test_each_device_shows_the_game_from_its_own_seat_and_keeps_it_once_as_its_own():
    network, tab = table(holes=2), await Browser().open()
    (bo,) = network.begin(["Bo"])
    driver = seat_at(tab, bo)
    assert (driver.near_seat, driver.mode.offers_hints, tab.update.invites) == (1, False, False)

    async def settle():
        network.wait(2000)
        driver.pass_on_news()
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


@pytest.mark.parametrize("closes", ["before the dealer is back", "after its answer has come unseen"])
@asynchronous
async def test_a_peek_is_shown_once_even_if_the_page_closed_meanwhile(closes):
    network = Network(fresh(2, bots=[1], **house.preset("four-card")))
    (bo,) = network.begin(["Bo"])
    network.play_until(bo.is_invited)
    network.dealer.vanish()
    peek = bo.member.view.legal_moves[0]
    bo.act(peek)
    if closes == "after its answer has come unseen":
        network.dealer.open()
        network.wait(5000)
    bo.vanish()
    network.dealer.open()
    shown = []
    for _ in range(2):
        tab = await Browser().open()
        driver = seat_at(tab, bo.open())
        for _ in range(3):
            network.wait(2000)
            driver.pass_on_news()
            shown += [(event.slots[0], event.card) for update in await tab.shown() for event in update.events]
    assert shown == [(int(peek[1]), bo.member.view.known[1][int(peek[1])])]
    assert shown[0][1]


@pytest.mark.parametrize("device", ["dealer", "guest"])
@asynchronous
async def test_two_on_one_device_see_their_private_cards_only_behind_the_cover(device):
    network, tab = Network(fresh(2, bots=[1], holes=1, **house.preset("four-card"))), await Browser().open()
    bo = network.join("Bo")
    shared, other = (network.dealer, bo) if device == "dealer" else (bo, network.dealer)
    have(shared, lambda member: member.seat_people([names(shared)[member.seats[0]], "Kit"]))
    have(network.dealer, lambda dealer: dealer.go_on())
    driver, holder, covers, moved = seat_at(tab, shared), None, 0, set()
    while not tab.update.view.over:
        if other.is_invited():
            other.act(network.random_action(other.member.view))
        elif tab.update.covered:
            holder, covers = tab.update.view.seat, covers + 1
            driver.submit(holder, UNCOVER)
        elif tab.update.invites:
            moved.add(holder)
            assert tab.update.view.seat == holder
            driver.submit(holder, parse(tab.update.view.legal_moves[-1]))
        network.wait()
        driver.pass_on_news()
        for update in await tab.shown():
            assert update.view.known == update.view.hands or update.view.seat == holder or update.view.over
            assert all(event.seat == holder for event in update.events if event.private and event.card)
    assert (sorted(moved), covers > 1, names(bo)[2]) == (shared.member.seats, True, "Kit")


def test_everyone_at_the_inviters_table_keeps_a_seat_and_can_move_to_their_own_device():
    record = fresh(3, bots=[2]) | {"seats": [{"name": "Ann"}, {"name": "Émile"}, {"name": "Fern", "bot": "club"}]}
    network = Network(record)
    assert (names(network.dealer), network.dealer.member.seats) == (["Ann", "Émile", "Fern"], [0, 1])
    emile = network.join("éMILE")
    assert (line(emile), status.seats_to_claim(emile.member)) == ("Émile has a seat already. Is that you?", [1])
    have(emile, lambda guest: guest.ask_for(Wish(claims="Émile")))
    assert (names(emile), emile.member.seats, network.dealer.member.seats) == (["Ann", "Émile", "Fern"], [1], [0])


@pytest.mark.parametrize("first_browser", ["closed", "killed", "hidden"])
@pytest.mark.parametrize("seats", [2, 3])
def test_a_seat_follows_its_player_to_another_browser_before_the_start(first_browser, seats):
    network = table(seats)
    first = network.join("Bo")
    {"closed": first.close, "killed": first.vanish, "hidden": lambda: setattr(first, "hidden", True)}[first_browser]()
    second = network.join("bo")
    network.wait(9000)
    assert (status.seats_to_claim(second.member), second.member.seats, told(network.dealer)) == ([1], [], [])
    have(second, lambda guest: guest.ask_for(Wish(claims="Bo")))
    assert (second.member.seats, network.dealer.member.roster.guests, names(second)[1]) == ([1], [second.key], "Bo")


def test_nobody_can_claim_the_seat_of_a_player_who_is_there_or_one_in_play_without_leave():
    network = table(4)
    bo, cy = network.join("Bo"), network.join("Cy")
    cy.close()
    claimant, namesake = network.join(claims="Bo"), network.join("Cy", is_namesake=True)
    network.wait(9000)
    assert (bo.member.seats, claimant.member.seats, names(namesake)[3]) == ([1], [], "Cy 2")
    have(network.dealer, lambda dealer: dealer.go_on())
    have(claimant, lambda guest: guest.ask_for(Wish(claims="Cy")))
    assert (claimant.member.view, told(network.dealer)) == (None, ["Cy would like a seat."])


def test_a_name_can_be_corrected_at_any_time_and_one_who_left_is_not_in_the_rematch():
    network = table(holes=1)
    bo, cy = network.begin(["Bp", "Cy"])
    have(cy, lambda guest: guest.seat_people(["Cyril"]))
    bo.do(lambda: bo.page.leave(for_good=True))
    play((network.dealer, "k"))
    assert (names(network.dealer), cy.member.books[-1].stood_in) == (["Ann", "Bp", "Cyril"], [])
    play((network.dealer, "next"), (cy, "next"))
    assert (names(cy), cy.member.view.seat, cy.member.view.over) == (["Ann", "Cyril"], 1, False)


@pytest.mark.parametrize("when", ["before anyone has joined", "in play", "after the end"])
def test_the_link_outlasts_a_change_of_game(when):
    network = table(holes=1 if when == "after the end" else 3)
    if when != "before anyone has joined":
        network.begin(["Bo"])
        play((network.dealer, "k"))
    have(
        network.dealer,
        lambda dealer: dealer.change_game(fresh(3, "other", bots=[1, 2], holes=1, **house.preset("four-card"))),
    )
    guests = [*network.phones[1:], network.join("Cy")]
    assert [(guest.member.view, bool(guest.member.seats)) for guest in guests] == [(None, True)] * len(guests)
    have(network.dealer, lambda dealer: dealer.go_on())
    network.play_out()
    assert [guest.member.record() for guest in guests] == [network.dealer.member.record()] * len(guests)
    assert network.dealer.member.record()["seed"] == "other"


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


def test_a_dealer_whose_socket_died_at_a_quiet_table_hears_the_next_move():
    network = table(2, knock_early=0)
    (bo,) = network.begin(["Bo"])
    play((network.dealer, "d x"))
    network.wait(700_000, 1000)
    network.dealer.sockets()[0].is_dead = True
    network.wait(80_000, 1000)
    play((bo, "d"))
    assert bo.member.view.phase == "place"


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
    before = status.company(network.dealer.member)
    bo = network.join("Bo")
    assert status.comings_and_goings(before, before := status.company(network.dealer.member)) == "Bo has joined."
    summoned = [[status.summons(phone.member) for phone in network.phones]]
    for deed in (lambda dealer: dealer.go_on(), lambda dealer: network.dealer.act("k")):
        have(network.dealer, deed)
        summoned.append([status.summons(phone.member) for phone in network.phones])
    assert summoned == [["Every seat is taken", ""], ["Your turn", ""], ["Next hole", "Next hole"]]
    bo.close()
    network.wait()
    assert status.comings_and_goings(before, status.company(network.dealer.member)) == "Bo is away."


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
