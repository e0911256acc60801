"""Strategy tips for How to play. Each figure is worked out from the rules in force."""

from golf.engine.cards import JOKER
from golf.engine.rules import Rules
from golf.features.coach.effects import count
from golf.text import formats, words
from golf.text.language import _


def tips(rules: Rules) -> list[str]:
    mean = sum([rules.points[card] for card in rules.pack]) / len(rules.pack)
    on_choosing = [
        _(
            "A card that you have not seen counts about {points}. A lower card is usually a good swap for it.",
            points=formats.number(mean),
        ),
        _("Take from the discard pile only if that card helps you, because you have to keep it."),
    ]
    return on_choosing + _on_matching(rules) + _on_watching(rules) + _on_going_out(rules, mean)


def _on_matching(rules: Rules) -> list[str]:
    """The match that saves most, and the one that costs most, if any does."""
    layout = rules.layout
    if not rules.lines:
        return []
    slots = (0, 1) if layout.matches_anywhere else layout.columns[0]
    changes = []
    for rank in rules.cards.ranks:
        cards = rules.cards.of_rank(rank)
        if JOKER not in cards and len({rules.points[card] for card in cards}) == 1:
            together = count(rules, [cards[0] if slot in slots else None for slot in range(layout.size)])
            apart = len(slots) * rules.points[cards[0]]
            changes.append((apart - together, cards[0], apart, together))

    def sums(card: str, apart: int, together: int) -> str:
        ranks, alone, matched = words.ranks(card), formats.number(apart), formats.number(together)
        if len(slots) == 2:
            return _(
                "Two {ranks} count {alone} apart, but {matched} as a pair.", ranks=ranks, alone=alone, matched=matched
            )
        return _(
            "Three {ranks} count {alone} apart, but {matched} together.", ranks=ranks, alone=alone, matched=matched
        )

    said = []
    if changes and max(changes)[0] > 0:
        said.append(_("Matching high cards saves the most.") + " " + sums(*max(changes)[1:]))
    if changes and min(changes)[0] < 0:
        said.append(_("Some cards score less when they do not match.") + " " + sums(*min(changes)[1:]))
    return said


def _on_watching(rules: Rules) -> list[str]:
    if not rules.swap_face_down and rules.lines:
        return [_("Before you throw a card away, look at the next player’s cards. It might give them a match.")]
    said = [_("The next player can take what you throw away, so try not to give them a low card.")]
    if rules.swap_face_down and not rules.look_again:
        said.append(_("Say your hidden cards to yourself after every swap, so that you do not forget them."))
    return said


def _on_going_out(rules: Rules, mean: float) -> list[str]:
    said = [_("Going out does not win the hole. The lowest score does.")]
    if rules.swap_face_down:
        said.append(_("Watch the others: a player who throws away low cards probably has a good hand."))
    else:
        said.append(_("Look at everyone’s cards before you go out."))
    if rules.last_turn:
        said.append(_("They get one more turn to beat you."))
    if rules.failed_knock == "double":
        said.append(_("If you are beaten, a score above 0 is doubled, so go out only when you are well ahead."))
    return [" ".join(said)] + ([_on_knocking(rules, mean)] if rules.knock_early else [])


def _on_knocking(rules: Rules, mean: float) -> str:
    when = _(
        "Knock when you think your hand is the lowest."
        " Add up the cards that you know, and count {points} for each of the rest.",
        points=formats.number(mean),
    )
    if rules.knock_penalty > 0 or rules.failed_knock not in ("flat", "each"):
        return when + " " + _("Being beaten costs extra in this game, so wait until you are fairly sure.")
    fresh = _(
        "A new hand counts about {points}, and everyone’s gets better each turn, so do not wait for a perfect one.",
        points=formats.number(mean * rules.layout.size),
    )
    return when + " " + fresh
