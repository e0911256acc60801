"""The leagues that this device is in. They are read afresh at each use, since another tab may have changed them."""

from golf.engine.errors import GolfError
from golf.features.league.league import Membership, read_league
from golf.features.league.mode import memberships
from golf.store.settings import Settings
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Memberships:
    def __init__(self, settings: Settings) -> None:
        self._setting = memberships(settings)
        self._read: tuple[object, list[Membership]] = (None, [])

    def all(self) -> list[Membership]:
        """The one that was used last is first."""
        entries = self._setting.reread()
        if entries != self._read[0]:
            self._read = (entries, [each for each in map(_readable, entries) if each])
        return [each.copy() for each in self._read[1]]

    def of(self, league_id: str) -> Membership | None:
        return next((each for each in self.all() if each.league.id == league_id), None)

    def put_first(self, membership: Membership) -> None:
        """Raises GolfError if it cannot be stored."""
        before = self._setting.reread()
        if not self._setting.choose([membership.data()] + self._without(membership.league.id)):
            self._setting.override(before)
            raise GolfError(_("This browser will not let Golf store a league. Its storage is blocked or full."))

    def use(self, league_id: str) -> None:
        self._setting.choose([e for e in self._setting.reread() if _is_of(e, league_id)] + self._without(league_id))

    def note(self, league_id: str, **changes: object) -> None:
        """Change some of a membership's fields."""
        entries = self._setting.reread()
        self._setting.choose(
            [dict(e, device=dict(e["device"], **changes)) if _is_of(e, league_id) else e for e in entries]
        )

    def remove(self, league_id: str) -> None:
        self._setting.choose(self._without(league_id))

    def _without(self, league_id: str) -> "list[Any]":
        """Entries that cannot be read stay, since a later release may have written them."""
        return [entry for entry in self._setting.reread() if not _is_of(entry, league_id)]


def _is_of(entry: object, league_id: str) -> bool:
    return isinstance(entry, dict) and entry.get("id") == league_id


def _readable(entry: "Any") -> Membership | None:
    try:
        return Membership(league=read_league(entry), **entry["device"])
    except (GolfError, KeyError, TypeError, AttributeError):
        return None
