"""Retrains every network from a seed, two at a time."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
from tqdm import tqdm

from golf.tools.training import learning, racing, selfplay, weights
from golf.tools.training.compiling import blank
from golf.tools.training.dealing import HOLE
from golf.tools.training.state import STATE
from golf.tools.training.tables import tables_for

# The slowest come first, so that both workers finish together.
HOLES = {
    "house-3-6": 1_700_000,
    "house-2": 2_200_000,
    "3x3": 700_000,
    "3x4": 50_000,
    "classic-3-4": 1_400_000,
    "classic-5-6": 800_000,
    "classic-2": 1_400_000,
}
NETWORKS = [*HOLES, *racing.TURNS]
# The learning rate climbs for WARM_UP of the rounds, and then falls in a straight line to nothing.
ROUNDS, WARM_UP, TOP_RATE = 200, 4, 2.5e-3


def train(name: str, seed: int, effort: float, folder: Path) -> None:
    trained = _trained if name in HOLES else racing.trained
    (folder / f"{name}.bin").write_bytes(trained(name, seed, effort, NETWORKS.index(name)))


def _trained(name: str, seed: int, effort: float, bar_position: int) -> bytes:
    tables, net = tables_for(name, seed), weights.fresh(seed)
    state, hole, learner = blank(STATE), blank(HOLE), blank(learning.LEARNER)
    samples = np.zeros(learning.SAMPLES_KEPT, learning.SAMPLE)
    holes = max(1, round(HOLES[name] * effort / ROUNDS))
    with tqdm(total=holes * ROUNDS, desc=name, unit=" holes", unit_scale=True, position=bar_position) as bar:
        for number in range(ROUNDS):
            rate = TOP_RATE * min((number + 1) / WARM_UP, 1 - number / ROUNDS)
            round_seed = seed * ROUNDS + number
            error = selfplay.play_and_learn(tables, samples, state, net, hole, learner, holes, rate, round_seed)
            bar.set_postfix(error=f"{error:.2f}", refresh=False)
            bar.update(holes)
    learning.clear_idle_rows(net, learner)
    return weights.written(net)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("networks", nargs="*", default=NETWORKS, help=f"any of {', '.join(NETWORKS)}")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", type=float, default=1.0, help="the share of the usual number of holes")
    parser.add_argument("--into", type=Path, default=Path(__file__).parents[2] / "bots" / "weights")
    options = parser.parse_args()
    with ProcessPoolExecutor(2) as pool:
        list(pool.map(partial(train, seed=options.seed, effort=options.effort, folder=options.into), options.networks))


if __name__ == "__main__":
    main()
