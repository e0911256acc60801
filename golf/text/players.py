"""The people and computers that fill a table's seats."""

from golf.bots.cast import Character, by_id, id_for_name
from golf.engine.seats import Seat
from golf.text import names

UNNAMED = "You"  # the name in a record of a person who has given none
SENDER = "Your friend"  # that person, to whoever opens their link


def is_unnamed(name: str) -> bool:
    return name == UNNAMED


def full_names(seats: list[Seat]) -> list[str]:
    """As they are shown: no two alike, whatever a record holds."""
    return names.distinct_names([seat.name for seat in seats])


def short_name(seats: list[Seat], seat: int) -> str:
    """What a sentence calls this seat, and no other."""
    return names.short_names([each.name for each in seats])[seat]


def character_of(seat: Seat) -> Character:
    """A record leaves the id out where the seat has a name that implies it."""
    return by_id(id_for_name(seat.name) if seat.character is None else seat.character)


def computer(character: Character, level: str, name: str | None = None) -> Seat:
    """A seat for one of the cast, under its own name or another."""
    name = character.name if name is None else name
    return Seat(name=name, bot=level, character=None if id_for_name(name) == character.id else character.id)


def people(seats: list[Seat]) -> list[int]:
    return [number for number, seat in enumerate(seats) if not seat.bot]


def shared_level(seats: list[Seat]) -> str:
    """The computers' level if they all have the same, else ""."""
    levels = {seat.bot for seat in seats if seat.bot}
    return levels.pop() if len(levels) == 1 else ""
