"""The one game loop: a move is played, saved, shown and rendered, and then the next is awaited."""

import asyncio

from golf.browser import dom, host, tasks
from golf.engine import Game, GolfError, View
from golf.engine.events import Event
from golf.engine.fields import Fields
from golf.play import words
from golf.play.saves import Journal, Save, home_seat
from golf.ui.commentary import Commentary
from golf.ui.director import Director
from golf.ui.late import Late
from golf.ui.notes import note
from golf.ui.sounds import Sounds
from golf.ui.stage import Stage
from golf.ui.table import Table
from golf.ui.tips import Tips

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

CANNOT_SAVE = "Golf cannot save here: storage is blocked or full. You can play on, but a reload would lose this game."


class Guest(Fields):
    """A replay or a review that has borrowed the table. The game in progress waits, untouched."""

    game: Game
    on_rest: "Callable[[], object]"
    on_leave: "Callable[[], object]"
    on_move: "Callable[[str], object] | None" = None  # set while the guest wants a move


class Loop:
    save: Save

    def __init__(
        self, table: Table, stage: Stage, director: Director, sounds: Sounds, tips: Tips, journal: Journal, late: Late
    ) -> None:
        self._table, self._stage, self._director, self._sounds = table, stage, director, sounds
        self._tips, self._journal, self._late = tips, journal, late
        self.commentary = Commentary()
        self.guest: Guest | None = None
        self.on_invite: Callable[[], object] = lambda: None
        self.on_game_over: Callable[[], object] = lambda: None
        self.changes = 0  # lets work that waited tell whether the table has moved on
        self._events: list[Event] = []
        self._wake = asyncio.Event()
        self._warned = False
        self._last_mover: int | None = None

    @property
    def game(self) -> Game:
        """The game on the table."""
        return self.guest.game if self.guest else self.save.game

    def view(self) -> View:
        game = self.game
        return game.view(home_seat(game) if game.turn is None else game.turn)

    def open(self, save: Save, deal: bool) -> None:
        self.save = save
        self._keep()
        self.visit(None, save.game.deal_events() if deal else [])

    def visit(self, guest: Guest | None, events: list[Event] | None = None) -> None:
        """Lend the table to a guest, or with None take it back. Whatever was moving is dropped."""
        leaving, self.guest = self.guest, guest
        if leaving and leaving is not guest:
            leaving.on_leave()
        self._stage.skip()
        self._stage.hurried, self._last_mover = False, None
        self._tips.hide()
        self.commentary.clear()
        self._table.lay(self.game, "" if guest else self.save.occasion)
        dom.mark(self._table.element, "data-guest", bool(guest))
        self.present(events or [])

    def play(self, move: str) -> None:
        """Make a move, "next" for the next hole, or "back" to put back a taken discard."""
        if self.guest:
            if self.guest.on_move:
                self.guest.on_move(move)
            return
        game, seat = self.game, self.game.turn
        try:
            events = game.next_hole() if move == "next" else game.put_back() if move == "back" else game.play(move)
        except GolfError as error:
            note(f"{error}. Start a new game to play on.")
            return
        self._keep()
        self._last_mover = seat
        if events[-1].kind != "shows" or self.view().phase != "opening":
            self._tips.hide()
        self.present(events)
        if move not in ("next", "back"):
            host.emit("move", {"seat": seat, "move": move, "hole": self.view().hole + 1})

    def present(self, events: list[Event]) -> None:
        self.changes += 1
        self._events = events
        self._table.withdraw()
        if not events:
            self._rest()
        self._wake.set()

    def on_visibility(self) -> None:
        """A hidden tab drops its animation and holds the computers still."""
        self._stage.skip()
        self._wake.set()

    async def run(self) -> None:
        while True:
            await self._wake.wait()
            self._wake.clear()
            events, self._events = self._events, []
            game, changes, own = self.game, self.changes, not self.guest
            if events:
                self.commentary.tell(events, game)
                await self._director.show(events, game, self.view())
                if changes == self.changes:
                    self._rest()
                if own and events[-1].kind == "scored":
                    self._finish_hole(game)
            if own and changes == self.changes and game.turn is not None and not dom.is_hidden():
                await self._computer_turn(game, game.turn)

    async def _computer_turn(self, game: Game, turn: int) -> None:
        seat, changes = game.seats[turn], self.changes
        if not seat.bot:
            return
        player = await self._late.bot(seat.bot, seat.name)
        await tasks.breathe()
        if changes == self.changes:
            move = await tasks.sliced(player.think(game.view(turn)))
        if changes == self.changes:
            await self._director.eye(turn, move)
        if changes == self.changes:
            self.play(move)

    def _keep(self) -> None:
        if not self._journal.write(self.save):
            self.warn_of_storage(CANNOT_SAVE)

    def warn_of_storage(self, text: str) -> None:
        if not self._warned:
            self._warned = True
            note(text)

    def _rest(self) -> None:
        game, view = self.game, self.view()
        self._table.render(game, view)
        if self.guest:
            if self.guest.on_move:
                self._table.invite(game, view)
            self.guest.on_rest()
        elif view.turn is None or not game.seats[view.turn].bot:
            self._stage.hurried = False
            self._table.invite(game, view)
            self._tips.offer(view)
            self.commentary.speak(words.prompt(game, view))
            if view.turn is not None and self._last_mover not in (None, view.turn) and self._stage.scale:
                self._sounds.play("turn")
            self.on_invite()

    def _finish_hole(self, game: Game) -> None:
        scores, totals = game.scores(), game.totals()
        host.emit("hole", {"hole": len(scores), "scores": scores[-1], "totals": totals})
        if game.over:
            if game is self.game:
                self._director.applaud(game)
                self.on_game_over()
            host.emit("game", {"scores": scores, "totals": totals, "winners": game.winners()})
