"""A player's preferences. Each has a key of its own, so that two tabs never undo each other's changes."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from golf.engine.rules import Json
    from golf.play.stores import Store

SPEEDS = ("slow", "normal", "fast", "instant")
THEMES = ("green", "night", "light")
DEFAULTS: "Json" = {
    "speed": "normal",
    "sound": True,
    "volume": 100,
    "quick_tally": False,
    "theme": "green",
    "four_colour": False,
    "tips_seen": [],
    "setup": {},
    "rule_sets": [],
}
_CHOICES: "Json" = {"speed": SPEEDS, "theme": THEMES, "volume": range(101)}


class Settings:
    def __init__(self, store: "Store", parse_json: "Callable[[str], Any]") -> None:
        self._store, self._parse_json = store, parse_json
        self._values: Json = {}

    def __getitem__(self, name: str) -> "Any":
        if name not in self._values:
            self.refresh(name)
        return self._values[name]

    def __setitem__(self, name: str, value: object) -> None:
        self._values[name] = value
        self._store.set("setting:" + name, json.dumps(value))

    def override(self, values: "Json") -> None:
        """For this page only: a link's settings are not the player's choice."""
        self._values.update(values)

    def refresh(self, name: str) -> None:
        """Read a setting again, which another tab may have changed."""
        self._values.setdefault(name, DEFAULTS[name])
        text = self._store.get("setting:" + name)
        if text is None:
            return
        try:
            value = self._parse_json(text)
        except ValueError:
            value = None
        if type(value) is type(DEFAULTS[name]) and value in _CHOICES.get(name, [value]):
            self._values[name] = value
        else:
            self._store.set("unreadable:" + name, text)
