"""Who sits at the table."""

from golf.engine.fields import Fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json

LEVELS = ("beginner", "casual", "club", "pro")
MAX_NAME = 40
MIN_SEATS, MAX_SEATS = 2, 8


class Seat(Fields):
    name: str
    bot: str | None = None  # a computer's level; None for a person
    character: str | None = None  # a computer's id in the cast, where the record gives one
    named: bool = False  # "You" is this person's own name, and not the sign that they have given none
    portrait: str = ""  # the id of the face that a person has chosen

    def data(self) -> "Json":
        data: Json = {"name": self.name}
        if self.bot:
            data["bot"] = self.bot
        if self.character is not None:
            data["character"] = self.character
        if self.named:
            data["named"] = True
        if self.portrait:
            data["portrait"] = self.portrait
        return data

    @classmethod
    def from_data(cls, data: "Json") -> "Seat":
        return cls(
            name=data["name"],
            bot=data.get("bot"),
            character=data.get("character"),
            named=data.get("named") is True,
            portrait=data.get("portrait", ""),
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Seat) and self.data() == other.data()

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return f"Seat({self.name!r}, {self.bot or 'person'})"

    def without_portrait(self) -> "Seat":
        seat = self.copy()
        seat.portrait = ""
        return seat


def home_seat(seats: list[Seat]) -> int:
    """The first person's seat: on one device, the games are theirs and they sit at the near edge."""
    return next((number for number, seat in enumerate(seats) if not seat.bot), 0)
