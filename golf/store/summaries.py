"""A line about each kept game, so that a list of games needs no replay."""

import json

from golf.engine import house
from golf.engine.fields import Fields
from golf.store.saves import Save
from golf.store.stored_rivals import stored_rival
from golf.store.to_beat import ToBeat, own_scores
from golf.text import players

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from golf.store.saves import Occasion

# Besides a computer level, who a game was against.
FRIENDS, MIXED, WATCHED = "friends", "mixed", "watched"

# A summary is stored as its fields in this order, the time first so that its text sorts by age. Only add to the end.
_COLUMNS = (
    "started id fingerprint level rules holes names scores won daily given_away unused occasion"
    " target winners rules_name tour hinted totals seat is_shared rival rival_scores honours stood_in finished"
).split()
_RESULT = ("winners", "totals", "seat", "is_shared", "rival", "rival_scores", "given_away", "honours")
_FIRST_RELEASE_COLUMNS = 11
_FIRST_RELEASE_RULES = {
    "Classic": "classic",
    "Sudden death": "sudden-death",  # not for reading
    "Speed": "speed",
    "Eight-card": "eight-card",
    "Nine-card": "nine-card",
    "Ten-card": "ten-card",
}


class Summary(Fields):
    started: str
    id: str
    fingerprint: str  # of a game's course. Other kinds of record have none
    level: str  # a computer level, FRIENDS, MIXED or WATCHED, or else the name of another kind of record
    rules: str  # a preset's id, or `house.HOUSE`
    holes: int  # in a game to a target, the most that there can be until it is over
    names: list[str]
    scores: list[int]  # the player's own, or else the leader's, for each finished hole
    won: bool
    daily: str
    given_away: float | None = None  # None until the coach has looked
    unused: int = 0
    occasion: "Occasion" = ""
    target: int = 0
    winners: list[int] | None = None
    rules_name: str = ""
    tour: str = ""
    hinted: bool = False
    totals: list[int] | None = None  # None in a summary from before these were kept
    seat: int = 0  # the player's own
    is_shared: bool = False  # several people played on this device
    rival: str = ""  # see `stored_rivals`
    rival_scores: list[int] | None = None
    honours: str | None = None  # see the coach's `honours`. None until the coach has looked
    stood_in: bool = False  # a computer or someone else made some of the player's moves
    finished: str = ""  # the player's date when it ended, where that is known
    is_indexed: bool = True  # the first release kept no index of fingerprints
    is_repeat: bool = False  # an earlier game had these deals. The history says so as it is read

    @property
    def is_game(self) -> bool:
        return bool(self.fingerprint)

    @property
    def was_played(self) -> bool:
        """By a person, at Golf's own table."""
        return self.is_game and self.level != WATCHED

    @property
    def over(self) -> bool:
        return len(self.scores) == self.holes

    @property
    def to_beat(self) -> ToBeat | None:
        return ToBeat(name=self.rival, scores=self.rival_scores) if self.rival_scores else None

    @property
    def is_win(self) -> bool:
        """A daily round or a challenge is won by beating its score, whoever wins at the table."""
        rival = self.to_beat
        return self.over and rival.lead(self.scores) > 0 if rival else self.won

    @property
    def can_be_reviewed(self) -> bool:
        return bool(self.scores) and self.was_played

    def has_news_for(self, kept: "Summary") -> bool:
        """A hint, or a score to beat that is worked out late, changes a game without changing its course."""
        has_new_rival = bool(self.daily and self.rival and not kept.rival)
        return kept.fingerprint == self.fingerprint and ((self.hinted and not kept.hinted) or has_new_rival)

    def take_result(self, other: "Summary") -> None:
        """Whatever has been worked out for the same game at the same point."""
        for column in _RESULT if other.fingerprint == self.fingerprint else ():
            if getattr(other, column) or getattr(self, column) is None:
                setattr(self, column, getattr(other, column))

    def text(self) -> str:
        return json.dumps([getattr(self, column) for column in _COLUMNS])


def summarise(save: Save) -> Summary:
    view, about, rival = save.view(), save.about, stored_rival(save)
    if view.seats[view.seat].bot:
        level = WATCHED
    else:
        level = players.shared_level(view.seats) or (MIXED if any(seat.bot for seat in view.seats) else FRIENDS)
    return Summary(
        started=about.started,
        id=about.id,
        fingerprint=save.course().fingerprint(),
        level=level,
        rules=house.preset_of(view.rules),
        holes=len(view.scores) if view.over else view.rules.most_holes,
        target=view.rules.target,
        rules_name=save.rules_name,
        names=[seat.name for seat in view.seats],
        scores=own_scores(view, view.seat),
        won=view.seat in view.winners(),
        winners=view.winners(),
        totals=view.totals(),
        seat=view.seat,
        is_shared=len(players.people(view.seats)) > 1 and not about.live,
        rival=rival.name if rival else "",
        rival_scores=rival.scores if rival else None,
        daily=about.daily,
        occasion=about.occasion,
        tour=about.tour,
        hinted=about.hinted,
        stood_in=about.stood_in,
        finished=about.finished,
    )


def read_summaries(texts: list[str]) -> list[Summary]:
    return [_from_row(row) for row in json.loads("[" + ",".join(texts) + "]")]


def _from_row(row: "list[Any]") -> Summary:
    summary = object.__new__(Summary)
    for column, value in zip(_COLUMNS, row):
        setattr(summary, column, value)
    if len(row) == _FIRST_RELEASE_COLUMNS:
        summary.rules = _FIRST_RELEASE_RULES.get(summary.rules, house.HOUSE)
        summary.occasion = "daily" if summary.daily else ""
        summary.is_indexed = False
    return summary
