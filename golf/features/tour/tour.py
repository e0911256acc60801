"""The tour: one match against each of the cast, at a rising level, each under rules that suit its character."""

from golf.bots.cast import Character, by_id
from golf.engine import house
from golf.engine.fields import Fields
from golf.engine.record import new_record
from golf.features.tour.mode import FINAL
from golf.session.session import Session
from golf.store.keeper import Keeper
from golf.store.saves import About
from golf.store.summaries import Summary
from golf.text import players, styles, words
from golf.text.language import _, ngettext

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
        length = [words.length(self.holes, 0).replace(" ", "\u00a0")] if with_length else []
        return " · ".join([words.LEVELS[self.level], self.title] + length)

    def introduction(self) -> str:
        return _("Next you play {name}.", name=self.rival.name) + " " + self.twist

    def profile(self) -> str:
        """For under the rival's name."""
        return styles.of(players.computer(self.rival, self.level)) + " " + self.twist

    def record(self, seed: str) -> "Json":
        seats = [players.person(), players.computer(self.rival, self.level)]
        return new_record(dict(self.keys, holes=self.holes), seats, seed)


def _of_preset(id: str, level: str, preset: str, twist: str, holes: int = 3) -> TourMatch:
    return TourMatch(
        id=id, level=level, title=words.PRESETS[preset], twist=twist, keys=house.preset(preset), holes=holes
    )


MATCHES = [
    _of_preset(
        "bramble", "beginner", "classic", _("When one of you has every card face up, the other gets one last turn.")
    ),
    TourMatch(
        id="juniper",
        level="beginner",
        title=_("Jokers"),
        twist=_("There are two jokers in the deck, and each counts −2."),
        keys={"jokers": 2},
    ),
    TourMatch(
        id="fern",
        level="casual",
        title=_("Negative Pairs"),
        twist=_("In this match, a pair of twos counts −4 instead of 0."),
        keys={"negative_pairs": True},
    ),
    _of_preset(
        "teasel", "casual", "speed", _("If you throw away the card you drew, you must turn up one of your own.")
    ),
    _of_preset(
        "tansy",
        "casual",
        "four-card",
        _("Your four cards stay hidden, and you peek at two. There are no pairs. Like your hand? Knock to finish."),
    ),
    TourMatch(
        id="moss",
        level="club",
        title=words.BONUSES["knock_penalty"],
        twist=_("If you go out and someone beats you, you get 10 more points."),
        keys={"knock_penalty": 10},
    ),
    _of_preset(
        "yarrow",
        "club",
        "eight-card",
        _("You have eight cards. Jokers count −5 and twos count 2. Two pairs of the same card take 10 off."),
    ),
    _of_preset("willow", "club", "nine-card", _("You have nine cards. Three of the same card in a column count 0.")),
    _of_preset(
        FINAL, "pro", "classic", _("No special rules: nine holes against a player who remembers every card."), holes=9
    ),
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
        return _("You have won the tour! You can play any match again.")
    if won:
        return ngettext(
            "You have won {count} match out of {all}.",
            "You have won {count} matches out of {all}.",
            won,
            all=len(MATCHES),
        )
    return _("Play nine animals, from easy to hard. Win or tie to meet the next one. Try as often as you like.")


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
