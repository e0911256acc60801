"""Whatever a member's device sends is outside input."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from golf.engine.errors import GolfError
from golf.features.league import rounds
from golf.features.league.facts import JOINED, NIGHT, ROUND, Fact, page_text, read_page
from golf.features.league.league import MOST_MEMBERS, read_league_link
from golf.features.league.nights import NightResult
from golf.features.league.periods import shifted
from golf.relays import relay
from golf.session import links
from tests.support.leagues import DAY, World, holes_of, played


@pytest.fixture
def family():
    """Ann has played, and Bo has not."""
    world = World()
    ann, bo = world.family("Ann", "Bo")
    ann.play()
    return world, ann.visit(), bo


def entry(phone, name="Bo", days=0, **about):
    return rounds.entry(
        phone.league, name, played(phone.league, shifted(phone.today(), days), phone.world.chance, **about)
    )


def altered(fact, **changes):
    vars(fact).update(changes)
    return fact


BAD = {
    "illegal": lambda ann: altered(fact := entry(ann), body=fact.body[:18] + "OOO" + fact.body[18:]),
    "unfinished": lambda ann: altered(fact := entry(ann), body=fact.body.rpartition("-")[0]),
    "a fourth hole": lambda ann: altered(fact := entry(ann), body=fact.body + "-01"),
    "no moves at all": lambda ann: altered(fact := entry(ann), body=fact.body[:18] + "é!"),
    "oversized": lambda ann: altered(fact := entry(ann), body=fact.body + "0" * 3000),
    "another day's deals": lambda ann: altered(entry(ann, days=-1), date=ann.today()),
    "finished too late": lambda ann: entry(ann, days=-2, finished=ann.today()),
    "tomorrow's": lambda ann: entry(ann, days=1),
    "next year's": lambda ann: entry(ann, days=400),
    "a second attempt": lambda ann: entry(ann, "Ann", started="2027-01-18T23:00"),
    "no such day": lambda ann: altered(entry(ann), date="2026-02-30"),
    "a name that shows nothing": lambda ann: entry(ann, "\u200b"),
    "a name too long": lambda ann: entry(ann, "x" * 41),
}


@pytest.mark.parametrize("make", BAD.values(), ids=BAD)
def test_a_bad_entry_changes_nothing_and_stops_nothing(family, make):
    world, ann, bo = family
    before = ann.shown()
    world.plant(ann.league, [make(ann)], "forger")
    assert ann.visit().shown() == before
    own = holes_of(bo.play())
    bo.visit()
    assert ann.visit().scores()["Bo"] == own


def test_a_good_entry_counts_once_however_often_it_comes_and_beside_a_bad_one(family):
    world, ann, _ = family
    good = entry(ann)
    for key in range(5):
        world.plant(ann.league, [good, good, altered(entry(ann, days=-1), body="nonsense")], f"key{key}")
    assert [(row["member"], row["played"]) for row in sorted(ann.visit().shown()["standings"][2], key=str)] == [
        ("ann", 1),
        ("bo", 1),
    ]


def test_a_member_cannot_take_a_round_back_or_swap_it_for_a_later_one(family):
    world, ann, bo = family
    own = holes_of(bo.play())
    world.all_visit([bo, ann])
    world.wait(60_000)
    world.plant(ann.league, [entry(ann, started="2027-01-18T23:00")], bo.membership.key)
    assert ann.visit().scores()["Bo"] == own
    assert world.phone().join(ann.link(), "Cy").visit().scores()["Bo"] == own


@pytest.mark.parametrize("text", ["[", "null", "[1,0,{}]", "[2,0,[]]", '[1,0,[["round"]]]', "[" * 5000, '"\\ud800"'])
def test_a_page_that_is_not_one_is_passed_over(family, text):
    world, ann, _ = family
    before = ann.shown()
    world.plant(ann.league, [entry(ann)], "forger", text)
    assert ann.visit().shown() == before


def test_a_page_too_large_for_an_event_is_passed_over(family):
    world, ann, _ = family
    fact = entry(ann)
    world.plant(ann.league, [fact], "forger", page_text(0, [fact]) + " " * 20_000)
    assert list(ann.visit().scores()) == ["Ann"]


def test_a_flood_of_pages_is_neither_kept_nor_passed_on_and_hides_no_round(family, monkeypatch):
    world, ann, bo = family
    own, scored, real = holes_of(bo.play()), [], rounds.Scorer.holes
    bo.visit()
    junk = altered(entry(ann, "Ann", days=-1), body="nonsense")
    for key in range(600):
        world.plant(ann.league, [altered(junk, order=str(key))], f"key{key}", age=-key)
    monkeypatch.setattr(rounds.Scorer, "holes", lambda *arguments: scored.append(1) or real(*arguments))
    assert ann.visit().scores()["Bo"] == own
    assert len(scored) < 100
    assert len(ann.do(ann.copy.events())) == 3  # the members', and the founder's word that Bo has a place
    assert sum(map(len, ann.database.entries.values())) < 30_000


def test_illegal_entries_that_claim_to_be_earlier_hide_no_round(family):
    world, ann, bo = family
    own = holes_of(bo.play())
    bo.visit()
    for key in range(20):
        world.plant(ann.league, [altered(BAD["unfinished"](ann), order=str(key))], f"key{key}")
    for phone in (ann, world.phone().join(ann.link(), "Cy")):
        assert phone.visit().scores()["Bo"] == own


@pytest.mark.parametrize("seconds_apart", [0, 1], ids=["in the same second", "past the last page"])
def test_a_flood_buries_no_round_on_the_relays(family, monkeypatch, seconds_apart):
    world, ann, bo = family
    monkeypatch.setattr(relay, "_MOST_PAGES", 4)
    date, own = bo.today(), holes_of(bo.play())
    bo.visit()
    sent = max(event["created_at"] for event in bo.do(bo.copy.events()))
    for each in world.relays:
        each.page = 5
    for key in range(100):  # a relay gives the lowest ids of a second first
        event = world.plant(ann.league, [Fact(JOINED, date, "", "", "", "Bo")], f"key{key}", "junk")
        event.update(created_at=sent + key * seconds_apart, id=f"{key:064d}")
    assert ann.visit().scores(date)["Bo"] == own
    world.wait(DAY)
    for phone in (ann, bo):
        phone.play()
        phone.visit()
    assert world.phone().join(ann.link(), "Cy").visit().scores(date) == ann.scores(date)


def test_a_flood_of_names_fills_no_place(family):
    world, ann, bo = family
    for number in range(100):
        world.plant(ann.league, [Fact(JOINED, ann.today(), "", "0", "", f"Pest {number}")], f"key{number}", age=-9)
    cy = world.phone().join(ann.visit().link(), "Cy")
    expected = ann.scores() | {"Bo": holes_of(bo.play()), "Cy": holes_of(cy.play())}
    world.all_visit([cy, bo, ann])
    for phone in (ann, bo, cy):
        assert phone.scores() == expected and len(phone.shown()["members"]) == MOST_MEMBERS
        assert not phone.copy.is_full(phone.board().roster)


def test_made_up_players_take_no_members_place_even_on_a_new_device_and_removing_one_frees_its_own(family):
    world, ann, bo = family
    first_link, date = ann.league.fragment(["Ann"]).partition("=")[2], bo.today()
    own = holes_of(bo.play())
    world.all_visit([bo, ann])
    world.wait(20 * DAY)
    fact = entry(ann)
    for number in range(MOST_MEMBERS - 2):
        world.plant(ann.league, [Fact(*fact.row()[:5], f"Pest {number}")], f"key{number}")
    ann.visit()
    cy = world.phone().join(first_link, "Cy")
    theirs = holes_of(cy.play())
    assert cy.visit().scores(date)["Bo"] == own
    assert "Cy" not in ann.visit().scores()
    ann.visits.watch(ann.membership)
    world.run(lambda: ann.copy.turned_away)
    ann.do(ann.leagues.set_removed(ann.membership, "pest0", True))
    world.run(lambda: False, most_ms=20_000)
    assert ann.scores()["Cy"] == theirs


def test_a_flood_of_game_nights_in_a_members_name_keeps_out_none_of_theirs(family):
    world, ann, bo = family
    for key in range(3):
        world.plant(
            ann.league, [Fact(NIGHT, ann.today(), f"{key} {n}", "", "", "Ann") for n in range(100)], f"key{key}"
        )
    world.all_visit([ann, bo])
    ann.do(ann.copy.add([NightResult(id="real", date=ann.today(), players=["bo"], winners=[]).fact("Ann", [])]))
    world.all_visit([ann, bo])
    assert [night.id for night in bo.board().nights()] == ["real"] and len(bo.board().notes()) < 100


def test_a_full_league_takes_a_known_name_and_no_new_one(family):
    world, ann, _ = family
    link = ann.league.fragment(["Ann"] + [f"Cousin {n}" for n in range(29)]).partition("=")[2]
    assert world.phone().join(link, " cousin  3").membership.name == "Cousin 3"
    with pytest.raises(GolfError, match="full"):
        world.phone().join(link, "Cy")


JSON = st.recursive(
    st.none() | st.integers() | st.text(max_size=3) | st.sampled_from([1, ROUND, "2027-01-18", "Ann", ""]),
    lambda inner: st.lists(inner, max_size=7) | st.dictionaries(st.sampled_from(["holes", "layout"]), inner),
)


@given(JSON)
def test_any_page_is_read_without_a_crash(rows):
    assert all(fact.member for fact in read_page([1, 0, rows])[1] + read_page(rows)[1])


@given(st.integers(0, 10), JSON)
def test_a_link_with_any_part_changed_is_refused_or_can_deal(place, part):
    parts = [1, "0" * 16, "A" * 43, "A" * 43, 0, "Cup", "Ann", ["Ann"], [], {}, ""]
    parts[place] = part
    try:
        league = read_league_link(links.pack("league", parts).partition("=")[2], json.loads)
    except GolfError:
        return
    assert rounds.new_round(league, "2027-01-18").game.rules.holes == 3


def test_a_round_holds_nothing_that_opens_its_league():
    (ann,) = World().family("Ann", rules={"jokers": 2, "target": 100})
    save = ann.play()
    assert (save.game.rules.jokers, len(save.game.scores()), save.about.occasion) == (2, 3, "league")
    assert ann.league.secret not in save.text() and ann.league.id not in json.dumps(save.record())
