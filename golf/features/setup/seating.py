"""Who is to sit at the table."""

from golf.bots.cast import CAST, PLAIN, Character
from golf.engine.fields import Fields
from golf.engine.seats import Seat
from golf.session.options import DEFAULT_LEVEL
from golf.text import names, players


class Chair(Fields):
    """All that has been said of one seat. It is remembered while the seat is a person's, or is not at the table."""

    typed: str = ""  # with no name typed, the seat goes by `Seating.usual_name`
    level: str = ""  # "" for a person
    character: Character | None = None
    portrait: str | None = None  # a person's, once they have chosen. "" is the plain one


class Seating:
    def __init__(self, seats: list[Seat]) -> None:
        self.count = len(seats)
        self.chairs = [
            Chair(
                level=seat.bot or "",
                character=players.character_of(seat) if seat.bot else None,
                portrait=seat.portrait or None,
            )
            for seat in seats
        ]
        for number, seat in enumerate(seats):
            if seat.name != self.usual_name(number) and not players.is_unnamed(seat):
                self.chairs[number].typed = seat.name

    def usual_name(self, number: int) -> str:
        """As a record holds it."""
        chair = self.chairs[number]
        if chair.level and chair.character and chair.character.name:
            return chair.character.name
        people = [other for other in self.chairs[: self.count] if not other.level]
        return players.UNNAMED if people == [chair] else players.numbered(number)

    def name(self, number: int) -> str:
        return names.tidy(self.chairs[number].typed) or self.usual_name(number)

    def portrait(self, number: int) -> str:
        """Until they choose, the first person has the plain face, and each of the others has one that is free."""
        chosen = self.chairs[number].portrait
        if chosen is not None:
            return chosen
        before = [chair for chair in self.chairs[:number] if not chair.level]
        free = players.spare_portraits([chair.portrait or "" for chair in self.chairs[: self.count] if not chair.level])
        return free[len([chair for chair in before[1:] if chair.portrait is None])] if before else ""

    def seat(self, number: int) -> Seat:
        chair, name = self.chairs[number], self.name(number)
        if chair.level:
            return players.computer(chair.character or PLAIN, chair.level, name)
        seat = players.person(name) if names.tidy(chair.typed) else Seat(name=name)
        seat.portrait = self.portrait(number)
        return seat

    def seats(self) -> list[Seat]:
        return [self.seat(number) for number in range(self.count)]

    @property
    def level(self) -> str:
        """The computers' level if they share one, else ""."""
        return players.shared_level(self.seats())

    def set_count(self, count: int) -> None:
        level = self.level or DEFAULT_LEVEL
        while len(self.chairs) < count:
            self.chairs.append(Chair(level=level, character=self._free_character()))
        self.count = count

    def set_level(self, level: str) -> None:
        for chair in self.chairs:
            chair.level = chair.level and level

    def set_player(self, number: int, level: str) -> None:
        """A level makes the seat a computer's, and "" a person's."""
        chair = self.chairs[number]
        if level and not chair.character:
            chair.character = self._free_character()
        chair.level = level

    def _free_character(self) -> Character:
        """One that no chair has, if there is any, or else one that a person's chair has left idle."""
        taken = [each for each in CAST if any(names.are_alike(each.name, chair.typed) for chair in self.chairs)]
        playing = [chair.character for chair in self.chairs if chair.level]
        held = [chair.character for chair in self.chairs]
        free = [character for character in CAST if character not in playing and character not in taken]
        chosen = ([character for character in free if character not in held] + free + [PLAIN])[0]
        for chair in self.chairs:
            if chair.character is chosen and not chair.level:
                chair.character = None
        return chosen
