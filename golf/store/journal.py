"""Records in use, in a store that is written before a change is shown. The history takes them from here."""

from golf.store.courses import BRANCH, trunk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from golf.store.kinds import Kept, Kind, Version
    from golf.store.stores import Store


class Journal:
    """Of one kind of record. Its writes return False if the store refuses them."""

    def __init__(self, kind: "Kind[Any]", device: "Store", tab: "Store") -> None:
        self._kind, self._device, self._tab = kind, device, tab
        self._last: Kept | None = None  # with its text, this saves reading back what was just written
        self._last_text = ""

    def in_use(self) -> list[str]:
        """The ids of this tab's record and of the last one changed in any tab."""
        return [found for found in (self._tab.get(self._kind.name), self._device.get(self._kind.name)) if found]

    def ids(self) -> list[str]:
        return sorted([key[len(self._kind.prefix) :] for key in self._device.keys(self._kind.prefix)])

    def branches(self, record_id: str) -> dict[str, str]:
        """The text of each branch of a record, by id."""
        return {other: self.read(other) or "" for other in self.ids() if trunk(other) == trunk(record_id)}

    def read(self, record_id: str) -> str | None:
        return self._device.get(self._kind.prefix + record_id)

    def version_in(self, text: str | None) -> "Version | None":
        return self._last.version() if self._last and text == self._last_text else self._kind.version_in(text)

    def write(self, record: "Kept") -> bool:
        """Keep a record as the one in use."""
        is_kept = self.keep(record)
        self._tab.set(self._kind.name, record.id)  # even if it was refused, since a handover may yet carry it
        return is_kept and self._device.set(self._kind.name, record.id)

    def keep(self, record: "Kept") -> bool:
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
        return self._device.set(self._kind.prefix + record.id, self._last_text)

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
                if not stays or (version.is_ahead_of(theirs) and not self._device.set(self._kind.prefix + other, text)):
                    self.remove(other)

    def remove(self, record_id: str) -> None:
        self._device.remove(self._kind.prefix + record_id)
