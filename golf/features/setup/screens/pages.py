"""New game's first page has the usual choices. The players and the house rules are each one step further in."""

from golf.browser import dom, guard
from golf.text.language import _
from golf.widgets import dialogs, forms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.browser.web import Element

_FIRST, PLAYERS, RULES = "game", "players", "rules"
_TITLES = {_FIRST: _("New game"), PLAYERS: _("Who plays?"), RULES: _("House rules")}


class Pages:
    def __init__(self, dialog: "Element", on_turned: "Callable[[str], object]") -> None:
        self._dialog, self._on_turned, self._shown = dialog, on_turned, _FIRST
        self._back = forms.way_back(dialog, self._go_back)
        self._back.hidden = True
        dialogs.on(dialog, "[data-opens=players]", lambda: self._step_into(PLAYERS))
        dialogs.on(dialog, "[data-opens=rules]", lambda: self._step_into(RULES))

    def _step_into(self, name: str) -> None:
        self.show(name)
        dom.focus(self._back)

    def _go_back(self) -> None:
        opener = self._dialog.querySelector(f"[data-opens={self._shown}]")
        self.show(_FIRST)
        dom.focus(opener)

    def show(self, name: str) -> None:
        self._shown, self._back.hidden = name, name == _FIRST
        for page in dom.fill(self._dialog, title=_TITLES[name]).querySelectorAll("[data-page]"):
            page.hidden = page.getAttribute("data-page") != name
        self._on_turned(name)
        guard.call_on(self._dialog.querySelector(".body"), "scrollTo", 0, 0)
