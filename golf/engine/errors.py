"""Refusals. Each says what is wrong and where, and leaves the game as it was."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Never


class GolfError(ValueError):
    """Something was refused, for the reason given in English. A page words it from `code` and `details` instead."""

    def __init__(self, says: str, code: str = "", **details: "Any") -> None:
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


def unreachable(kind: "Never") -> "Never":
    """Ends a chain of cases. A kind that the chain leaves out is then a type error."""
    raise AssertionError(f"No case for {kind!r}")
