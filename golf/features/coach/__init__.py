"""Hints, the review of a game, and practice."""

from golf.session.feature import Feature, MenuEntry

FEATURE = Feature(
    name="coach",
    routes=("hint", "review", "practice"),
    menu=(MenuEntry(route="practice", label="Practice"),),
    starts_unasked=True,
    needs_weights=True,
)
