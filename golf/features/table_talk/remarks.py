"""What the computer players say, now and then. They speak only of what the whole table has seen."""

from golf.engine.events import Event
from golf.engine.fields import Fields
from golf.engine.view import View
from golf.text.language import pgettext
from golf.text.players import character_of

MOST_A_HOLE = 3
ROUNDS_APART = 2  # a pair is too common to be worth a word every time
BAD_HOLE = 12  # points worse than the hole's best

_OCCASIONS = ("pair", "gift", "knock", "loss")
# Translators: what a computer player says, each in its own manner. There is room for about a dozen letters.
_VOICES = {
    "fern": (
        pgettext("made a pair", "Got you!"),
        pgettext("took a good card", "For me?"),
        pgettext("somebody went out", "So soon?"),
        pgettext("lost badly", "Bother."),
    ),
    "bramble": (
        pgettext("made a pair", "Snap!"),
        pgettext("took a good card", "Ooh, thanks!"),
        pgettext("somebody went out", "Hey, wait!"),
        pgettext("lost badly", "Oops."),
    ),
    "moss": (
        pgettext("made a pair", "In good time."),
        pgettext("took a good card", "How kind."),
        pgettext("somebody went out", "Why hurry?"),
        pgettext("lost badly", "Ah, well."),
    ),
    "tansy": (
        pgettext("made a pair", "Shiny!"),
        pgettext("took a good card", "Mine!"),
        pgettext("somebody went out", "Not yet!"),
        pgettext("lost badly", "Oh, feathers!"),
    ),
    "juniper": (
        pgettext("made a pair", "I knew it."),
        pgettext("took a good card", "Thanks, pal."),
        pgettext("somebody went out", "Bold."),
        pgettext("lost badly", "Worth a try."),
    ),
    "sorrel": (
        pgettext("made a pair", "As planned."),
        pgettext("took a good card", "Thank you."),
        pgettext("somebody went out", "Noted."),
        pgettext("lost badly", "How odd."),
    ),
    "teasel": (
        pgettext("made a pair", "Ha!"),
        pgettext("took a good card", "I’ll have that."),
        pgettext("somebody went out", "Oh, prickles!"),
        pgettext("lost badly", "Ouch."),
    ),
    "willow": (
        pgettext("made a pair", "At last."),
        pgettext("took a good card", "Too kind."),
        pgettext("somebody went out", "Already?"),
        pgettext("lost badly", "Sigh."),
    ),
    "yarrow": (
        pgettext("made a pair", "Splash!"),
        pgettext("took a good card", "Lovely!"),
        pgettext("somebody went out", "Beat me to it!"),
        pgettext("lost badly", "Sunk."),
    ),
}
_PLAIN_VOICE = (
    pgettext("made a pair", "A match!"),
    pgettext("took a good card", "Thank you!"),
    pgettext("somebody went out", "Already?"),
    pgettext("lost badly", "Oh dear."),
)


class Remark(Fields):
    seat: int
    occasion: str
    text: str


class Remarks:
    def __init__(self) -> None:
        self._hole: object = None
        self._made: list[int] = []  # the turn of each remark in this hole

    def on(self, event: Event, view: View) -> Remark | None:
        """Pass a "scored" event only once the tally has been shown."""
        if event.kind == "dealt" or view.hole != self._hole:
            self._hole, self._made = view.hole, []
        found = _speaker(event.seen_by(None), view)
        if not found or not view.seats[found[0]].bot:
            return None
        seat, occasion = found
        pause = ROUNDS_APART * len(view.seats) if occasion == "pair" else 1
        is_too_soon = self._made and view.turns_played - self._made[-1] < pause
        if occasion != "loss" and (is_too_soon or len(self._made) >= MOST_A_HOLE - 1):
            return None
        self._made.append(view.turns_played)
        voice = _VOICES.get(character_of(view.seats[seat]).id, _PLAIN_VOICE)
        return Remark(seat=seat, occasion=occasion, text=voice[_OCCASIONS.index(occasion)])


def _speaker(event: Event, view: View) -> tuple[int, str] | None:
    if event.kind == "scored":
        return None if view.over else _loser(view.scores[-1])
    if view.turn is None:  # the tally is about to begin
        return None
    if event.kind == "matched" and sum([line.points for line in event.lines]) < 0:
        return event.seat, "pair"
    if event.kind == "took" and view.rules.points[event.card] <= 0 and _last_thrown_by_a_person(view):
        return event.seat, "gift"
    if event.kind == "went_out" and not view.seats[event.seat].bot:
        return view.turn, "knock"
    return None


def _last_thrown_by_a_person(view: View) -> bool:
    throwers = [event.seat for event in view.log if event.kind in ("swapped", "discarded")]
    return bool(throwers) and not view.seats[throwers[-1]].bot


def _loser(scores: list[int]) -> tuple[int, str] | None:
    worst = max(scores)
    return (scores.index(worst), "loss") if scores.count(worst) == 1 and worst - min(scores) >= BAD_HOLE else None
