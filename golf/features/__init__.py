"""A feature is a folder here, and a line below. They stand in the order of their entries in the menu."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.session.feature import Feature

# A folder, and any method that it adds to `window.golf`, which is made before the features have arrived.
_LINES = (
    "setup",
    "live invite",
    "league startLeague",
    "daily",
    "scorepad",
    "history",
    "handicap",
    "tour",
    "coach",
    "replay",
    "help",
    "lesson",
    "embed",
    "challenge",
    "details",
    "menu",
    "results",
    "share",
    "table_talk",
)
NAMES = [line.split()[0] for line in _LINES]
METHODS = [method for line in _LINES for method in line.split()[1:]]


def declarations() -> "list[Feature]":
    modules = ["golf.features." + name for name in NAMES]
    for module in modules:
        __import__(module)
    return [sys.modules[module].FEATURE for module in modules]
