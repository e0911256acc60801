"""A network with one layer of ReLU neurons, computed in the lanes of a single big integer.

MicroPython adds two 2,048-bit integers twenty times faster than it adds two lists of 64 floats. So a *layer* is
an integer with a lane for each neuron's sum, and to add an input to every neuron is one addition.
The output weights are folded into the rows, so the output is the sum of some lanes less the sum of the rest.
"""

import json
import struct

LANE = 32  # bits
WEIGHT_ONE, INPUT_ONE = 1 << 14, 1 << 6  # weights and inputs are fixed point, with these for 1
WEIGHT_ZERO = 128  # the byte that stands for a weight of 0
_FULL_LANE = (1 << LANE) - 1
_FOLDER = __file__.replace("\\", "/").rpartition("/")[0] + "/weights/"
_loaded: "dict[str, Network]" = {}


class Network:
    """`file` is one of `weights/`, as `golf.tools.training.weights` writes them."""

    def __init__(self, file: bytes) -> None:
        first_line, self._weights = file.split(b"\n", 1)
        data = json.loads(first_line)
        self._neurons, self._scales = data["units"], data["scales"]
        self._rows: dict[int, int] = {}  # each is unpacked when it is first used
        self._flags: dict[int, int] = {}
        self._one_in_each_lane = sum([1 << (LANE * neuron) for neuron in range(self._neurons)])
        # The neurons that add to the output have the low lanes.
        self._adding_bits = LANE * data["adding"]
        self._adding_mask = (1 << self._adding_bits) - 1
        # With the top bit of each lane preset, that bit survives just where the lane is not negative.
        self.empty_layer = self._one_in_each_lane << (LANE - 1)

    def flag(self, row: int) -> int:
        """What an input with no amount adds to the layer."""
        if row not in self._flags:
            self._flags[row] = self.term(row, 1.0)
        return self._flags[row]

    def term(self, row: int, amount: float) -> int:
        """What one input adds to the layer."""
        if row not in self._rows:
            weights = self._weights[row * self._neurons : (row + 1) * self._neurons]
            lanes = int.from_bytes(struct.pack(f"<{self._neurons}I", *weights), "little")
            self._rows[row] = (lanes - WEIGHT_ZERO * self._one_in_each_lane) * self._scales[row]
        return self._rows[row] * round(amount * INPUT_ONE)

    def output(self, layer: int) -> float:
        """`layer` is `empty_layer` plus a term for each input."""
        # ReLU: a surviving top bit, less one, is a mask for the rest of its lane. Negative lanes get no mask.
        top_bits = layer & self.empty_layer
        active = layer & (top_bits - (top_bits >> (LANE - 1)))
        # Casting out nines, in base 2**32, sums the lanes.
        added, subtracted = (active & self._adding_mask) % _FULL_LANE, (active >> self._adding_bits) % _FULL_LANE
        return float((added - subtracted) / (WEIGHT_ONE * INPUT_ONE))


def load_network(name: str) -> Network:
    if name not in _loaded:
        with open(f"{_FOLDER}{name}.bin", "rb") as file:
            _loaded[name] = Network(file.read())
    return _loaded[name]
