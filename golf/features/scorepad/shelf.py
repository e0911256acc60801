"""Keeps scorepads as the keeper keeps games: each change in the journal's store at once, and then in the history.

A copy replaces its earlier self. Copies that were changed in different ways are both kept, as branches.
"""

from golf.engine import house
from golf.features.scorepad.pad import Pad
from golf.features.scorepad.reading import read_pad
from golf.store.courses import BRANCH
from golf.store.history import SUMMARY, branch_keys, branches_in
from golf.store.keeper import Keeper
from golf.store.settings import Settings
from golf.store.summaries import SCOREPAD, Summary

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.store.stores import Writes

PAD = "pad:"  # begins a pad's key in either store, and that key is the id of its summary
_CURRENT = "scorepad"


def summarise(pad: Pad) -> Summary:
    scores, ahead = pad.scores(), pad.leaders()
    return Summary(
        started=pad.started,
        id=PAD + pad.id,
        fingerprint="",
        level=SCOREPAD,
        rules=house.preset_of(pad.rules),
        holes=len(scores) if pad.over else pad.rules.most_holes,
        target=pad.rules.target,
        rules_name=pad.rules_name,
        names=pad.names,
        scores=[hole[ahead[0]] for hole in scores],
        winners=pad.winners(),
        won=False,
        daily="",
    )


def id_of(summary: Summary) -> str:
    return summary.id[len(PAD) :]


class Shelf:
    """What a method needs of the history and cannot get, it raises as OSError."""

    def __init__(self, keeper: Keeper, settings: Settings) -> None:
        self._history, self._database, self._unstored = keeper.history, keeper.history.database, keeper.unstored_pads
        self._store, self._parse_json = settings.store, settings.parse_json
        self._last_read: tuple[str, Pad] | None = None  # saves reading and scoring a pad again at every key

    def current(self) -> str:
        """The id of the pad that was last written on."""
        return self._store.get(_CURRENT) or ""

    def note(self, pad: Pad) -> bool:
        """Keep a pad at once. False if it is only in memory until it is filed. It may be given a branch's id."""
        while not all(self._may_replace(pad, text) for text in self._noted(pad.id)):
            pad.id += BRANCH
        text = pad.text()
        self._last_read = (text, pad)
        if not self._store.set(PAD + pad.id, text):
            self._unstored[pad.id] = text
            return False
        self._unstored.pop(pad.id, None)
        self._store.set(_CURRENT, pad.id)
        return True

    def latest(self, pad: Pad) -> Pad:
        """This pad, with whatever another tab has just written on it."""
        for text in self._noted(pad.id):
            other = self._readable(text)
            if other and other.is_ahead_of(pad):
                pad = other
        return pad

    async def fetch(self, pad_id: str) -> Pad | None:
        """None if it has gone, or cannot be opened and has been set aside."""
        await self.file_everything()
        noted = next((pad for pad in map(self._readable, self._noted(pad_id)) if pad), None)
        try:
            text = (await self._database.read([(PAD + pad_id, PAD + pad_id)])).get(PAD + pad_id)
        except OSError:
            if not noted:
                raise
            return noted
        filed = self._readable(text) if text else None
        if text and not filed:
            await self._set_aside(text)
            await self._unfile(pad_id)
        return filed if filed and (not noted or filed.is_ahead_of(noted)) else noted

    async def file_everything(self) -> list[Pad]:
        """Bring the history up to date with every tab. Returns the pads that it refused, the newest first."""
        refused: dict[str, Pad] = {}
        for pad_id in sorted(set(list(self._unstored) + [key[len(PAD) :] for key in self._store.keys(PAD)])):
            for text in self._noted(pad_id):
                pad = self._readable(text)
                try:
                    await self._file_noted(pad_id, text, pad)
                except OSError:
                    if pad and pad_id not in refused:
                        refused[pad_id] = pad
        return sorted(refused.values(), key=lambda pad: (pad.started, pad.id), reverse=True)

    async def _file_noted(self, pad_id: str, text: str, pad: Pad | None) -> None:
        kept = None
        if pad:
            kept, _ = await self._file(pad, lambda: text in self._noted(pad_id))
        else:
            await self._set_aside(text)
        if self._unstored.get(pad_id) == text:
            del self._unstored[pad_id]
        if self._store.get(PAD + pad_id) != text:
            return
        # The current pad stays, so that any tab can write on its latest copy without waiting for the history.
        is_current = pad_id == self.current()
        if not (is_current and kept is pad and pad):
            self._store.remove(PAD + pad_id)
            if is_current and kept:
                self.note(kept)

    async def add(self, pad: Pad) -> bool:
        """File a pad from elsewhere. False if the history had all of it already."""
        await self.file_everything()
        _, is_new = await self._file(pad, lambda: True)
        await self.file_everything()
        return is_new

    async def _file(self, pad: Pad, is_wanted: "Callable[[], bool]") -> tuple[Pad, bool]:
        """The copy that the history now has, and whether it is new there. A delete may have overtaken this."""
        outcome = [(pad, False)]

        def change(stored: dict[str, str]) -> "Writes":
            family = branches_in(stored, PAD, pad.id)
            if family.get(pad.id) == pad.text() or not is_wanted():
                return []
            ids = sorted(family, key=lambda other: (other != pad.id, other))
            copies = [copy for copy in [self._readable(family[other]) for other in ids] if copy]
            for copy in copies:
                if copy.includes(pad):
                    outcome[0] = (pad if copy.id == pad.id and not copy.is_ahead_of(pad) else copy, False)
                    return []
            free = pad.id
            while free in family:
                free += BRANCH
            kept = _under(pad, next((copy.id for copy in copies if pad.includes(copy)), free))
            outcome[0] = (kept, True)
            return [(PAD + kept.id, kept.text()), (SUMMARY + PAD + kept.id, summarise(kept).text())]

        await self._database.update([branch_keys(PAD, pad.id)], change)
        return outcome[0]

    async def delete(self, pad_id: str) -> Pad | None:
        """Returns the pad, for `undelete`."""
        pad = await self.fetch(pad_id)
        if pad:
            was_noted = bool(self._noted(pad_id))
            self._unstored.pop(pad_id, None)
            self._store.remove(PAD + pad_id)
            try:
                await self._unfile(pad_id)
            except OSError:
                if not was_noted:
                    raise
        return pad

    async def undelete(self, pad: Pad) -> None:
        current = self.current()
        self.note(self.latest(pad))
        self._store.set(_CURRENT, current)
        await self.file_everything()

    async def each_text(self, visit: "Callable[[str], object]", unfiled: list[Pad]) -> None:
        """Every filed pad that is not an earlier self of one of `unfiled`."""

        def consider(text: str) -> None:
            if not any(self._may_replace(pad, text, pad.id) for pad in unfiled):
                visit(text)

        await self._history.each_under(PAD, consider)

    async def _unfile(self, pad_id: str) -> None:
        await self._database.update([], lambda _: [(PAD + pad_id, None), (SUMMARY + PAD + pad_id, None)])

    def _noted(self, pad_id: str) -> list[str]:
        return [text for text in (self._unstored.get(pad_id), self._store.get(PAD + pad_id)) if text]

    def _may_replace(self, pad: Pad, text: str, only_id: str = "") -> bool:
        other = self._readable(text)
        return bool(other and pad.includes(other) and only_id in ("", other.id))

    def _readable(self, text: str) -> Pad | None:
        if not self._last_read or self._last_read[0] != text:
            try:
                self._last_read = (text, read_pad(self._parse_json(text)))
            except ValueError:
                return None
        return self._last_read[1]

    async def _set_aside(self, text: str) -> None:
        try:
            read_pad(self._parse_json(text))
        except ValueError as error:
            await self._history.set_aside(text, str(error))


def _under(pad: Pad, pad_id: str) -> Pad:
    if pad_id != pad.id:
        pad = pad.copy()
        pad.id = pad_id
    return pad
