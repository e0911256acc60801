"""How a guest becomes the dealer. Each function gives the data that a `Dealer` starts from."""

from golf.features.live import checks, protocol
from golf.features.live.finished_holes import FinishedHoles, read_hole
from golf.features.live.roster import Roster

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json


def inherit(roster: Roster, key: str, books: list[FinishedHoles], deck: "Json") -> "Json":
    """The dealer has handed over the seed and the hole in play, which goes on. Raises Malformed."""
    seed = checks.text(deck.get("seed"), protocol.LONGEST_SEED)
    return _dealers_data(_under(roster, key), books, seed, checks.items(deck.get("holes"), 1, read_hole))


def carry_on(roster: Roster, key: str, books: list[FinishedHoles], new_seed: str, was_in_a_hole: bool) -> "Json":
    """The dealer has vanished with the deck. The finished holes stand, and an unfinished one is dealt afresh."""
    roster, book = _under(roster, key), books[-1] if roster.has_begun else None
    if book and book.seed is not None:
        return _dealers_data(roster, books, book.seed, [])
    roster.seed_hash, roster.seeded_from = protocol.seed_hash(new_seed), len(book.holes) if book else 0
    if book:
        book.follow(roster)
    return _dealers_data(roster, books, new_seed, [{}] if was_in_a_hole else [])


def move_dealers_seat(roster: Roster, key: str, books: list[FinishedHoles], new_seed: str) -> "Json":
    """Before the start, the one who invited has opened the link in another browser."""
    roster = Roster.from_data(roster.data())
    for seat in roster.seats_of(roster.dealer):
        roster.keys[seat] = key
    roster.dealer = key
    return carry_on(roster, key, books, new_seed, was_in_a_hole=False)


def _under(roster: Roster, key: str) -> Roster:
    """A computer keeps the last dealer's seats."""
    roster = Roster.from_data(roster.data())
    for seat in roster.seats_of(roster.dealer):
        roster.presence[seat] = "stand-in" if roster.has_begun else "away"
    for seat in roster.seats_of(key):
        roster.presence[seat] = "here"
    roster.dealer, roster.term, roster.heir = key, roster.term + 1, ""
    return roster


def _dealers_data(roster: Roster, books: list[FinishedHoles], seed: str, unfinished: "list[Json]") -> "Json":
    record = dict(roster.record(seed), holes=books[-1].holes + unfinished) if roster.has_begun else None
    if record and (unfinished or not record["holes"]):
        roster.ready = []
    return {"roster": roster.data(), "seed": seed, "record": record, "books": [book.data() for book in books]}
