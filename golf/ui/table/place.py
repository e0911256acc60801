"""A place on the table where a card can lie. Elements belong to places, so a hidden card is never in the DOM."""

from golf.browser import dom
from golf.play import words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element


def paint(card: "Element", code: str | None) -> "Element":
    """Make a `.card` element show this card, or its back."""
    dom.mark(card, "data-face", code)
    return card


def picture(code: str | None) -> "Element":
    """A card to look at, not to play."""
    element = dom.make("span", "place")
    element.setAttribute("role", "img")
    element.setAttribute("aria-label", words.card_name(code) if code else "face down")
    element.append(paint(dom.clone("card"), code))
    return element


class Place:
    def __init__(self, element: "Element", name: str) -> None:
        self.element, self._name = element, name
        self.card = element.querySelector(".card")
        self.code: str | None = None
        self._label = ""
        self._flags: set[str] = set()

    def show(self, code: str | None, points: int = 0) -> None:
        if code != self.code:
            self.code = code
            paint(self.card, code)
            dom.mark(self.element, "data-card", code)
            dom.mark(self.element, "data-value", words.signed(points) if code else None)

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
