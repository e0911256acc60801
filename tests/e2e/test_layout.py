import itertools

import pytest

from golf.engine import Game
from golf.engine.layouts import LAYOUTS
from tests.support.monkey import SIZES
from tests.support.tables import finished, fresh, random_play

NAMES = ["Wilhelmina Featherstonehaugh-Cholmondely", "ゴルフの達人さん", "🏌️‍♀️⛳🎉🎉🎉🎉🎉", "عبد الرحمن", "W" * 40, "Jo"]
RULES = {"knock_early": 10, "flip_after_discard": "optional", "flip_as_turn": True, "holes": 18}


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
            faults[players, layout, moment] = table.misfits(playing=moment != "scored")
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
