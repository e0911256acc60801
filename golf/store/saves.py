"""A game as it is kept: its record, and the facts about it that are no part of play."""

from golf.engine import jsontext
from golf.engine.fields import Fields
from golf.engine.game import Game
from golf.engine.record import new_record
from golf.engine.seats import home_seat
from golf.engine.view import View
from golf.store.courses import Course

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal, TypeAlias

    from golf.engine.rules import Json
    from golf.engine.steps import Steps

    Occasion: TypeAlias = Literal["", "live", "daily", "league", "challenge", "tour", "practice", "replay"]

_TYPES = {
    "id": str,
    "started": str,
    "query": dict,
    "daily": str,
    "pro": list,
    "league": str,
    "league_date": str,
    "challenge": dict,
    "practice": bool,
    "live": str,
    "seat": int,
    "tour": str,
    "hinted": bool,
    "stood_in": bool,
    "finished": str,
}


class About(Fields):
    id: str = ""
    started: str = ""
    query: "Json | None" = None  # the parameters of the page that it was last on
    daily: str = ""  # the date whose round this is,
    pro: list[int] | None = None  # and what Pro scored in each of its holes
    league: str = ""  # the id of a league with rules of its own,
    league_date: str = ""  # and the date whose round this is
    challenge: "Json | None" = None  # see `challenges.Challenge`
    practice: bool = False  # played on from a replay
    live: str = ""  # the room in which it was played on several devices,
    seat: int = 0  # and the seat of this one
    tour: str = ""  # the id of the match that this is
    hinted: bool = False  # someone was shown a hint
    stood_in: bool = False  # a computer or someone else made some of this seat's moves
    finished: str = ""  # the date, on the player's own calendar, of its last move
    unknown: "Json | None" = None  # what a later release wrote, carried along

    @classmethod
    def from_data(cls, data: "Json") -> "About":
        known: Json = {key: fact for key, fact in data.items() if key in _TYPES and isinstance(fact, _TYPES[key])}
        return cls(unknown={key: fact for key, fact in data.items() if key not in _TYPES}, **known)

    def data(self) -> "Json":
        data = dict(self.unknown or {})
        for key in _TYPES:
            if getattr(self, key) != getattr(About, key):
                data[key] = getattr(self, key)
        return data

    @property
    def occasion(self) -> "Occasion":
        if self.live:
            return "live"
        if self.league:
            return "league"
        if self.tour:
            return "tour"
        return "daily" if self.daily else "challenge" if self.challenge else "practice" if self.practice else ""


class Save:
    """Stored, it is a record with an `about` field. The table never touches `game`, but asks for a view."""

    def __init__(self, game: Game, about: About) -> None:
        self.game, self.about = game, about

    @classmethod
    def opening(cls, data: object) -> "Steps[Save]":
        about = About()
        if isinstance(data, dict) and isinstance(data.get("about"), dict):
            data = data.copy()
            about = About.from_data(data.pop("about"))
        game = yield from Game.opening(data)
        return cls(game, about)

    @property
    def id(self) -> str:
        return self.about.id

    @id.setter
    def id(self, game_id: str) -> None:
        self.about.id = game_id

    @property
    def started(self) -> str:
        return self.about.started

    @started.setter
    def started(self, moment: str) -> None:
        self.about.started = moment

    def under(self, record_id: str) -> "Save":
        save = Save(self.game.copy(), self.about.copy())
        save.id = record_id
        return save

    def view(self) -> View:
        """That of the player whose game this is."""
        is_seated = self.about.live and self.about.seat in range(len(self.game.seats))
        return self.game.view(self.about.seat if is_seated else home_seat(self.game.seats))

    @property
    def over(self) -> bool:
        return self.game.over

    @property
    def rules_name(self) -> str:
        return self.game.rules_name

    def record(self) -> "Json":
        return self.game.record()

    def same_table(self, seed: str) -> "Json":
        """The record of a new game with these seats and rules."""
        return new_record(self.game.rules.given(), self.game.seats, seed, rules_name=self.rules_name)

    def seats_at(self, level: str) -> "list[Json]":
        """Its seats, with the computers at another level."""
        return [dict(seat, bot=level) if seat.get("bot") else seat for seat in self.record()["seats"]]

    def course(self) -> Course:
        return Course(self.data())

    version = course

    def is_begun(self) -> bool:
        """Whether it is more than a deal that nobody has touched."""
        view = self.view()
        is_watched = bool(view.seats[view.seat].bot)
        return bool(view.hole or view.scores) or any(is_watched or not view.seats[e.seat].bot for e in view.log)

    def is_worth_keeping(self) -> bool:
        """An untouched deal is not, unless it came with something that cannot be dealt again."""
        return self.is_begun() or bool(self.about.challenge)

    def data(self) -> "Json":
        record = self.record()
        record["about"] = self.about.data()
        return record

    def text(self) -> str:
        return jsontext.dumps(self.data())
