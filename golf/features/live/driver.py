"""Puts a live game on the table, for the dealer or a guest alike, and files its holes as they finish."""

from golf.engine import moves
from golf.engine.errors import GolfError
from golf.engine.steps import finish
from golf.engine.view import View
from golf.features.live import status
from golf.features.live.finished_holes import FinishedHoles
from golf.features.live.member import Member
from golf.store.keeper import Keeper
from golf.store.saves import Save
from golf.table.drivers.driver import Driver, Update
from golf.table.drivers.game import RealPlay
from golf.table.drivers.mode import Mode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.device import Device
    from golf.engine.rules import Json
    from golf.engine.steps import Steps
    from golf.table.drivers.driver import Action
    from golf.table.drivers.game import Listener


class BehindTheLobby(Driver):
    """The table as it stood, at rest and inviting nothing, until the live game starts."""

    def __init__(self, view: View) -> None:
        super().__init__()
        self._view, self.near_seat = view, view.seat

    def prompt(self, view: View) -> str:
        return "Waiting for the live game to start…"

    def _first_update(self) -> Update:
        return Update(view=self._view.for_onlookers())


class LiveMode(Mode):
    occasion = "live"

    def title(self) -> str:
        return "Live"


class LiveDriver(RealPlay):
    """Call `settle` after anything is done to the member. `on_change` then follows, now or when work ends."""

    mode = LiveMode()
    is_one_persons = is_remote = True

    def __init__(
        self,
        member: Member,
        room: str,
        keeper: Keeper,
        device: "Device",
        listener: "Listener",
        on_change: "Callable[[], object]",
    ) -> None:
        super().__init__(keeper, listener)
        self.member = member
        self.save: Save | None = None  # the finished holes of the latest game that has any
        self.is_unfair = False  # the deals are not those that the dealer announced
        self._room, self._device, self._on_change = room, device, on_change
        self._filed: dict[int, tuple[int, bool]] = {}
        self._is_working = self.is_filing = False
        self._offered: object = None  # all about the last update that can change without a move

    def record(self) -> "Json":
        return self.member.record()

    def game_id(self) -> str:
        return self.member.books[-1].id_at(self._room)

    def submit(self, seat: int, action: "Action") -> None:
        view = self.member.view
        if view and seat == view.seat and self.is_shown() and self.member.is_invited(view):
            self.member.act(action)
            self.settle()

    def prompt(self, view: View) -> str:
        return status.prompt(self.member, view)

    def presence(self) -> list[str]:
        roster = self.member.roster
        if not roster:
            return []
        return ["ready" if seat in roster.ready else presence for seat, presence in enumerate(self.member.presence())]

    def if_replaced(self) -> str:
        return status.if_left(self.member)

    def settle(self) -> None:
        if self.member.has_work():
            self._work()
        self._pass_on_news()
        if not self.is_filing and any(self._filed.get(book.game) != book.extent() for book in self.member.books):
            self.is_filing = True
            self._device.spawn(self._file())
        self._on_change()

    def _work(self) -> None:
        """With no computer to move it is done at once. So it is in a hidden tab, whose timers are held back."""
        if self._device.is_hidden() or not self.member.has_thinking_to_do():
            finish(self.member.work())
        elif not self._is_working:
            self._is_working = True
            self._device.spawn(self._work_in_steps(self.member.work()))

    async def _work_in_steps(self, steps: "Steps[None]") -> None:
        await self._device.run(steps)
        self._is_working = False
        self.settle()

    def _pass_on_news(self) -> None:
        member = self.member
        news, member.news = member.news, []
        if not member.view or not member.roster:
            return
        self.near_seat, self.rules_name = member.view.seat, member.roster.rules_name
        for item in news:
            update = self._update(item.view)
            update.events, update.move = item.events, item.move
            self._show(update)
        if self._standing(member.view) != self._offered:
            self._show(self._update(member.view))

    def _show(self, update: Update) -> None:
        if self._on_update:
            self._publish(update)
        self._heard_of(update)

    def _first_update(self) -> Update:
        assert self.member.view
        self.announce_if_missed(self.member.view)
        return self._update(self.member.view)

    def _update(self, view: View) -> Update:
        roster = self.member.roster
        if roster and len(roster.seats) == len(view.seats):
            view.seats = [seat.copy() for seat in roster.seats]
        self._offered = self._standing(view)
        return Update(view=view, invites=self.member.is_invited(view), sent=moves.find(self.member.pending))

    def _standing(self, view: View) -> object:
        return (
            self.member.is_invited(view),
            self.member.pending,
            [seat.name for seat in (self.member.roster or view).seats],
        )

    async def _file(self) -> None:
        for book in list(self.member.books):
            extent = book.extent()
            if self._filed.get(book.game) != extent:
                self._filed[book.game] = extent
                if book.holes:
                    await self._file_book(book.copy())
        self.is_filing = False
        self.settle()

    async def _file_book(self, book: FinishedHoles) -> None:
        try:
            self.save = save = await self._device.run(book.save(self._room))
        except GolfError:
            self.is_unfair = True
            return
        await self._keeper.keep(save)
        self.attempt = 1 + await self._keeper.finished_before(save)
        if book.seed is not None and not await self._device.run(book.is_fair(save)):
            self.is_unfair = True
