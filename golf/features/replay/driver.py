"""Steps or plays through a recorded game."""

from golf.engine.events import Event
from golf.engine.fields import Fields
from golf.engine.moves import Move
from golf.engine.steps import finish
from golf.engine.view import View
from golf.store.positions import hole_as_dealt, moves_of, played_on, with_deals
from golf.store.saves import About, Save
from golf.table.drivers.driver import Driver, Update
from golf.table.drivers.mode import Mode
from golf.text import players
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.device import Device


class ReplayedMove(Fields):
    """The move that led to where a replay stands."""

    before: View  # the mover's
    move: Move
    events: list[Event]  # as the viewer saw them
    is_open: bool  # the viewer knows all that the mover did, so a verdict on the move gives nothing away


class ReplayMode(Mode):
    occasion = "replay"

    def title(self) -> str:
        return _("Replay")


class ReplayDriver(Driver):
    """The controls only say where to be. The replay gets there when the table is ready for it."""

    has_panel = shows_known = True
    mode = ReplayMode()

    def __init__(
        self,
        save: Save,
        offers_hints: bool,
        device: "Device",
        pause: "Callable[[], float]",
        on_change: "Callable[[], object]",
        on_stop: "Callable[[], object] | None" = None,
    ) -> None:
        """`pause` gives the milliseconds between moves while it plays. `on_change` follows `step` and `playing`."""
        super().__init__()
        self._device, self._pause, self._on_change = device, pause, on_change
        self._record = with_deals(save.record())
        # Playing on from a round that is still to be finished would show its cards: with hints, or a second time.
        self._may_be_played_on = save.over or (offers_hints and not save.game.rules.has_private_cards)
        self._parsed: dict[int, list[Move]] = {}
        self._dealt = finish(hole_as_dealt(self._record, 0))
        self._game = self._dealt.copy()
        self._lengths = [len(hole["moves"].split()) for hole in self._record["holes"]]
        self.last_position = sum(self._lengths) + len(self._lengths) - 1  # each deal and each move is a position
        self._at = self._wanted = (0, 0)  # a hole, and how many of its moves have been made
        self.near_seat = save.view().seat
        self.holes = len(self._record["holes"])
        self.rules_name = save.rules_name
        self._open_holes = len(save.game.scores())  # a hole that is still being played keeps its secrets
        self._shown_seat: int | None = None
        self._wanted_seat: int | None = None
        self.playing = False
        self._on_stop = on_stop
        self.step: ReplayedMove | None = None  # None at the deal of a hole

    @property
    def hole(self) -> int:
        return self._at[0]

    @property
    def view(self) -> View:
        return self._game.view(self.near_seat)

    def stop(self) -> None:
        super().stop()
        if self._on_stop:
            self._on_stop()

    def set_playing(self, playing: bool) -> None:
        self.playing = playing
        self._woken.set()
        self._on_change()

    def go_to_hole(self, hole: int) -> None:
        self._want((hole, 0))

    @property
    def position(self) -> int:
        """Where it has been asked to be, counted through the whole game."""
        hole, number = self._wanted
        return sum(self._lengths[:hole]) + hole + number

    def position_in_words(self) -> str:
        hole, number = self._wanted
        if not number:
            return _("Hole {hole}, the deal", hole=hole + 1)
        return _("Hole {hole}, move {move} of {moves}", hole=hole + 1, move=number, moves=self._lengths[hole])

    def go_to_position(self, position: int) -> None:
        hole, number = 0, max(0, min(position, self.last_position))
        while number > self._lengths[hole]:
            hole, number = hole + 1, number - self._lengths[hole] - 1
        self._want((hole, number))

    def show_as(self, seat: int | None) -> None:
        """Where cards are private: as one seat saw the game, or with None all its cards."""
        self._wanted_seat = seat
        self._woken.set()

    def go_forward(self) -> None:
        self._want(self._after(self._wanted))

    def go_back(self) -> None:
        hole, number = self._wanted
        if number:
            self._want((hole, number - 1))
        else:
            self._want((hole - 1, len(self._moves(hole - 1))) if hole else (0, 0))

    def can_be_played_on(self) -> bool:
        return self._may_be_played_on and not self._game.over

    def practice(self) -> Save:
        """A game of its own from this moment. Its result counts for nobody."""
        game = self._game.copy()
        if game.seats[self.near_seat].name == players.SENDER:
            game.seats[self.near_seat] = players.person()
        return Save(game, About(practice=True))

    def _moves(self, hole: int) -> list[Move]:
        if hole not in self._parsed:
            self._parsed[hole] = moves_of(self._record, hole)
        return self._parsed[hole]

    def _want(self, moment: tuple[int, int]) -> None:
        self._wanted = moment
        self.set_playing(False)

    def _after(self, moment: tuple[int, int]) -> tuple[int, int]:
        hole, number = moment
        if number < len(self._moves(hole)):
            return hole, number + 1
        return (hole + 1, 0) if hole + 1 < self.holes else moment

    def _first_update(self) -> Update:
        return Update(view=self._shown_view())

    def _mover(self) -> int:
        return self.near_seat if self._game.turn is None else self._game.turn

    def _shown_view(self) -> View:
        game = self._game
        if not game.rules.has_private_cards:
            return game.view(self._mover())
        if game.hole >= self._open_holes:
            return game.view(self._mover()).for_onlookers()
        return game.view_of_all_cards(self._mover()) if self._shown_seat is None else game.view(self._shown_seat)

    async def _go_on(self) -> None:
        if (self._wanted, self._wanted_seat) != (self._at, self._shown_seat):
            await self._go_to(self._wanted)
        elif not self.playing:
            await super()._go_on()
        elif self._after(self._at) == self._at:
            self.set_playing(False)
        else:
            await self._device.sleep(self._pause())
            if self.playing:
                self._wanted = self._after(self._at)

    async def _go_to(self, moment: tuple[int, int]) -> None:
        (hole, number), self._shown_seat = moment, self._wanted_seat
        is_one_move_on = number > 0 and self._at == (hole, number - 1)
        if not is_one_move_on:
            if self._dealt.hole != hole:
                self._dealt = await self._device.run(hole_as_dealt(self._record, hole))
            self._game = await self._device.run(played_on(self._dealt, self._moves(hole)[: max(0, number - 1)]))
        self._at, self.step = moment, self._play(self._moves(hole)[number - 1]) if number else None
        events = self.step.events if self.step and is_one_move_on else []
        self._publish(Update(view=self._shown_view(), events=events))
        self._on_change()

    def _play(self, move: Move) -> ReplayedMove:
        game, mover = self._game, self._mover()
        before = game.view(mover)
        game.play(move.text)
        viewer = None if game.hole >= self._open_holes else mover if self._shown_seat is None else self._shown_seat
        is_open = viewer == mover or not game.rules.has_private_cards
        return ReplayedMove(before=before, move=move, events=game.events(viewer), is_open=is_open)
