"""Motion, by anime.js. Its `waapi` mode runs on the compositor, so no frame waits for Python."""

from golf.browser import guard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from golf.browser.web import Element


class Motion:
    """Keyframes of `transform` and `opacity`. The last one holds until `drop`.

    Nothing awaits a motion: a finished or overridden one would never answer.
    """

    def __init__(self, element: "Element", parameters: "dict[str, Any]") -> None:
        parameters["persist"] = True
        self._element = element
        self._animation = guard.call("anime.waapi.animate", element, parameters)

    def drop(self) -> None:
        """Leave the element as its CSS has it."""
        # `revert` would first write every value inline, at the cost of a layout for each card.
        guard.call_on(self._animation, "forEach", "cancel")
        self._element.style.removeProperty("transform")
        self._element.style.removeProperty("opacity")
