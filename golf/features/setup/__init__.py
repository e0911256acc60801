"""New game: which game, who plays, and the family's own rules."""

from golf.session.feature import Feature, MenuEntry
from golf.text.language import _

FEATURE = Feature(
    name="setup",
    routes=("setup", "#setup"),
    starts_unasked=True,  # so that the first tap on New game does not wait for its imports
    menu=(
        MenuEntry(route="setup", label=_("New game"), place="top", icon="new", about=_("Pick a game and who plays")),
    ),
)
