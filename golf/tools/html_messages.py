"""Finds the messages in HTML. `static/translate-html.js` finds the same ones in the page, to replace them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser

ATTRIBUTES = ("aria-label", "aria-description", "title", "placeholder", "alt", "label", "data-caption")
_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
_UNREAD = {"script", "style", "noscript"}

Found = tuple[int, str | None, str]  # a line, a context and a message


@dataclass
class _Element:
    tag: str
    attributes: dict[str, str | None]
    line: int
    children: "list[_Element | str]" = field(default_factory=list)

    @property
    def is_read(self) -> bool:
        return self.tag not in _UNREAD and self.attributes.get("translate") != "no"


class _Tree(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open = [_Element("", {}, 1)]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        element = _Element(tag, dict(attrs), self.getpos()[0])
        self.open[-1].children.append(element)
        if tag not in _VOID:
            self.open.append(element)

    def handle_endtag(self, tag: str) -> None:
        if tag not in _VOID and self.open.pop().tag != tag:
            raise ValueError(f"line {self.getpos()[0]}: </{tag}> closes another element")

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(data)


def messages(html: str) -> list[Found]:
    tree = _Tree()
    tree.feed(html)
    tree.close()
    tidied = [(line, context, re.sub(r"[ \t\r\n]+", " ", text).strip(" ")) for line, context, text in _of(tree.open[0])]
    return [found for found in tidied if re.search("[A-Za-z]", found[2])]


def _of(element: _Element, context: str | None = None, is_in_sentence: bool = False) -> Iterator[Found]:
    context = element.attributes.get("data-context") or context
    for name in ATTRIBUTES:
        yield element.line, context, element.attributes.get(name) or ""
    if not element.is_read:
        return
    if "data-sentence" in element.attributes and not is_in_sentence:
        is_in_sentence = True
        yield element.line, context, _sentence(element, [])
    for child in element.children:
        if not isinstance(child, str):
            yield from _of(child, context, is_in_sentence)
        elif not is_in_sentence:
            yield element.line, context, child


def _sentence(element: _Element, numbered: list[_Element]) -> str:
    """Its elements are numbers, as in "Press <1>Go</1> or <2/>", so a translation holds no markup of its own."""
    text = ""
    for child in element.children:
        if isinstance(child, str):
            text += child
        else:
            numbered.append(child)
            number = len(numbered)
            is_opened = child.is_read and child.children
            text += f"<{number}>{_sentence(child, numbered)}</{number}>" if is_opened else f"<{number}/>"
    return text
