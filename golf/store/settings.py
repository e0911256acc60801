"""A player's preferences. Each has a key of its own, so that two tabs never undo each other's changes."""

import json

from golf.generics import Generic, TypeVar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Container
    from typing import Any

    from golf.engine.rules import Json
    from golf.store.stores import Store

T = TypeVar("T")

SPEEDS = ("slow", "normal", "fast", "instant")
THEMES = ("green", "night", "light")
TEXT_SIZES = ("normal", "large")


class Setting(Generic[T]):
    def __init__(self, settings: "Settings", name: str, default: "T", choices: "Container[T] | None" = None) -> None:
        self.name = name
        self._store, self._parse_json, self._choices = settings._store, settings._parse_json, choices
        self._value, self._is_read = default, False
        self._is_unstored = False  # the store refused the latest choice
        self._text: str | None = None  # what the store held when it was last read or written

    @property
    def value(self) -> "T":
        return self._value if self._is_read else self.reread()

    def reread(self) -> "T":
        """The value, which another tab may have changed."""
        self._is_read = True
        text = self._store.get("setting:" + self.name)
        self._is_unstored, self._text = self._is_unstored and text == self._text, text
        if text is not None and not self._is_unstored:
            try:
                value = self._parse_json(text)
            except ValueError:
                value = None
            if self.accepts(value):
                self._value = value
            else:
                self._store.set("unreadable:" + self.name, text)
        return self._value

    def accepts(self, value: "Any") -> bool:
        return type(value) is type(self._value) and (self._choices is None or value in self._choices)

    def is_chosen(self) -> bool:
        return self._is_unstored or self._store.get("setting:" + self.name) is not None

    def choose(self, value: "T") -> bool:
        """False if it could not be stored, and so lasts only as long as the page."""
        self.override(value)
        self._is_unstored = not self._store.set("setting:" + self.name, json.dumps(value))
        self._text = self._store.get("setting:" + self.name)
        return not self._is_unstored

    def add(self: "Setting[list[Any]]", names: "list[Any]") -> int:
        """To a list that only ever grows. Says how many were new."""
        here = [name for name in self.reread() if isinstance(name, str)]
        new = sorted({name for name in names if isinstance(name, str) and name not in here})
        if new:
            self.choose(here + new)
        return len(new)

    def override(self, value: "T") -> None:
        """For this page only: a link's settings are not the player's choice."""
        self._value, self._is_read, self._is_unstored = value, True, False


class Settings:
    def __init__(self, store: "Store", parse_json: "Callable[[str], Any]") -> None:
        self._store, self._parse_json = store, parse_json
        self.speed = Setting(self, "speed", "normal", SPEEDS)
        self.sound = Setting(self, "sound", True)
        self.volume = Setting(self, "volume", 100, range(101))
        self.haptics = Setting(self, "haptics", True)
        self.quick_tally = Setting(self, "quick_tally", False)
        self.theme = Setting(self, "theme", "green", THEMES)
        self.text = Setting(self, "text", "", TEXT_SIZES)  # until it is chosen, the browser's own font decides
        self.four_colour = Setting(self, "four_colour", False)
        self.lang = Setting(self, "lang", "")  # `static/language.js` reads it, and passes over one that is not offered
        self.tips_seen: Setting[list[str]] = Setting(self, "tips_seen", [])
        self.warned_of_erasure = Setting(self, "warned_of_erasure", False)
        self.name = Setting(self, "name", "")  # at live tables
        self.portrait = Setting(self, "portrait", "")  # the face of whoever sits at the near edge of a new game
        self.setup: Setting[Json] = Setting(self, "setup", {})  # the record that New game last dealt, less its seed
        self.tour_wins: Setting[list[Any]] = Setting(self, "tour_wins", [])
        self.streak: Setting[list[Any]] = Setting(self, "streak", [])  # see `streak.Streak`
        self.rule_sets: Setting[list[Any]] = Setting(self, "rule_sets", [])

    def portable(self) -> "list[Setting[Any]]":
        """Those that an export carries to another device."""
        looks: list[Setting[Any]] = [
            self.speed,
            self.sound,
            self.volume,
            self.quick_tally,
            self.theme,
            self.text,
            self.four_colour,
            self.lang,
        ]
        return looks + [self.name, self.portrait, self.tips_seen, self.setup, self.tour_wins, self.rule_sets]
