"""The "How to play" page, written from the rules in force. The example is scored by the engine."""

from golf.engine import Rules
from golf.engine.cards import JOKER, RANKS
from golf.engine.errors import unreachable
from golf.engine.rules import MOST_HOLES
from golf.engine.scoring import BLACKJACK, hand_lines, total
from golf.text import formats, matching, rule_names, words
from golf.text.language import _, ngettext

_PLACES = {
    "any": "",
    "column": _("They must all be in one column."),
    "apart": _("They must be in different columns."),
    "near": _("Choose from your bottom row."),
}
_EXAMPLE_COLUMNS = (("7S", "7H", "7C"), ("KD", "4C", "AS"), ("2H", "QS", "5D"), ("AD", "3C", "8D"), ("9H", "6S"))
_LEADS = {
    "rotate": [],
    "highest": [_("Whoever’s face-up cards add up to the most goes first.")],
    "knocker": [
        _("In the first hole, whoever’s face-up cards add up to the most goes first."),
        _("After that, it is whoever finished first in the hole before."),
    ],
}
_AFTER_DISCARD = {
    "never": "",
    "always": _("Then you must turn up one of your face-down cards."),
    "optional": _("Then you may turn up one of your face-down cards."),
    "unless_last": _("Then you must turn up one of your face-down cards. If only one is left, you can choose not to."),
    "endgame": _("Once anyone has one face-down card or none, you may then turn up one of yours."),
}
# In the order in which they are scored.
_SCORING = (
    "negative_pairs", "joker_pair", "four_of_a_kind", "six_of_a_kind", "wolfpack", "blackjack",
    "failed_knock", "knock_zero", "knock_bonus", "low_bonus", "tie_penalty",
)  # fmt: skip
# Translators: {points} has its sign, as in −10 or +5.
_SENTENCES = {
    "look_again": _("Once you have seen a face-down card of yours, it keeps showing, just for you."),
    "sweep": _("When a face-up column matches, its cards are cleared away and its places stay empty."),
    "sweep_on_top": _("They go on top of the discard pile, so the next player can take one."),
    "negative_pairs": _("Cards that count less than 0 keep their points when they match."),
    "joker_pair": _("A column of jokers scores {points}, whatever one joker counts."),
    "four_of_a_kind": _("Two full columns of the same card score {points}."),
    "six_of_a_kind": _("Exactly three full columns of the same card score {points}, on top of what two do."),
    "wolfpack": _("Two or more full columns of jacks score {points}."),
    "blackjack": _("A hand of exactly 21 counts 0."),
    "knock_zero": _("If you go out and nobody beats you, you score 0. A score below 0 stays as it is."),
    "knock_bonus": _("Whoever goes out gets {points}, win or lose."),
    "low_bonus": _("Whoever has the lowest score of the hole gets {points}."),
    "tie_penalty": _("If your score is the same as someone else’s, you get {points}."),
}


def sentence(key: str, points: int = 0) -> str:
    return _SENTENCES[key].format(points=formats.number(points, signed=True))


def steps(rules: Rules) -> list[str]:
    return [_joined(part(rules)) for part in (_aim, _opening, _turn, _matching, _going_out)]


def _joined(sentences: list[str]) -> str:
    return " ".join([each for each in sentences if each])


def _aim(rules: Rules) -> list[str]:
    if rules.target:
        length = ngettext(
            "The game ends with the hole in which somebody reaches {count} point, or with hole {last}.",
            "The game ends with the hole in which somebody reaches {count} points, or with hole {last}.",
            rules.target,
            last=MOST_HOLES,
        )
    else:
        length = ngettext("This game has {count} hole.", "This game has {count} holes.", rules.holes)
    return [_("The lowest score wins."), _("Each deal of the cards is called a hole."), length]


def _opening(rules: Rules) -> list[str]:
    flips, peeks, pattern = rules.opening_flips, rules.peeks, rules.opening_pattern
    said = [ngettext("You get {count} card, face down.", "You get {count} cards, face down.", rules.layout.size)]
    if flips:
        said.append(ngettext("Turn up {count} of them.", "Turn up {count} of them.", flips))
    if flips and peeks:
        said.append(ngettext("Then peek at {count} more, in secret.", "Then peek at {count} more, in secret.", peeks))
    elif peeks:
        said.append(ngettext("Peek at {count} of them, in secret.", "Peek at {count} of them, in secret.", peeks))
    if flips + peeks > (0 if pattern == "near" else 1):
        said.append(_PLACES[pattern])
    if not rules.has_private_cards:
        said.append(_("Nobody may look at a face-down card."))
    elif rules.look_again:
        said.append(sentence("look_again"))
    else:
        said.append(_("You cannot look at a face-down card again, so remember what you see."))
    return said + _LEADS[rules.lead]


def _turn(rules: Rules) -> list[str]:
    if rules.swap_face_down:
        swap = _("Swap it for any card of yours. If that one was face down, the new one stays face down too.")
    else:
        swap = _("Swap it for any card of yours. The new one goes face up.")
    return [
        _("On your turn, take the top card of the deck or of the discard pile."),
        _("Only you see a card from the deck.") if rules.swap_face_down else "",
        swap,
        _("If you do not like a card from the deck, discard it: throw it away on the discard pile."),
        _AFTER_DISCARD[rules.flip_after_discard],
        _("Instead of taking a card, you may use your turn to turn up one of yours.") if rules.flip_as_turn else "",
    ]


def _matching(rules: Rules) -> list[str]:
    if not rules.lines:
        return [_("There are no pairs in this game: every card counts.")]
    has_exception = {"negative_pairs", "joker_pair"} & set(_in_force(rules))
    return [
        matching.what_matches(rules),
        _("That is called a match."),
        "" if rules.cards.is_numbered else _("The suits do not matter."),
        _("A third one counts as usual.") if rules.layout.matches_anywhere else "",
        sentence("sweep") if rules.sweep else "",
        sentence("sweep_on_top") if rules.sweep_on_top else "",
        _("Some matches count differently: see the house rules below.") if has_exception else "",
    ]


def _knocking(rules: Rules) -> list[str]:
    if rules.knock_early >= rules.layout.size - rules.opening_flips:
        when = _("On any turn, you may knock instead of taking a card, if nobody has gone out yet.")
    else:
        when = ngettext(
            "With no more than {count} card face down, you may knock instead of taking one, if nobody has gone out.",
            "With no more than {count} cards face down, you may knock instead of taking one, if nobody has gone out.",
            rules.knock_early,
        )
    if rules.swap_face_down:
        return [when, _("Knocking means “I am done”: you go out, and your cards stay as they are.")]
    return [when, _("Knocking means “I am done”: you go out, and your cards are turned up.")]


def _going_out(rules: Rules) -> list[str]:
    said = _knocking(rules) if rules.knock_early else []
    can_turn_all_up = not rules.swap_face_down or rules.flip_as_turn or rules.flip_after_discard != "never"
    if can_turn_all_up and said:
        said.append(_("You also go out when all your cards are face up."))
    elif can_turn_all_up:
        said.append(_("When all your cards are face up, you are done. That is called going out."))
    if not rules.last_turn:
        return said + [_("Nobody gets another turn. All the cards are turned up and counted.")]
    if rules.open_last_turn:
        return said + [_("All the cards are turned up, and everyone else gets one last turn. Then you count.")]
    return said + [_("Everyone else gets one last turn. Then all the cards are turned up and counted.")]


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
    fate, points = rules.failed_knock, formats.number(rules.knock_penalty, signed=True)
    then = _("Then you get {points}.", points=points) if rules.knock_penalty else ""
    if fate == "each":
        said = [_("If you go out, you get {points} for each player who beats you.", points=points)]
    elif fate == "flat":
        said = [_("If you go out and someone beats you, you get {points}.", points=points)]
    elif fate == "double":
        said = [_("If you go out and someone beats you, your score is doubled, unless it is below 0."), then]
    elif fate == "highest":
        said = [_("If you go out and someone beats you, your score goes up to the highest at the table."), then]
    elif fate == "both":
        said = [_("If you go out and someone beats you, you add the lowest score too, unless it is below 0."), then]
    else:
        unreachable(fate)
    return _joined(said + [_("A tie counts as being beaten.") if rules.knock_ties else ""])


def values(rules: Rules) -> list[tuple[str, int]]:
    """Each rank in play with its value, and after it any card that differs. A numbered card speaks for itself."""
    found = []
    for rank in "" if rules.cards.is_numbered else RANKS:
        cards = rules.cards.of_rank(rank)
        usual = rule_names.rank_points(rules.values, rank)
        differing = {card: rules.points[card] for card in cards if rules.points[card] != usual}
        found += [(words.index(rank), usual)] if len(differing) < len(cards) else []
        found += [(rule_names.cards_name(group), differing[group[0]]) for group in rule_names.card_groups(differing)]
    return found + ([(words.index(JOKER), rules.points[JOKER])] if rules.jokers else [])


def _example_card(rules: Rules, row: int, column: int) -> str:
    """The first column is all of one rank. Of numbered cards, the others are low and high by turns."""
    if not rules.cards.is_numbered:
        return _EXAMPLE_COLUMNS[column][row]
    ranks, counts, height = rules.cards.ranks, rules.cards.counts(), rules.layout.height
    plentiful = [card for card in ranks if counts[card] >= height] or ranks
    matched = plentiful[len(plentiful) * 2 // 3]
    others = [card for card in ranks if card != matched]
    step = (column - 1) * height + row
    return others[(-step if step % 2 else step) % len(others)] if column else matched


def example(rules: Rules) -> tuple[list[str], list[str], str]:
    """A hand, the sum for each of its columns, and what comes of it."""
    layout = rules.layout
    hand = [_example_card(rules, *layout.position(slot)) for slot in range(layout.size)]
    lines = hand_lines(rules, 0, hand)
    sums = [formats.number(total([line for line in lines if line.slots[0] in column])) for column in layout.columns]
    matches, ranks = [line for line in lines if line.reason == "match" and 0 in line.slots], words.ranks(hand[0])
    if not matches:
        # Translators: here and below, {ranks} is "sevens" or "8s".
        first = _("The {ranks} do not make a match.", ranks=ranks)
    elif len(matches[0].slots) < layout.height:
        first = _("Two of the {ranks} match, and the third counts.", ranks=ranks)
    elif rules.sweep:
        first = _("The {ranks} match, so they would be cleared away.", ranks=ranks)
    elif matches[0].worth:
        first = _("The {ranks} match, but keep their points.", ranks=ranks)
    else:
        first = _("The {ranks} match.", ranks=ranks)
    outcome = [first, _("These cards add up to {points}.", points=formats.number(total(lines)))]
    if rules.blackjack and total(lines) == BLACKJACK:
        outcome.append(_("With the Blackjack rule, that counts 0."))
    return hand, sums, _joined(outcome)
