"""A game on several devices at once."""

from golf.session.feature import Feature, MenuEntry
from golf.text.language import _, pgettext

FEATURE = Feature(
    name="live",
    routes=("invite", "company", "#live", "live-tables", "live-resumable", "live-resume", "golf.invite"),
    menu=(
        MenuEntry(
            route="invite",
            label=_("Invite friends"),
            place="friends",
            icon="invite",
            about=_("Everyone on their own screen"),
        ),
    ),
    label=lambda _game: pgettext("played on several devices at once", "Live"),
    starts_unasked=True,
)
