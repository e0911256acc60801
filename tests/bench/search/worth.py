"""What Pro would gain by searching, under classic rules."""

from pathlib import Path

from golf.bots.inputs import network_name
from golf.engine import Rules, house
from golf.tools.arena import mean_and_error
from golf.tools.training import tables, weights
from golf.tools.training.compiling import blank
from tests.bench.search.playouts import SEARCH, gain_in_a_hole

WEIGHTS = Path(__file__).parents[3] / "golf/bots/weights"
SEEDS_APART = 10**6
# Seats, holes, and the fields of a SEARCH. Few deals are noisy, and so are trusted less.
TRIALS = [
    (2, 1000, {"deals": 128, "close": 1.0, "trust": 0.85}),
    (2, 1500, {"deals": 8, "close": 0.3, "trust": 0.35}),
    (2, 600, {"deals": 256, "close": 1.0, "trust": 0.85, "last_turns": True}),
    (4, 400, {"deals": 64, "close": 0.7, "trust": 0.75}),
    (4, 1500, {"deals": 4, "close": 0.3, "trust": 0.2}),
    (4, 200, {"deals": 128, "close": 1.0, "trust": 0.85, "last_turns": True}),
]


def _row(seats, holes, fields):
    rules, searcher = Rules(house.with_enough_decks({}, seats)), blank(SEARCH)
    table, net = (
        tables.table_for(rules, seats),
        weights.read((WEIGHTS / f"{network_name(rules, seats)}.bin").read_bytes()),
    )
    for name, setting in fields.items():
        searcher[name] = setting
    gain, error = mean_and_error([gain_in_a_hole(table, net, searcher, hole % seats) for hole in range(holes)])
    name = "the last turns" if searcher["last_turns"] else "a turn further"
    effort = f"{fields['close']} | {fields['deals']} | {searcher['thoughts'] / searcher['searches']:.0f}"
    return f"| {name} | {seats} | {holes:,} | {effort} | {gain:+.3f} ± {error:.3f} |"


def search():
    for number, (seats, holes, fields) in enumerate(TRIALS, 1):
        yield _row(seats, holes, fields | {"seed": number * SEEDS_APART})
