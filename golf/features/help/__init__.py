"""How to play, by the rules on the table."""

from golf.session.feature import Feature, MenuEntry
from golf.text.language import _

FEATURE = Feature(
    name="help", routes=("help",), menu=(MenuEntry(route="help", label=_("How to play"), place="bottom", icon="book"),)
)
