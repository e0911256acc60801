"""The people and computers that fill a table's seats."""

from golf.bots.cast import Character, by_id, id_for_name
from golf.engine.seats import Seat
from golf.text import names
from golf.text.language import _, pgettext

# What a record holds in place of a name. These are codes, and `shown` puts them in the reader's language.
UNNAMED = "You"  # a person who has given none
SENDER = "Your friend"  # not for reading: that person, to whoever opens their link
_NUMBERED = "Player "  # and a seat's number: one of several such people
# The faces that a person can choose. Records hold these ids, so they never change.
PORTRAITS = ("cap", "curls", "plaits", "beard", "bun", "spikes", "scarf", "moustache", "bob", "visor", "shades")
# For people who have chosen none: enough for a full table, and first those that anyone might wear.
_SPARE_PORTRAITS = ("shades", "visor", "spikes", "curls", "bob", "cap", "plaits", "scarf")


def person(name: str = "") -> Seat:
    """A seat for somebody who gave this name, or none."""
    return Seat(name=name or UNNAMED, named=name == UNNAMED)


def spare_portraits(taken: list[str]) -> list[str]:
    return [face for face in _SPARE_PORTRAITS if face not in taken]


def numbered(seat: int) -> str:
    return _NUMBERED + str(seat + 1)


def is_unnamed(seat: "Seat | str") -> bool:
    """Such a person is spoken to, as "you". A link or a list of games keeps only the name."""
    return seat == UNNAMED if isinstance(seat, str) else seat.name == UNNAMED and not (seat.named or seat.bot)


def shown(seat: Seat) -> str:
    """Among others, use `full_names`."""
    if is_unnamed(seat):
        return pgettext("in place of a name", "You")
    return shown_name(seat.name)


def shown_name(name: str) -> str:
    """Of somebody other than the reader."""
    if name == SENDER:
        return _("Your friend")
    number = name[len(_NUMBERED) :]
    return _("Player {number}", number=number) if name.startswith(_NUMBERED) and number.isdigit() else name


def full_names(seats: list[Seat]) -> list[str]:
    """As they are shown: no two alike, whatever a record holds."""
    return names.distinct_names([shown(seat) for seat in seats])


def short_names(seats: list[Seat], most: int = names.SHORT) -> list[str]:
    return names.short_names([shown(seat) for seat in seats], most)


def short_name(seats: list[Seat], seat: int) -> str:
    """What a sentence calls this seat, and no other."""
    return short_names(seats)[seat]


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
