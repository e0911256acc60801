"""The guided hole: its stacked deal, each move that the learner is asked for, and the teacher's own moves."""

from golf.bots.cast import by_id
from golf.engine.fields import Fields
from golf.engine.record import new_record
from golf.engine.rules import Rules
from golf.engine.view import View
from golf.text import formats, players
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json

LEARNER, TEACHER = 0, by_id("fern")
TIPS_COVERED = ["aim", "draw", "place", "pair"]
# The learner's hand, the teacher's, the first discard, and the top of the deck.
_STACK = "9H 3C JD 8S QC 7D  5S 6D 4C TH KS 8D  JC  9S 4H 3D QH JS 2H AC AS TD".split()
TEACHERS_MOVES = "f0 f1  d s4  d s3  d x  d s2  d x".split()


class Step(Fields):
    move: str
    asks: str
    then: str = ""  # said from the move until the next step. With none, what was asked stays


# Translators: the teacher's words in the guided hole. There is room for about 100 letters.
WELCOME = _("Let’s play one hole together. A hole is one deal of the cards.")
STEPS = [
    Step(move="f0", asks=_("In Golf, the lowest score wins. Tap the glowing card to turn it up.")),
    Step(
        move="f1",
        asks=_("A nine counts 9 points. Everyone starts with two cards up, so turn up one more."),
        then=_("Good. Now I turn up two of mine."),
    ),
    Step(move="d", asks=_("Your turn! Tap the deck to draw a new card.")),
    Step(
        move="s3",
        asks=_("Another nine! Put it under your first one. Two of the same, one above the other, count 0."),
        then=_("A pair! Those two nines now count 0."),
    ),
    Step(move="t", asks=_("I threw away a king, and kings count 0! Tap the discard pile to take it.")),
    Step(move="s4", asks=_("Swap it for this hidden card."), then=_("Lovely. That hidden queen was 10 points.")),
    Step(move="d", asks=_("You do not want what I threw away. Tap the deck.")),
    Step(
        move="x",
        asks=_("Ouch, a queen. Queens and jacks count 10. Tap the discard pile to throw it away."),
        then=_("Good riddance!"),
    ),
    Step(move="d", asks=_("Try the deck again.")),
    Step(
        move="s2",
        asks=_("A two is the best card of all: it takes 2 points off! Swap it in."),
        then=_("Only one hidden card left."),
    ),
    Step(move="d", asks=_("When all your cards are face up, you have finished. Take one more.")),
    Step(
        move="s5",
        asks=_("An ace counts just 1. Swap it for your last hidden card."),
        then=_("You finished first. That is called going out. I get one last turn."),
    ),
]
COUNTING = _("Now we turn up every card and count.")


def record() -> "Json":
    rules: Json = {"holes": 1}
    deal = _STACK + [card for card in Rules(rules).pack if card not in _STACK]
    return new_record(rules, [players.person(), players.computer(TEACHER, "beginner")], "", [" ".join(deal)])


def verdict(view: View) -> str:
    own, teachers = [formats.number(total) for total in view.totals()]
    return _("You scored {own} and I scored {mine}. Lowest wins, so you win! You are ready.", own=own, mine=teachers)
