"""The daily round: the same three holes for everyone on a calendar date."""

from golf.features.daily.mode import DailyMode, number
from golf.session.feature import Feature, MenuEntry
from golf.text.dates import is_date
from golf.text.language import _

FEATURE = Feature(
    name="daily",
    routes=("daily", "#daily", "play-today", "offer-today", "daily-result", "daily-complete", "daily-status"),
    menu=(MenuEntry(route="daily", label=_("Today"), place="top", icon="calendar", status_route="daily-status"),),
    mode=DailyMode,
    label=lambda game: _("Daily {number}", number=number(game.daily)) if is_date(game.daily) else _("Daily round"),
    switch="daily",
    starts_unasked=True,
)
