import itertools

import pytest

from golf.engine import Game
from golf.engine.layouts import LAYOUTS
from tests.support.monkey import SIZES
from tests.support.tables import finished, fresh, random_play

NAMES = ["Wilhelmina Featherstonehaugh-Cholmondely", "ゴルフの達人さん", "🏌️‍♀️⛳🎉🎉🎉🎉🎉", "عبد الرحمن", "W" * 40, "Jo"]
RULES = {"knock_early": 10, "flip_after_discard": "optional", "flip_as_turn": True, "holes": 18}
FAULTS = """playing => {
    const faults = [], all = selector => [...document.querySelectorAll(selector)].filter(e => e.checkVisibility({visibilityProperty: true}));
    const name = e => `${e.id || e.className} ${e.closest("[data-seat]")?.dataset.seat ?? ""}`;
    for (const e of [document.documentElement, room, ...all("#tip .text, #prompt, .plate, #scorecard td")])
        if (e.scrollHeight > e.clientHeight + 3 || e.scrollWidth > e.clientWidth + 1) faults.push(`${name(e)} overflows`);
    const parts = all(".hand, .plate, #deck, #discard, #held, #scorecard table, #desk > *, #bar > button").map(e => [e, e.getBoundingClientRect()]);
    parts.forEach(([e, a], n) => {
        if (a.left < 0 || a.top < 0 || a.right > innerWidth + 0.5 || a.bottom > innerHeight + 0.5) faults.push(`${name(e)} is off the screen`);
        for (const [other, b] of parts.slice(n + 1))
            if (Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1)
                faults.push(`${name(e)} covers ${name(other)}`);
    });
    for (const e of all("[data-slot], #deck, #discard")) {
        const least = playing && (e.id || e.closest("[data-active]")) ? 44 : 22;
        if (e.getBoundingClientRect().width < least - 0.05) faults.push(`${name(e)} is under ${least} px`);
    }
    return [...new Set(faults)];
}"""


def moments(players, layout):
    """A turn against computers, a friend's turn on a shared screen, and the scorecard."""
    record = fresh(players, layout=layout, **RULES)
    friends = [{"name": name} for name in NAMES[:players]]
    alone = friends[:1] + [seat | {"bot": "pro"} for seat in friends[1:]]
    turns = (game.record() for game in random_play(Game(record), 1) if game.view(0).phase == "draw")
    yield "alone", next(turns) | {"seats": alone}
    yield "shared", next(turns) | {"seats": friends}
    yield "scored", finished(record).record() | {"seats": alone}


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_every_table_fits(table, width, height):
    table.page.set_viewport_size({"width": width, "height": height})
    table.open().page.evaluate("document.fonts.ready")
    faults = {}
    for players, layout in itertools.product(range(2, 7), LAYOUTS):
        for moment, record in moments(players, layout):
            table.load(record).awaiting()
            faults[players, layout, moment] = table.page.evaluate(FAULTS, moment != "scored")
    assert {case: found for case, found in faults.items() if found} == {}


@pytest.mark.parametrize(("width", "height"), [(390, 844), (1366, 650)])
def test_nothing_shifts_when_python_arrives(table, width, height):
    table.page.set_viewport_size({"width": width, "height": height})
    table.open().awaiting()
    shift = """new Promise(done => {
        const observer = new PerformanceObserver(() => {});
        observer.observe({type: "layout-shift", buffered: true});
        done(observer.takeRecords().reduce((sum, entry) => sum + entry.value, 0));
    })"""
    assert table.page.evaluate(shift) < 0.002
