"""How the deck changes hands: who may take it, who gives way, and what the next `Dealer` or `Guest` starts from."""

from golf.engine import jsontext
from golf.engine.game import Game
from golf.engine.view import View
from golf.features.live import checks, protocol
from golf.features.live.bulletin import Bulletin
from golf.features.live.protocol import Wish
from golf.features.live.roster import Roster
from golf.features.live.transcript import Transcript, read_hole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json

_MOST_CLAIMS, _MOST_TRUSTED = 4, 16


class OtherDealers:
    """The devices that deal at this link, or may come to, apart from this device's own dealer."""

    def __init__(self, trusted: list[str]) -> None:
        self.trusted = trusted  # the keys that have had a seat here, or that a seated device follows
        self._claims: list[Bulletin] = []  # to follow if the dealer turns out to be gone

    def trust(self, keys: list[str]) -> None:
        self.trusted = (self.trusted + [key for key in keys if key not in self.trusted])[-_MOST_TRUSTED:]

    def may_deal(self, key: str, ours: Roster | None) -> bool:
        """Before the start anyone with the link could have a seat. After it, only a player can take the deck."""
        return not ours or (key not in ours.refused and (not ours.has_begun or key in ours.keys + self.trusted))

    def note_claim(self, bulletin: Bulletin) -> None:
        others = [claim for claim in self._claims if claim.roster.dealer != bulletin.roster.dealer]
        self._claims = others[-_MOST_CLAIMS:] + [bulletin]

    def take_claim(self, ours: Roster | None, is_newcomer: bool, has_lost_dealer: bool) -> Bulletin | None:
        """A guest follows its dealer's heir. It follows any other only if it has lost its dealer, or never had one."""
        self._claims = [claim for claim in self._claims if not ours or claim.roster.rank > ours.rank]
        for claim in sorted(self._claims, key=lambda each: each.roster.rank)[::-1]:
            key = claim.roster.dealer
            if is_newcomer or (ours and key == ours.heir) or (has_lost_dealer and self.may_deal(key, ours)):
                self._claims.remove(claim)
                return claim
        return None


def must_give_way(ours: Roster, devices: int, rival: Bulletin) -> bool:
    """To a higher rank, unless more devices play at this table, or as many and it has gone further."""
    theirs = rival.roster
    is_ahead = (devices, ours.game, len(ours.holes)) > (rival.devices, theirs.game, len(theirs.holes))
    return theirs.rank > ours.rank and (theirs.dealer == ours.heir or not is_ahead)


def give_way(ours: Roster, theirs: Roster, transcripts: list[Transcript], views: list[View]) -> "Json":
    """The dealer becomes a guest, with no deck. Finished holes that the other table lacks are in its history."""
    own = [ours.seats[seat] for seat in ours.seats_of(ours.dealer)]
    names = [seat.name for seat in own] if theirs.has_begun else []
    return {
        "dealer": ours.dealer,
        "wish": Wish(number=theirs.granted.get(ours.dealer, 0), names=names, portrait=own[0].portrait).data(),
        "roster": ours.data(),
        "views": [view.data() for view in views],
        "transcripts": [each.data() for each in transcripts],
    }


def deck_for_heir(roster: Roster, seed: str, game: Game | None) -> str:
    return jsontext.dumps({"seed": seed, "holes": game.record()["holes"][len(roster.holes) :] if game else []})


def inherit(roster: Roster, key: str, transcripts: list[Transcript], deck: "Json") -> "Json":
    """The dealer has handed over the seed and the hole in play, which goes on. Raises Malformed."""
    seed = checks.text(deck.get("seed"), protocol.LONGEST_SEED)
    return _dealers_data(_next_term(roster, key), transcripts, seed, checks.items(deck.get("holes"), 1, read_hole))


def carry_on(roster: Roster, key: str, transcripts: list[Transcript], new_seed: str, view: View | None) -> "Json":
    """The dealer has vanished with the deck. The finished holes stand, and an unfinished one is dealt afresh."""
    roster, transcripts = _next_term(roster, key), [each.copy() for each in transcripts]
    latest = transcripts[-1] if roster.has_begun else None
    if latest and latest.seed is not None:
        return _dealers_data(roster, transcripts, latest.seed, [])
    roster.seed_hash, roster.seeded_from = protocol.seed_hash(new_seed), len(latest.holes) if latest else 0
    if latest:
        latest.follow(roster)
    is_between_holes = view and view.turn is None and len(view.scores) == roster.seeded_from
    return _dealers_data(roster, transcripts, new_seed, [] if is_between_holes else [{}])


def move_dealers_seat(roster: Roster, key: str, transcripts: list[Transcript], new_seed: str) -> "Json":
    """Before the start, the one who invited has opened the link in another browser."""
    roster = roster.copy()
    roster.keys = [key if holder == roster.dealer else holder for holder in roster.keys]
    roster.dealer = key
    return carry_on(roster, key, transcripts, new_seed, None)


def _next_term(roster: Roster, key: str) -> Roster:
    """A computer keeps the last dealer's seats."""
    roster = roster.copy()
    for seat in roster.seats_of(roster.dealer):
        roster.presence[seat] = "stand-in" if roster.has_begun else "away"
    for seat in roster.seats_of(key):
        roster.presence[seat] = "here"
    roster.dealer, roster.term, roster.heir = key, roster.term + 1, ""
    return roster


def _dealers_data(roster: Roster, transcripts: list[Transcript], seed: str, unfinished: "list[Json]") -> "Json":
    record = dict(roster.record(seed), holes=transcripts[-1].holes + unfinished) if roster.has_begun else None
    if record and (unfinished or not record["holes"]):
        roster.ready = []
    kept = [each.data() for each in transcripts]
    return {"roster": roster.data(), "seed": seed, "record": record, "transcripts": kept}
