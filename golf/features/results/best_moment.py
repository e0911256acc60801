"""The hole to remember: the best that anyone at this device played."""

from golf.engine.game import Game
from golf.engine.view import View
from golf.features.results.standings import Standings
from golf.text import words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json
    from golf.engine.steps import Steps


class BestMoment:
    """The lowest score. Of equal ones, that which beat the table by most, and then the latest."""

    def __init__(self, standings: Standings) -> None:
        self._standings = standings
        ranked = [
            (-scores[seat], min(scores[:seat] + scores[seat + 1 :]) - scores[seat], hole, -seat)
            for hole, scores in enumerate(standings.scores)
            for seat in standings.ours or standings.winners
        ]
        _, self._ahead, self.hole, seat = max(ranked)
        self.seat = -seat

    def text(self, view: View | None = None) -> str:
        """With a view of that hole, it says what made the score."""
        standings = self._standings
        score = words.number(standings.scores[self.hole][self.seat])
        where = f" on hole {self.hole + 1}" if len(standings.scores) > 1 else ""
        feats = _feats(view, self.seat) if view else []
        how = f" with {words.listed(feats)}" if feats else ""
        lead = f", and won it by {self._ahead}" if self._ahead > 0 and where else ""
        return f"{standings.name(self.seat)} scored {score}{where}{how}{lead}."

    def view_of_hole(self, record: "Json") -> "Steps[View]":
        game: Game = yield from Game.opening(dict(record, holes=record["holes"][: self.hole + 1]))
        return game.view(self.seat)


def _feats(view: View, seat: int) -> list[str]:
    lines, hand = view.lines(seat), view.hands[seat]
    matches = [line for line in lines if line.reason == "match"]
    swept = len([line for line in lines if line.reason == "sweep"])
    feats = [words.bonus_text(line, view.rules) for line in lines if line.is_bonus and line.points < 0][:1]
    if len(matches) == 1:
        feats.insert(0, f"a {words.match_name(matches[0])} of {words.ranks(hand[matches[0].slots[0]] or '')}")
    elif matches:
        count = words.count(len(matches)) if len(matches) < 5 else len(matches)
        feats.insert(0, f"{count} {words.match_name(matches[0])}s")
    return feats + ([words.plural(swept, "swept column")] if swept else [])
