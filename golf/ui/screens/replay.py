"""Steps or plays through a recorded game on the real table."""

from golf.bots.coach import advise
from golf.browser import dom, tasks
from golf.engine import Game, View
from golf.engine.events import Event
from golf.play import words
from golf.play.advice import verdict
from golf.play.replay import game_at, moves_of, unseeded_deals, with_deals
from golf.play.saves import Save
from golf.ui import dialogs
from golf.ui.app import App
from golf.ui.loop import Guest
from golf.ui.screens import forms
from golf.ui.screens.panel import open_panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable

PAUSE = 500  # between moves while it plays


async def show(app: App, game: Game | None = None) -> None:
    await Replay(app, game or app.loop.save.game).go_to(0, 0)


def seed_note(game: Game) -> str:
    if unseeded_deals(game.record()):
        return "These deals were set by a record, not made from a seed."
    return f"To check the deals, the seed is “{game.seed}”."


class Replay:
    def __init__(self, app: App, game: Game) -> None:
        self._app, self._record = app, with_deals(game.record())
        # The seed of an unfinished game would give away its face-down cards.
        self._opening = f"{words.result(game)} {seed_note(game)}" if game.over else "A replay of the game so far."
        self._hole = self._number = self._asked = self._timer = 0
        self._playing = False
        self._panel = panel = open_panel(app, "replay")
        self._guest = Guest(game=game, on_rest=self._on_rest, on_leave=self._on_leave)
        holes = [(str(hole), f"Hole {hole + 1}") for hole in range(len(self._record["holes"]))]
        self._holes = forms.add_options(panel.querySelector("select"), holes)
        dom.listen(self._holes, "change", lambda _: self._by_hand(self.go_to(int(self._holes.value), 0)))
        dialogs.on(panel, ".previous", lambda: self._by_hand(self._back()))
        dialogs.on(panel, ".following", lambda: self._by_hand(self._forward()))
        dialogs.on(panel, ".play", lambda: self._set_playing(not self._playing))
        dialogs.on(panel, ".copy", lambda: app.open(Save(Game(self._guest.game.record()), {})))

    async def _by_hand(self, step: "Awaitable[None]") -> None:
        self._set_playing(False)
        await step

    def _set_playing(self, playing: bool) -> None:
        self._playing = playing
        button = self._panel.querySelector(".play")
        dom.mark(button, "aria-label", "Pause" if playing else "Play")
        dom.set_icon(button.firstElementChild, "icon-pause" if playing else "icon-play")
        self._on_rest()

    def _on_rest(self) -> None:
        tasks.cancel(self._timer)
        if self._playing:
            self._timer = tasks.later(PAUSE * max(0.4, self._app.stage.scale), self._forward)

    def _on_leave(self) -> None:
        self._asked += 1
        self._set_playing(False)
        self._panel.remove()

    async def go_to(self, hole: int, number: int) -> None:
        """Show the table after so many moves of a hole, and tell the last of them."""
        self._asked = asked = self._asked + 1
        game = await tasks.sliced(game_at(self._record, hole, max(0, number - 1)))
        if asked != self._asked:
            return
        first = self._app.loop.guest is not self._guest
        self._guest.game, self._hole, self._number = game, hole, max(0, number - 1)
        self._holes.value = str(hole)
        if number:
            self._step()
        else:
            dom.fill(self._panel, text=f"Hole {hole + 1} is dealt." if hole else self._opening, verdict="")
        self._app.loop.visit(self._guest)
        if first:
            dom.focus(self._panel.querySelector(".play"))

    async def _back(self) -> None:
        if self._number:
            await self.go_to(self._hole, self._number - 1)
        elif self._hole:
            await self.go_to(self._hole - 1, len(moves_of(self._record, self._hole - 1)))

    async def _forward(self) -> None:
        if self._number < len(moves_of(self._record, self._hole)):
            # Catch the table up first, in case the last move is still in the air.
            self._app.loop.visit(self._guest)
            tasks.cancel(self._timer)
            self._app.loop.present(self._step())
        elif self._hole + 1 < len(self._record["holes"]):
            await self.go_to(self._hole + 1, 0)
        else:
            self._set_playing(False)

    def _step(self) -> list[Event]:
        game, move = self._guest.game, moves_of(self._record, self._hole)[self._number]
        view = game.view(game.turn or 0)
        events = game.play(move)
        self._number += 1
        told = [words.tell(event, game) for event in events if event.kind != "scored"]
        dom.fill(self._panel, text=" ".join(told), verdict="")
        tasks.spawn(self._judge(view, move, (self._hole, self._number)))
        return events

    async def _judge(self, view: View, move: str, moment: tuple[int, int]) -> None:
        if await self._app.late.weights():
            advice = await tasks.sliced(advise(view))
            if moment == (self._hole, self._number):
                dom.fill(self._panel, verdict=verdict(view, advice, move))
