"""Makes a network, and writes it in the form that `golf.bots.network` reads."""

import json

import numpy as np

from golf.bots.network import WEIGHT_ONE
from golf.tools.training.valuing import NET, UNITS, Row


def fresh(seed: int) -> Row:
    chance, net = np.random.default_rng(seed), np.zeros(1, NET)[0]
    net["rows"] = chance.normal(0, 0.08, net["rows"].shape)
    net["out"] = np.resize([0.4, -0.4], UNITS)
    return net


def written(net: Row) -> str:
    """Seven bits a weight, which pack well, and a scale for each row. The units that add come first."""
    order = np.argsort(net["out"] < 0, kind="stable")
    rows = (net["rows"] * np.abs(net["out"]))[:, order] * WEIGHT_ONE
    scales = np.ceil(np.abs(rows).max(axis=1) / 63).clip(1)
    weights = (np.round(rows / scales[:, None]) + 128).astype(np.uint8)
    data = {
        "units": UNITS,
        "adding": int((net["out"] >= 0).sum()),
        "scales": scales.astype(int).tolist(),
        "weights": weights.tobytes().hex(),
    }
    return json.dumps(data, separators=(",", ":")) + "\n"
