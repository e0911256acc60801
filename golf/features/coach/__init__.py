"""Hints, the review of a game, and practice."""

from golf.session.feature import Feature, MenuEntry
from golf.text.language import _

FEATURE = Feature(
    name="coach",
    routes=("hint", "review", "practice"),
    menu=(
        MenuEntry(
            route="practice",
            label=_("Practice"),
            place="progress",
            icon="target",
            about=_("Little puzzles that make you better"),
        ),
    ),
    starts_unasked=True,
    needs_weights=True,
)
