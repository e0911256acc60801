"""What the menu says of today's round."""

from golf.features.daily.streak import Days
from golf.session.feature import MenuStatus
from golf.text.dates import day_number
from golf.text.language import _


def menu_status(days: Days, today: str) -> MenuStatus:
    streak = days.in_a_row(today)
    if days.up_to(today):
        return MenuStatus(about=_("Done! Come back tomorrow"), streak=streak)
    is_begun = day_number(today) in days.unfinished
    about = _("Finish today’s round") if is_begun else _("Three holes, the same for everyone")
    return MenuStatus(about=about, is_waiting=True, streak=streak)
