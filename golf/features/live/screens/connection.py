"""This tab's time at one live table: it keeps the participant going, and stored."""

from golf.browser import dom, page, tasks
from golf.browser.relays import BrowserPlatform
from golf.engine.steps import finish
from golf.features.live import invitation
from golf.features.live.member import Member
from golf.features.live.participant import Participant
from golf.features.live.rooms import Room, Rooms
from golf.signals import Signal
from golf.store.game_journal import CANNOT_SAVE
from golf.widgets.notes import note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.device import Device
    from golf.engine.rules import Json
    from golf.engine.steps import Steps
    from golf.table.drivers.runner import HasWeights

TICK_MS = 200
ASLEEP_AFTER_MS = 15_000  # a tab that was hidden for longer may have lost its connections without knowing


class TableConnection:
    def __init__(
        self, room: Room, site_relays: list[str], rooms: Rooms, device: "Device", has_weights: "HasWeights"
    ) -> None:
        self.room, self._rooms, self._device, self._has_weights = room, rooms, device, has_weights
        self.link = page.link_to(room.fragment)
        self.is_open = self.is_connected = True  # it stays connected for a moment after it closes, to say goodbye
        self.settled: Signal[[]] = Signal()  # anything may have changed
        self.closed: Signal[[]] = Signal()
        self.left_for_now: Signal[[]] = Signal()
        self.moved_to_another_tab: Signal[[]] = Signal()
        self._hidden_since, self._can_keep = page.now(), True
        self._is_working = self._are_weights_here = False
        invited = invitation.read(room.fragment, page.host())
        urls = invited.relays or site_relays
        self.participant = Participant(
            BrowserPlatform(), urls, invited, room.own_secret, room.state, device, self._keep, self.settle
        )
        self._keep(self.member.data())
        tasks.spawn(self._tick())
        tasks.spawn(self._look_for_weights())

    @property
    def member(self) -> Member:
        return self.participant.member

    def hear(self, event: str) -> None:
        """The player has tapped, the tab has been hidden or shown or is closing, or the network has come back."""
        if not self._is_ours():
            return
        if event in ("click", "keydown"):
            self.participant.note_tap()
            return
        if event == "pagehide":
            self.member.say_goodbye()
        elif event == "visibilitychange" and dom.is_hidden():
            self._hidden_since = page.now()
        elif event != "visibilitychange" or page.now() - self._hidden_since > ASLEEP_AFTER_MS:
            self.member.note_activity()
            self.participant.client.reconnect()
        self.settle()
        self.participant.client.flush()  # there may be no next tick

    def leave(self, for_good: bool = False) -> None:
        """A table that is left only for now can be come back to, from a note, Friends, History or the link."""
        if self.is_open:
            self._close()
            self.participant.leave(for_good)
            if not for_good:
                self.left_for_now.send()

    def hang_up(self) -> None:
        self._close()
        self.is_connected = False
        self.participant.client.close()

    def hang_up_if_gone(self) -> None:
        if self.participant.has_gone:
            self.hang_up()
            if self.room.is_spent() or self.room.is_watchers:
                self._rooms.forget(self.room.name)

    def _close(self) -> None:
        if self.is_open:
            self.is_open = False
            self.closed.send()

    def _is_ours(self) -> bool:
        """Two tabs with one key would contradict each other, so the later one has the table."""
        if self.is_connected and not self._rooms.is_ours(self.room):
            if self.is_open:
                self.moved_to_another_tab.send()
            self.hang_up()
        return self.is_connected

    def _keep(self, state: "Json") -> None:
        self.room.state, could_keep = state, self._can_keep
        if self.is_connected and self._rooms.is_ours(self.room):
            self._can_keep = self._rooms.keep(self.room)
        if could_keep and not self._can_keep:
            note(CANNOT_SAVE)

    async def _tick(self) -> None:
        while self._is_ours():
            self.participant.client.tend()
            self.settle()
            await tasks.sleep(TICK_MS)

    def settle(self) -> None:
        """Call after doing anything to the member. Its messages follow, and its work."""
        if not self._is_ours():
            return
        self.participant.settle()
        if self.member.has_work() and dom.is_hidden():  # its timers are held back, so it is done in one go
            finish(self._steps_of_work())
            self.participant.settle()
        elif self.member.has_work() and not self._is_working:
            self._is_working = True
            tasks.spawn(self._work())
        self.settled.send()

    async def _look_for_weights(self) -> None:
        self._are_weights_here = await self._has_weights()

    def _steps_of_work(self) -> "Steps[None]":
        if self.member.has_work():
            yield from self.member.work(self._are_weights_here)

    async def _work(self) -> None:
        await self._look_for_weights()
        await self._device.run(self._steps_of_work())
        self._is_working = False
        self.settle()
