"""What every driver has in common. The table is drawn from a driver's updates, and from nothing else."""

import asyncio

from golf.engine.events import Event
from golf.engine.fields import Fields
from golf.engine.view import View
from golf.table.drivers.mode import Mode
from golf.text import narration

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeAlias

    from golf.engine.moves import Move

    Action: TypeAlias = "Move | Command"


class Command:
    """Something that a person can do at the table, and that is no move in the record."""

    def __init__(self, text: str) -> None:
        self.text = text


NEXT_HOLE, PUT_BACK, UNCOVER = Command("next"), Command("back"), Command("uncover")


class Update(Fields):
    view: View  # the viewer's, after the events
    events: list[Event] = []  # noqa: RUF012 - never changed in place. As the viewer may see them
    move: "Move | None" = None  # that made them, by the seat of the first
    invites: bool = False  # once this is shown, the viewer may act
    sent: "Move | None" = None  # the viewer's move, which another device has yet to answer
    covered: bool = False  # the device must first be passed to the viewer, whose one action is UNCOVER


class Driver:
    """The table calls `start`, then `next_update` each time that it has shown one, and at last `stop`."""

    near_seat = 0  # the seat at the near edge of the table
    mode = Mode()
    rules_name = ""  # what the players call their rules, if they have said
    shows_known = False  # face-down cards that the viewer knows are on show, whatever the rules say
    is_one_persons = False  # however many people play, only one is at this device
    has_panel = False  # a panel of its own takes the place of the prompt and its buttons
    is_remote = False  # the game goes on at other devices too

    def __init__(self) -> None:
        self._updates: list[Update] = []
        self._woken = asyncio.Event()
        self._on_update: Callable[[], object] | None = None

    def start(self, on_update: "Callable[[], object]") -> Update:
        """Where things stand. `on_update` is called whenever that goes out of date."""
        self._updates, self._on_update = [], on_update
        return self._first_update()

    def stop(self) -> None:
        self._on_update = None

    def submit(self, seat: int, action: "Action") -> None:
        """A person acts for a seat. An action that was not invited is ignored."""

    def prompt(self, view: View) -> str:
        return narration.prompt(view)

    def presence(self) -> list[str]:
        """For each seat, where its player may be elsewhere: "here", "away", "stand-in" or "ready"."""
        return []

    def is_shown(self) -> bool:
        """Whether the table has been given every update."""
        return not self._updates

    async def next_update(self) -> Update:
        """Updates come in order. Cancelling this stops whatever the driver was working out."""
        while not self._updates:
            self._woken.clear()
            await self._go_on()
        return self._updates.pop(0)

    def _first_update(self) -> Update:
        raise NotImplementedError

    async def _go_on(self) -> None:
        """The table has shown every update. Make another, or wait for a reason to."""
        await self._woken.wait()

    def _publish(self, update: Update) -> None:
        self._updates.append(update)
        self._woken.set()
        if self._on_update:
            self._on_update()
