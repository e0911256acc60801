"""The points that a player gives away, beside the computers' own."""

from golf.session.feature import Feature, MenuEntry
from golf.text.language import _

FEATURE = Feature(
    name="handicap",
    routes=("handicap",),
    menu=(
        MenuEntry(
            route="handicap",
            label=_("Your handicap"),
            place="progress",
            icon="gauge",
            about=_("One number for how well you play"),
        ),
    ),
    needs_weights=True,
)
