"""Leagues in an export: a record for each membership, and one for each month.

An import files them apart, as arrivals. They join a league's copy only once their rounds have been played through.
"""

from golf.engine import jsontext
from golf.engine.errors import GolfError
from golf.features.league.league import Membership, is_hex, is_name, read_league
from golf.store.courses import short_hash
from golf.store.kinds import Kind
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json
    from golf.engine.steps import Steps

FORMAT, PREFIX, ARRIVAL = "golf-league/1", "league:", "arrival:"


def membership_text(membership: Membership) -> str:
    """With the founder's key, if it is here, but not the device's: whichever imports it makes its own."""
    own = {"format": FORMAT, "name": membership.name, "founder_secret": membership.founder_secret}
    return jsontext.dumps(dict(membership.league.data(), **own))


class Exported:
    def __init__(self, data: "Json") -> None:
        self._text = jsontext.dumps(data)
        self.id, self.started = ARRIVAL + short_hash(self._text), ""

    def text(self) -> str:
        return self._text

    def version(self) -> "Exported":
        return self

    def under(self, record_id: str) -> "Exported":
        return self

    def includes(self, other: "Exported") -> bool:
        return True  # its id is a hash of all that it holds

    def is_ahead_of(self, other: "Exported") -> bool:
        return False


def _opening(data: object) -> "Steps[Exported]":
    yield
    if not isinstance(data, dict) or data.get("format") != FORMAT or not is_hex(data.get("id"), 16):
        raise GolfError(_("This part of a league is damaged, or comes from a newer version of Golf."))
    if "facts" not in data and not (read_league(data) and is_name(data.get("name"))):
        raise GolfError(_("This league does not say which member you are."))
    return Exported(data)


LEAGUES = Kind(
    name="league",
    prefix=PREFIX,
    export_list="leagues",
    file_format="golf-league/",
    opening=_opening,
    version=Exported,
    summarise=None,
    imported=lambda count: _("Your leagues were imported.") if count else "",
    exported=lambda _count: _("Your leagues are in it too, with their secret links. Keep the file to yourself."),
)
