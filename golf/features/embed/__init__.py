"""The dialog in which a site's owner makes an embedded game."""

from golf.session.feature import Feature, MenuEntry

FEATURE = Feature(
    name="embed",
    routes=("embed",),
    menu=(MenuEntry(route="embed", label="Embed this game"),),
    is_offered=lambda address: not address.is_framed,
)
