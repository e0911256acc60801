"""Makes and checks the shape of a `golf/1` record. Replaying it checks the moves."""

from golf.engine import cards, size
from golf.engine.errors import BadRecord, quote
from golf.engine.hole import MAX_MOVES
from golf.engine.rules import MIN_DECK, Rules
from golf.engine.seats import LEVELS, MAX_NAME, MAX_SEATS, MIN_SEATS, Seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from golf.engine.rules import Json
    from golf.engine.steps import Steps

FORMAT = "golf/1"

_FIELDS = ("format", "rules", "seats", "seed", "holes")
_CARDS = set(cards.pack(1, 1))
_MOST_CARDS = 1000


def new_record(
    rules: "Json", seats: list[Seat], seed: str, deals: list[str] | None = None, rules_name: str = ""
) -> "Json":
    """The record of a game that has not begun."""
    record: Json = {"format": FORMAT, "rules": rules, "seats": [seat.data() for seat in seats], "seed": seed}
    if deals:
        record["deals"] = deals
    if rules_name:
        record["rules_name"] = rules_name
    return record


class Record:
    """A record's parts, checked and copied."""

    def __init__(self, data: object) -> None:
        if not isinstance(data, dict):
            raise BadRecord(f"A record must be an object, not {quote(data)}")
        _check_format(data.get("format"))
        self.rules = Rules(data.get("rules", {}))
        self.seats = _seats(data.get("seats"), self.rules)
        self.seed = _text(data.get("seed", ""), '"seed"')
        holes = _list(data.get("holes", []), '"holes"')
        if len(holes) > self.rules.most_holes:
            limit = 'a game to a "target" stops at' if self.rules.target else 'the rule "holes" is'
            raise BadRecord(f"The record has {len(holes)} holes, but {limit} {self.rules.most_holes}")
        size.check_record(data)
        self._holes, self._deals = holes, _list(data.get("deals", []), '"deals"')
        self.holes: list[tuple[list[list[str]], list[str]]] = []
        self.deals: list[list[str]] = []
        # It is no part of play, so one that cannot be shown is passed over, and spoils nothing.
        name = data.get("rules_name")
        self.rules_name = name if isinstance(name, str) and len(name) <= MAX_NAME else ""
        # Fields that a later release adds are carried along, so that saving again loses nothing.
        self.extras = size.compact({key: value for key, value in data.items() if key not in _FIELDS})

    def read_play(self) -> "Steps[None]":
        """Fill in `holes` and `deals`, which may hold a megabyte of cards and moves."""
        for number, hole in enumerate(self._holes):
            self.holes.append((yield from _hole(hole, f"Hole {number + 1}")))
        for number, deal in enumerate(self._deals):
            self.deals.append(_shuffle(deal, '"deals"'))
            problem = cards.mismatch(self.deals[-1], self.rules.pack)
            if problem:
                raise BadRecord(f'Entry {number + 1} of "deals" is not the pack: {problem}')
            yield


def _check_format(name: object) -> None:
    if name == FORMAT:
        return
    if isinstance(name, str) and name.startswith("golf/") and name[5:].isdigit() and name[5] != "0":
        raise BadRecord(f"The format {quote(name)} is newer than this version of Golf, which reads {FORMAT}")
    raise BadRecord(f'This is not a Golf record: "format" must be "{FORMAT}", not {quote(name)}')


def _list(value: object, what: str) -> "list[Any]":
    if not isinstance(value, list):
        raise BadRecord(f"{what} must be a list, not {quote(value)}")
    return value


def _object(value: object, what: str, keys: tuple[str, ...]) -> "Json":
    if not isinstance(value, dict):
        raise BadRecord(f"{what} must be an object, not {quote(value)}")
    for key in value:
        if key not in keys:
            raise BadRecord(f"{what} has an unknown key, {quote(key)}")
    return value


def _text(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise BadRecord(f"{what} must be text, not {quote(value)}")
    try:
        value.encode()
    except UnicodeError:
        raise BadRecord(f"{what} is not valid Unicode") from None
    return value


def _seats(value: object, rules: Rules) -> list[Seat]:
    entries = _list(value, '"seats"')
    if not MIN_SEATS <= len(entries) <= MAX_SEATS:
        raise BadRecord(f'"seats" must list {MIN_SEATS} to {MAX_SEATS} seats, not {len(entries)}')
    needed = rules.decks_needed(len(entries))
    if rules.decks < needed:
        raise BadRecord(
            f'The rule "decks" must be at least {needed}: dealing {rules.layout.name} to {len(entries)} seats'
            f" has to leave {MIN_DECK} cards in the deck"
        )
    return [_seat(entry, f"Seat {number}") for number, entry in enumerate(entries)]


def _seat(value: object, where: str) -> Seat:
    seat = Seat.from_data(dict({"name": None}, **_object(value, where, ("name", "bot", "character"))))
    if len(_text(seat.name, f'{where}: "name"')) > MAX_NAME:
        raise BadRecord(f'{where}: "name" is limited to {MAX_NAME} characters')
    if seat.bot is not None and seat.bot not in LEVELS:
        raise BadRecord(f'{where}: "bot" must be one of {", ".join(LEVELS)}, not {quote(seat.bot)}')
    if seat.character is not None and len(_text(seat.character, f'{where}: "character"')) > MAX_NAME:
        raise BadRecord(f'{where}: "character" is limited to {MAX_NAME} characters')
    return seat


def _shuffle(value: object, where: str) -> list[str]:
    shuffle = _text(value, f"{where}: a shuffle").split(None, _MOST_CARDS)
    if len(shuffle) > _MOST_CARDS:
        raise BadRecord(f"{where}: a shuffle holds more cards than any pack")
    for card in shuffle:
        if card not in _CARDS:
            raise BadRecord(f"{where}: a shuffle holds {quote(card)}, which is not a card")
    return shuffle


def _hole(value: object, where: str) -> "Steps[tuple[list[list[str]], list[str]]]":
    hole, shuffles = _object(value, where, ("shuffles", "moves")), []
    moves = _text(hole.get("moves", ""), f'{where}: "moves"').split(None, MAX_MOVES)
    if len(moves) > MAX_MOVES:
        raise BadRecord(f"{where} has too many moves; a hole is limited to 5,000 moves")
    for text in _list(hole.get("shuffles", []), f'{where}: "shuffles"'):
        shuffles.append(_shuffle(text, where))
        yield
    yield
    return shuffles, moves
