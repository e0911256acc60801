"""Prints the figures that docs/figures.md quotes. Name sections to run only those."""

import sys

from tests.bench import (
    coaching,
    endurance,
    history,
    last_hole,
    last_release,
    league,
    live,
    motion,
    placing,
    playouts,
    startup,
    strength,
    taps,
    upgrade,
)
from tests.bench.search import worth

SECTIONS = [
    startup.startup,
    startup.repeat,
    startup.languages,
    history.stored,
    history.moving,
    history.importing,
    motion.pace,
    motion.frames,
    taps.taps,
    last_release.taps_beside_release,
    last_release.frames_beside_release,
    motion.decisions,
    strength.ladder,
    strength.rules,
    strength.strange_values,
    strength.four_card,
    strength.twelve_card,
    strength.family,
    strength.thinking,
    strength.honesty,
    placing.handicap,
    coaching.claims,
    coaching.advice,
    coaching.habits,
    playouts.practice_answers,
    coaching.lesson_time,
    last_hole.winning,
    worth.search,
    strength.endings,
    strength.family_endings,
    strength.numbered_endings,
    live.rough_network,
    live.rough_evenings,
    live.live_events,
    live.live_speed,
    league.league_year,
    league.league,
    league.league_decade,
    endurance.monkey,
    endurance.live_monkey,
    endurance.storage,
    endurance.soak,
    endurance.screens,
    upgrade.upgrade,
]

if __name__ == "__main__":
    named = {section.__name__: section for section in SECTIONS}
    if set(sys.argv[1:]) - set(named):
        sys.exit(f"The sections are: {' '.join(named)}")
    for name in sys.argv[1:] or named:
        print(f"\n== {name} ==", flush=True)
        for line in named[name]():
            print(line, flush=True)
