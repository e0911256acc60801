"""A live game's finished holes, as every device collects them for its history."""

from golf.engine.game import Game
from golf.engine.seats import MAX_SEATS
from golf.features.live import checks
from golf.features.live.protocol import LONGEST_SEED, Roster, seed_hash
from golf.store.positions import shuffles_to_keep
from golf.store.saves import About, Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json
    from golf.engine.steps import Steps

_ROOM_FOR_HOLES = 8000  # characters in one message, though a single hole may be longer
_LONGEST_SHUFFLE, _LONGEST_MOVES, _MOST_SHUFFLES = 700, 15_000, 300


class FinishedHoles:
    def __init__(self, roster: Roster, seat: int, started: str) -> None:
        self.game, self.seat, self.started = roster.game, seat, started
        self._seed_hash = roster.seed_hash  # as it was first announced
        self._head = roster.record("")
        self.holes: list[Json] = []
        self.seed: str | None = None  # comes with the last hole
        self.stood_in: list[int] = []  # the seats whose moves were not all their player's own

    def reseat(self, roster: Roster) -> None:
        """Someone has taken over a seat."""
        self._head = roster.record("")

    def note_stand_in(self, seat: int) -> None:
        self.stood_in = sorted(set(self.stood_in + [seat]))

    def extent(self) -> tuple[int, bool]:
        return len(self.holes), self.seed is not None

    def copy(self) -> "FinishedHoles":
        return FinishedHoles.from_data(self.data())

    def write_up(self, game: Game) -> None:
        """For the dealer, who has the game itself."""
        self.holes = game.record()["holes"][: len(game.scores())]
        self.seed = game.seed if game.over else None

    def pages(self, first: int) -> "Json":
        """The holes from this one on, or as many as one message has room for."""
        holes: list[Json] = []
        room = _ROOM_FOR_HOLES
        for hole in self.holes[first:]:
            room -= len(hole["moves"]) + sum([len(shuffle) for shuffle in hole["shuffles"]])
            if room < 0 and holes:
                break
            holes.append(hole)
        seed = self.seed if first + len(holes) == len(self.holes) else None
        return {"game": self.game, "first": first, "holes": holes, "seed": seed, "stood_in": self.stood_in}

    def add_pages(self, pages: "Json") -> None:
        first, holes = checks.whole(pages.get("first")), checks.items(pages.get("holes"), 99, _hole)
        seed = None if pages.get("seed") is None else checks.text(pages["seed"], LONGEST_SEED)
        for seat in checks.items(pages.get("stood_in", []), MAX_SEATS, lambda each: checks.whole(each, 0, MAX_SEATS)):
            self.note_stand_in(seat)
        if first <= len(self.holes) and self.seed is None:
            self.holes = self.holes + holes[len(self.holes) - first : 99 - first]
            self.seed = seed

    def record(self) -> "Json":
        """The finished holes only, and no seed until the game is over."""
        record = dict(self._head, holes=self.holes, seed=self.seed)
        if self.seed is None:
            del record["seed"]
        return record

    def save(self, room: str) -> "Steps[Save]":
        """Raises BadRecord if the dealer has sent holes that cannot have been played."""
        game = yield from Game.opening(self.record())
        about = About(id=self.id_at(room), started=self.started, live=room, seat=self.seat)
        about.stood_in = self.seat in self.stood_in
        return Save(game, about)

    def id_at(self, room: str) -> str:
        return f"live-{room}-{self.game}"

    def is_fair(self, save: Save) -> "Steps[bool]":
        """Once the game is over: whether the seed is the one that was announced, and made every shuffle."""
        if seed_hash(self.seed or "") != self._seed_hash:
            return False
        return not any((yield from shuffles_to_keep(save.record())))

    def data(self) -> "Json":
        return dict(self.__dict__)

    @classmethod
    def from_data(cls, data: "Json") -> "FinishedHoles":
        book = object.__new__(cls)
        for name in ("game", "seat", "started", "_seed_hash", "_head", "holes", "seed"):
            setattr(book, name, data[name])
        book.stood_in = data.get("stood_in", [])
        return book


def _hole(value: object) -> "Json":
    hole = checks.fields(value)
    shuffles = checks.items(hole.get("shuffles"), _MOST_SHUFFLES, lambda each: checks.text(each, _LONGEST_SHUFFLE), 1)
    return {"shuffles": shuffles, "moves": checks.text(hole.get("moves"), _LONGEST_MOVES)}
