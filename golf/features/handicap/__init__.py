"""The points that a player gives away, beside the computers' own."""

from golf.session.feature import Feature, MenuEntry

FEATURE = Feature(
    name="handicap",
    routes=("handicap",),
    menu=(MenuEntry(route="handicap", label="Your handicap"),),
    needs_weights=True,
)
