"""The dialog in which a site's owner makes an embedded game."""

from golf.session.feature import Feature, MenuEntry
from golf.text.language import _

FEATURE = Feature(
    name="embed",
    routes=("embed",),
    menu=(
        MenuEntry(
            route="embed",
            label=_("Embed this game"),
            place="settings",
            icon="code",
            about=_("Put Golf on your own website"),
        ),
    ),
    is_offered=lambda address: not address.is_framed,
)
