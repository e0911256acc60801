"""The hole to remember, if anyone at this device played one."""

from golf.engine.game import Game
from golf.engine.view import View
from golf.features.results.standings import Standings
from golf.text import formats
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json
    from golf.engine.steps import Steps


class BestMoment:
    def __init__(self, standings: Standings, hole: int, seat: int, is_won: bool) -> None:
        self._standings, self.hole, self.seat, self._is_won = standings, hole, seat, is_won

    def text(self) -> str:
        standings, hole = self._standings, self.hole + 1
        score, name = formats.number(standings.scores[self.hole][self.seat]), standings.name(self.seat)
        if standings.is_you(self.seat) and self._is_won:
            return _("You won hole {hole} with a score of {score}.", hole=hole, score=score)
        if standings.is_you(self.seat):
            return _("You scored {score} on hole {hole}.", hole=hole, score=score)
        if self._is_won:
            return _("{name} won hole {hole} with a score of {score}.", name=name, hole=hole, score=score)
        return _("{name} scored {score} on hole {hole}.", name=name, hole=hole, score=score)

    def view_of_hole(self, record: "Json") -> "Steps[View]":
        game: Game = yield from Game.opening(dict(record, holes=record["holes"][: self.hole + 1]))
        return game.view(self.seat)


def best_moment(standings: Standings) -> BestMoment | None:
    """The lowest score that won its hole or cost nothing. In a game of one hole, that is only the result again."""
    ranked = []  # of equal scores, that which beat the table by most comes first, and then the latest
    for hole, scores in enumerate(standings.scores if len(standings.scores) > 1 else []):
        for seat in standings.ours or standings.winners:
            ahead = min(scores[:seat] + scores[seat + 1 :]) - scores[seat]
            if ahead > 0 or scores[seat] <= 0:
                ranked.append((scores[seat], -ahead, -hole, seat))
    if not ranked:
        return None
    _score, behind, from_last, seat = min(ranked)
    return BestMoment(standings, -from_last, seat, behind < 0)
