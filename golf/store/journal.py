"""Records in use, in a store that is written before a change is shown. The history takes them from here."""

from golf.engine import jsontext
from golf.generics import Generic, TypeVar
from golf.store.courses import BRANCH, trunk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.engine.rules import Json
    from golf.store.stores import Kept, Store, Version

R = TypeVar("R", bound="Kept")

UNREADABLE = (ValueError, KeyError, IndexError, TypeError, AttributeError)  # what unchecked data can raise


class Journal(Generic[R]):
    """Of one kind of record: see `Kind` for its arguments. Its writes return False if the store refuses them."""

    def __init__(
        self, name: str, prefix: str, version: "Callable[[Json], Version]", local: "Store", tab: "Store"
    ) -> None:
        self._name, self._prefix, self._version, self._local, self._tab = name, prefix, version, local, tab
        self.waiting: list[R] = []  # to be filed in the history
        self.in_hand: R | None = None  # the last that this tab wrote
        self._is_changed = False  # filing it again unchanged would bring it back after another tab had deleted it
        self._last: R | None = None  # with its text, this saves reading back what was just written
        self._last_text = ""

    def in_use(self) -> list[str]:
        """The ids of this tab's record and of the last one changed in any tab."""
        return [found for found in (self._tab.get(self._name), self._local.get(self._name)) if found]

    def ids(self) -> list[str]:
        return sorted([key[len(self._prefix) :] for key in self._local.keys(self._prefix)])

    def branches(self, record_id: str) -> dict[str, str]:
        """The text of each branch of a record, by id."""
        return {other: self.read(other) or "" for other in self.ids() if trunk(other) == trunk(record_id)}

    def read(self, record_id: str) -> str | None:
        return self._local.get(self._prefix + record_id)

    def version_in(self, text: str | None) -> "Version | None":
        return self._last.version() if self._last and text == self._last_text else read_version(self._version, text)

    def write(self, record: "R") -> bool:
        """Keep a record as the one in use. It may be given a branch's id."""
        if record is not self.in_hand:
            self.queue_in_hand()
        self.in_hand, self._is_changed = record, True
        is_kept = self.keep(record)
        self._tab.set(self._name, record.id)  # even if it was refused, since a handover may yet carry it
        return is_kept and self._local.set(self._name, record.id)

    def keep(self, record: "R") -> bool:
        """Never loses another tab's changes: where they differ from ours, our record goes on as a new branch."""
        stored = self.read(record.id)
        if stored is not None and not (record is self._last and stored == self._last_text):
            ours, theirs = record.version(), self.version_in(stored)
            if theirs and theirs.is_ahead_of(ours):
                return True
            if not theirs or not ours.includes(theirs):
                record.id += BRANCH
                return self.keep(record)
        self._last, self._last_text = record, record.text()
        return self._local.set(self._prefix + record.id, self._last_text)

    def release(self, record_id: str, version: "Version", text: str = "") -> None:
        """Remove each copy that adds nothing to this version.

        Given the version's text, those in use stay and are brought up to it, so that any tab can carry on at once.
        """
        if not text and self.read(record_id) is None:
            self.remove(record_id)  # a copy that the store refused, which a handover would bring back
        for other, stored in self.branches(record_id).items():
            theirs = self.version_in(stored)
            if theirs and version.includes(theirs):
                stays = bool(text) and other in self.in_use()
                if not stays or (version.is_ahead_of(theirs) and not self._local.set(self._prefix + other, text)):
                    self.remove(other)

    def remove(self, record_id: str) -> None:
        self._local.remove(self._prefix + record_id)

    def is_worth_keeping(self, record: "R") -> bool:
        return True

    def queue_in_hand(self) -> None:
        if self.in_hand and self._is_changed and self.is_worth_keeping(self.in_hand):
            self.queue(self.in_hand.under(self.in_hand.id))
        self._is_changed = False

    def queue(self, record: "R") -> None:
        same = [other for other in self.waiting if are_same(other, record)]
        if not any(other.version().includes(record.version()) for other in same):
            self.unqueue(same)
            self.waiting.append(record)

    def unqueue(self, records: "list[R]") -> None:
        self.waiting = [other for other in self.waiting if not any(other is record for record in records)]


def read_version(version: "Callable[[Json], Version]", text: str | None) -> "Version | None":
    """None if it cannot be read."""
    try:
        return version(jsontext.loads(text or ""))
    except UNREADABLE:
        return None


def are_same(one: "Kept", other: "Kept") -> bool:
    """Whether they are one record, at the same point or an earlier or a later one."""
    ours, theirs = one.version(), other.version()
    return trunk(one.id) == trunk(other.id) and (ours.includes(theirs) or theirs.includes(ours))
