"""The "How to play" page, written from the rules in force. The example is scored by the engine."""

from golf.engine import Rules
from golf.engine.cards import JOKER, RANKS, SUITS
from golf.engine.errors import unreachable
from golf.engine.layouts import DIRECTIONS
from golf.engine.rules import MOST_HOLES
from golf.engine.scoring import BLACKJACK, hand_lines, total
from golf.text import rule_names, words

PLACES = {"any": "", "column": "in one column", "apart": "in different columns", "near": "in the near row"}
_EXAMPLE_COLUMNS = (("7S", "7H", "7C"), ("KD", "4C", "AS"), ("2H", "QS", "5D"), ("AD", "3C"), ("9H", "6S"))
_AFTER_DISCARD = {
    "never": "",
    "always": "You must then flip one of your face-down cards.",
    "optional": "You may then flip one of your face-down cards.",
    "unless_last": "You must then flip one of your face-down cards, but may pass if it is your last.",
    "endgame": "Once anyone has at most one card face down, you may then flip one of yours.",
}
# In the order in which they are scored.
_SCORING = (
    "negative_pairs", "joker_pair", "four_of_a_kind", "six_of_a_kind", "wolfpack", "blackjack",
    "failed_knock", "knock_zero", "knock_bonus", "low_bonus", "tie_penalty",
)  # fmt: skip
_SENTENCES = {
    "look_again": "The table keeps showing you the face-down cards that you have seen.",
    "sweep": "A face-up matched column goes under the top discard, and its places stay empty.",
    "negative_pairs": "Matched cards below zero keep their value.",
    "joker_pair": "A matched column of jokers scores {}, whatever one is worth alone.",
    "four_of_a_kind": "Every two matched columns of one rank score {}.",
    "six_of_a_kind": "Exactly three matched columns of one rank score {}, on top of what two do.",
    "wolfpack": "Two or more matched columns of jacks score {}.",
    "blackjack": "A hand of exactly 21 counts 0.",
    "knock_zero": "Whoever goes out and is not beaten scores 0, if that is lower.",
    "knock_bonus": "Whoever goes out gets {}, win or lose.",
    "low_bonus": "The lowest score of the hole gets {}.",
    "tie_penalty": "A score that ties with another gets {}.",
}


def sentence(key: str, points: int = 0) -> str:
    return _SENTENCES[key].format(words.signed(points))


def steps(rules: Rules) -> list[str]:
    paragraphs = [_aim(rules), _opening(rules), _turn(rules), _matching(rules), _going_out(rules)]
    return [" ".join([part for part in parts if part]) for parts in paragraphs]


def _aim(rules: Rules) -> list[str]:
    if rules.target:
        end = f"The game ends after the hole in which any total reaches {rules.target}, or after hole {MOST_HOLES}."
        return ["Each hole is one deal.", end, "The lowest total wins."]
    return [f"The lowest total after {words.plural(rules.holes, 'hole')} wins.", "Each hole is one deal."]


def _opening(rules: Rules) -> list[str]:
    flips, peeks, place = rules.opening_flips, rules.peeks, PLACES[rules.opening_pattern]
    acts = [f"turn up {words.count(flips)}"] if flips else []
    if peeks:
        acts.append(f"peek in private at {words.count(peeks)}{' more' if flips else ''}")
    if flips + peeks == 1 and rules.opening_pattern != "near":
        place = ""
    opening = f"You {words.listed(acts)}{', ' + place if place else ''}." if acts else ""
    if not rules.has_private_cards:
        looking = "Nobody may look at a face-down card."
    elif rules.look_again:
        looking = sentence("look_again")
    else:
        looking = "You cannot look again at a face-down card, so remember what you see."
    return [f"You get {rules.layout.size} cards face down.", opening, looking]


def _turn(rules: Rules) -> list[str]:
    if rules.swap_face_down:
        swap = (
            "On your turn, draw from the deck in private or take the top discard, and swap it for any of your cards."
            " It goes in face down if the card that it replaces was face down."
        )
    else:
        swap = "On your turn, draw from the deck or take the top discard, and swap it face up for any of your cards."
    return [
        swap,
        "A card from the deck may be discarded instead.",
        _AFTER_DISCARD[rules.flip_after_discard],
        "In place of drawing, you may flip one card as your turn." if rules.flip_as_turn else "",
    ]


def _matching(rules: Rules) -> list[str]:
    if not rules.lines:
        return ["Nothing matches: every card counts, even two of a rank."]
    exception = (
        ", unless a house rule says otherwise" if {"negative_pairs", "joker_pair"} & set(_in_force(rules)) else ""
    )
    if rules.layout.matches_anywhere:
        return [
            f"Any two cards of one rank are matched, wherever they lie, and count 0{exception}.",
            "A third counts as usual.",
        ]
    lines = words.listed([direction[:-1] for direction in DIRECTIONS if direction in rules.lines], "or")
    cards = words.capital(words.count(rules.layout.height))
    matched = f"{cards} cards of one rank in a {lines} are matched, and count 0{exception}."
    return [matched, sentence("sweep") if rules.sweep else ""]


def _going_out(rules: Rules) -> list[str]:
    knock = ""
    if rules.knock_early:
        is_any_turn = rules.knock_early >= rules.layout.size - rules.opening_flips
        when = "On any turn" if is_any_turn else f"With at most {words.plural(rules.knock_early, 'card')} face down"
        cards = "your cards stay as they are" if rules.swap_face_down else "your cards are turned up"
        knock = f"{when}, if nobody is out yet, you may knock instead of drawing: you go out, and {cards}."
    can_turn_all_up = not rules.swap_face_down or rules.flip_as_turn or rules.flip_after_discard != "never"
    out = f"You {'also ' if knock else ''}go out when you have no card left face down." if can_turn_all_up else ""
    if not rules.last_turn:
        ending = "Nobody gets another turn: all hands are turned up and counted."
    elif rules.open_last_turn:
        ending = "All hands are then turned up, everyone else gets one last turn, and the hands are counted."
    else:
        ending = "Everyone else then gets one last turn, and all hands are turned up and counted."
    return [knock, out, ending]


def _in_force(rules: Rules) -> list[str]:
    keys, changed = rule_names.with_defaults(rules.given()), rules.changed()
    return [key for key in changed if not rule_names.why_idle(keys, key)]


def house_rules(rules: Rules) -> list[tuple[str, str]]:
    """The name and the sentence of each rule that changes a score."""
    in_force, found = _in_force(rules), []
    for key in _SCORING:
        if key != "failed_knock":
            value = getattr(rules, key)
            found += [(rule_names.rule_name(key, value), sentence(key, value))] if key in in_force else []
        elif rules.knock_penalty:
            found.append((rule_names.rule_name("knock_penalty", rules.knock_penalty), _beaten(rules)))
        elif key in in_force:
            found.append((rule_names.rule_name(key, rules.failed_knock), _beaten(rules)))
    return found


def _beaten(rules: Rules) -> str:
    fate, points = rules.failed_knock, words.signed(rules.knock_penalty)
    beats = "ties with or beats" if rules.knock_ties else "beats"
    then = f", and then gets {points}" if rules.knock_penalty else ""
    if fate == "each":
        return f"Whoever goes out gets {points} for each player who {beats} their score."
    if fate == "flat":
        result = f"gets {points}"
    elif fate == "double":
        result = "is doubled if it is above 0" + then
    elif fate == "highest":
        result = "rises to the highest at the table" + then
    elif fate == "both":
        result = "has the table’s lowest added, if that is above 0" + then
    else:
        unreachable(fate)
    return f"If anyone {beats} the score of whoever went out, that score {result}."


def values(rules: Rules) -> list[tuple[str, int]]:
    """Each rank in play with its value, and after it any card that differs."""
    found = []
    for rank in RANKS:
        cards = [rank + suit for suit in SUITS]
        usual = rule_names.rank_points(rules.values, rank)
        differing = {card: rules.points[card] for card in cards if rules.points[card] != usual}
        found += [(words.index(rank), usual)] if len(differing) < len(cards) else []
        found += [(rule_names.cards_name(group), differing[group[0]]) for group in rule_names.card_groups(differing)]
    return found + ([(words.index(JOKER), rules.points[JOKER])] if rules.jokers else [])


def example(rules: Rules) -> tuple[list[str], list[str], str]:
    """A hand, the sum for each of its columns, and what comes of it."""
    layout = rules.layout
    hand = [_EXAMPLE_COLUMNS[column][row] for row, column in [layout.position(slot) for slot in range(layout.size)]]
    lines = hand_lines(rules, 0, hand)
    sums = [words.number(total([line for line in lines if line.slots[0] in column])) for column in layout.columns]
    matches = [line for line in lines if line.reason == "match"]
    if not matches:
        sevens = "The sevens do not cancel."
    elif len(matches[0].slots) < layout.height:
        sevens = "Two of the sevens match, and the third counts."
    elif rules.sweep:
        sevens = "The sevens match, and would leave the table."
    else:
        sevens = "The sevens match, but keep their value." if matches[0].worth else "The sevens match."
    blackjack = ", which Blackjack makes 0" if rules.blackjack and total(lines) == BLACKJACK else ""
    return hand, sums, f"{sevens} These cards come to {words.number(total(lines))}{blackjack}."
