"""A computer player: a level of skill, and perhaps a style."""

from golf.bots.cast import Character
from golf.bots.move_values import MoveValues, ranked
from golf.bots.skills import SKILLS
from golf.engine.errors import GolfError, IllegalMove, quote
from golf.engine.steps import finish
from golf.engine.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.steps import Steps


class Player:
    """Keeps no state: the same view always gets the same move."""

    def __init__(self, level: str, character: Character) -> None:
        if level not in SKILLS:
            raise GolfError(f"There is no level called {quote(level)}")
        self._skill, self._character = SKILLS[level], character

    def choose(self, view: View) -> str:
        return finish(self.think(view))

    def think(self, view: View) -> "Steps[str]":
        """`choose` in steps, for a page that must stay responsive."""
        if not view.legal_moves:
            raise IllegalMove(f"It is not seat {view.seat}'s turn")
        values = yield from MoveValues(view, self._skill, self._character).values()
        return ranked(values)[0].text
