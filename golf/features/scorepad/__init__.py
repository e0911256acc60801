"""A scorepad, for a game with real cards."""

from golf.session.feature import Feature, MenuEntry
from golf.text.language import _

OPEN_PAD = "scorepad"  # in a tab's own store: the id of the scorepad on show, which a reload opens again

FEATURE = Feature(
    name="scorepad",
    routes=("scorepad",),
    menu=(
        MenuEntry(
            route="scorepad",
            label=_("Scorepad"),
            place="friends",
            icon="pencil",
            about=_("Keep score with real cards"),
        ),
    ),
    starts_unasked=True,
)
