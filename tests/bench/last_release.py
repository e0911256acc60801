"""Slowed taps and frames here and in the last release, by turns. Their milliseconds vary with the machine."""

from collections import defaultdict
from statistics import median

from tests.bench import motion, taps
from tests.bench.history import LAST_RELEASE
from tests.bench.rig import DESKTOP, PHONE, SLOWDOWN, devtools, opened
from tests.bench.upgrade import built
from tests.support.sites import DIST
from tests.support.tables import ending


def _taps(folder):
    with opened("players=8&seed=taps", PHONE, folder=folder) as table:
        devtools(table.page, "Emulation.setCPUThrottlingRate", rate=SLOWDOWN)
        yield "New game", taps.open_screen(table, "setup")
        yield from taps.moves(table)


def _tallies(folder):
    for name, viewport in (("desktop", DESKTOP), ("phone", PHONE)):
        with opened("", viewport, motion.WATCH_FRAMES, folder) as table:
            table.load(ending(motion.EIGHT_HANDS))
            yield f"late frames, {name}", 100 * motion.late_frames(table, SLOWDOWN, motion.tally_and_deal)


def _compared(measure, visits, unit):
    figures = defaultdict(lambda: ([], []))
    for _ in range(visits):
        for side, folder in enumerate((built(LAST_RELEASE), DIST)):
            for name, figure in measure(folder):
                figures[name][side].append(figure)
    for name, sides in figures.items():
        before, now = map(median, sides)
        yield f"{name}: {now:.1f}{unit}, and {before:.1f} at {LAST_RELEASE}: {now / before:.2f} times"


def taps_beside_release():
    yield from _compared(_taps, 7, " ms")


def frames_beside_release():
    yield from _compared(_tallies, 3, "%")
