"""Who gets which seat, under what name and with what face."""

import pytest

from golf.engine import house
from golf.engine.seats import Seat
from golf.engine.steps import finish
from golf.features.live import status
from golf.features.live.dealer import new_table
from golf.features.live.guest import new_guest
from golf.features.live.protocol import Wish
from tests.support.live_company import QUICK, have, line, names, play, table, told
from tests.support.live_network import Network
from tests.support.tables import fresh


def test_seats_fill_by_name_and_a_full_table_can_grow():
    network = table()
    _, _, late = [network.join(name) for name in ("  Ann\n", "You", "<b>Di</b>")]
    network.wait()
    assert names(late) == ["Ann", "Ann 2", "Player 3"]
    assert "The table is full" in line(late)
    assert told(network.dealer) == ["<b>Di</b> would like a seat, but the table is full."]
    have(network.dealer, lambda dealer: dealer.add_seat())
    assert (late.member.seats, names(late)[3], told(network.dealer)) == ([3], "<b>Di</b>", [])


def test_someone_who_is_removed_stays_out_and_a_computer_has_the_seat():
    network = table()
    bo = network.join("Bo")
    network.wait()
    have(network.dealer, lambda dealer: dealer.send_away(bo.key))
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
        transcript = guest.member.transcripts[-1]
        save = finish(transcript.save("room"))
        assert (save.game.seed, save.game.rules.peeks, finish(transcript.is_fair())) == ("other", 2, True)


def test_a_guest_who_is_removed_in_play_is_asked_for_no_move():
    network = table()
    bo, _ = network.begin(["Bo", "Cy"])
    have(network.dealer, lambda dealer: dealer.send_away(bo.key))
    assert status.prompt(bo.member, bo.member.view) == "You no longer have a seat in this game."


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
    assert (names(network.dealer), cy.member.transcripts[-1].stood_in) == (["Ann", "Bp", "Cyril"], [])
    play((network.dealer, "next"), (cy, "next"))
    assert (names(cy), cy.member.view.seat, cy.member.view.over) == (["Ann", "Cyril"], 1, False)


def faces(phone):
    return [seat.portrait for seat in phone.member.roster.seats]


def test_each_persons_portrait_reaches_every_table_and_record_whoever_deals():
    seats = [{"name": "Ann", "portrait": "cap"}, {"name": "Kit", "portrait": "bun"}, {"name": "Fern", "bot": "club"}]
    network = Network(fresh(3, holes=1, **QUICK) | {"seats": seats})
    bo, watcher = network.join("Bp", portrait="beard"), network.join(watches=True)
    have(bo, lambda guest: guest.seat_people(["Bo"]))
    have(network.dealer, lambda dealer: dealer.go_on())
    network.dealer.do(lambda: network.dealer.page.leave(for_good=False))
    network.play_out()
    chosen = ["cap", "bun", "beard"]
    assert [seat.portrait for seat in watcher.member.view.seats] == chosen
    assert (bo.is_dealer, [seat["portrait"] for seat in bo.member.transcripts[-1].record()["seats"]]) == (True, chosen)


@pytest.mark.parametrize(("chosen", "shown"), [("", "bob"), ("cap", "cap")])
def test_the_inviter_has_their_usual_portrait_unless_the_game_gives_another(chosen, shown):
    record = fresh() | {"seats": [{"name": "Ann", "portrait": chosen}, {"name": "Fern", "bot": "club"}]}
    assert new_table(record, "ANN", Seat(name="", portrait="bob"))["roster"]["seats"][0]["portrait"] == shown


def test_players_who_are_added_to_a_device_get_faces_of_their_own():
    network = table()
    bo = network.join("Bo")
    have(bo, lambda guest: guest.seat_people(["Bo", "Kit", "Lu"]))
    assert (names(bo), len(set(faces(bo)[1:]))) == (["Ann", "Bo", "Kit", "Lu"], 3)


def test_guests_who_have_chosen_no_face_can_be_told_apart_and_keep_theirs_on_another_device():
    network = table()
    first, cy = network.join("Bo"), network.join("Cy")
    assert faces(cy) == ["", "shades", "visor"]
    first.close()
    second = network.join()
    have(second, lambda guest: guest.ask_for(Wish(claims="Bo")))
    assert (second.member.seats, faces(cy)) == ([1], ["", "shades", "visor"])


def test_a_portrait_follows_its_player_and_never_stays_for_somebody_else():
    network = table()
    first, cy = network.join("Bo", portrait="beard"), network.join("Cy", portrait="bun")
    first.close()
    second = network.join()
    have(second, lambda guest: guest.ask_for(Wish(claims="Bo")))
    assert (second.member.seats, faces(cy)) == ([1], ["", "beard", "bun"])
    have(network.dealer, lambda dealer: dealer.go_on())
    di = network.join("Di")
    have(network.dealer, lambda dealer: dealer.admit(di.key, 2))
    assert (names(di), faces(di)) == (["Ann", "Bo", "Di"], ["", "beard", "shades"])


@pytest.mark.parametrize(
    ("portrait", "is_seated"), [("of a later release", True), ('"><b>', True), ("x" * 41, False), (["cap"], False)]
)
def test_a_portrait_is_outside_input(portrait, is_seated):
    network = table()
    bo = network.add(new_guest("ANN", Wish(names=["Bo"])))
    bo.member.wish.portrait = portrait
    network.wait()
    assert (bool(bo.member.seats), faces(network.dealer)) == (is_seated, ["", "shades" if is_seated else "", ""])
