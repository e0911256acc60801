"""Retrains every network from a seed, two at a time."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
from tqdm import tqdm

from golf.tools.training import selfplay, valuing, weights
from golf.tools.training.tables import tables

HOLES = {"4-seats": 3_500_000, "2-seats": 5_000_000, "6-seats": 1_200_000, "3x3": 900_000}
ROUNDS, FIRST_RATE, LAST_RATE = 200, 1.5e-3, 2e-5


def train(name: str, seed: int, effort: float, folder: Path) -> None:
    mix, net = tables(name, seed), weights.fresh(seed)
    state, hole = np.zeros(1, valuing.STATE)[0], np.zeros(1, selfplay.HOLE)[0]
    holes = max(1, round(HOLES[name] * effort / ROUNDS))
    with tqdm(total=holes * ROUNDS, desc=name, unit=" holes", unit_scale=True, position=list(HOLES).index(name)) as bar:
        for number, rate in enumerate(np.geomspace(FIRST_RATE, LAST_RATE, ROUNDS)):
            error = selfplay.train(mix, state, net, hole, holes, rate, seed * ROUNDS + number)
            bar.set_postfix(error=f"{error:.2f}", refresh=False)
            bar.update(holes)
    (folder / f"{name}.json").write_text(weights.written(net))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("networks", nargs="*", default=list(HOLES), help=f"any of {', '.join(HOLES)}")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", type=float, default=1.0, help="the share of the usual number of holes")
    parser.add_argument("--into", type=Path, default=Path(__file__).parents[2] / "bots" / "weights")
    options = parser.parse_args()
    with ProcessPoolExecutor(2) as pool:
        list(pool.map(partial(train, seed=options.seed, effort=options.effort, folder=options.into), options.networks))


if __name__ == "__main__":
    main()
