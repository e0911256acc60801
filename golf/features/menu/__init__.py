"""The menu: the way to every other screen, and the settings."""

from golf.session.feature import Feature, MenuEntry
from golf.text.language import _

FEATURE = Feature(
    name="menu",
    routes=("menu", "friends", "progress", "settings"),
    menu=(
        MenuEntry(route="friends", label=_("Friends"), place="top", icon="friends", about=_("Play together")),
        MenuEntry(route="progress", label=_("Progress"), place="top", icon="chart", about=_("See how you are doing")),
        MenuEntry(route="settings", label=_("Settings"), place="bottom", icon="sliders"),
    ),
)
