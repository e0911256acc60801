"""Sentences in the player's language, by gettext's names. The catalogue is in force before any other module loads.

Each takes its named placeholders as keywords.

>>> _("{name} wins.", name="Ann"), ngettext("{count} hole", "{count} holes", 1), pgettext("verb", "Deal")
('Ann wins.', '1 hole', 'Deal')
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeAlias

    # From a message's key and a count to its translation, or "". The page's is in `static/language.js`.
    LookUp: TypeAlias = Callable[[str, int | None], str]

CONTEXT_ENDS = "\x04"  # between a context and its message, as in gettext's own catalogues

_catalogue: "list[LookUp | None]" = [None]


def use_catalogue(look_up: "LookUp | None") -> None:
    _catalogue[0] = look_up


def _(message: str, **values: object) -> str:
    return _said(message, None, message, values)


def pgettext(context: str, message: str, **values: object) -> str:
    """For a word with two senses."""
    return _said(context + CONTEXT_ENDS + message, None, message, values)


def ngettext(one: str, many: str, count: int, **values: object) -> str:
    """`{count}` is filled in too."""
    values["count"] = str(count).replace("-", "−")
    return _said(one, abs(count), one if abs(count) == 1 else many, values)


def _said(key: str, count: int | None, english: str, values: dict[str, object]) -> str:
    look_up = _catalogue[0]
    message = (look_up(key, count) or english) if look_up else english
    # A name that was cut short has ended its sentence already.
    return message.format(**values).replace("….", "…").replace("……", "…") if values else message
