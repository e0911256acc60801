"""What keeps a draft from being dealt, in the set-up screen's own words. Nothing here changes a draft unasked."""

from golf.engine.errors import GolfError
from golf.engine.fields import Fields
from golf.engine.record import check_deal
from golf.engine.rules import Rules, conflicts
from golf.engine.seats import MAX_NAME
from golf.features.setup.draft import Draft
from golf.text import errors, names, rule_names
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.engine.rules import Json

_NEEDS_PLAYING_CARDS = {
    "decks": (_("Numbered cards come as one pack."), _("Use one pack")),
    "jokers": (_("A pack of numbers has no jokers."), _("Drop the jokers")),
    "values": (_("A numbered card is always worth its number."), _("Drop the card values")),
    "joker_pair": (_("A pack of numbers has no jokers for Eagle Eye."), _("Drop Eagle Eye")),
    "wolfpack": (_("A pack of numbers has no jacks for Wolfpack."), _("Drop Wolfpack")),
}
# Translators: {opened} cards are to be turned up or peeked at. Both numbers are 2 or more.
_TOO_MANY = {
    "column": _("You start by seeing {opened} cards, but one column has only {room}."),
    "apart": _("You start by seeing {opened} cards in different columns, but there are only {room} columns."),
    "near": _("You start by seeing {opened} cards, but your bottom row has only {room}."),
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
    return in_rules(draft) or _in_pack(lambda: check_deal(draft.rules(), draft.seating.count)) or _in_names(draft)


def in_rules(draft: Draft) -> Obstacle | None:
    for conflict in conflicts(draft.keys):
        rule, (says, offer) = conflict.details["rule"], _worded(conflict.code, conflict.details, draft)
        control = "knock" if rule == "knock_early" else rule
        return Obstacle(says=says, control=control, offer=offer, changes={rule: conflict.details["mend"]})
    return _in_pack(lambda: Rules({"pack": draft.get("pack")})) or _in_rules_name(draft)


def _in_pack(check: "Callable[[], object]") -> Obstacle | None:
    try:
        check()
    except GolfError as error:
        return Obstacle(says=errors.say(error), control="pack")
    return None


def _worded(code: str, details: "Json", draft: Draft) -> tuple[str, str]:
    """One of the engine's conflicts, and its mend."""
    if code == "line_needs_layout" and details["line"] == "rows":
        return _("Rows can match only with four or nine cards."), _("Match columns only")
    if code == "line_needs_layout":
        return _("Diagonals can match only with nine cards."), _("Match columns only")
    if code == "opening_shows_all":
        return _("At least one card must stay face down at the start."), _("Turn up {count}", count=details["mend"])
    if code == "opening_exceeds_hand":
        says = _("There are not enough cards in a hand to turn up and peek at so many.")
        return says, _("Peek at {count}", count=details["mend"])
    if code == "opening_exceeds_pattern":
        says = _TOO_MANY[draft.get("opening_pattern")].format(opened=details["opened"], room=details["room"])
        return says, _("Allow any cards")
    if code == "endless_hole":
        return _("If cards stay face down, a hole might never end unless players can knock on any turn."), _(
            "Allow that"
        )
    if code == "sweep_needs_columns":
        return _("Columns can be cleared away only if columns match, and nothing else does."), _("Leave them there")
    if code == "nothing_swept":
        return _("Matching columns stay on the table, so none can go on top of the pile."), _("Leave that rule out")
    if code == "pack_excludes":
        return _NEEDS_PLAYING_CARDS[details["rule"]]
    assert code == "sweep_excludes", code
    rule = rule_names.rule_name(details["rule"], draft.get(details["rule"]))
    says = _("Matching columns are cleared away, so “{rule}” would have nothing to count.", rule=rule)
    return says, _("Drop “{rule}”", rule=rule)


def _too_long(name: str, control: str) -> Obstacle:
    says = _("“{name}” is too long. A name can have up to {most} letters.", name=names.short(name), most=MAX_NAME)
    return Obstacle(says=says, control=control)


def _in_rules_name(draft: Draft) -> Obstacle | None:
    return _too_long(draft.name, "rules-name") if len(draft.name) > MAX_NAME else None


def _in_names(draft: Draft) -> Obstacle | None:
    seen: list[str] = []
    for number, seat in enumerate(draft.seating.seats()):
        if len(seat.name) > MAX_NAME:
            return _too_long(seat.name, f"seat-{number}")
        if names.likeness(seat.name) in seen:
            says = _("Two players are called {name}. Give one of them another name.", name=seat.name)
            return Obstacle(says=says, control=f"seat-{number}")
        seen.append(names.likeness(seat.name))
    return None
