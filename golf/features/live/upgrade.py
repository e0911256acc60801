"""A table as protocol 1 stored it, in today's form. Then the first seat always dealt, and a device had one seat."""

from golf.session.options import DEFAULT_LEVEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json


def upgraded(state: "Json") -> "Json":
    if "level" not in state and "name" not in state:
        return state
    state, roster = dict(state), state.get("roster")
    level, decks = state.pop("level", DEFAULT_LEVEL), state.pop("decks", 1)
    if roster:
        added: Json = {
            "dealer": roster["keys"][0],
            "term": 0,
            "heir": "",
            "has_begun": roster["game"] > 0,
            "seeded_from": 0,
            "holes": [],
            "earlier_holes": [],
            "level": level,
            "decks": decks,
            "movable": [],
            "granted": {},
        }
        state["roster"] = dict(roster, **added)
    transcripts = [{name.lstrip("_"): value for name, value in each.items()} for each in state.pop("books", [])]
    state["transcripts"] = [dict({"stood_in": [], "seeded_from": 0}, **each) for each in transcripts]
    if "name" in state:
        state["is_seated"] = bool(state.get("view") or (roster and {"name": state["name"]} in roster["seats"]))
        state["wish"], view = {"names": [state.pop("name")]}, state.pop("view", None)
        state["views"], state["version"] = [view] if view else [], 2 * state.pop("serial", 0)
    return state
