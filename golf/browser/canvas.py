"""A picture to draw."""

from golf.browser import dom, guard
from golf.browser.guard import BrowserError, call, call_on, construct, settled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    from golf.browser.web import Element

    Point: TypeAlias = tuple[float, float]

_TURN = 6.2832
_SYMBOL_SIZE = 400


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.element = dom.make("canvas")
        dom.mark(self.element, "width", width)
        dom.mark(self.element, "height", height)
        self._pen: Any = call_on(self.element, "getContext", "2d")
        if not self._pen:
            raise BrowserError("There is no canvas")
        self._pen.textBaseline, self._pen.lineCap, self._pen.lineJoin = "middle", "round", "round"

    def _do(self, method: str, *arguments: object) -> None:
        call_on(self._pen, method, *arguments)

    def _fill(self, colour: str) -> None:
        self._pen.fillStyle = colour
        self._do("fill")
        self._do("beginPath")

    def box(self, corner: "Point", width: float, height: float, colour: str, radius: float = 0) -> None:
        self._do("roundRect", corner[0], corner[1], width, height, radius)
        self._fill(colour)

    def disc(self, centre: "Point", radius: float, colour: str) -> None:
        self._do("arc", centre[0], centre[1], radius, 0, _TURN)
        self._fill(colour)

    def rays(self, centre: "Point", length: float, count: int, colour: str) -> None:
        for ray in range(count):
            self._do("moveTo", centre[0], centre[1])
            self._do("arc", centre[0], centre[1], length, _TURN * ray / count, _TURN * (ray + 0.4) / count)
        self._fill(colour)

    def line(self, points: "list[Point]", width: float, colour: str) -> None:
        for x, y in points:
            self._do("lineTo", x, y)
        self._pen.lineWidth, self._pen.strokeStyle = width, colour
        self._do("stroke")
        self._do("beginPath")

    def text(self, text: str, at: "Point", font: str, colour: str, align: str = "center", room: float = 940) -> None:
        self._pen.font, self._pen.fillStyle, self._pen.textAlign = font, colour, align
        self._do("fillText", text, at[0], at[1], room)

    async def symbol(self, symbol: "Element", centre: "Point", radius: float) -> None:
        """One of the page's SVG symbols, cut round."""
        size = f'width="{_SYMBOL_SIZE}" height="{_SYMBOL_SIZE}" viewBox="{symbol.getAttribute("viewBox")}"'
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size}>' + guard.read("innerHTML", symbol) + "</svg>"
        image = dom.make("img")
        image.setAttribute("src", "data:image/svg+xml," + call("encodeURIComponent", svg))
        await settled(call_on(image, "decode"))
        self._do("save")
        self._do("arc", centre[0], centre[1], radius, 0, _TURN)
        self._do("clip")
        self._do("drawImage", image, centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius)
        self._do("restore")
        self._do("beginPath")

    async def as_file(self, name: str) -> object:
        # `toBlob` answers through a callback, which here is the promise's own `resolve`.
        made = call("Promise.withResolvers")
        call_on(self.element, "toBlob", made.resolve)
        blob = await settled(made.promise)
        if not blob:
            raise BrowserError("The picture could not be made")
        return construct("File", call("Array.of", blob), name, {"type": "image/png"})


def page_colour(variable: str) -> str:
    """One of the stylesheet's, which a site's owner may have set."""
    return str(call_on(call("getComputedStyle", dom.root), "getPropertyValue", "--" + variable)).strip()


async def load_fonts(*fonts: str) -> None:
    for font in fonts:
        try:
            await settled(call("document.fonts.load", font))
        except BrowserError:
            continue  # the system's font stands in
