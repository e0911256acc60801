"""How does your family play? The set-up screen's questions, their controls, and each one's answer in a line."""

from golf.engine.cards import POINTS, RANKS
from golf.engine.fields import Fields
from golf.engine.moves import MOST_SLOTS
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
    Packs,
    RisingBonus,
    Shortcut,
    Tick,
)
from golf.features.setup.draft import Draft
from golf.text import formats, help, rule_names
from golf.text.language import _, ngettext, pgettext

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
        return " · ".join([part for part in self.answer(draft) if part])


def _counts(most: int) -> "list[tuple[Any, str]]":
    return [(number, str(number) if number else pgettext("cards", "None")) for number in range(most + 1)]


def _rule(key: str, label: str) -> Tick:
    return Tick(key, label, help.sentence(key))


def _named(draft: Draft, *keys: str) -> list[str]:
    """Those of these rules that are on."""
    on = [key for key in keys if draft.get(key) not in (False, "flat")]
    return [rule_names.rule_name(key, draft.get(key)) for key in on if not rule_names.why_idle(draft.keys, key)]


def _cards(draft: Draft) -> list[str]:
    jokers, each = draft.get("jokers"), ngettext("{count} card each", "{count} cards each", draft.layout.size)
    if draft.is_numbered:
        return [each, rule_names.rule_name("pack", draft.get("pack"))]
    return [
        each,
        ngettext("{count} deck", "{count} decks", draft.decks()),
        ngettext("{count} joker", "{count} jokers", jokers) if jokers else _("No jokers"),
    ]


def _opening(draft: Draft) -> list[str]:
    on = [key for key in ("opening_flips", "peeks") if draft.get(key)]
    if on and draft.get("opening_pattern") != "any":
        on.append("opening_pattern")
    said = [rule_names.rule_name(key, draft.get(key)) for key in on] or [_("With every card hidden")]
    return said + ([] if draft.get("lead") == "rotate" else [rule_names.rule_name("lead", draft.get("lead"))])


def _turn(draft: Draft) -> list[str]:
    must, may = _("Turn one up after a discard"), _("You may turn one up after a discard")
    return [
        _("Swapped cards stay hidden") if draft.get("swap_face_down") else _("Swapped cards go face up"),
        {"never": "", "always": must, "unless_last": must}.get(draft.get("flip_after_discard"), may),
        _("You may turn one up instead of drawing") if draft.get("flip_as_turn") else "",
    ]


def _values(draft: Draft) -> list[str]:
    if draft.is_numbered:
        return [_("Each card counts its number")]
    named = [name for name, _cards in rule_names.changed_values(draft.keys, {})]
    if not draft.get("jokers") and draft.get("X") != POINTS["X"]:
        named.append(_("Jokers count {points}, but there are none", points=formats.number(draft.get("X"))))
    return named or [_("The usual: kings 0, twos −2, aces 1")]


def _matches(draft: Draft) -> list[str]:
    return [rule_names.rule_name("lines", draft.get("lines"))] + _named(
        draft, "sweep", "sweep_on_top", "four_of_a_kind", "six_of_a_kind"
    )


def _ending(draft: Draft) -> list[str]:
    return [
        _("When somebody knocks") if draft.get("knock_early") else _("When a hand is all face up"),
        _("One last turn") if draft.get("last_turn") else _("No last turn"),
    ] + _named(draft, "open_last_turn", "knock_penalty", "failed_knock", "knock_ties", "knock_zero")


def _length(draft: Draft) -> list[str]:
    target = draft.get("target")
    if target:
        return [ngettext("When somebody reaches {count} point", "When somebody reaches {count} points", target)]
    return [ngettext("After {count} hole", "After {count} holes", draft.get("holes"))]


def _extras(draft: Draft) -> list[str]:
    return [extra.label(draft) for extra in _EXTRAS if extra.read(draft)] or [pgettext("extra rules", "None")]


_KNOCK = Knock(
    "knock",
    _("Can a player knock, to finish with cards still face down?"),
    [("never", _("No")), ("any", _("On any turn")), ("few", _("Near the end"))],
    sets=("knock_early",),
)
_EXTRAS: list[Control] = [
    Shortcut("super-kings", _("Super Kings"), _("Kings count −2."), {"K": -2}),
    Shortcut("ten-penny", _("Ten Penny"), _("Tens count 1."), {"T": 1}),
    Shortcut("one-eyed-jacks", _("One-Eyed Jacks"), _("The jacks of hearts and spades count 0."), {"JH": 0, "JS": 0}),
    Shortcut("lucky-swing", _("Lucky Swing"), _("There is just one joker, and it counts −5."), {"jokers": 1, "X": -5}),
    Bonus("joker_pair", -4),
    Bonus("wolfpack", -20),
    _rule("negative_pairs", _("Negative Pairs")),
    _rule("blackjack", _("Blackjack")),
    Bonus("knock_bonus", -5),
    Bonus("low_bonus", -3),
    Bonus("tie_penalty", 5),
]
QUESTIONS = [
    Question(
        id="cards",
        asks=_("How many cards?"),
        answer=_cards,
        controls=[
            Choice(
                "layout",
                _("Cards each"),
                [("2x2", "4"), ("2x3", "6"), ("2x4", "8"), ("3x3", "9"), ("2x5", "10"), ("3x4", "12")],
            ),
            Packs(
                "pack",
                _("Which cards do you play with?"),
                [
                    ("playing", _("Playing cards")),
                    ("twelve", _("Numbers from −2 to 12")),
                    ("eight", _("Numbers from 0 to 12, and −5")),
                    ("own", _("Your own mix of numbers")),
                ],
            ),
            Decks("decks", _("Decks"), [(1, _("As needed"))] + _counts(MAX_DECKS)[2:]),
            Amount("jokers", _("How many jokers?"), (0, 8)),
        ],
    ),
    Question(
        id="opening",
        asks=_("How does a hole start?"),
        answer=_opening,
        controls=[
            Amount("opening_flips", _("Cards that each player turns up"), (0, MOST_SLOTS - 1)),
            Choice("peeks", _("Cards that each player peeks at in secret"), _counts(4)),
            Choice(
                "opening_pattern",
                _("Which cards?"),
                [
                    ("any", _("Any cards")),
                    ("near", _("Bottom row")),
                    ("column", _("One column")),
                    ("apart", _("Different columns")),
                ],
            ),
            _rule("look_again", _("Cards you have seen keep showing")),
            Choice(
                "lead",
                _("Who goes first?"),
                [
                    ("rotate", _("Everyone in turn, hole by hole")),
                    ("highest", _("Whoever’s face-up cards add up to the most")),
                    ("knocker", _("Whoever finished first in the hole before")),
                ],
            ),
        ],
    ),
    Question(
        id="turn",
        asks=_("What happens on a turn?"),
        answer=_turn,
        controls=[
            Choice(
                "swap_face_down",
                _("When you swap a face-down card, which way does the new one go?"),
                [(False, _("Face up")), (True, _("Face down"))],
            ),
            Choice(
                "flip_after_discard",
                _("What happens after you throw away the card you drew?"),
                [
                    ("never", _("Your turn ends")),
                    ("always", _("You must turn up a card")),
                    ("optional", _("You may turn up a card")),
                    ("unless_last", _("You must turn one up, unless it is your last")),
                    ("endgame", _("You may turn one up, once anyone has only one hidden")),
                ],
            ),
            Tick("flip_as_turn", _("You may turn up a card instead of drawing")),
        ],
    ),
    Question(
        id="values",
        asks=_("What are cards worth?"),
        answer=_values,
        controls=[Amount(rank, rule_names.cards_name((rank,))) for rank in RANKS + "X"],
    ),
    Question(
        id="matches",
        asks=_("What matches?"),
        answer=_matches,
        controls=[
            Lines(
                "lines",
                _("When do cards of the same kind count 0?"),
                [
                    (["columns"], _("When they fill a column")),
                    (["columns", "rows"], _("When they fill a column or a row")),
                    (["columns", "diagonals"], _("When they fill a column or a diagonal")),
                    (["columns", "rows", "diagonals"], _("When they fill a column, a row or a diagonal")),
                    (["anywhere"], _("In pairs, wherever they are")),
                    ([], _("Never: every card counts")),
                ],
            ),
            _rule("sweep", _("Matching columns are cleared away")),
            _rule("sweep_on_top", _("Cleared cards go on top")),
            Bonus("four_of_a_kind", -10),
            RisingBonus("six_of_a_kind", -5),
        ],
    ),
    Question(
        id="ending",
        asks=_("How does a hole end?"),
        answer=_ending,
        controls=[
            _KNOCK,
            Amount(
                "knock_early",
                _("Most cards you can have face down"),
                (1, MAX_AMOUNT),
                when=lambda d: _KNOCK.read(d) == "few",
            ),
            Choice(
                "last_turn",
                _("When a player finishes, or “goes out”, what do the others get?"),
                [(True, _("One last turn")), (False, _("No more turns"))],
            ),
            Tick("open_last_turn", _("All hands are turned up before the last turn")),
            Amount("knock_penalty", _("Penalty for going out and being beaten")),
            Choice(
                "failed_knock",
                _("What happens to that player’s score?"),
                [
                    ("flat", _("It just gets the penalty")),
                    ("each", _("It gets the penalty for each player who beat it")),
                    ("double", _("It is doubled first")),
                    ("highest", _("It goes up to the highest score first")),
                    ("both", _("The lowest score is added to it first")),
                ],
            ),
            Tick("knock_ties", _("A tie counts as being beaten")),
            Tick("knock_zero", _("Go out unbeaten, and you score no more than 0")),
        ],
    ),
    Question(
        id="length",
        asks=_("When does the game end?"),
        answer=_length,
        controls=[
            Length(
                "length",
                _("When do you stop?"),
                [("holes", _("After some holes")), ("target", _("At a certain score"))],
                ("target",),
            ),
            Amount("holes", _("Holes"), (MIN_HOLES, MAX_HOLES), when=lambda draft: not draft.get("target")),
            Amount("target", _("Points that end the game"), (MIN_TARGET, MAX_TARGET), when=lambda d: d.get("target")),
        ],
    ),
    Question(id="extras", asks=_("Any extra rules?"), answer=_extras, controls=_EXTRAS),
]
