"""What keeps a draft from being dealt, in the set-up screen's own words. Nothing here changes a draft unasked."""

from golf.engine.fields import Fields
from golf.engine.rules import conflicts
from golf.engine.seats import MAX_NAME
from golf.features.setup.draft import Draft
from golf.text import help, names, rule_names, words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json

_NEEDS_PLAYING_CARDS = {
    "decks": ("Numbered cards come as one pack.", "Use one pack"),
    "jokers": ("A pack of numbers has no jokers.", "Drop the jokers"),
    "values": ("A numbered card is always worth its number.", "Drop the card values"),
    "joker_pair": ("A pack of numbers has no jokers for Eagle Eye.", "Drop Eagle Eye"),
    "wolfpack": ("A pack of numbers has no jacks for Wolfpack.", "Drop Wolfpack"),
}


class Obstacle(Fields):
    says: str
    control: str  # the id of a control that can remove it
    offer: str = ""  # a way out, in the words of a button
    changes: "Json | None" = None  # what that button does

    def mend(self, draft: Draft) -> None:
        for key, value in (self.changes or {}).items():
            draft.put(key, value)
            draft.knocks_at_will = draft.knocks_at_will or key == "knock_early"
            draft.ticked = [other for other in draft.ticked if other != key]


def in_game(draft: Draft) -> Obstacle | None:
    return in_rules(draft) or _in_names(draft)


def in_rules(draft: Draft) -> Obstacle | None:
    for conflict in conflicts(draft.keys):
        rule, (says, offer) = conflict.details["rule"], _worded(conflict.code, conflict.details, draft)
        control = "knock" if rule == "knock_early" else rule
        return Obstacle(says=says, control=control, offer=offer, changes={rule: conflict.details["mend"]})
    return _in_rules_name(draft)


def _worded(code: str, details: "Json", draft: Draft) -> tuple[str, str]:
    """One of the engine's conflicts, and its mend."""
    if code == "line_needs_layout" and details["line"] == "rows":
        return "Rows can match only with four or nine cards.", "Match columns only"
    if code == "line_needs_layout":
        return "Diagonals can match only with nine cards.", "Match columns only"
    if code == "opening_shows_all":
        return "At least one card must stay face down at the start.", f"Turn up {details['mend']}"
    if code == "opening_exceeds_hand":
        size, flips, peeks = draft.layout.size, draft.get("opening_flips"), draft.get("peeks")
        says = f"A hand of {size} is too small to turn up {flips} and peek at {peeks} more."
        return says, f"Peek at {details['mend']}"
    if code == "opening_exceeds_pattern":
        opened, room, where = details["opened"], details["room"], help.PLACES[draft.get("opening_pattern")]
        says = f"A hole starts with {opened} cards turned up or peeked at, but only {room} fit {where}."
        return says, "Allow any cards"
    if code == "endless_hole":
        return "When cards go in face down, a hole might never end unless a player can knock on any turn.", "Allow that"
    if code == "sweep_needs_columns":
        return "Columns can leave the table only if columns match, and nothing else does.", "Keep them on the table"
    if code == "nothing_swept":
        return "Matched columns stay on the table, so none can go on top of the discards.", "Leave that rule out"
    if code == "pack_excludes":
        return _NEEDS_PLAYING_CARDS[details["rule"]]
    assert code == "sweep_excludes", code
    name = rule_names.rule_name(details["rule"], draft.get(details["rule"]))
    return f"Matched columns leave the table, so {name} would have nothing to count.", f"Drop {name}"


def _in_rules_name(draft: Draft) -> Obstacle | None:
    if len(draft.name) <= MAX_NAME:
        return None
    says = f"The name of these rules has {len(draft.name)} characters, and the limit is {MAX_NAME}."
    return Obstacle(says=says, control="rules-name")


def _in_names(draft: Draft) -> Obstacle | None:
    seen: list[str] = []
    for number, seat in enumerate(draft.seating.seats()):
        if len(seat.name) > MAX_NAME:
            says = f"The name “{words.short(seat.name)}” has {len(seat.name)} characters, and the limit is {MAX_NAME}."
            return Obstacle(says=says, control=f"seat-{number}")
        if any(names.are_alike(seat.name, other) for other in seen):
            says = f"Two players are called {seat.name}. Give one of them another name."
            return Obstacle(says=says, control=f"seat-{number}")
        seen.append(seat.name)
    return None
