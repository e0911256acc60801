"""A scorepad while it is open. Each change is made to its latest copy, and saved at once."""

from golf.engine.rules import Rules
from golf.features.scorepad.holes import PadHole
from golf.features.scorepad.pad import Pad
from golf.store.branching import BranchingStore

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from golf.device import Device
    from golf.features.scorepad.holes import Entry


class PadEditor:
    """`on_saving` is told whether a reload would now keep everything."""

    def __init__(
        self, pad: Pad, store: "BranchingStore[Pad]", device: "Device", on_saving: "Callable[[bool], object]"
    ) -> None:
        self.pad, self._store, self._device, self._on_saving = pad, store, device, on_saving
        self._name = device.random_text()[-10:]
        self._is_noted = True

    def catch_up(self) -> bool:
        """Whether another tab had written on the pad."""
        before, self.pad = self.pad, self._store.latest(self.pad)
        return self.pad is not before

    def enter(self, number: int, seat: int, entry: "Entry") -> None:
        self._change_hole(number, lambda hole: hole.with_entry(seat, entry))

    def mark_out(self, number: int, seat: int) -> None:
        self._change_hole(number, lambda hole: hole.with_out(seat))

    def restore(self, number: int, earlier: PadHole) -> None:
        self._change_hole(number, lambda _: earlier)

    def set_terms(self, names: list[str], rules: Rules, rules_name: str, gone: "Sequence[int]" = ()) -> None:
        """As `Pad.with_terms`."""
        ours = self.pad

        def suits(pad: Pad) -> bool:
            if not pad.holes:
                return True
            drops_nobody = all(names[: len(pad.names)]) and len(names) >= len(pad.names)
            return pad.has_table_of(ours) and drops_nobody and (bool(ours.holes) or not any(names[len(pad.names) :]))

        self._catch_up_if(suits)
        self._save(self.pad.with_terms(names, rules, rules_name, gone))
        self.file()

    def _change_hole(self, number: int, change: "Callable[[PadHole], PadHole]") -> None:
        ours = self.pad
        self._catch_up_if(lambda pad: pad.has_table_of(ours) and pad.rules == ours.rules)
        hole = change(self.pad.hole(number))
        if hole.data() != self.pad.hole(number).data():
            self._save(self.pad.with_hole(number, hole))

    def _catch_up_if(self, suits: "Callable[[Pad], bool]") -> None:
        """A change that makes no sense on another tab's copy goes on ours, which becomes a branch."""
        latest = self._store.latest(self.pad)
        if suits(latest):
            self.pad = latest

    def _save(self, pad: Pad) -> None:
        pad.edits = dict(pad.edits)
        pad.edits[self._name] = pad.edits.get(self._name, 0) + 1
        self.pad, self._is_noted = pad, self._store.write(pad)
        if self._is_noted:
            self._on_saving(True)
        else:
            self.file()

    def file(self) -> None:
        """Pass what has been written to the history."""
        self._device.spawn(self._file())

    async def _file(self) -> None:
        await self._store.file_everything()
        self._on_saving(self._is_noted or not any(pad.id == self.pad.id for pad in self._store.waiting))
