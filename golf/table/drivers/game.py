"""A game played on this device: it is saved, shown and passed from hand to hand."""

from golf.engine.errors import GolfError
from golf.engine.events import Event
from golf.engine.moves import Move
from golf.engine.seats import home_seat
from golf.engine.view import View
from golf.store.game_journal import GameJournal
from golf.store.on_table import GameOnTable
from golf.store.saves import Save
from golf.table.drivers.driver import NEXT_HOLE, UNCOVER, Driver, Update
from golf.table.drivers.mode import Mode
from golf.table.drivers.runner import GameRunner
from golf.text import players
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable
    from typing import Protocol

    from golf.device import Device
    from golf.engine.rules import Json
    from golf.table.drivers.driver import Action
    from golf.table.drivers.runner import HasWeights

    class Listener(Protocol):
        """Hears of real play, and of nothing in a replay."""

        def moved(self, seat: int, move: Move, hole: int) -> None: ...

        def finished_hole(self, view: View, play: "RealPlay") -> None:
            """Its tally has been shown, or never will be: another game may be on the table by now."""

        def refused(self, error: GolfError) -> None: ...


class RealPlay(Driver):
    """A driver whose moves and holes a listener hears of."""

    save: Save | None = None  # what there is to look back on
    is_filing = False  # `save` lacks a hole that has finished
    attempt = 1  # among the games finished in this browser on these deals
    _is_counted, _is_end_held = True, False  # the end is not announced until `attempt` is known

    def __init__(self, journal: GameJournal, listener: "Listener") -> None:
        super().__init__()
        self._journal, self._listener = journal, listener
        self._finished: list[View] = []  # holes that the listener is yet to hear of

    def record(self) -> "Json":
        raise NotImplementedError

    def game_id(self) -> str:
        raise NotImplementedError

    def was_hinted(self) -> bool:
        return False

    def if_replaced(self) -> str:
        """What becomes of this game, for a player who is about to start another."""
        raise NotImplementedError

    def give_way(self) -> None:
        """The player is opening another game. One that is remote must have `Session.leave` called."""

    def announce_if_missed(self, view: View) -> None:
        """For a page that has just opened: the last one may have closed during the last tally."""
        if view.over and not self._finished and self._journal.is_unannounced(self.game_id()):
            self._finished.append(view)

    def stop(self) -> None:
        super().stop()
        self._announce_holes()

    async def _go_on(self) -> None:
        self._announce_holes()
        await self._make_a_move()
        await super()._go_on()

    async def _make_a_move(self) -> None:
        """If there is a computer's to make."""

    def _heard_of(self, update: Update) -> None:
        if update.events and update.view.turn is None:
            self._note_finished(update.view)
        if update.move:
            self._listener.moved(update.events[0].seat, update.move, update.view.hole)

    def _note_finished(self, view: View) -> None:
        self._finished.append(view)
        if view.over:
            self._journal.note_unannounced(self.game_id())

    def _announce_holes(self) -> None:
        while self._finished:
            if self._finished[0].over and not self._is_counted:
                self._is_end_held = True
                return
            view = self._finished.pop(0)
            if view.over:
                if not self._journal.is_unannounced(self.game_id()):  # another tab has done it
                    continue
                self._journal.note_announced(self.game_id())
            self._listener.finished_hole(view, self)


class GameDriver(RealPlay):
    def __init__(
        self,
        on_table: GameOnTable,
        mode: Mode,
        journal: GameJournal,
        finished_before: "Callable[[Save], Awaitable[int]]",
        device: "Device",
        has_weights: "HasWeights",
        listener: "Listener",
        deal: bool,
    ) -> None:
        """`deal` shows the cards being dealt."""
        super().__init__(journal, listener)
        save = on_table.save
        self._on_table, self._game, self._runner = on_table, save.game, GameRunner(save.game)
        self._finished_before, self._is_counted = finished_before, False
        self._device, self._has_weights = device, has_weights
        self._about, self._shows_deal = save.about, deal
        self._is_passed_round = save.game.rules.has_private_cards and len(players.people(save.game.seats)) > 1
        # The person who has the device to themselves. Whoever dealt has it, until someone has seen a card.
        self._holder = None if save.is_begun() else home_seat(save.game.seats)
        self.near_seat = home_seat(save.game.seats)
        self.save, self.mode, self.rules_name = save, mode, save.rules_name

    def prompt(self, view: View) -> str:
        if view.over and self.mode.sequel().prompt:
            return self.mode.sequel().prompt
        rival = self.mode.to_beat() if view.turn is None else None
        return rival.prompt(view, self.near_seat, super().prompt(view)) if rival else super().prompt(view)

    async def count_attempt(self) -> None:
        """Ahead of the game's end, so that scripts hear of that at once."""
        self.attempt = 1 + await self._finished_before(self._on_table.save)
        self._is_counted = True
        if self._is_end_held:
            self._announce_holes()

    def record(self) -> "Json":
        return self._game.record()

    def game_id(self) -> str:
        return self._about.id

    def was_hinted(self) -> bool:
        return self._about.hinted

    def if_replaced(self) -> str:
        return _("The game on the table is kept in History.") if self.save and self.save.is_begun() else ""

    def submit(self, seat: int, action: "Action") -> None:
        turn = self._game.turn
        is_invited = action is NEXT_HOLE if turn is None else seat == turn and self._is_person(turn)
        if not is_invited or not self.is_shown():
            return
        if not self._is_covered() and action is not UNCOVER:
            self._act(action)
        elif self._is_covered() and action is UNCOVER:
            self._holder = seat
            self._publish(self._update([]))

    def _first_update(self) -> Update:
        shows_deal, self._shows_deal = self._shows_deal, False
        return self._update(self._game.deal_events() if shows_deal else [])

    async def _make_a_move(self) -> None:
        """A computer holds still while nobody is looking."""
        if self._runner.computers_level() and self.is_shown():
            has_weights = await self._has_weights()
            await self._device.sleep(0)  # lets the last move reach the screen
            move = await self._device.run(self._runner.think(has_weights))
            await self._device.until_visible()
            self._act(move)

    def _act(self, action: "Action") -> None:
        game, seat = self._game, self._game.turn
        try:
            self._runner.apply(action)
        except GolfError as error:
            self._listener.refused(error)
            return
        self._on_table.keep_move()
        self.mode.note_progress()
        update = self._update(game.events(self._holder if self._is_passed_round else self._viewer()))
        if game.turn != self._holder and (seat is None or self._is_person(seat)):
            self._holder = None
        update.move = self._runner.last_move
        self._publish(update)
        self._heard_of(update)

    def _is_person(self, seat: int) -> bool:
        return not self._game.seats[seat].bot

    def _viewer(self) -> int:
        """The person to move, or else the one at the near edge."""
        turn = self._game.turn
        return turn if turn is not None and self._is_person(turn) else self.near_seat

    def _is_covered(self) -> bool:
        return self._is_passed_round and self._game.turn == self._viewer() != self._holder

    def _update(self, events: list[Event]) -> Update:
        turn, view = self._game.turn, self._game.view(self._viewer())
        if self._is_passed_round and turn is not None and turn != self._holder:
            view = view.for_onlookers()
        return Update(
            view=view, events=events, invites=turn is None or self._is_person(turn), covered=self._is_covered()
        )
