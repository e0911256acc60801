"""The game on the table, written down at every move."""

import json

from golf.engine import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.engine.rules import Json
    from golf.engine.steps import Steps
    from golf.play.stores import Store

_GAME = "game:"
_ABOUT: "dict[str, type]" = {"id": str, "started": str, "query": dict, "daily": str, "challenge": dict}


class Save:
    """A game and the facts about it that are no part of play. Stored, it is a record with an `about` field."""

    def __init__(self, game: Game, about: "Json") -> None:
        self.game, self.about = game, about

    @classmethod
    def opening(cls, data: object) -> "Steps[Save]":
        about: Json = {}
        if isinstance(data, dict) and isinstance(data.get("about"), dict):
            data = data.copy()
            about = {key: fact for key, fact in data.pop("about").items() if isinstance(fact, _ABOUT.get(key, object))}
        game = yield from Game.opening(data)
        return cls(game, about)

    @property
    def id(self) -> str:
        return str(self.about["id"])

    @property
    def occasion(self) -> str:
        return "Daily round" if "daily" in self.about else "Challenge" if "challenge" in self.about else ""

    def data(self) -> "Json":
        record = self.game.record()
        record["about"] = self.about
        return record

    def text(self) -> str:
        return json.dumps(self.data(), separators=(",", ":"))


def home_seat(game: Game) -> int:
    """The seat nearest the screen, whose games these are: the first person's."""
    return next((number for number, seat in enumerate(game.seats) if not seat.bot), 0)


class Journal:
    """Games in play, in a store that is written before the move is shown. History takes them from here."""

    def __init__(self, device: "Store", tab: "Store", new_id: "Callable[[], str]") -> None:
        self._device, self._tab, self._new_id = device, tab, new_id
        self._written: dict[str, str | None] = {}  # what this tab last knew to be stored

    def on_table(self) -> list[str]:
        """The ids of this tab's game and of the last one played in any tab."""
        return [game_id for game_id in (self._tab.get("table"), self._device.get("table")) if game_id]

    def ids(self) -> list[str]:
        return [key[len(_GAME) :] for key in self._device.keys(_GAME)]

    def peek(self, game_id: str) -> str | None:
        return self._device.get(_GAME + game_id)

    def take(self, game_id: str) -> str | None:
        """A game's text, which this tab will go on from."""
        text = self.peek(game_id)
        self._written[game_id] = text
        return text

    def write(self, save: Save) -> bool:
        stored, written = self.peek(save.id), self._written.get(save.id)
        if stored is not None and stored != written:
            # Another tab has played on with this game. Ours goes on as a game of its own.
            save.about["id"] = self._new_id()
        text = save.text()
        if not self._device.set(_GAME + save.id, text):
            return False
        self._written[save.id] = text
        self._tab.set("table", save.id)
        return self._device.set("table", save.id)

    def release(self, game_id: str) -> None:
        """Remove a game that the history now holds, unless another tab has played on with it."""
        if self.peek(game_id) == self._written.pop(game_id, None):
            self.remove(game_id)

    def remove(self, game_id: str) -> None:
        self._device.remove(_GAME + game_id)
        self._written.pop(game_id, None)
