"""The list of kept games, the player's figures, and moving both to and from files."""

from golf.session.feature import Feature, MenuEntry

FEATURE = Feature(
    name="history",
    routes=("history", "import", "safekeeping"),
    menu=(MenuEntry(route="history", label="History"),),
    starts_unasked=True,
)
