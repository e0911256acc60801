"""A game on several devices at once."""

from golf.session.feature import Feature, MenuEntry
from golf.text.language import _

FEATURE = Feature(
    name="live",
    routes=("invite", "company", "#live", "live-resume", "golf.invite"),
    menu=(
        MenuEntry(
            route="invite",
            label=_("Invite friends"),
            place="friends",
            icon="invite",
            about=_("Everyone on their own screen"),
        ),
    ),
    label=lambda _game: "Live",
    starts_unasked=True,
)
