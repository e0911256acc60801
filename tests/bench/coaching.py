import time
from collections import Counter
from functools import partial

from golf.engine import house
from golf.engine.steps import finish
from golf.features.coach.review import review
from golf.tools.arena import on_every_core, play_hole
from tests.bench import rig
from tests.support import advice_sample, oracle

POSITIONS = 20_000  # with playing cards
NUMBERED_TABLES = 100
TABLES = [("classic", 2), ("classic", 4), ("four-card", 3), ("eight-card", 3), ("nine-card", 2), ("twelve-card", 2)]
_TIME_LESSON = """async () => {
    const began = performance.now();
    const until = async selector => {
        while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
        return Math.round(performance.now() - began);
    };
    document.querySelector("#review").click();
    return Promise.all([until(".costliest:not([hidden])"), until(".findings:not([hidden])")]);
}"""


def _from_below_zero(checked, number):
    """The seeds below zero are the tables with numbered cards or twelve."""
    return checked(number - NUMBERED_TABLES)


def _on_tables(checked):
    return on_every_core(
        partial(_from_below_zero, checked), NUMBERED_TABLES + POSITIONS // oracle.SAMPLE + 10, "tables"
    )


def claims():
    results = _on_tables(oracle.checked)
    kinds, false = sum((kinds for _, kinds, _ in results), Counter()), [t for *_, false in results for t in false]
    yield f"{sum(count for count, *_ in results):,} positions, {kinds.total():,} claims, {len(false)} false"
    yield "{} kinds; the rarest, {}, was made {} times".format(len(kinds), *kinds.most_common()[-1])
    yield from false[:20]


def advice():
    results = _on_tables(advice_sample.checked)
    checks, faults = sum((checks for _, checks, _ in results), Counter()), [t for *_, found in results for t in found]
    yield f"{sum(count for count, *_ in results):,} positions, {len(faults)} faults"
    yield from [f"{name}: {count:,}" for name, count in checks.most_common()]
    yield from faults[:20]


def _given_away(level, preset, seats, deal):
    record, points = play_hole([level] * seats, house.preset(preset), f"habits {deal}").record(), Counter()
    for seat in range(seats):
        for decision in finish(review(record, seat, range(1))).decisions:
            points[decision.habit.id if decision.habit else ""] += decision.cost
    return points


def habits():
    for preset, seats in TABLES:
        for level in ("beginner", "casual"):
            points = sum(on_every_core(partial(_given_away, level, preset, seats), 400 // seats, level), Counter())
            shares = ", ".join(f"{id} {cost / points.total():.0%}" for id, cost in points.most_common() if id)
            yield f"{preset}, {seats} seats, {level}: {1 - points[''] / points.total():.0%} explained ({shares})"


def lesson_time():
    with rig.opened("speed=instant&seed=lesson&players=2") as table:

        def make(move):
            if move == "next":
                time.sleep(3)  # a person reads the scorecard, and thinks during the next hole
            table.play(move)

        record = table.play_out(make=make).record()
        yield "Just played: the lesson after {} ms, and every row after {} ms".format(
            *table.page.evaluate(_TIME_LESSON)
        )
    with rig.opened("speed=instant") as table:
        table.load(record).awaiting("over")
        yield "Loaded: the lesson so far after {} ms, and every row after {} ms".format(
            *table.page.evaluate(_TIME_LESSON)
        )
