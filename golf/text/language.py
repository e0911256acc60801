"""Sentences in the player's language, by gettext's names. The catalogue is in force before any other module loads.

Each takes its named placeholders as keywords.

>>> _("{name} wins.", name="Ann"), ngettext("{count} hole", "{count} holes", 1), pgettext("verb", "Deal")
('Ann wins.', '1 hole', 'Deal')
"""

_CONTEXT_ENDS = "\x04"  # as in gettext's own catalogues

_messages: dict[str, list[str]] = {}  # each message's forms, by its English
_plural_forms = ["10" + "1" * 198]  # which form each count below 200 takes. Larger counts repeat the second hundred


def use_catalogue(messages: dict[str, list[str]], plural_forms: str) -> None:
    _messages.clear()
    _messages.update(messages)
    _plural_forms[0] = plural_forms


def _(message: str, **values: object) -> str:
    return _filled(_messages[message][0] if message in _messages else message, values)


def pgettext(context: str, message: str, **values: object) -> str:
    """For a word with two senses."""
    return _filled(_messages.get(context + _CONTEXT_ENDS + message, (message,))[0], values)


def ngettext(one: str, many: str, count: int, **values: object) -> str:
    """`{count}` is filled in too."""
    size, forms = abs(count), _messages.get(one)
    form = (
        forms[int(_plural_forms[0][size if size < 200 else 100 + size % 100])] if forms else one if size == 1 else many
    )
    return _filled(form, dict(values, count=str(count).replace("-", "−")))


def _filled(message: str, values: dict[str, object]) -> str:
    """A name that was cut short has ended its sentence already."""
    return message.format(**values).replace("….", "…") if values else message
