"""A scorepad, for a game with real cards."""

from golf.session.feature import Feature, MenuEntry

OPEN_PAD = "scorepad"  # in a tab's own store: the id of the scorepad on show, which a reload opens again

FEATURE = Feature(
    name="scorepad", routes=("scorepad",), menu=(MenuEntry(route="scorepad", label="Scorepad"),), starts_unasked=True
)
