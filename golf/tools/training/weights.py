"""Makes a network, and turns it to and from the form that `golf.bots.network` reads."""

import json

import numpy as np

from golf.bots.inputs import PLAIN_ROWS
from golf.bots.network import WEIGHT_ONE, WEIGHT_ZERO
from golf.tools.training.compiling import Struct, blank
from golf.tools.training.state import NEURONS
from golf.tools.training.valuing import NET

FIRST_SPREAD, FIRST_OUT = 0.08, 0.4  # the sizes of untrained weights, into and out of the neurons
MOST_STEPS = 63  # either side of zero: seven bits a weight, which pack well


def fresh(seed: int) -> Struct:
    net = blank(NET)
    net["rows"] = np.random.default_rng(seed).normal(0, FIRST_SPREAD, net["rows"].shape)
    net["out"] = np.resize([FIRST_OUT, -FIRST_OUT], NEURONS)
    return net


def written(net: Struct) -> bytes:
    """A line of JSON with a scale for each row, and then a byte for each weight. The neurons that add come first."""
    order = np.argsort(net["out"] < 0, kind="stable")
    # ReLU lets a positive factor through, so each neuron's output weight is folded in and only its sign is left.
    rows = (net["rows"] * np.abs(net["out"]))[:, order] * WEIGHT_ONE
    if not rows[PLAIN_ROWS:].any():
        rows = rows[:PLAIN_ROWS]
    scales = np.ceil(np.abs(rows).max(axis=1) / MOST_STEPS).clip(1)
    weights = (np.round(rows / scales[:, None]) + WEIGHT_ZERO).astype(np.uint8)
    data = {"units": len(order), "adding": int((net["out"] >= 0).sum()), "scales": scales.astype(int).tolist()}
    return b"\n".join([json.dumps(data, separators=(",", ":")).encode(), weights.tobytes()])


def read(file: bytes) -> Struct:
    first_line, weights = file.split(b"\n", 1)
    data, net = json.loads(first_line), blank(NET)
    rows = np.frombuffer(weights, np.uint8).reshape(-1, NEURONS) - float(WEIGHT_ZERO)
    net["rows"][: len(rows)] = rows * np.array(data["scales"])[:, None] / WEIGHT_ONE
    net["out"] = np.where(np.arange(data["units"]) < data["adding"], 1, -1)
    return net
