"""Makes and checks the shape of a `golf/1` record. Replaying it checks the moves."""

from golf.engine import cards, size
from golf.engine.errors import BadRecord, brief, quote
from golf.engine.hole import MAX_MOVES
from golf.engine.moves import MOST_SLOTS, every_move
from golf.engine.rules import MIN_DECK, Rules
from golf.engine.seats import LEVELS, MAX_NAME, MAX_SEATS, MIN_SEATS, Seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from golf.engine.rules import Json
    from golf.engine.steps import Steps

FORMAT = "golf/1"

_FIELDS = ("format", "rules", "seats", "seed", "holes")
_MOST_CARDS = 1000
_MOVES = {move.text.encode(): move.text for move in every_move(MOST_SLOTS)}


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
            raise BadRecord(f"A record must be an object, not {quote(data)}", "not_a_record", given=brief(data))
        _check_format(data.get("format"))
        self.rules = Rules(data.get("rules", {}))
        self.seats = _seats(data.get("seats"), self.rules)
        self.seed = _text(data.get("seed", ""), '"seed"', field="seed")
        holes = _list(data.get("holes", []), '"holes"', field="holes")
        if len(holes) > self.rules.most_holes:
            limit = 'a game to a "target" stops at' if self.rules.target else 'the rule "holes" is'
            says = f"The record has {len(holes)} holes, but {limit} {self.rules.most_holes}"
            raise BadRecord(says, "too_many_holes", found=len(holes), limit=self.rules.most_holes)
        size.check_record(data)
        self._holes, self._deals = holes, _list(data.get("deals", []), '"deals"', field="deals")
        self.holes: list[tuple[list[list[str]], list[str]]] = []
        self.deals: list[list[str]] = []
        # It is no part of play, so one that cannot be shown is passed over, and spoils nothing.
        name = data.get("rules_name")
        self.rules_name = name if isinstance(name, str) and len(name) <= MAX_NAME else ""
        # Fields that a later release adds are carried along, so that saving again loses nothing.
        self.extras = size.compact({key: value for key, value in data.items() if key not in _FIELDS})

    def read_play(self) -> "Steps[None]":
        """Fill in `holes` and `deals`, which may hold a megabyte of cards and moves."""
        known = {card.encode(): card for card in self.rules.cards.rank}
        for number, hole in enumerate(self._holes, 1):
            self.holes.append((yield from _hole(hole, number, known)))
        for number, deal in enumerate(self._deals, 1):
            self.deals.append(_shuffle(deal, known, '"deals"', field="deals", hole=number))
            claim = f'Entry {number} of "deals" is not the pack'
            problem = cards.mismatch(self.deals[-1], self.rules.pack, claim, hole=number, shuffle=1)
            if problem:
                raise problem
            yield


def _check_format(name: object) -> None:
    if name == FORMAT:
        return
    if isinstance(name, str) and name.startswith("golf/") and name[5:].isdigit() and name[5] != "0":
        says = f"The format {quote(name)} is newer than this version of Golf, which reads {FORMAT}"
        raise BadRecord(says, "newer_format", given=brief(name))
    says = f'This is not a Golf record: "format" must be "{FORMAT}", not {quote(name)}'
    raise BadRecord(says, "not_a_record", given=brief(name))


# In each of these, `what` names a value in English, and `where` does so in a refusal's details.
def _list(value: object, what: str, **where: object) -> "list[Any]":
    if not isinstance(value, list):
        says = f"{what} must be a list, not {quote(value)}"
        raise BadRecord(says, "wrong_type", wanted="list", given=brief(value), **where)
    return value


def _object(value: object, what: str, keys: tuple[str, ...], **where: object) -> "Json":
    if not isinstance(value, dict):
        says = f"{what} must be an object, not {quote(value)}"
        raise BadRecord(says, "wrong_type", wanted="object", given=brief(value), **where)
    for key in value:
        if key not in keys:
            raise BadRecord(f"{what} has an unknown key, {quote(key)}", "unknown_key", given=brief(key), **where)
    return value


def _text(value: object, what: str, **where: object) -> str:
    if not isinstance(value, str):
        says = f"{what} must be text, not {quote(value)}"
        raise BadRecord(says, "wrong_type", wanted="text", given=brief(value), **where)
    try:
        value.encode()
    except UnicodeError:
        raise BadRecord(f"{what} is not valid Unicode", "not_unicode", **where) from None
    return value


def _known_words(text: str, known: dict[bytes, str], most: int) -> list[str] | None:
    """The words of a text, if all are known. MicroPython makes bytes several times faster than strings."""
    try:
        return [known[word] for word in text.encode().split(None, most)]
    except KeyError:
        return None


def _shuffle(value: object, known: dict[bytes, str], what: str, **where: object) -> list[str]:
    text = _text(value, f"{what}: a shuffle", **where)
    sound = _known_words(text, known, _MOST_CARDS)
    shuffle = sound or text.split(None, _MOST_CARDS)
    if len(shuffle) > _MOST_CARDS:
        raise BadRecord(f"{what}: a shuffle holds more cards than any pack", "too_many_cards", **where)
    for card in () if sound else shuffle:
        if card.encode() not in known:
            says = f"{what}: a shuffle holds {quote(card)}, which is not a card"
            raise BadRecord(says, "not_a_card", given=brief(card), **where)
    return shuffle


def _seats(value: object, rules: Rules) -> list[Seat]:
    entries = _list(value, '"seats"', field="seats")
    if not MIN_SEATS <= len(entries) <= MAX_SEATS:
        says = f'"seats" must list {MIN_SEATS} to {MAX_SEATS} seats, not {len(entries)}'
        raise BadRecord(says, "seat_count", found=len(entries), low=MIN_SEATS, high=MAX_SEATS)
    check_deal(rules, len(entries))
    return [_seat(entry, number) for number, entry in enumerate(entries)]


def check_deal(rules: Rules, seats: int) -> None:
    """Refuse a pack that is too small for so many seats."""
    if len(rules.pack) >= rules.cards_needed(seats):
        return
    why = f"dealing {rules.layout.name} to {seats} seats has to leave {MIN_DECK} cards in the deck"
    if rules.cards.is_numbered:
        needed, found = rules.cards_needed(seats), len(rules.pack)
        says = f'The rule "pack" must have at least {needed} cards, not {found}: {why}'
        raise BadRecord(says, "pack_too_small", rule="pack", needed=needed, found=found, seats=seats)
    needed = rules.decks_needed(seats)
    says = f'The rule "decks" must be at least {needed}: {why}'
    raise BadRecord(says, "too_few_decks", rule="decks", needed=needed, seats=seats)


def _seat(value: object, number: int) -> Seat:
    data = _object(
        value, f"Seat {number}", ("name", "bot", "character", "named", "portrait"), field="seats", seat=number
    )
    seat = Seat.from_data(dict({"name": None}, **data))
    _check_name(seat.name, "name", number)
    if seat.bot is not None and seat.bot not in LEVELS:
        says = f'Seat {number}: "bot" must be one of {", ".join(LEVELS)}, not {quote(seat.bot)}'
        raise BadRecord(says, "unknown_level", seat=number, given=brief(seat.bot))
    if seat.character is not None:
        _check_name(seat.character, "character", number)
    _check_name(seat.portrait, "portrait", number)
    return seat


def _check_name(value: object, field: str, seat: int) -> None:
    what = f'Seat {seat}: "{field}"'
    if len(_text(value, what, field=field, seat=seat)) > MAX_NAME:
        says = f"{what} is limited to {MAX_NAME} characters"
        raise BadRecord(says, "name_too_long", field=field, seat=seat, limit=MAX_NAME)


def _hole(value: object, number: int, known: dict[bytes, str]) -> "Steps[tuple[list[list[str]], list[str]]]":
    what, shuffles = f"Hole {number}", []
    hole = _object(value, what, ("shuffles", "moves"), field="holes", hole=number)
    played = _text(hole.get("moves", ""), f'{what}: "moves"', field="moves", hole=number)
    moves = _known_words(played, _MOVES, MAX_MOVES) or played.split(None, MAX_MOVES)
    if len(moves) > MAX_MOVES:
        says = f"{what} has too many moves; a hole is limited to 5,000 moves"
        raise BadRecord(says, "too_many_moves", hole=number, limit=MAX_MOVES)
    for text in _list(hole.get("shuffles", []), f'{what}: "shuffles"', field="shuffles", hole=number):
        shuffles.append(_shuffle(text, known, what, field="shuffles", hole=number))
        yield
    yield
    return shuffles, moves
