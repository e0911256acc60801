"""The answer of a card that cannot be played."""

from golf.browser import dom, tasks
from golf.browser.anime import Motion
from golf.table import timing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element

_SHAKE = [f"translateX({shift}%)" for shift in (0, -6, 6, -4, 3, 0)]


def shake(element: "Element") -> None:
    keyframes = {"opacity": [1, 0.6, 1]} if dom.prefers_stillness() else {"transform": _SHAKE}
    tasks.later(timing.SHAKE, Motion(element, dict(keyframes, duration=timing.SHAKE, ease="ease-out")).drop)
