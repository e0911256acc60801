"""One hidden layer, computed in the lanes of a single big integer.

MicroPython adds two 2,048-bit integers twenty times faster than it adds two lists of 64 floats.
The output weights are folded into the rows, so the value is the sum of some lanes less the sum of the rest.
"""

import json
import struct

LANE = 32
WEIGHT_ONE, INPUT_ONE = 1 << 14, 1 << 6
_FOLDER = __file__.replace("\\", "/").rpartition("/")[0] + "/weights/"
_loaded: "dict[str, Network]" = {}


class Network:
    def __init__(self, text: str) -> None:
        data = json.loads(text)
        self._units, self._scales = data["units"], data["scales"]
        self._weights = bytes.fromhex(data["weights"])
        self._rows: dict[int, int] = {}
        self._ones = sum([1 << (LANE * unit) for unit in range(self._units)])
        self._adding_bits = LANE * data["adding"]
        self._adding = (1 << self._adding_bits) - 1
        # With the top bit of each lane preset, that bit survives just where the lane is not negative.
        self.zero = self._ones << (LANE - 1)

    def term(self, row: int, amount: float = 1.0) -> int:
        """What one input adds to the hidden layer."""
        if row not in self._rows:
            weights = self._weights[row * self._units : (row + 1) * self._units]
            lanes = int.from_bytes(struct.pack(f"<{self._units}I", *weights), "little")
            self._rows[row] = (lanes - 128 * self._ones) * self._scales[row]
        return self._rows[row] * round(amount * INPUT_ONE)

    def value(self, hidden: int) -> float:
        """`hidden` is `zero` plus a term for each input."""
        positive = hidden & self.zero
        active = hidden & (positive - (positive >> (LANE - 1)))
        # Casting out nines, in base 2**32, sums the lanes.
        added, taken = (active & self._adding) % 0xFFFFFFFF, (active >> self._adding_bits) % 0xFFFFFFFF
        return float((added - taken) / (WEIGHT_ONE * INPUT_ONE))


def network(name: str) -> Network:
    if name not in _loaded:
        with open(f"{_FOLDER}{name}.json") as file:
            _loaded[name] = Network(file.read())
    return _loaded[name]
