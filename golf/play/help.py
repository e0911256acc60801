"""The "How to play" page, written from the rules in force. The example is scored by the engine."""

from golf.engine import Rules, house
from golf.engine.scoring import hand_lines, total
from golf.play import words

_LINES = {"columns": "column", "rows": "row", "diagonals": "diagonal"}
_EXAMPLE_COLUMNS = (("7S", "7H", "7C"), ("KD", "4C", "AS"), ("2H", "QS", "5D"), ("AD", "3C"), ("9H", "6S"))


def steps(rules: Rules) -> list[str]:
    layout = rules.layout
    flips = words.count(rules.opening_flips)
    opening = f" and turn up {flips} of them" if rules.opening_flips else ""
    lines = words.listed([_LINES[direction] for direction in rules.lines], "or")
    ending = "Everyone else gets one last turn" if rules.last_turn else "Nobody gets another turn"
    return [
        f"The lowest total after {words.plural(rules.holes, 'hole')} wins. Each hole is one deal.",
        f"You get {layout.size} cards face down{opening}. Nobody may look at the rest.",
        "On your turn, draw from the deck or take the top discard, and swap it face up for any of your cards."
        " A card from the deck may be discarded instead.",
        f"{words.capital(words.count(layout.height))} cards of one rank in a {lines} are matched, and count 0"
        f"{' unless a house rule says otherwise' if rules['negative_pairs'] or rules['joker_pair'] else ''}.",
        f"When all your cards are face up, you have gone out. {ending}, and all hands are turned up and counted.",
    ]


def house_rules(rules: Rules) -> list[tuple[str, str]]:
    return [(switch.name, sentence(switch, rules)) for switch in house.switches_on(rules)]


def sentence(switch: house.Switch, rules: Rules) -> str:
    return switch.says.format(words.number(switch.amount_in(rules))) if switch.amount else switch.says


def values(rules: Rules) -> list[tuple[str, int]]:
    """Each rank in play with its usual value, and after it any card that differs."""
    found = []
    for rank in "A23456789TJQK" + ("X" if rules.jokers else ""):
        cards = [rank + suit for suit in ("X" if rank == "X" else "CDHS")]
        points = [rules.points[card] for card in cards]
        usual = rules.values.get(rank, points[0]) if rank != "X" else points[0]
        found.append((words.index(rank), usual))
        found += [(words.card_name(card), own) for card, own in zip(cards, points) if own != usual]
    return found


def example(rules: Rules) -> tuple[list[str], list[str], int]:
    """A hand, the sum for each of its columns, and its score."""
    layout = rules.layout
    hand = [_EXAMPLE_COLUMNS[column][row] for row, column in [layout.position(slot) for slot in range(layout.size)]]
    lines = hand_lines(rules, 0, hand)
    sums = [words.number(total([line for line in lines if line.slots[0] in column])) for column in layout.columns]
    return hand, sums, total(lines)
