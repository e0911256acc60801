"""The tour: a match against each of the cast, at a rising level."""

from golf.features.tour.mode import TITLE, TourMode
from golf.session.feature import Feature, MenuEntry

FEATURE = Feature(
    name="tour",
    routes=("tour", "next-match"),
    menu=(MenuEntry(route="tour", label="The tour"),),
    mode=TourMode,
    label=lambda _: TITLE,
    is_offered=lambda address: not address.is_framed and not address.is_locked,
)
