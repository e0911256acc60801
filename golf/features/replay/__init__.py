"""A game played through again, from History or from a link."""

from golf.session.feature import Feature, MenuEntry
from golf.text.language import _

FEATURE = Feature(
    name="replay",
    routes=("replay", "#replay"),
    menu=(
        MenuEntry(
            route="replay",
            label=_("Replay this game"),
            place="progress",
            icon="replay",
            about=_("Watch it again, move by move"),
        ),
    ),
)
