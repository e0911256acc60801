"""Keeps records of one kind. A copy replaces its earlier self, and copies that went different ways are both kept."""

import asyncio

from golf.engine import jsontext
from golf.engine.errors import GolfError
from golf.engine.steps import finish
from golf.generics import Generic
from golf.signals import Signal
from golf.store.history import History
from golf.store.journal import Journal, R, are_same
from golf.store.kinds import Kind
from golf.store.summaries import Summary

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from golf.device import Device
    from golf.store.stores import Store


class BranchingStore(Generic[R]):
    """Every change goes to the journal at once, and to the history at `file_everything`.

    What the history refuses waits in memory, and in the journal, for the next try.
    The methods that need the history raise OSError if it fails.
    """

    def __init__(self, kind: "Kind[R]", journal: "Journal[R]", history: History, device: "Device") -> None:
        self.kind, self._journal, self._history, self._device = kind, journal, history, device
        self.edited: Signal[[R]] = Signal()  # a record has been imported, deleted or brought back
        self._filing = asyncio.Lock()

    @property
    def waiting(self) -> "list[R]":
        return self._journal.waiting

    def in_use(self) -> list[str]:
        """The ids of this tab's record and of the last one changed in any tab."""
        return self._journal.in_use()

    def write(self, record: "R") -> bool:
        """Keep a change at once. False if it is only in memory until it is filed. It may be given a branch's id."""
        return self._journal.write(record)

    def latest(self, record: "R") -> "R":
        """This record, with whatever another tab has just written on it."""
        text = self._journal.read(record.id)
        theirs = self._journal.version_in(text)
        if text and theirs and theirs.is_ahead_of(record.version()):
            return finish(self.kind.opening(jsontext.loads(text))).under(record.id)
        return record

    def can_reload(self) -> bool:
        """Whether a reload would lose nothing that waits to be filed."""
        held = [(record, self._journal.version_in(self._journal.read(record.id))) for record in self.waiting]
        return all(theirs and theirs.includes(record.version()) for record, theirs in held)

    async def file_everything(self) -> None:
        """Bring the history up to date with this tab and with every other."""
        async with self._filing:
            self._journal.queue_in_hand()
            for record_id in self._journal.ids():
                await self._queue_from_journal(record_id)
            try:
                while self.waiting:
                    record = self.waiting[0]
                    await self._file(record)
                    self._journal.unqueue([record])
            except OSError:
                return

    async def _queue_from_journal(self, record_id: str) -> None:
        text, ours = self._journal.read(record_id), self._journal.in_hand
        if not text or (ours and record_id == ours.id and text == ours.text()):
            return
        record = await self._open(record_id, text)
        # Another tab may have changed it, or deleted it, while it was being opened.
        if not record or text != self._journal.read(record_id):
            return
        if self._journal.is_worth_keeping(record):
            self._journal.queue(record)
        elif record_id not in self.in_use():
            self._journal.remove(record_id)

    async def _file(self, record: "R") -> bool:
        is_news, version, text = await self._history.file(self.kind, record)
        self._journal.release(record.id, version, text)
        return is_news

    async def take_in(self, text: str) -> bool:
        """As `add`. A record that cannot be opened is set aside, and raises GolfError."""
        try:
            record = await self._read(text)
        except GolfError as error:
            await self._history.set_aside(text, str(error))
            raise
        return not await self._is_known(record) and await self.add(record)

    async def _is_known(self, record: "R") -> bool:
        """Under some other id."""
        return False

    async def add(self, record: "R") -> bool:
        """File a record from elsewhere. False if the history had all of it already."""
        record.started = record.started or self._device.timestamp()
        async with self._filing:
            is_news = await self._file(record)
        if is_news:
            self.edited.send(record)
        return is_news

    async def keep(self, record: "R") -> None:
        """File a record that is not in use, such as one that was deleted."""
        self._journal.keep(record)
        self._journal.queue(record)
        await self.file_everything()
        self.edited.send(record)

    async def fetch(self, record_id: str, as_in_use: bool = False) -> "R | None":
        """A copy of what History lists, or of what a tab last had in use. None if it has gone or cannot be opened."""
        for record in self.waiting:
            if record.id == record_id:
                return record.under(record_id)
        text = self._journal.read(record_id) if as_in_use else None
        text = text or await self._history.text(self.kind, record_id)
        return await self._open(record_id, text) if text else None

    async def delete(self, record: "R") -> None:
        """Remove every copy of a record that `fetch` gave."""
        async with self._filing:
            self._journal.queue_in_hand()
            was_waiting = any(are_same(other, record) for other in self.waiting)
            try:
                for record_id, text in (await self._history.branches(self.kind, record.id)).items():
                    theirs = self.kind.version_in(text)
                    if theirs and record.version().includes(theirs):
                        await self._history.delete(self.kind, record_id, theirs)
            except OSError:
                if not was_waiting:
                    raise
            self._journal.unqueue([other for other in self.waiting if are_same(other, record)])
            self._journal.release(record.id, record.version())
        self.edited.send(record)

    def unfiled(self) -> list[Summary]:
        """The records that the history has refused, the newest first."""
        return [summary for summary in map(self.kind.summary_of, self.waiting[::-1]) if summary]

    async def each_filed(self, visit: "Callable[[str], object]") -> None:
        """The text of every filed record that is not an earlier self of one that is `waiting`."""
        unfiled = [record.version() for record in self.waiting]

        def consider(text: str) -> None:
            theirs = self.kind.version_in(text) if unfiled else None
            if not (theirs and any(later.includes(theirs) for later in unfiled)):
                visit(text)

        await self._history.each_text(self.kind.prefix, consider)

    async def _read(self, text: str) -> "R":
        return await self._device.run(self.kind.opening(self._device.parse_json(text)))

    async def _open(self, record_id: str, text: str) -> "R | None":
        try:
            record = await self._read(text)
        except GolfError as error:
            self._device.spawn(self._set_aside(record_id, text, error))
            return None
        record.id, record.started = record_id, record.started or self._device.timestamp()
        return record

    async def _set_aside(self, record_id: str, text: str, error: GolfError) -> None:
        """Move what cannot be opened to where it can be downloaded. If that fails, it stays where it is."""
        try:
            await self._history.set_aside(text, str(error))
            if text == await self._history.text(self.kind, record_id):
                await self._history.delete(self.kind, record_id, None)
        except OSError:
            return
        if text == self._journal.read(record_id):
            self._journal.remove(record_id)


class FeatureStores:
    """A store for each kind of record besides games, made when it is first asked for."""

    def __init__(self, local: "Store", tab: "Store", history: History, device: "Device") -> None:
        self._local, self._tab, self._history, self._device = local, tab, history, device
        self._made: dict[str, BranchingStore[Any]] = {}

    def of(self, kind: "Kind[R]") -> "BranchingStore[R]":
        if kind.name not in self._made:
            journal: Journal[R] = Journal(kind.name, kind.prefix, kind.version, self._local, self._tab)
            self._made[kind.name] = BranchingStore(kind, journal, self._history, self._device)
        return self._made[kind.name]

    def can_reload(self) -> bool:
        return all(store.can_reload() for store in self._made.values())
