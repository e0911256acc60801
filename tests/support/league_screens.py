"""A tour of the league's screens."""

import functools
import json

from golf.features.league import rounds
from golf.features.league.facts import PORTRAIT, Fact, counter
from golf.features.league.nights import NightResult
from golf.features.league.periods import shifted
from golf.text.players import PORTRAITS
from tests.support import league_page
from tests.support.files import start_import
from tests.support.leagues import World, played
from tests.support.sites import ROOT

MEMBERS = ("Ann", "Bartholomew the Second", "Oma", "Cy", "Dee", "Eli", "Flo")
_DAYS = 24  # from a Monday in January, back into the year before


@functools.cache
def _founder(rules):
    """Of a league that has something of everything. They have played today's round, but not yesterday's."""
    world = World(relays=1)
    (ann,) = world.family(MEMBERS[0], rules=json.loads(rules))
    league, today, facts = ann.league, ann.today(), []
    for place, name in enumerate(MEMBERS):
        facts += [Fact(PORTRAIT, today, "", counter(1), PORTRAITS[place], name)] * (place % 2)
        for back in range(_DAYS):
            if world.chance.random() < 0.5 if back > 1 else place in ((0, 1, 2, 3), (1, 4))[back]:
                facts.append(rounds.entry(league, name, played(league, shifted(today, -back), world.chance)))
    nights = [NightResult(id=id, date=today, players=["ann", "oma", "cy"], winners=["oma"]) for id in "ab"]
    ann.do(ann.copy.add(facts + [night.fact("Ann", []) for night in nights]))
    earlier = rounds.entry(league, "Oma", played(league, today, world.chance, started="2"))
    ann.do(ann.copy.add([earlier, ann.board().nights()[0].taking_off("Ann")]))
    ann.do(ann.leagues.set_removed(ann.membership, "flo", True))
    return ann


def screens(table, query, rules=None):
    """Brings up every screen in turn, on a page with these parameters, and yields its name."""
    page, ann = league_page.without_relays(table).page, _founder(json.dumps(rules))
    page.clock.set_system_time(ann.timestamp())

    def press(button, until):
        page.locator(button).first.press("Enter")
        page.locator(until).first.wait_for()

    def back(to=".league-standings:not([aria-busy])"):
        press(".step-back", to)

    table.open(query).screen("league")
    yield "start"
    page.fill("#league-title", "Cup")
    page.fill("#league-name", "Ann")
    press(".start", ".league-standings:not([aria-busy])")
    yield "empty"
    press(".invite-more:visible", ".qr[src]")
    yield "invite"
    for name, fragment in (("join", "league=" + ann.link()), ("stranger", "result=" + ann.result_link(ann.today()))):
        page.evaluate("fragment => location.hash = fragment", fragment)
        page.wait_for_selector(f"#league-{name}-dialog")
        yield name
    page.keyboard.press("Escape")
    page.wait_for_function("!history.state && !location.hash")
    league_page.copy_onto(table, ann)
    start_import(table.open(query), (ROOT / "tests/golden/scorepads-1.json").read_bytes())
    page.wait_for_selector("#history-dialog .game")
    table.screen("league").locator(".league-standings:not([aria-busy])").wait_for()
    yield "board"
    for span in ("month", "year"):
        page.locator(f"[name=league-span][value={span}]").press("Space")
        yield span
    press(".earlier", ".play:visible")
    yield "yesterday"
    press(".later", ".send-result:visible")
    press(".day-scores li:not([data-own]) button", ".coach:not(:empty)")
    yield "round"
    back()
    press("#league-dialog .members", "#league-members-dialog")
    yield "members"
    for name, button in (("remove", ".league-line button:visible"), ("move", ".move"), ("leave", ".leave-league")):
        press("#league-members-dialog " + button, "#league-confirm-dialog")
        yield name
        back("#league-members-dialog")
    back()
    press(".add-night", "#league-nights-dialog")
    yield "nights"
    press(".to-add .act", "#league-match-dialog")
    yield "match"
