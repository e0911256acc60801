"""Checks each language's `.po` file against the messages in the code, and compiles it for the page."""

import gettext
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TypedDict

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message

from golf.text.language import CONTEXT_ENDS
from golf.tools import messages

_MARKS = re.compile(r"\{\w+\}|</?\d+/?>|[{}]")  # placeholders, a sentence's elements, and stray braces

# By the start of their context: messages that are one letter each, no two alike.
_LETTER_SETS = {"shortcut: ": "[A-Z]", "suit key: ": "[A-Z]", "card letter: ": r"[^\W\d_]"}


class Compiled(TypedDict):
    plurals: str  # which form each count below 200 takes. Larger counts repeat the second hundred
    messages: dict[str, list[str]]


class BadCatalogue(ValueError):
    pass


def compile_all(folder: Path, template: Catalog) -> dict[str, Compiled]:
    """By each language's code."""
    compiled, faults = {}, []
    for path in sorted(folder.glob("*.po")):
        catalogue = messages.read(path)
        faults += [f"{path.name}: {fault}" for fault in _faults(catalogue, template)]
        form_of = gettext.c2py(catalogue.plural_expr)
        compiled[path.stem] = Compiled(
            plurals="".join(str(form_of(count)) for count in range(200)),
            messages={key(message): _forms(message.string) for message in catalogue if message.id},
        )
    if faults:
        raise BadCatalogue("\n".join([*faults, "Run `make messages`, and then mend the translations."]))
    return compiled


def own_name(code: str) -> str:
    """
    >>> own_name("de"), own_name("fr"), own_name("qps")
    ('Deutsch', 'Français', 'qps')
    """
    try:
        name = Locale.parse(code).get_display_name() or code
    except UnknownLocaleError:
        return code
    return name[0].upper() + name[1:]


def key(message: Message) -> str:
    return (message.context + CONTEXT_ENDS if message.context else "") + _forms(message.id)[0]


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or [""])


def _faults(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    wanted = {key(message): message for message in template if message.id}
    given = {key(message): message for message in catalogue if message.id}
    for name in [*wanted, *(name for name in given if name not in wanted)]:
        fault = _fault(wanted.get(name), given.get(name), catalogue.num_plurals)
        if fault:
            yield f"{fault}: {name.replace(CONTEXT_ENDS, ' | ')}"
    yield from _letter_faults({name: _forms(given[name].string)[0] for name in wanted if name in given})


def is_letter(message: Message) -> bool:
    return key(message).startswith(tuple(_LETTER_SETS))


def _letter_faults(translations: dict[str, str]) -> Iterator[str]:
    for start, allowed in _LETTER_SETS.items():
        owners: dict[str, str] = {}
        for name, letter in translations.items():
            context = name.partition(CONTEXT_ENDS)[0]
            if not name.startswith(start) or not letter:
                continue
            if not re.fullmatch(allowed, letter) or letter != letter.upper():
                yield f"not one capital letter that can be used here: {context}"
            elif owners.setdefault(letter, context) != context:
                yield f"{letter} is both “{owners[letter]}” and “{context}”"


def _fault(wanted: Message | None, given: Message | None, plurals: int) -> str:
    if not wanted or (given and _forms(given.id) != _forms(wanted.id)):
        return "stale"
    forms = _forms(given.string) if given else [""]
    if not given or not all(form.strip() for form in forms) or len(forms) != (plurals if given.pluralizable else 1):
        return "missing"
    if given.fuzzy:
        return "fuzzy"
    english = _forms(wanted.id)[-1]
    for number, form in enumerate(forms, 1):
        # A form that is for one number only may spell it out.
        optional = {"{count}"} if wanted.pluralizable and (number < len(forms) or "{count}" not in english) else set()
        if set(_MARKS.findall(form)) - optional != set(_MARKS.findall(english)) - optional or not _is_nested(form):
            return "placeholders differ"
    return ""


def _is_nested(form: str) -> bool:
    """Whether each of a sentence's elements is there once, and closes in its turn."""
    numbers, emptied = re.findall(r"<(\d+)/?>", form), 1
    while emptied:
        form, emptied = re.subn(r"<(\d+)>(?:(?!</?\d+>).)*</\1>", "", form)
    return len(numbers) == len(set(numbers)) and not re.search(r"</?\d+>", form)
