"""Every discard of this hole, and its last moves."""

from golf.browser import dom, tasks
from golf.play import words
from golf.play.replay import game_at, moves_of
from golf.ui import dialogs
from golf.ui.app import App
from golf.ui.place import picture

MOVES_SHOWN = 60


async def show(app: App) -> None:
    view, record = app.loop.view(), app.loop.game.record()
    moves = moves_of(record, view.hole)
    first = max(0, len(moves) - MOVES_SHOWN)
    game = await tasks.sliced(game_at(record, view.hole, first))
    dialog = dialogs.show("log", f"Hole {view.hole + 1} so far")
    dialog.querySelector(".discards").append(*[picture(card) for card in view.discards[::-1]])
    for move in moves[first:]:
        told = [words.tell(event, game) for event in game.play(move) if event.kind != "scored"]
        dialog.querySelector(".moves").prepend(dom.make("li", "", " ".join(told).strip()))
