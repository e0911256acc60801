"""What keeps a draft from being dealt, in the set-up screen's own words. Nothing here changes a draft unasked."""

from golf.engine.fields import Fields
from golf.engine.rules import KEYS
from golf.engine.seats import MAX_NAME
from golf.play import help, names, rule_names, words
from golf.play.setup.draft import Draft

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json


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
    return _in_lines(draft) or _in_opening(draft) or _in_knock(draft) or _in_sweep(draft) or _in_rules_name(draft)


def _in_lines(draft: Draft) -> Obstacle | None:
    lines, layout = draft.get("lines"), draft.layout.name
    if "diagonals" in lines and layout != "3x3":
        says = "Diagonals can match only with nine cards."
    elif "rows" in lines and layout not in ("2x2", "3x3"):
        says = "Rows can match only with four or nine cards."
    else:
        return None
    return Obstacle(says=says, control="lines", offer="Match columns only", changes={"lines": ["columns"]})


def _in_opening(draft: Draft) -> Obstacle | None:
    layout, pattern, flips = draft.layout, draft.get("opening_pattern"), draft.get("opening_flips")
    opened, room = flips + draft.get("peeks"), layout.room_for(pattern)
    if opened <= room:
        return None
    if opened > layout.size:
        peeks = layout.size - flips
        says = f"A hand of {layout.size} is too small to turn up {flips} and peek at {draft.get('peeks')} more."
        return Obstacle(says=says, control="peeks", offer=f"Peek at {peeks}", changes={"peeks": peeks})
    says = f"A hole starts with {opened} cards turned up or peeked at, but only {room} fit {help.PLACES[pattern]}."
    return Obstacle(says=says, control="opening_pattern", offer="Allow any cards", changes={"opening_pattern": "any"})


def _in_knock(draft: Draft) -> Obstacle | None:
    size = draft.layout.size
    if not draft.get("swap_face_down") or draft.get("knock_early") >= size - draft.get("opening_flips"):
        return None
    says = "When cards go in face down, a hole might never end unless a player can knock on any turn."
    return Obstacle(says=says, control="knock", offer="Allow that", changes={"knock_early": size})


def _in_sweep(draft: Draft) -> Obstacle | None:
    if not draft.get("sweep"):
        return None
    if draft.get("lines") != ["columns"]:
        says = "Columns can leave the table only if columns match, and nothing else does."
        return Obstacle(says=says, control="sweep", offer="Keep them on the table", changes={"sweep": False})
    for key in ("negative_pairs",) + rule_names.COLUMN_BONUSES:
        if draft.get(key) != KEYS[key][0]:
            name = rule_names.rule_name(key, draft.get(key))
            says = f"Matched columns leave the table, so {name} would have nothing to count."
            return Obstacle(says=says, control=key, offer=f"Drop {name}", changes={key: KEYS[key][0]})
    return None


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
