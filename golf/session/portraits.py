"""The face that the player has chosen goes with them to every new game."""

from golf.engine.seats import Seat, home_seat
from golf.store.settings import Settings
from golf.text.players import PORTRAITS


def own_portrait(settings: Settings) -> str:
    chosen = settings.portrait.reread()
    return chosen if chosen in PORTRAITS else ""


def give_portrait(seats: list[Seat], settings: Settings) -> None:
    """To the person at the near edge."""
    own = seats[home_seat(seats)]
    if not own.bot:
        own.portrait = own_portrait(settings)
