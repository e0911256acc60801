"""The list of kept games, the player's figures, and moving both to and from files."""

from golf.session.feature import Feature, MenuEntry
from golf.text.language import _

FEATURE = Feature(
    name="history",
    routes=("history", "import", "safekeeping", "offer-safekeeping"),
    menu=(
        MenuEntry(
            route="history", label=_("History"), place="progress", icon="clock", about=_("Every game you have played")
        ),
    ),
    starts_unasked=True,
)
