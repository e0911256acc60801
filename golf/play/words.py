"""Cards, points and moves in words."""

from golf.engine import Game, View
from golf.engine.events import Event
from golf.engine.scoring import Line, total

SHORT_NAME = 14

_RANKS = dict(zip("A23456789TJQKX", "ace two three four five six seven eight nine ten jack queen king joker".split()))
_BONUSES = {
    "four_of_a_kind": "Four of a kind",
    "wolfpack": "Wolfpack",
    "blackjack": "Blackjack",
    "knock_penalty": "Knock penalty",
    "knock_bonus": "Knock bonus",
    "low_bonus": "Underdog",
    "tie_penalty": "Tied shame",
}
_SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}


def rank_name(card: str) -> str:
    return _RANKS[card[0]]


def card_name(card: str) -> str:
    return f"{rank_name(card)} of {_SUITS[card[1]]}" if card[1:] in _SUITS else rank_name(card)


def a_rank(card: str) -> str:
    return ("an " if card[0] in "A8" else "a ") + rank_name(card)


def index(card: str) -> str:
    return {"T": "10", "X": "Joker"}.get(card[0], card[0])


def number(points: float) -> str:
    return str(points).replace("-", "−")


def signed(points: int) -> str:
    return ("+" if points > 0 else "") + number(points)


def decimal(points: float, sign: str = "") -> str:
    return ("{:" + sign + ".1f}").format(round(points, 1) + 0.0).replace("-", "−")


def plural(count: int, noun: str) -> str:
    return f"{number(count)} {noun}{'' if abs(count) == 1 else 's'}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(items: list[str]) -> str:
    return " and ".join([", ".join(items[:-1]), items[-1]]) if len(items) > 1 else "".join(items)


def short(name: str) -> str:
    """A name that leaves room for the rest of a sentence."""
    return name if len(name) <= SHORT_NAME else name[: SHORT_NAME - 1].rstrip() + "…"


def match_name(line: Line) -> str:
    return "pair" if len(line.slots) == 2 else "triple"


def bonus_text(line: Line) -> str:
    return f"{_BONUSES[line.reason]} {signed(line.points)}"


def tell(event: Event, game: Game) -> str:
    """An event in a few words, or "" if it needs none."""
    name, place = short(game.seats[event.seat].name), game.rules.layout.place
    kind = event.kind
    if kind in ("drew", "took", "discarded"):
        return f"{name} {kind} {a_rank(event.card)}."
    if kind == "swapped":
        return f"{name} put {a_rank(event.card)} {place(event.slots[0])} and discarded {a_rank(event.other)}."
    if kind == "flipped":
        return f"{name} flipped {listed([f'{a_rank(c)} {place(s)}' for s, c in zip(event.slots, event.cards)])}."
    if kind == "matched":
        return " ".join([capital(match_name(line)) + "!" for line in event.lines])
    if kind == "scored":
        bonuses = [bonus_text(line) for line in event.lines if line.reason not in ("card", "match")]
        return f"{name} scored {number(total(event.lines))}{' with ' if bonuses else ''}{listed(bonuses)}."
    said = {
        "dealt": "{} dealt.",
        "reshuffled": "The discards were shuffled into a new deck.",
        "put_back": "{} put it back.",
        "passed": "{} passed.",
        "knocked": "{} knocked!",
        "went_out": "{} went out.",
    }
    return said.get(kind, "").format(name)


def result(game: Game) -> str:
    winners = [short(game.seats[seat].name) for seat in game.winners()]
    verb = "share the win" if len(winners) > 1 else "win" if winners == ["You"] else "wins"
    who = listed(winners) if len(winners) < 3 else plural(len(winners), "player")
    return f"{who} {verb} with {number(min(game.totals()))}!"


def prompt(game: Game, view: View) -> str:
    """What to do now."""
    if view.turn is None:
        if game.over:
            return result(game)
        scores = view.scores[-1]
        best = [short(seat.name) for seat, score in zip(game.seats, scores) if score == min(scores)]
        best = ["you" if name == "You" else name for name in best]
        return f"Hole {view.hole + 1} goes to {listed(best)}." if len(best) < 3 else f"Hole {view.hole + 1} is shared."
    seat = game.seats[view.turn]
    name, last = short(seat.name), view.knocker is not None
    if seat.bot:
        return f"{name} has one last turn…" if last else f"{name} is playing…"
    text = ("last turn! " + capital(_task(view))) if last else _task(view)
    several = sum([not other.bot for other in game.seats]) > 1
    return f"{name}: {text}" if several else capital(text)


def _task(view: View) -> str:
    if view.phase == "opening":
        turned = view.rules.layout.size - len(view.face_down(view.seat))
        left = view.rules.opening_flips - turned
        count = ("one", "two", "three")[left - 1]
        return f"turn up {count} more." if turned else f"turn up {count} of your cards."
    if view.phase == "draw":
        return "draw, take the discard or flip a card." if view.rules.flip_as_turn else "draw, or take the discard."
    if view.phase == "place":
        return "swap it in, or put it back." if view.taken else "swap it in, or discard it."
    return "flip a card, or pass." if "p" in view.legal_moves else "now flip a card."
