"""A dealer's message, as it arrives. The cards in it are checked when `updates.py` reads them."""

from golf.features.live import checks, protocol
from golf.features.live.roster import Roster
from golf.features.live.transcript import read_excerpt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from golf.engine.rules import Json


class Bulletin:
    def __init__(self, sender: str, data: "Json", is_stored: bool) -> None:
        """Raises Malformed, or BadRecord where the rules or the seats are beyond this release."""
        self.roster = roster = Roster.from_data(checks.fields(data.get("roster")))
        checks.require(roster.dealer == sender)
        count, self.is_stored = len(roster.seats), is_stored
        self.serial = checks.whole(data.get("serial"))  # a stored one has that of the passing one before it
        self.number = checks.whole(data.get("number"))  # of the last update
        self.devices = checks.whole(data.get("devices"), 1, count)  # that play at this table now
        self.excerpts = checks.items(data.get("excerpts"), 2, read_excerpt)
        self.updates = checks.items(data.get("updates", []), protocol.MOST_UPDATES_A_MESSAGE, checks.fields)
        self.sealed = checks.fields(data.get("sealed", {}))
        self.deck = checks.text(data.get("deck", ""), protocol.LONGEST_MESSAGE)  # sealed for the heir
        self.reactions = checks.items(data.get("reactions", []), count, lambda each: _reaction(each, count))
        self.roll = checks.items(data.get("roll", []), count + protocol.MOST_ASKING, protocol.key)
        self.hears = protocol.relays_heard(data.get("hears", []))
        self.quiet = checks.whole(data.get("quiet", 0))
        self.is_slowed, self.leaves = checks.flag(data.get("is_slowed")), checks.flag(data.get("leaves"))

    @property
    def version(self) -> int:
        """Within a term, the roster of the higher one is the later."""
        return 2 * self.serial + self.is_stored


def _reaction(value: "Any", seats: int) -> tuple[int, str]:
    seat, reaction = checks.items(value, 2, lambda each: each, 2)
    return checks.whole(seat, 0, seats - 1), checks.one_of(reaction, protocol.REACTIONS)
