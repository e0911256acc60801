"""Cards, places and scores in words."""

from golf.engine import house
from golf.engine.layouts import Layout
from golf.engine.pack import is_number, rank_of, suit_of
from golf.engine.rules import Rules
from golf.engine.scoring import Line
from golf.text import formats
from golf.text import ranks as _ranks
from golf.text.language import _, ngettext, pgettext

PRESETS = {
    "classic": _("Classic six-card"),
    "four-card": _("Four-card"),
    # Translators: Bicycle is a maker of playing cards, which prints these rules.
    "sudden-death": _("Bicycle six-card"),
    "speed": _("Speed Golf"),
    "eight-card": _("Eight-card"),
    "nine-card": _("Nine-card"),
    "ten-card": _("Ten-card"),
    "twelve-card": _("Twelve-card"),
    house.HOUSE: _("House rules"),
}
LEVELS = {
    "beginner": pgettext("level", "Beginner"),
    "casual": pgettext("level", "Casual"),
    "club": pgettext("level", "Club"),
    "pro": pgettext("level", "Pro"),
}
# Translators: the names of house rules that add or take away points.
BONUSES = {
    "four_of_a_kind": _("Four of a Kind"),
    "six_of_a_kind": _("Six of a Kind"),
    "wolfpack": _("Wolfpack"),
    "blackjack": _("Blackjack"),
    "knock_penalty": _("Knock Penalty"),
    "knock_zero": _("Out and unbeaten"),
    "knock_bonus": _("Knock Bonus"),
    "low_bonus": _("Underdog"),
    "tie_penalty": _("Tied Shame"),
}
# For a bonus that adds points, or a penalty that takes them away: the sign that makes it so, and its name then.
_REVERSED = {
    "knock_penalty": (-1, _("Out and beaten")),
    "knock_bonus": (1, _("Cost of going out")),
    "low_bonus": (1, _("Lowest score")),
    "tie_penalty": (-1, _("Tied score")),
}
_FAILED_KNOCKS = {
    "double": _("Beaten, so doubled"),
    "highest": _("Raised to the highest"),
    "both": _("Lowest score added"),
}
# Translators: where a card lies in a hand. It stands alone, or after a card: "your top left card".
_PLACES = {
    ("top", "left"): _("top left"),
    ("top", "centre_left"): _("top centre left"),
    ("top", "centre"): _("top centre"),
    ("top", "centre_right"): _("top centre right"),
    ("top", "right"): _("top right"),
    ("middle", "left"): _("middle left"),
    ("middle", "centre_left"): _("middle centre left"),
    ("middle", "centre"): _("middle centre"),
    ("middle", "centre_right"): _("middle centre right"),
    ("middle", "right"): _("middle right"),
    ("bottom", "left"): _("bottom left"),
    ("bottom", "centre_left"): _("bottom centre left"),
    ("bottom", "centre"): _("bottom centre"),
    ("bottom", "centre_right"): _("bottom centre right"),
    ("bottom", "right"): _("bottom right"),
}
# Translators: the one capital in this card's corner, as packs in your country print it. The scorepad takes it as a key.
LETTERS = {
    "A": pgettext("card letter: ace", "A"),
    "J": pgettext("card letter: jack", "J"),
    "Q": pgettext("card letter: queen", "Q"),
    "K": pgettext("card letter: king", "K"),
}
# Translators: a joker's corner, which has room for two narrow letters.
JOKER_CORNER = pgettext("joker", "Jk")
_INDICES = dict(LETTERS, T="10", X=pgettext("rank", "Joker"))


def _of_rank(phrases: tuple[str, ...], card: str) -> str:
    return phrases[_ranks.ORDER.index(rank_of(card))]


def _of_card(phrases: tuple[str, ...], of_number: str, card: str) -> str:
    return of_number.format(number=index(card)) if is_number(card) else _of_rank(phrases, card)


def rank_name(card: str) -> str:
    """With no article, for a label. A sentence takes one of the four below."""
    return _of_card(_ranks.BARE, "{number}", card)


def a_rank(card: str) -> str:
    """As an object: Ann drew "a seven"."""
    return _of_card(_ranks.A, _ranks.AN_NUMBER if card in _ranks.TAKE_AN else _ranks.A_NUMBER, card)


def the_rank(card: str) -> str:
    """As an object: take "the seven"."""
    return _of_card(_ranks.THE, _ranks.THE_NUMBER, card)


def your_rank(card: str) -> str:
    """As an object: replace "your seven"."""
    return _of_card(_ranks.YOUR, _ranks.YOUR_NUMBER, card)


def the_rank_as_subject(card: str) -> str:
    """Or in a comparison. It has no capital, so it cannot open a sentence."""
    return _of_card(_ranks.THE_AS_SUBJECT, _ranks.THE_AS_SUBJECT_NUMBER, card)


def ranks(card: str) -> str:
    return _of_card(_ranks.PLURAL, _ranks.PLURAL_NUMBER, card)


def ranks_title(card: str) -> str:
    """Of a playing card or its rank."""
    return _of_rank(_ranks.PLURAL_TITLE, card)


def colour_title(card: str) -> str:
    """This card and the other of its rank and colour."""
    return _of_rank(_ranks.RED if suit_of(card) in ("H", "D") else _ranks.BLACK, card)


def card_name(card: str) -> str:
    return _with_suit(rank_name(card), suit_of(card))


def card_title(card: str) -> str:
    return _with_suit(_of_rank(_ranks.TITLE, card), suit_of(card))


def _with_suit(rank: str, suit: str) -> str:
    if suit == "S":
        return _("{rank} of spades", rank=rank)
    if suit == "H":
        return _("{rank} of hearts", rank=rank)
    if suit == "D":
        return _("{rank} of diamonds", rank=rank)
    return _("{rank} of clubs", rank=rank) if suit == "C" else rank


def index(card: str) -> str:
    rank = rank_of(card)
    return _INDICES.get(rank) or rank.replace("-", "−")


def place(layout: Layout, slot: int) -> str:
    return _PLACES[layout.place_codes(slot)]


def signed(points: int) -> str:
    return formats.number(points, signed=True)


def worth_on_card(card: str, points: int) -> str | None:
    """What a card counts, unless its rank says so. An ace is a one.

    >>> [worth_on_card(*card) for card in [("AS", 1), ("TH", 10), ("QH", 10), ("KD", 0), ("2C", 2), ("5C", 20)]]
    [None, None, '10', '0', None, '20']
    """
    says_so = is_number(card) or (1 <= points <= 10 and rank_of(card) == "A23456789T"[points - 1])
    return None if says_so else formats.number(points)


def card_value(points: int, match_worth: int | None = None) -> str:
    """
    >>> card_value(1), card_value(7), card_value(1, match_worth=0)
    ('+1 pt', '+7 pts', 'Match: 0 pts')
    """
    if match_worth is not None:
        return _("Match: {points}", points=card_value(match_worth))
    # Translators: "points", as short as it can be. It is written on a card.
    return ngettext("{points} pt", "{points} pts", points, points=signed(points))


def match_title(line: Line) -> str:
    return _("Pair") if len(line.slots) == 2 else _("Triple")


def match_of_ranks(line: Line, card: str) -> str:
    if len(line.slots) == 2:
        return _("Pair of {ranks}", ranks=ranks(card))
    return _("Three {ranks}", ranks=ranks(card))


def reversed_bonus(key: str, points: int) -> str:
    """A name for a rule whose usual name would be untrue at this amount, or ""."""
    return _REVERSED[key][1] if key in _REVERSED and points * _REVERSED[key][0] > 0 else ""


def bonus_name(line: Line, rules: Rules) -> str:
    name = _FAILED_KNOCKS[rules.failed_knock] if line.reason == "failed_knock" else BONUSES[line.reason]
    return reversed_bonus(line.reason, line.points) or name


def bonus_text(line: Line, rules: Rules) -> str:
    return _("{bonus} {points}", bonus=bonus_name(line, rules), points=signed(line.points))


def rules_title(rules: Rules, rules_name: str) -> str:
    return rules_name or PRESETS[house.preset_of(rules)]


def rules_and_length(rules: Rules, rules_name: str) -> str:
    return _("{rules}, {length}", rules=rules_title(rules, rules_name), length=length(rules.holes, rules.target))


def length(holes: int, target: int) -> str:
    if target:
        # Translators: how long a game lasts. It ends when somebody has this many points.
        return ngettext("to {count} point", "to {count} points", target)
    return ngettext("{count} hole", "{count} holes", holes)
