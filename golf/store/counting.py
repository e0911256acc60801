"""Whose game it is, and whether it counts. History, the statistics, the handicap, streaks and events all ask here."""

from golf.engine import jsontext
from golf.store.courses import trunk
from golf.store.summaries import FRIENDS, Summary
from golf.text.dates import day_number, is_date

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Literal, TypeAlias

    Reason: TypeAlias = Literal["", "not played", "shared", "stood in", "practice", "repeat"]


def why_not_counted(game: Summary) -> "Reason":
    """A game counts if this device's one player made all of their own moves, on cards that were new to them."""
    if not game.was_played:
        return "not played"
    if game.is_shared or (game.level == FRIENDS and game.occasion != "live"):  # the first release noted only the level
        return "shared"
    if game.stood_in:
        return "stood in"
    return "practice" if game.occasion == "practice" else "repeat" if game.is_repeat else ""


def counts(game: Summary) -> bool:
    return not why_not_counted(game)


def is_in_time(date: str, finished: str) -> bool:
    """A day's round must be finished by the end of the next. One from before that was noted has the benefit."""
    return not is_date(finished) or day_number(finished) <= day_number(date) + 1


class Attempts:
    """Every game that was begun on one set of deals and rules. Deleting a game does not make its cards new again."""

    def __init__(self, text: str | None) -> None:
        self._by_id: dict[str, dict[str, Any]] = jsontext.loads(text or "{}")

    def add(self, game: Summary) -> None:
        progress = {"holes": len(game.scores), "over": game.over, "gone": False}
        self._by_id[game.id] = dict(progress, started=game.started, occasion=game.occasion)

    def any_on(self, occasion: str) -> bool:
        return any(attempt["occasion"] == occasion for attempt in self._by_id.values())

    def mark_deleted(self, game_id: str) -> None:
        if game_id in self._by_id:
            self._by_id[game_id]["gone"] = True

    def finished(self) -> list[str]:
        return [game_id for game_id, attempt in self._by_id.items() if attempt["over"]]

    def in_order(self) -> list[str]:
        """The first counts: that which was started first. Of its branches, it is the one that has gone furthest."""
        ranked = [(a["started"], a["gone"], not a["over"], -a["holes"], game_id) for game_id, a in self._by_id.items()]
        return [rank[-1] for rank in sorted(ranked)]

    def is_first(self, game_id: str) -> bool:
        return not self._by_id or trunk(self.in_order()[0]) == trunk(game_id)

    def text(self) -> str:
        return jsontext.dumps(self._by_id)
