"""Strategy tips for How to play. Each figure is worked out from the rules in force."""

from golf.engine.cards import RANKS
from golf.engine.rules import Rules
from golf.features.coach.effects import count
from golf.text import words


def tips(rules: Rules) -> list[str]:
    points = rules.points
    mean = round(sum([points[card] for card in rules.pack]) / len(rules.pack))
    hidden = f"A card that you have not seen counts about {words.number(mean)} on average."
    on_choosing = [
        f"{hidden} Compare a new card with that, as well as with the cards that you know.",
        "You may throw away a card from the deck, but not one from the discard pile. Take that only if it helps.",
    ]
    on_throwing = "Before you throw a card, look at the next player’s cards. They can take what you throw."
    return on_choosing + _on_matching(rules) + [on_throwing, _on_going_out(rules)]


def _on_matching(rules: Rules) -> list[str]:
    """The match that saves most, and the one that costs most, if any does."""
    layout = rules.layout
    if not rules.lines:
        return []
    slots = (0, 1) if layout.matches_anywhere else layout.columns[0]
    changes = []
    for rank in RANKS:
        cards = [card for card in rules.pack if card[0] == rank]
        if len({rules.points[card] for card in cards}) == 1:
            together = count(rules, [cards[0] if slot in slots else None for slot in range(layout.size)])
            apart = len(slots) * rules.points[cards[0]]
            changes.append((apart - together, cards[0], apart, together))

    def sums(card: str, apart: int, together: int) -> str:
        cards = f"{words.capital(words.count(len(slots)))} {words.ranks(card)}"
        return f"{cards} count {words.number(apart)} apart, but {words.number(together)} when matched."

    saving = [f"Matching high cards saves most. {sums(*max(changes)[1:])}"] if changes and max(changes)[0] > 0 else []
    costing = [f"Some cards are better apart. {sums(*min(changes)[1:])}"] if changes and min(changes)[0] < 0 else []
    return saving + costing


def _on_going_out(rules: Rules) -> str:
    then = "The others get one more turn to beat you" if rules.last_turn else "The hole ends at once"
    return f"Going out does not win the hole. {then}, so look at everyone’s cards first."
