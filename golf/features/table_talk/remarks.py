"""What the computer players say, now and then. They speak only of what the whole table has seen."""

from golf.engine.events import Event
from golf.engine.fields import Fields
from golf.engine.view import View
from golf.text.players import character_of

MOST_A_HOLE = 3
ROUNDS_APART = 2  # a pair is too common to be worth a word every time
BAD_HOLE = 12  # points worse than the hole's best

_OCCASIONS = ("pair", "gift", "knock", "loss")
# For each of those. A name plate has room for about a dozen letters.
_VOICES = {
    "fern": ("Got you!", "For me?", "So soon?", "Bother."),
    "bramble": ("Snap!", "Ooh, ta!", "Hey, wait!", "Oops."),
    "moss": ("In good time.", "How kind.", "Why hurry?", "Ah, well."),
    "tansy": ("Shiny!", "Mine!", "Not yet!", "Ruffled."),
    "juniper": ("I knew it.", "Much obliged.", "Bold.", "Worth a try."),
    "sorrel": ("As planned.", "Thank you.", "Noted.", "Most irregular."),
    "teasel": ("Ha!", "I’ll have that.", "Oh, prickles!", "Ouch."),
    "willow": ("At last.", "Too kind.", "Already?", "Sigh."),
    "yarrow": ("Splash!", "Lovely!", "Beat me to it!", "Sunk."),
}
_PLAIN_VOICE = ("A match!", "Thank you!", "Already?", "Oh dear.")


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
