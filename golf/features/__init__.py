"""A feature is a folder here, and a line below. They stand in the order of their entries in the menu."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.session.feature import Feature

NAMES = (
    "setup",
    "live",
    "league",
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
METHODS = ("invite", "startLeague")  # of `window.golf`, which is made before the routes `golf.NAME` have arrived


def declarations() -> "list[Feature]":
    modules = ["golf.features." + name for name in NAMES]
    for module in modules:
        __import__(module)
    return [sys.modules[module].FEATURE for module in modules]
