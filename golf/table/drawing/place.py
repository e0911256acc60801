"""A place on the table where a card can lie. Elements belong to places, so a hidden card is never in the DOM."""

import json

from golf.browser import dom
from golf.engine.cards import GONE
from golf.engine.pack import Pack, is_number, rank_of
from golf.text import words
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element


def letter_the_cards() -> None:
    """Give every face its country's letter. The style sheet has the English ones, so English restyles nothing."""
    for rank, letters in dict(words.LETTERS, X=words.JOKER_CORNER).items():
        if letters != ("Jk" if rank == "X" else rank):
            dom.root.style.setProperty("--letter-" + rank, json.dumps(letters))
    dom.mark(dom.root, "data-queen-is-not-q", words.LETTERS["Q"] != "Q")


def paint(card: "Element", code: str | None) -> "Element":
    """Make a `.card` element show this card, or its back."""
    number = code if code and is_number(code) else None
    dom.mark(card, "data-face", code)
    dom.mark(card, "data-rank", rank_of(code) if code and not number else None)
    if number:
        dom.mark(card, "data-number", number)
        dom.set_variables(card, rank=f'"{words.index(number)}"')
        tint(card, number)
    elif card.hasAttribute("data-number"):
        card.removeAttribute("data-number")
        card.classList.remove("tinted")
        card.style.removeProperty("--rank")
        card.style.removeProperty("--number")
    return card


def tint(element: "Element", number: str) -> None:
    """Give an element the `--tint` of this numbered card."""
    element.classList.add("tinted")
    dom.set_variables(element, number=number)


def tint_by(element: "Element", pack: Pack) -> None:
    """The numbered cards in this element run from cool to hot over this pack."""
    if pack.is_numbered:
        dom.set_variables(element, lowest=pack.points[pack.ranks[0]], highest=pack.points[pack.ranks[-1]])


def picture(code: str | None) -> "Element":
    """A card to look at, not to play. A swept one leaves a gap."""
    element = dom.make("span", "place")
    if code == GONE:
        return element
    element.setAttribute("role", "img")
    element.setAttribute("aria-label", words.card_name(code) if code else _("face down"))
    element.append(paint(dom.clone("card"), code))
    return element


class Place:
    def __init__(self, element: "Element", name: str) -> None:
        self.element, self._name = element, name
        self.card = element.querySelector(".card")
        self._face = self.card.firstElementChild
        self.code: str | None = None
        self._value: str | None = None
        self._label = ""
        self._flags: set[str] = set()

    def show(self, code: str | None, points: int = 0, match_worth: int | None = None) -> None:
        """`match_worth` is what the match that the card is in counts, if it is in one."""
        value = words.card_value(points, match_worth) if code else None
        if code != self.code or value != self._value:
            self.code, self._value = code, value
            paint(self.card, code)
            dom.mark(self.element, "data-card", code)
            dom.mark(self.element, "data-value", value)
            dom.mark(self._face, "data-worth", words.worth_on_card(code, points) if code else None)

    def flag(self, name: str, is_on: bool) -> None:
        """Set a `data-` attribute, without asking the browser to when it is so already."""
        if is_on != (name in self._flags):
            self._flags ^= {name}
            dom.mark(self.element, "data-" + name, is_on)

    def describe(self, empty: str, *notes: str) -> None:
        label = ", ".join([self._name, words.card_name(self.code) if self.code else empty] + [n for n in notes if n])
        if label != self._label:
            self._label = label
            self.element.setAttribute("aria-label", label)

    def box(self) -> tuple[float, float, float]:
        return dom.box(self.element)
