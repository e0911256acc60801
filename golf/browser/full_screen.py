"""An embedded game's full-screen button. Where a frame cannot have the screen, it asks for the window."""

from golf.browser import dom, guard, page, tasks
from golf.browser.guard import BrowserError, call, settled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element


class FullScreen:
    def __init__(self, button: "Element", enter_label: str, leave_label: str) -> None:
        self._button, self._enter_label, self._leave_label = button, enter_label, leave_label
        self._fills_window = False
        # Only `<golf-game>`, which names its frame, answers a request for the window.
        self._has_element = "frame" in dict(page.parameters())
        button.hidden = not (self._has_element or guard.read("document.fullscreenEnabled"))
        dom.listen(button, "click", lambda _: tasks.spawn(self._toggle()))
        dom.listen_to_window("fullscreenchange", lambda _: self._show())

    async def _toggle(self) -> None:
        if self._fills_window:
            self._fill_window(False)
        elif guard.read("document.fullscreenElement"):
            call("document.exitFullscreen")
        else:
            try:
                await settled(call("document.documentElement.requestFullscreen"))
            except BrowserError:
                self._fill_window(self._has_element)

    def _fill_window(self, is_on: bool) -> None:
        self._fills_window = is_on
        page.tell_parent({"golf": "fill", "on": is_on})
        self._show()

    def _show(self) -> None:
        is_on = self._fills_window or bool(guard.read("document.fullscreenElement"))
        for name in ("aria-label", "title"):
            dom.mark(self._button, name, self._leave_label if is_on else self._enter_label)
        dom.set_icon(self._button.firstElementChild, "icon-shrink" if is_on else "icon-grow")
