"""Refusals. Each says what is wrong and where, and leaves the game as it was."""


class GolfError(ValueError):
    """Something was refused, for the reason given."""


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
