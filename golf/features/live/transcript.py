"""A live game's finished holes, as every device collects them for its history."""

from golf.engine.errors import BadRecord
from golf.engine.fields import Fields
from golf.engine.game import Game
from golf.engine.seats import MAX_SEATS
from golf.features.live import checks
from golf.features.live.protocol import LONGEST_SEED, seed_hash
from golf.features.live.rooms import game_id
from golf.features.live.roster import MOST_HOLES, Roster
from golf.store.courses import short_hash
from golf.store.saves import About, Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json
    from golf.engine.steps import Steps

_LONGEST_SHUFFLE, _LONGEST_MOVES, _MOST_SHUFFLES = 700, 15_000, 300
_PUNCTUATION = 32  # characters of JSON round a hole


class Transcript(Fields):
    game: int  # its number at the table
    seat: int  # this device's
    started: str
    seed_hash: str  # as it was announced,
    seeded_from: int  # and the first hole that this seed dealt
    head: "Json"  # a record with no holes
    holes: "list[Json]"  # never changed in place
    seed: str | None  # comes with the last hole
    stood_in: list[int]  # the seats whose moves were not all their player's own

    def reseat(self, roster: Roster, seat: int) -> None:
        """Someone has taken over a seat, or corrected a name."""
        self.head, self.seat = roster.record(""), seat

    def follow(self, roster: Roster) -> None:
        """There is another dealer. Holes that it does not have leave this transcript, and stay in the history."""
        theirs = roster.holes_of(self.game)
        others = [hole for hole, digest in enumerate(self.digests()) if theirs[hole : hole + 1] != [digest]]
        if others:
            self.holes, self.seed = self.holes[: others[0]], None
        if self.game == roster.game and roster.has_begun:
            self.seed_hash, self.seeded_from = roster.seed_hash, roster.seeded_from

    def note_stand_ins(self, seats: list[int]) -> None:
        self.stood_in = sorted(set(self.stood_in + seats))

    def digests(self) -> list[str]:
        return [short_hash(hole["shuffles"][0] + hole["moves"])[:8] for hole in self.holes]

    def copy_holes(self, game: Game) -> None:
        """For the dealer, who has the game itself."""
        self.holes = game.record()["holes"][: len(game.scores())]
        self.seed = game.seed if game.over else None

    def data(self) -> "Json":
        return dict(self.__dict__)

    def excerpt(self, first: int, room: int) -> "Json":
        """The holes from this one on, or as many as fit in so many characters, but at least one."""
        holes = self.holes[first : first + max(1, _how_many_fit(self.holes[first:], room))]
        seed = self.seed if first + len(holes) == len(self.holes) else None
        return {"game": self.game, "first": first, "holes": holes, "seed": seed, "stood_in": self.stood_in}

    def last_excerpts(self, room: int) -> "list[Json]":
        """For whoever comes back, and so has the first holes already."""
        count = _how_many_fit(self.holes[::-1], room)
        return [self.excerpt(len(self.holes) - count, room)] if count else []

    def add_excerpts(self, excerpts: "list[Json]") -> None:
        """Those of this game, as `read_excerpt` gives them."""
        for excerpt in [each for each in excerpts if each["game"] == self.game]:
            self.note_stand_ins(excerpt["stood_in"])
            first = excerpt["first"]
            if first <= len(self.holes) and self.seed is None:
                self.holes = self.holes + excerpt["holes"][len(self.holes) - first : MOST_HOLES - first]
                self.seed = excerpt["seed"]

    def record(self) -> "Json":
        """The finished holes only, and no seed until the game is over."""
        record = dict(self.head, holes=self.holes, seed=self.seed)
        if self.seed is None:
            del record["seed"]
        return record

    def save(self, room: str) -> "Steps[Save]":
        """Raises BadRecord if the dealer has sent holes that cannot have been played."""
        game = yield from Game.opening(self.record())
        about = About(id=game_id(room, self.game), started=self.started, live=room, seat=self.seat)
        about.stood_in = self.seat in self.stood_in
        return Save(game, about)

    def is_fair(self) -> "Steps[bool]":
        """Once the game is over: whether the seed is the one that was announced, and made every shuffle since."""
        if seed_hash(self.seed or "") != self.seed_hash:
            return False
        unshuffled = [{"moves": hole["moves"]} for hole in self.holes[self.seeded_from :]]
        try:
            game = yield from Game.opening(dict(self.record(), holes=self.holes[: self.seeded_from] + unshuffled))
        except BadRecord:
            return False
        return bool(game.record()["holes"] == self.holes)


def new_transcript(roster: Roster, seat: int, started: str) -> Transcript:
    return Transcript(
        game=roster.game,
        seat=seat,
        started=started,
        seed_hash=roster.seed_hash,
        seeded_from=roster.seeded_from,
        head=roster.record(""),
        holes=[],
        seed=None,
        stood_in=[],
    )


def read_excerpt(value: object) -> "Json":
    excerpt = checks.fields(value)
    return {
        "game": checks.whole(excerpt.get("game")),
        "first": checks.whole(excerpt.get("first"), 0, MOST_HOLES),
        "holes": checks.items(excerpt.get("holes"), MOST_HOLES, read_hole),
        "seed": None if excerpt.get("seed") is None else checks.text(excerpt["seed"], LONGEST_SEED),
        "stood_in": checks.items(excerpt.get("stood_in"), MAX_SEATS, lambda seat: checks.whole(seat, 0, MAX_SEATS - 1)),
    }


def read_hole(value: object) -> "Json":
    hole = checks.fields(value)
    shuffles = checks.items(hole.get("shuffles"), _MOST_SHUFFLES, lambda each: checks.text(each, _LONGEST_SHUFFLE), 1)
    return {"shuffles": shuffles, "moves": checks.text(hole.get("moves"), _LONGEST_MOVES)}


def _how_many_fit(holes: "list[Json]", room: int) -> int:
    for count, hole in enumerate(holes):
        room -= _PUNCTUATION + len(hole["moves"]) + sum([len(shuffle) + 3 for shuffle in hole["shuffles"]])
        if room < 0:
            return count
    return len(holes)
