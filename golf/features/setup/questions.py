"""How does your family play? The set-up screen's questions, their controls, and each one's answer in a line."""

from golf.engine.cards import POINTS, RANKS
from golf.engine.fields import Fields
from golf.engine.rules import MAX_AMOUNT, MAX_DECKS, MAX_HOLES, MAX_TARGET, MIN_HOLES, MIN_TARGET
from golf.features.setup.controls import (
    Amount,
    Bonus,
    Choice,
    Control,
    Decks,
    Knock,
    Length,
    Lines,
    RisingBonus,
    Shortcut,
    Tick,
)
from golf.features.setup.draft import Draft
from golf.text import help, rule_names, words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Question(Fields):
    id: str
    asks: str
    controls: list[Control]
    answer: "Callable[[Draft], list[str]]"

    def summary(self, draft: Draft) -> str:
        return words.capital(" · ".join([part for part in self.answer(draft) if part]))


def _counts(most: int) -> "list[tuple[Any, str]]":
    return [(number, str(number) if number else "None") for number in range(most + 1)]


def _rule(key: str, label: str) -> Tick:
    return Tick(key, label, help.sentence(key))


def _named(draft: Draft, *keys: str) -> list[str]:
    """Those of these rules that are on."""
    on = [key for key in keys if draft.get(key) not in (False, "flat")]
    return [rule_names.rule_name(key, draft.get(key)) for key in on if not rule_names.why_idle(draft.keys, key)]


def _cards(draft: Draft) -> list[str]:
    jokers = draft.get("jokers")
    pack = [words.plural(draft.decks(), "deck"), words.plural(jokers, "joker") if jokers else "no jokers"]
    return [f"{draft.layout.size} each"] + pack


def _opening(draft: Draft) -> list[str]:
    flips, peeks = draft.get("opening_flips"), draft.get("peeks")
    parts = [f"turn up {flips}" if flips else "", f"peek at {peeks}" if peeks else ""]
    return parts + [help.PLACES[draft.get("opening_pattern")]] if flips or peeks else ["all face down, unseen"]


def _turn(draft: Draft) -> list[str]:
    flip = {"never": "", "always": "flip after a discard", "unless_last": "flip after a discard, bar the last"}
    return [
        "swap face down" if draft.get("swap_face_down") else "swap face up",
        flip.get(draft.get("flip_after_discard"), "may flip after a discard"),
        "may flip instead of drawing" if draft.get("flip_as_turn") else "",
    ]


def _values(draft: Draft) -> list[str]:
    named = [name for name, _ in rule_names.changed_values(draft.keys, {})]
    if not draft.get("jokers") and draft.get("X") != POINTS["X"]:
        named.append(f"Jokers at {words.number(draft.get('X'))}, but there are none")
    return named or ["The usual: kings 0, twos −2, aces 1"]


def _matches(draft: Draft) -> list[str]:
    return [rule_names.rule_name("lines", draft.get("lines"))] + _named(
        draft, "sweep", "four_of_a_kind", "six_of_a_kind"
    )


def _ending(draft: Draft) -> list[str]:
    return [
        "on a knock" if draft.get("knock_early") else "when a hand is all face up",
        "one last turn" if draft.get("last_turn") else "no last turn",
    ] + _named(draft, "open_last_turn", "knock_penalty", "failed_knock", "knock_ties", "knock_zero")


def _length(draft: Draft) -> list[str]:
    target = draft.get("target")
    return [f"when a total reaches {target}" if target else "after " + words.plural(draft.get("holes"), "hole")]


def _extras(draft: Draft) -> list[str]:
    return [extra.label(draft) for extra in _EXTRAS if extra.read(draft)] or ["none"]


_KNOCK = Knock(
    "knock",
    "May a player knock, to go out with cards still face down?",
    [("never", "No"), ("any", "On any turn"), ("few", "With few left")],
    sets=("knock_early",),
)
_EXTRAS: list[Control] = [
    Shortcut("super-kings", "Super Kings", "Kings count −2.", {"K": -2}),
    Shortcut("ten-penny", "Ten Penny", "Tens count 1.", {"T": 1}),
    Shortcut("one-eyed-jacks", "One-Eyed Jacks", "The jacks of hearts and spades count 0.", {"JH": 0, "JS": 0}),
    Shortcut("lucky-swing", "Lucky Swing", "The pack has just one joker, and it counts −5.", {"jokers": 1, "X": -5}),
    Bonus("joker_pair", -4),
    Bonus("wolfpack", -20),
    _rule("negative_pairs", "Negative Pairs"),
    _rule("blackjack", "Blackjack"),
    Bonus("knock_bonus", -5),
    Bonus("low_bonus", -3),
    Bonus("tie_penalty", 5),
]
QUESTIONS = [
    Question(
        id="cards",
        asks="How many cards?",
        answer=_cards,
        controls=[
            Choice("layout", "Cards each", [("2x2", "4"), ("2x3", "6"), ("2x4", "8"), ("3x3", "9"), ("2x5", "10")]),
            Decks("decks", "Decks", [(1, "As needed")] + _counts(MAX_DECKS)[2:]),
            Amount("jokers", "Jokers in the pack", (0, 8)),
        ],
    ),
    Question(
        id="opening",
        asks="How does a hole start?",
        answer=_opening,
        controls=[
            Choice("opening_flips", "Cards that each player turns up", _counts(3)),
            Choice("peeks", "Cards that each player peeks at in private", _counts(4)),
            Choice(
                "opening_pattern",
                "Which cards?",
                [("any", "Any"), ("near", "Near row"), ("column", "One column"), ("apart", "Different columns")],
            ),
            _rule("look_again", "No need to remember"),
        ],
    ),
    Question(
        id="turn",
        asks="What happens on a turn?",
        answer=_turn,
        controls=[
            Choice(
                "swap_face_down",
                "A card that replaces a face-down one goes in",
                [(False, "Face up"), (True, "Face down")],
            ),
            Choice(
                "flip_after_discard",
                "After discarding the card that you drew, you",
                [
                    ("never", "End your turn"),
                    ("always", "Must flip one of yours"),
                    ("optional", "May flip one of yours"),
                    ("unless_last", "Must flip one, unless it is your last"),
                    ("endgame", "May flip one, once anyone is down to one"),
                ],
            ),
            Tick("flip_as_turn", "You may flip a card instead of drawing"),
        ],
    ),
    Question(
        id="values",
        asks="What are cards worth?",
        answer=_values,
        controls=[Amount(rank, rule_names.cards_name((rank,))) for rank in RANKS + "X"],
    ),
    Question(
        id="matches",
        asks="What matches?",
        answer=_matches,
        controls=[
            Lines(
                "lines",
                "Cards of one rank count 0",
                [
                    (["columns"], "When they fill a column"),
                    (["columns", "rows"], "When they fill a column or a row"),
                    (["columns", "diagonals"], "When they fill a column or a diagonal"),
                    (["columns", "rows", "diagonals"], "When they fill a column, a row or a diagonal"),
                    (["anywhere"], "In pairs, wherever they lie"),
                    ([], "Never: every card counts"),
                ],
            ),
            _rule("sweep", "Matched columns leave the table"),
            Bonus("four_of_a_kind", -10),
            RisingBonus("six_of_a_kind", -5),
        ],
    ),
    Question(
        id="ending",
        asks="How does a hole end?",
        answer=_ending,
        controls=[
            _KNOCK,
            Amount("knock_early", "Most cards face down", (1, MAX_AMOUNT), when=lambda d: _KNOCK.read(d) == "few"),
            Choice(
                "last_turn",
                "When a player goes out, the others get",
                [(True, "One last turn"), (False, "No more turns")],
            ),
            Tick("open_last_turn", "All hands are turned up before the last turn"),
            Amount("knock_penalty", "Penalty for going out and being beaten"),
            Choice(
                "failed_knock",
                "That beaten score",
                [
                    ("flat", "Just takes the penalty"),
                    ("each", "Takes it for each player who beat it"),
                    ("double", "Is doubled first"),
                    ("highest", "Rises to the table’s highest first"),
                    ("both", "Has the table’s lowest added first"),
                ],
            ),
            Tick("knock_ties", "A tie counts as being beaten"),
            Tick("knock_zero", "Going out unbeaten scores 0, if that is lower"),
        ],
    ),
    Question(
        id="length",
        asks="When does the game end?",
        answer=_length,
        controls=[
            Length(
                "length",
                "The lowest total wins",
                [("holes", "After some holes"), ("target", "At a target score")],
                ("target",),
            ),
            Amount("holes", "Holes", (MIN_HOLES, MAX_HOLES), when=lambda draft: not draft.get("target")),
            Amount("target", "Stop when a total reaches", (MIN_TARGET, MAX_TARGET), when=lambda d: d.get("target")),
        ],
    ),
    Question(id="extras", asks="Any named extras?", answer=_extras, controls=_EXTRAS),
]
