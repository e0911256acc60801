"""How results travel."""

import json

import pytest

from golf.engine.errors import GolfError
from golf.features.history.exports import Export
from golf.features.league import rounds
from golf.features.league.exported import LEAGUES
from golf.features.league.facts import IN, MOVED, OUT, PLACE, Fact, counter
from golf.features.league.league import read_league_link
from golf.features.league.nights import NightResult, night_table
from golf.features.league.periods import shifted
from tests.support.leagues import DAY, HOUR, World, holes_of, played
from tests.support.tabs import Files


@pytest.fixture
def world():
    return World()


def play_days(world, phones, days, apart=DAY):
    for _ in range(days):
        for phone in phones:
            phone.play()
            phone.visit()
        world.wait(apart)
    world.all_visit(phones)


def test_members_who_are_never_online_together_see_each_others_scores(world):
    phones = world.family("Ann", "Bo", "Cy")
    expected = {}
    for phone in phones:
        expected[phone.membership.name] = holes_of(phone.play())
        assert phone.visit().scores() == expected


def test_a_round_is_unsent_until_a_relay_has_been_seen_to_hold_it(world):
    (ann,) = world.family("Ann")
    ann.play()
    states = []
    for change in ({"online": False}, {"refuses": "blocked: no"}, {"silent": True}, {}):
        ann.platform.online = change.get("online", True)
        for relay in world.relays:
            relay.refuses, relay.silent = change.get("refuses", ""), change.get("silent", False)
        states.append((ann.visit().state, ann.board().has_sent("ann", ann.today())))
    assert states == [("offline", False), ("refused", False), ("refused", False), ("connected", True)]


def test_an_ordinary_day_is_one_event_to_each_relay(world):
    phones = world.family("Ann", "Bo", "Cy")
    play_days(world, phones, 16)
    for relay in world.relays:
        relay.written.clear()
    play_days(world, phones, 1)
    for relay in world.relays:
        assert sorted(sender for _, sender, _, _ in relay.written) == sorted(p.platform.address for p in phones)


def test_the_first_member_to_visit_restores_relays_that_forgot_everything(world):
    ann, bo = world.family("Ann", "Bo")
    play_days(world, [ann, bo], 4, apart=20 * DAY)
    for relay in world.relays:
        relay.stored.clear()
        relay.page = 3
    bo.visit()
    link = ann.link()
    ann.erase()
    assert ann.join(link, "ann").visit().shown() == bo.shown()
    assert len([fact for fact in ann.facts() if fact.holes]) == 8


def test_relays_that_come_back_empty_while_the_board_is_open_are_restored(world):
    ann, bo = world.family("Ann", "Bo")
    play_days(world, [ann, bo], 3, apart=20 * DAY)
    before = len(bo.do(bo.copy.events()))
    bo.visits.watch(bo.membership)
    world.run(lambda: False, most_ms=5000)
    for relay in world.relays:
        relay.stop()
        relay.stored, relay.is_up = {}, True
    world.run(lambda: False, most_ms=60_000)
    assert [len(relay.stored) for relay in world.relays] == [before] * 2


def test_a_portrait_chosen_in_the_league_outlasts_one_that_a_new_device_brings(world):
    ann, bo = world.family("Ann", "Bo")
    for face in ("visor", "bun"):
        ann.do(ann.leagues.set_portrait(ann.membership, face))
    tablet = world.phone()
    tablet.settings.portrait.choose("shades")
    assert tablet.join(ann.link(), "Ann").board().roster.portraits["ann"].body == "shades"
    world.all_visit([ann, tablet, bo])
    assert [phone.board().roster.portraits["ann"].body for phone in (tablet, bo)] == ["bun"] * 2


def test_twins_that_sign_with_one_key_lose_neither_ones_rounds(world):
    ann, bo = world.family("Ann", "Bo")
    twin, today = ann.twin(), ann.today()
    first = holes_of(ann.play())
    ann.visit()
    world.wait(DAY)
    second = holes_of(twin.play())
    world.all_visit([twin, bo])
    assert (bo.scores(today), bo.scores()) == ({"Ann": first}, {"Ann": second})


def test_the_attempt_that_was_started_first_counts_whichever_arrives_first(world):
    ann, bo = world.family("Ann", "Bo")
    tablet = world.phone().join(ann.link(), "ANN")
    first = holes_of(tablet.play())
    world.wait(HOUR)
    assert holes_of(ann.play()) != first
    world.all_visit([ann, bo, tablet])
    assert ann.scores() == bo.scores() == {"Ann": first}


def test_a_round_is_entered_though_the_page_closed_as_it_ended(world):
    (ann,) = world.family("Ann")
    date = ann.today()
    save = played(ann.league, date, world.chance)
    ann.do(ann.keeper.add(save))
    world.wait(30 * DAY)
    ann.do(ann.leagues.enter_rounds())
    assert ann.scores(date) == {"Ann": holes_of(save)}


def test_a_round_on_cards_that_were_seen_before_is_not_entered(world):
    (ann,) = world.family("Ann")
    peek = played(ann.league, ann.today(), world.chance, started="2027-01-01")
    peek.about.daily = ""
    ann.do(ann.keeper.add(peek))
    ann.play()
    assert ann.scores() == {}


@pytest.mark.parametrize("error", [3 * 86_400, 400 * 86_400, -400 * 86_400])
def test_a_wrong_clock_spoils_nothing_and_is_got_over(world, error):
    ann, bo = world.family("Ann", "Bo")
    own = holes_of(ann.play())
    bo.platform.clock_error = error
    bo.play()
    world.all_visit([bo, ann])
    assert ann.scores() == {"Ann": own}
    assert ann.shown()["honours"] == [[], [], []]
    bo.platform.clock_error = 0
    theirs = holes_of(bo.play())
    world.all_visit([bo, ann])
    assert ann.scores() == bo.scores() == {"Ann": own, "Bo": theirs}


def test_result_links_work_with_no_relay_and_reach_a_relay_later():
    world = World(relays=0)
    ann, bo, cy = world.family("Ann", "Bo", "Cy")
    own, link = holes_of(ann.play()), ann.result_link(ann.today())
    assert bo.open_result(link) and bo.open_result(link + " Well played!")
    assert (bo.scores(), bo.visit().state) == ({"Ann": own}, "no relays")
    world.relays.append(world.internet.relay())
    bo.visit()
    assert cy.visit().scores() == {"Ann": own}
    assert not world.family("Stranger")[0].open_result(link)
    with pytest.raises(GolfError, match="cut off"):
        bo.open_result(link[:-9])


def test_a_month_that_outgrows_an_event_goes_on_in_another(world):
    ann, bo = world.family("Ann", "Bo")
    crowd = ["ann", "bo"] + [f"{number:038d}" for number in range(28)]
    nights = [NightResult(id=f"night{n}", date=ann.today(), players=crowd, winners=["bo"]) for n in range(40)]
    ann.do(ann.copy.add([night.fact("Ann", []) for night in nights]))
    world.all_visit([ann, bo])
    assert night_table(bo.board().nights(), "2027") == [("bo", 40, 40), ("ann", 40, 0)]
    assert 20_000 < max(len(json.dumps(event)) for event in world.relays[0].stored.values()) < 30_000


def test_only_the_founder_removes_a_member_and_can_bring_them_back(world):
    ann, bo, cy = phones = world.family("Ann", "Bo", "Cy")
    play_days(world, phones, 3, apart=9 * DAY)
    whole = cy.shown()
    bo.do(bo.leagues.set_removed(bo.membership, "cy", True))
    world.all_visit(phones)
    assert cy.shown() == whole
    ann.do(ann.leagues.set_removed(ann.membership, "bo", True))
    world.all_visit(phones)
    assert "bo" not in json.dumps(cy.shown()).lower() and cy.shown() == bo.shown()
    assert sum(row["halves"] for row in cy.shown()["standings"][2]) == 3 * 6
    ann.do(ann.leagues.set_removed(ann.membership, "bo", False))
    world.all_visit(phones)
    assert cy.shown() == whole


def test_a_league_moves_with_its_results_and_its_deals(world):
    ann, bo, cy = phones = world.family("Ann", "Bo", "Cy", rules={"jokers": 2})
    play_days(world, phones, 2, apart=20 * DAY)
    before, old_link, deals = ann.shown(), ann.link(), rounds.seed_of(ann.league, ann.today())
    ann.move()
    assert bo.visit().board().roster.has_moved and not ann.visit().board().roster.has_moved
    assert world.phone().join(ann.link(), "Cy").visit().shown() == before
    assert not ann.leagues.is_new_link(read_league_link(old_link, json.loads))
    late = holes_of(bo.play())
    assert not bo.join(ann.link(), "Bo").visit().board().roster.has_moved
    assert (ann.visit().scores(), cy.visit().scores()) == ({"Bo": late}, {})
    assert rounds.seed_of(ann.league, ann.today()) == deals


def test_the_founders_name_brings_no_say_over_the_others(world):
    ann, bo, cy = phones = world.family("Ann", "Bo", "Cy")
    play_days(world, phones, 1)
    link = bo.link()
    ann.do(ann.leagues.set_removed(ann.membership, "bo", True))
    world.all_visit(phones)
    before = cy.shown()
    bo.erase()
    bo.join(link, "Ann").visit()
    rulings = [(PLACE, "bo", IN), (PLACE, "cy", OUT), (MOVED, "", "")]
    forged = [Fact(kind, bo.today(), subject, counter(9), body, "Ann") for kind, subject, body in rulings]
    world.plant(ann.league, forged, bo.membership.key)
    bo.move().visit()
    for phone in (ann, cy, world.phone().join(link, "Cy")):
        assert phone.visit().shown() == before and not phone.board().roster.has_moved


def test_a_founder_who_was_erased_gets_the_results_from_the_link_and_a_say_from_a_new_one(world):
    ann, bo, cy = phones = world.family("Ann", "Bo", "Cy")
    play_days(world, phones, 1)
    link, before = ann.link(), ann.shown()
    ann.erase()
    assert ann.join(link, "Ann").visit().shown() == before
    ann.move().do(ann.leagues.set_removed(ann.membership, "bo", True))
    assert cy.join(ann.visit().link(), "Cy").visit().shown()["members"] == ["Ann", "Cy"]
    assert bo.visit().shown() == before


def test_rounds_that_are_written_over_in_a_members_name_are_put_back_by_the_founder_alone(world):
    ann, _bo = phones = world.family("Ann", "Bo")
    dates = [shifted(ann.today(), days) for days in (0, 20)]
    play_days(world, phones, 2, apart=20 * DAY)

    def boards():
        world.all_visit(phones)
        return [
            [phone.scores(date) for date in dates] for phone in (*phones, world.phone().join(ann.link(), "Bo").visit())
        ]

    def write_over(key, subject=""):
        for date in dates:
            fact = rounds.entry(ann.league, "Bo", played(ann.league, date, world.chance, started=key))
            fact.subject = subject
            world.plant(ann.league, [fact], key)

    real = boards()
    write_over("2", subject="000009")
    assert boards() == real
    for key in "10":
        write_over(key)
        forged = boards()
    assert forged != real and ann.board().replaced("bo") == [False, False]
    for expected in (real, forged, real):
        ann.do(ann.leagues.put_back(ann.membership, "bo"))
        assert boards() == expected


def test_leaving_leaves_nothing_even_in_the_middle_of_a_visit(world):
    ann, bo = world.family("Ann", "Bo")
    ann.play()
    ann.visit()
    bo.visits.begin_all()
    world.run(lambda: bo.visits.share_done(bo.league)[1])
    bo.do(bo.leagues.leave(bo.membership))
    world.run(lambda: not world.tasks)
    assert (bo.database.entries, bo.leagues.memberships.all(), bo.platform.sockets()) == ({}, [], [])


def test_an_export_carries_a_league_and_says_so_and_an_import_works_out_the_scores_again():
    world = World(relays=0)
    (ann,) = world.family("Ann")
    date, own, files = ann.today(), holes_of(ann.play()), Files()
    export = Export([ann.keeper, ann.stores.of(LEAGUES)], ann.settings, files)
    ann.do(export.write(ann.history))
    assert "secret links" in export.report() and ann.membership.key not in files[0]
    records, tablet = json.loads(files[0])["leagues"], world.phone()
    month = next(record for record in records if "facts" in record)
    for row in month["facts"]:
        row[7] = [-9, -9, -9]
    month["facts"].append(["round", shifted(date, -1), "", "1", "no moves", "Ann", "ann", [0, 0, 0], ""])
    for record in [month, *records]:
        tablet.do(tablet.stores.of(LEAGUES).take_in(json.dumps(record)))
        tablet.do(tablet.leagues.take_arrivals())
    assert (tablet.scores(), tablet.shown()) == ({"Ann": own}, ann.shown())
    assert not [key for key in tablet.database.entries if "arrival" in key]
    assert tablet.membership.founder_secret == ann.membership.founder_secret != ""


def test_a_full_database_is_reported_and_loses_nothing(world):
    ann, bo = world.family("Ann", "Bo")
    own = holes_of(ann.play())
    ann.visit()
    bo.database.full = True
    assert bo.visit().state == "no storage"
    bo.database.full = False
    assert bo.visit().scores() == {"Ann": own}
