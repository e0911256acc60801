"""Motion, by anime.js. Its `waapi` mode runs on the compositor, so no frame waits for Python."""

from golf.browser import dom, guard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from golf.browser.web import Element


_PROPERTIES = ("transform", "opacity")
# Each element's latest motion, by the identity of its proxy, which the motion holds.
_latest: "dict[int, Motion]" = {}


class Motion:
    """Keyframes of `transform` and `opacity`. The last one holds until `drop`.

    Nothing awaits a motion: a finished or overridden one would never answer.
    """

    def __init__(self, element: "Element", parameters: "dict[str, Any]") -> None:
        parameters["persist"] = True
        self._element, self._properties = element, {name for name in _PROPERTIES if name in parameters}
        earlier, _latest[id(element)] = _latest.get(id(element)), self
        # To override a motion, anime.js would first write its values inline, at the cost of a layout.
        if earlier and earlier._properties <= self._properties:
            earlier._cancel()
        self._animation = guard.call("anime.waapi.animate", element, parameters)

    def drop(self) -> None:
        """Leave the element as its CSS has it."""
        self._cancel()
        if _latest.get(id(self._element)) is self:
            del _latest[id(self._element)]
        for name in self._properties:
            self._element.style.removeProperty(name)

    def _cancel(self) -> None:
        guard.call_on(self._animation, "forEach", "cancel")


def prepare() -> None:
    """The first motion registers CSS properties, which restyles the whole page. No tap should wait for that."""
    Motion(dom.make("i"), {"opacity": [0, 1]}).drop()
