"""Refusals. Each says what is wrong and where, and leaves the game as it was."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Literal, Never, TypeAlias

    # Codes and the names of their details never change. docs/record.md lists both. "" is a refusal from elsewhere.
    Code: TypeAlias = Literal[
        "",
        "unknown_rule", "rule_out_of_range", "rule_not_a_choice", "rule_wrong_type", "unknown_card_value",
        "line_needs_layout", "opening_exceeds_hand", "opening_exceeds_pattern", "endless_hole", "sweep_needs_columns",
        "sweep_excludes", "opening_shows_all", "nothing_swept", "pack_excludes",
        "pack_number_count", "pack_bad_number", "pack_too_large", "pack_too_small",
        "not_a_record", "newer_format", "not_json", "wrong_type", "unknown_key", "not_unicode", "unknown_level",
        "too_few_decks", "not_a_card", "wrong_cards", "hole_after_unfinished", "hole_after_target",
        "record_too_large", "seat_count", "name_too_long", "too_many_holes", "too_many_moves", "too_many_cards",
        "not_a_move", "illegal_move", "hole_over", "hole_not_over", "game_over", "nothing_to_put_back", "no_such_seat",
    ]  # fmt: skip


class GolfError(ValueError):
    """Something was refused, for the reason given in English. A page words it from `code` and `details` instead."""

    def __init__(self, says: str, code: "Code" = "", **details: "Any") -> None:
        super().__init__(says)
        self.code, self.details = code, details


class BadRecord(GolfError):
    """A record, or the rules in it, cannot be played."""


class IllegalMove(GolfError):
    """The rules do not allow this move now."""


def quote(value: object) -> str:
    """A value as a message shows it: briefly, however large it is."""
    if isinstance(value, (list, dict)):
        return "a list" if isinstance(value, list) else "an object"
    if value is None or isinstance(value, bool):
        return "null" if value is None else str(value).lower()
    text = str(value)
    text = text if len(text) <= 40 else text[:40] + "…"
    return f'"{text}"' if isinstance(value, str) else text


def brief(value: object) -> object:
    """A refused value as `details` hold it: plain and small. A list or an object is emptied, and text is cut."""
    if isinstance(value, (list, dict)):
        return [] if isinstance(value, list) else {}
    if value is None or isinstance(value, bool) or (isinstance(value, (int, float)) and abs(value) < 1e15):
        return value
    text = str(value)
    return text if len(text) <= 40 else text[:40] + "…"


def unreachable(kind: "Never") -> "Never":
    """Ends a chain of cases. A kind that the chain leaves out is then a type error."""
    raise AssertionError(f"No case for {kind!r}")
