"""A game played through again, from History or from a link."""

from golf.session.feature import Feature, MenuEntry

FEATURE = Feature(
    name="replay", routes=("replay", "#replay"), menu=(MenuEntry(route="replay", label="Replay this game"),)
)
