"""Runs a game, whether its people share this device or are far apart."""

from golf.bots import bot
from golf.bots.simple import SimplePlayer
from golf.engine.game import Game
from golf.engine.moves import Move, parse
from golf.table.drivers.driver import NEXT_HOLE, PUT_BACK, Update
from golf.text.players import character_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable
    from typing import TypeAlias

    from golf.engine.steps import Steps
    from golf.table.drivers.driver import Action

    HasWeights: TypeAlias = Callable[[], Awaitable[bool]]


class GameRunner:
    def __init__(self, game: Game, stand_in: "Callable[[int], str]" = lambda _seat: "") -> None:
        """`stand_in` gives the level of the computer that plays a person's seat for now, or ""."""
        self.game, self._stand_in = game, stand_in
        self.last_move: Move | None = None  # if the last action was one

    def computers_level(self) -> str:
        """That of the computer that is to move, or "" if none is."""
        turn = self.game.turn
        return "" if turn is None else self.game.seats[turn].bot or self._stand_in(turn)

    def think(self, has_weights: bool) -> "Steps[Move]":
        """The computer's move. One that stands in for a person has no character."""
        view = self.game.view(self.game.turn or 0)
        character = "" if self._stand_in(view.seat) else character_of(view.seats[view.seat]).id
        player = bot(self.computers_level(), character=character) if has_weights else SimplePlayer()
        return parse((yield from player.think(view)))

    def apply(self, action: "Action") -> None:
        """For the seat whose turn it is. Raises GolfError, and then nothing has changed."""
        if isinstance(action, Move):
            self.game.play(action.text)
        elif action is NEXT_HOLE:
            self.game.next_hole()
        elif action is PUT_BACK:
            self.game.put_back()
        self.last_move = action if isinstance(action, Move) else None

    def seen_by(self, seat: int) -> Update:
        """What the last action did, and the table after it."""
        return Update(view=self.game.view(seat), events=self.game.events(seat), move=self.last_move)
