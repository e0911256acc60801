"""The tour: a match against each of the cast, at a rising level."""

from golf.features.tour.mode import TITLE, TourMode
from golf.session.feature import Feature, MenuEntry
from golf.text.language import _

FEATURE = Feature(
    name="tour",
    routes=("tour", "next-match"),
    menu=(
        MenuEntry(
            route="tour", label=_("The tour"), place="progress", icon="cup", about=_("Beat the animals, one by one")
        ),
    ),
    mode=TourMode,
    label=lambda _game: TITLE,
    is_offered=lambda address: not address.is_framed and not address.is_locked,
)
