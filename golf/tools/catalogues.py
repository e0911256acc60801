"""Checks each language's `.po` file against the messages in the code, and compiles it for the page."""

import gettext
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TypedDict

from babel.messages import Catalog, Message

from golf.text.language import CONTEXT_ENDS
from golf.tools import messages

_MARKS = re.compile(r"\{\w+\}|</?\d+/?>|[{}]")  # placeholders, a sentence's elements, and stray braces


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
