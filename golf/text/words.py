"""Cards and numbers in words."""

from golf.engine import house
from golf.engine.rules import Rules
from golf.engine.scoring import Line
from golf.text import names

PRESETS = {
    "classic": "Classic six-card",
    "four-card": "Four-card",
    "sudden-death": "Bicycle six-card",
    "speed": "Speed Golf",
    "eight-card": "Eight-card",
    "nine-card": "Nine-card",
    "ten-card": "Ten-card",
    house.HOUSE: "House rules",
}
LEVELS = {"beginner": "Beginner", "casual": "Casual", "club": "Club", "pro": "Pro"}

_RANKS = dict(zip("A23456789TJQKX", "ace two three four five six seven eight nine ten jack queen king joker".split()))
BONUSES = {
    "four_of_a_kind": "Four of a Kind",
    "six_of_a_kind": "Six of a Kind",
    "wolfpack": "Wolfpack",
    "blackjack": "Blackjack",
    "knock_penalty": "Knock Penalty",
    "knock_zero": "Good knock",
    "knock_bonus": "Knock Bonus",
    "low_bonus": "Underdog",
    "tie_penalty": "Tied Shame",
}
# For a bonus that adds points, or a penalty that takes them away: the sign that makes it so, and its name then.
_REVERSED = {
    "knock_penalty": (-1, "Beaten knock"),
    "knock_bonus": (1, "Knock cost"),
    "low_bonus": (1, "Lowest score"),
    "tie_penalty": (-1, "Tied score"),
}
_FAILED_KNOCKS = {"double": "Beaten, so doubled", "highest": "Raised to the highest", "both": "Lowest score added"}
_SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}


def rank_name(card: str) -> str:
    return _RANKS[card[0]]


def ranks(card: str) -> str:
    return rank_name(card) + ("es" if card[0] == "6" else "s")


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


def worth_on_card(card: str, points: int) -> str | None:
    """What a card counts, unless its rank says so. An ace is a one.

    >>> [worth_on_card(*card) for card in [("AS", 1), ("TH", 10), ("QH", 10), ("KD", 0), ("2C", 2), ("5C", 20)]]
    [None, None, '10', '0', None, '20']
    """
    return None if 1 <= points <= 10 and card[0] == "A23456789T"[points - 1] else number(points)


def card_value(points: int, match_worth: int | None = None) -> str:
    """
    >>> card_value(1), card_value(7), card_value(1, match_worth=0)
    ('+1 pt', '+7 pts', 'Match: 0 pts')
    """
    if match_worth is not None:
        return "Match: " + card_value(match_worth)
    return signed(points) + (" pt" if abs(points) == 1 else " pts")


def decimal(points: float, sign: str = "") -> str:
    return ("{:" + sign + ".1f}").format(round(points, 1) + 0.0).replace("-", "−")


def count(number: int) -> str:
    return ("no", "one", "two", "three", "four")[number]


def plural(count: int, noun: str) -> str:
    return f"{number(count)} {noun}{'' if abs(count) == 1 else 's'}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(items: list[str], last_joined_by: str = "and") -> str:
    return f" {last_joined_by} ".join([", ".join(items[:-1]), items[-1]]) if len(items) > 1 else "".join(items)


def short(name: str) -> str:
    """A name on its own. Among others, use `names.short_names`."""
    return names.short(name)


def ended(text: str, stop: str = ".") -> str:
    """A sentence whose last word may be a shortened name, which has ended it already."""
    return text if text.endswith("…") else text + stop


def match_of(cards: int) -> str:
    return "pair" if cards == 2 else "triple"


def match_name(line: Line) -> str:
    return match_of(len(line.slots))


def reversed_bonus(key: str, points: int) -> str:
    """A name for a rule whose usual name would be untrue at this amount, or ""."""
    return _REVERSED[key][1] if key in _REVERSED and points * _REVERSED[key][0] > 0 else ""


def bonus_name(line: Line, rules: Rules) -> str:
    name = _FAILED_KNOCKS[rules.failed_knock] if line.reason == "failed_knock" else BONUSES[line.reason]
    return reversed_bonus(line.reason, line.points) or name


def bonus_text(line: Line, rules: Rules) -> str:
    return f"{bonus_name(line, rules)} {signed(line.points)}"


def rules_title(rules: Rules, rules_name: str) -> str:
    return rules_name or PRESETS[house.preset_of(rules)]


def rules_and_length(rules: Rules, rules_name: str) -> str:
    return f"{rules_title(rules, rules_name)}, {length(rules.holes, rules.target)}"


def length(holes: int, target: int) -> str:
    return f"to {target} points" if target else plural(holes, "hole")
