"""The tour: one match against each of the cast, at a rising level, each under rules that suit its character."""

from golf.bots.cast import Character, by_id
from golf.engine import house
from golf.engine.fields import Fields
from golf.engine.record import new_record
from golf.engine.seats import Seat
from golf.features.tour.mode import FINAL
from golf.session.session import Session
from golf.store.keeper import Keeper
from golf.store.saves import About
from golf.store.summaries import Summary
from golf.text import players, words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json

LOOKED_THROUGH = 30  # of the latest games, for tries at a match


class TourMatch(Fields):
    id: str  # its character's. It is stored, so it never changes
    level: str
    title: str  # of its rules
    twist: str  # what is new in them
    keys: "Json"
    holes: int = 3

    @property
    def rival(self) -> Character:
        return by_id(self.id)

    def terms(self, with_length: bool = False) -> str:
        length = [words.plural(self.holes, "hole").replace(" ", "\u00a0")] if with_length else []
        return " · ".join([words.LEVELS[self.level], self.title] + length)

    def introduction(self) -> str:
        return f"{self.rival.name} {self.rival.says}. {self.twist}"

    def record(self, seed: str) -> "Json":
        seats = [Seat(name=players.UNNAMED), players.computer(self.rival, self.level)]
        return new_record(dict(self.keys, holes=self.holes), seats, seed)


def _of_preset(id: str, level: str, preset: str, twist: str, holes: int = 3) -> TourMatch:
    return TourMatch(
        id=id, level=level, title=words.PRESETS[preset], twist=twist, keys=house.preset(preset), holes=holes
    )


MATCHES = [
    _of_preset("bramble", "beginner", "classic", "Once someone goes out, the other has one last turn."),
    TourMatch(
        id="juniper",
        level="beginner",
        title="Jokers",
        twist="Two jokers join the deck, and each counts −2.",
        keys={"jokers": 2},
    ),
    TourMatch(
        id="fern",
        level="casual",
        title="Negative Pairs",
        twist="A pair of twos counts −4 here, where it used to count 0.",
        keys={"negative_pairs": True},
    ),
    _of_preset("teasel", "casual", "speed", "If you throw away the card you drew, you must turn up one of your own."),
    _of_preset(
        "tansy",
        "casual",
        "four-card",
        "Your four cards stay face down, and you see two of them once. Nothing pairs. Knock when you like your hand.",
    ),
    TourMatch(
        id="moss",
        level="club",
        title="Knock Penalty",
        twist="Go out and be beaten, and 10 points are added to your score.",
        keys={"knock_penalty": 10},
    ),
    _of_preset(
        "yarrow",
        "club",
        "eight-card",
        "You have eight cards. Jokers count −5, twos count 2, and two pairs of one rank take 10 off.",
    ),
    _of_preset("willow", "club", "nine-card", "You have nine cards, and it takes three alike in a column to count 0."),
    _of_preset(FINAL, "pro", "classic", "No twists: a full round against a player who counts every card.", holes=9),
]


def after(id: str) -> TourMatch | None:
    """None after the final, and after a match that this release does not know."""
    return next((later for match, later in zip(MATCHES, MATCHES[1:]) if match.id == id), None)


def up_next(wins: list[str]) -> TourMatch | None:
    """The first match that is still to be won. It and those already won may be played."""
    return next((match for match in MATCHES if match.id not in wins), None)


def standing(wins: list[str]) -> str:
    won = len([match for match in MATCHES if match.id in wins])
    if won == len(MATCHES):
        return "You have won the tour. Any match can be played again."
    if won:
        return f"{won} of {len(MATCHES)} matches won."
    return "Nine matches, from Beginner to Pro. Win or tie one to open the next, in as many tries as you like."


def deal(match: TourMatch, session: Session, seed: str) -> None:
    session.deal(match.record(seed), About(tour=match.id))


def go_on(session: Session, seed: str) -> bool:
    """Deal another try at the match on the table, or after a win the next match. False if there is none."""
    save = session.save
    view = save.view()
    if view.seat not in view.winners():
        session.deal(save.same_table(seed), About(tour=save.about.tour))
        return True
    following = after(save.about.tour)
    if following:
        deal(following, session, seed)
    return bool(following)


async def latest_tries(keeper: Keeper) -> list[Summary]:
    """The newest first. Raises OSError."""
    return [game for game in keeper.unfiled() + await keeper.newest(LOOKED_THROUGH) if game.tour]


def unfinished(tries: list[Summary]) -> dict[str, str]:
    """For each match whose latest try was left unfinished, the id of that game."""
    latest = {game.tour: game for game in tries[::-1]}
    return {match: game.id for match, game in latest.items() if not game.over}
