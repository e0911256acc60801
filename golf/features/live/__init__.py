"""A game on several devices at once."""

from golf.session.feature import Feature, MenuEntry

FEATURE = Feature(
    name="live",
    routes=("invite", "company", "#live", "live-resume", "golf.invite"),
    menu=(MenuEntry(route="invite", label="Invite friends"),),
    label=lambda _: "Live",
    starts_unasked=True,
)
