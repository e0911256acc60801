"""The points that a player gives away in nine holes. Moves are judged on what could be seen, not on luck."""

import json

from golf.engine.seats import LEVELS
from golf.session.options import Options
from golf.store.counting import why_not_counted
from golf.store.saves import Save
from golf.store.summaries import Summary
from golf.text import formats, players, words
from golf.text.language import _, ngettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json

ROUND = 9
SETTLED = 5 * ROUND  # a handicap rests on the latest games that make up so many holes
REMEMBERED = 3 * SETTLED  # the holes that its trend looks back over
STEADY = 1.0  # a smaller change is not remarked on

MOST_SEATS = 4  # at larger tables the levels' figures lie too close together to tell them apart
# The levels' own handicaps, up to that size. `make bench ONLY=handicap` measures them.
MARKS = {"beginner": 47, "casual": 25, "club": 14, "pro": 0}
# Where each level gives way to the next. Beginner's games vary the most, so it has the widest band.
LIMITS = (33.5, 20.0, 7.5)


_NOT_COUNTED = {
    "not played": _("Your latest game does not count, because you did not play in it."),
    "shared": _("Your latest game does not count, because several people played it on this screen."),
    "stood in": _("Your latest game does not count, because you did not make all the moves yourself."),
    "practice": _("Your latest game does not count, because it was practice."),
    "repeat": _("Your latest game does not count, because you had played those cards before."),
}


def why_left_out(game: Summary) -> str:
    """What to say if a finished game is the latest, or "" if it counts."""
    if why_not_counted(game):
        return _NOT_COUNTED[why_not_counted(game)]
    if game.hinted:
        return _("Your latest game does not count, because you had a hint.")
    if game.rules != "classic":
        return _("Your latest game does not count, because it did not have the classic rules.")
    if len(game.names) > MOST_SEATS:
        return _("Your latest game does not count, because it had more than {most} players.", most=MOST_SEATS)
    return ""


def counted(games: list[Summary]) -> list[Summary]:
    """Of games that are newest first, those that the handicap and its trend rest on."""
    return _making_up(REMEMBERED, [game for game in games if game.over and not why_left_out(game)])


def _making_up(holes: int, games: list[Summary]) -> list[Summary]:
    for number, game in enumerate(games):
        holes -= game.holes
        if holes <= 0:
            return games[: number + 1]
    return games


def over_nine_holes(games: list[Summary]) -> float:
    return round(ROUND * sum([game.given_away or 0.0 for game in games]) / sum([game.holes for game in games]), 1)


def level_like(points: float) -> str:
    return LEVELS[len([limit for limit in LIMITS if points < limit])]


def table_at(level: str, save: Save, seed: str) -> "Json":
    """The record of a game that will count. Of a save that is one person's, it keeps as many seats as can count."""
    people = players.people(save.game.seats)
    if len(people) != 1:
        return Options([("level", level)], json.loads).record(seed)
    seats = save.seats_at(level)
    rivals = [seat for seat in range(len(seats)) if seat not in people]
    kept = sorted(people + rivals[: MOST_SEATS - 1])
    record = Options([("players", str(len(kept)))], json.loads).record(seed)
    return dict(record, seats=[seats[seat] for seat in kept])


class Handicap:
    """`games` are counted ones that the coach has been through, newest first. There is at least one."""

    def __init__(self, games: list[Summary]) -> None:
        self._all = games
        self.games = _making_up(SETTLED, games)
        self.holes = sum([game.holes for game in self.games])
        self.points = over_nine_holes(self.games)
        self.level = level_like(self.points)
        self.is_settled = self.holes >= SETTLED

    def history(self) -> list[float]:
        """The handicap as it stood after each game, oldest first, as far back as its games are all here."""
        stood = [Handicap(self._all[back:]) for back in range(len(self._all))]
        is_whole_story = sum([game.holes for game in self._all]) < REMEMBERED
        return [each.points for each in stood[::-1] if each.is_settled or is_whole_story]

    def standing(self) -> str:
        level = words.LEVELS[self.level]
        if not self.is_settled:
            return ngettext(
                "So far you play like the computer on {level}. Play {count} more hole to be sure.",
                "So far you play like the computer on {level}. Play {count} more holes to be sure.",
                SETTLED - self.holes,
                level=level,
            )
        return ngettext(
            "In your last {count} hole, you played like the computer on {level}.",
            "In your last {count} holes, you played like the computer on {level}.",
            self.holes,
            level=level,
        )

    def trend(self) -> str:
        """Against the games before, none of which is in the handicap. "" until those make a round."""
        before = _making_up(SETTLED, self._all[len(self.games) :])
        holes = sum([game.holes for game in before])
        if holes < ROUND:
            return ""
        was = over_nine_holes(before)
        shown = formats.number(was)
        if abs(self.points - was) < STEADY:
            return _("About the same as before, when it was {was}.", was=shown)
        if self.points < was:
            return _("You are getting better! It used to be {was}.", was=shown)
        return _("Not as good as before, when it was {was}.", was=shown)

    def level_to_move_up_to(self, games: list[Summary]) -> str:
        """The level that the player is like, if it is above the one they last chose. `games` are newest first."""
        chosen = [game.level for game in games if game.level in LEVELS and not game.occasion]
        is_due = self.is_settled and chosen and LEVELS.index(self.level) > LEVELS.index(chosen[0])
        return self.level if is_due else ""
