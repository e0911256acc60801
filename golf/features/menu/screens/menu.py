"""The menu and the pages below it, filled with the entries that the features declare."""

from golf.browser import dom
from golf.session.feature import MenuEntry, MenuStatus
from golf.shell.router import Router
from golf.text.language import _, ngettext
from golf.widgets import dialogs, forms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element


class Menu:
    def __init__(self, entries: list[MenuEntry], router: Router) -> None:
        self._entries, self._router = entries, router

    async def show(self, title: str) -> None:
        top, bottom = await self._buttons("top"), await self._buttons("bottom")
        dialog = dialogs.show("menu", title or _("Golf"))
        dialog.querySelector(".top").append(*top)
        dialog.querySelector(".bottom").append(*bottom)

    async def show_page(self, place: str) -> "Element":
        buttons = await self._buttons(place)
        dialog = dialogs.show(place, next(entry.label for entry in self._entries if entry.route == place))
        dialog.querySelector(".entries").append(*buttons)
        forms.way_back(dialog, lambda: self._router.open("menu"))
        return dialog

    async def _buttons(self, place: str) -> "list[Element]":
        buttons = []
        for entry in self._entries:
            if entry.place == place:
                status = await self._router.call(entry.status_route) if entry.status_route else None
                buttons.append(_button(entry, status or MenuStatus(about=entry.about)))
        return buttons


def _button(entry: MenuEntry, status: MenuStatus) -> "Element":
    button = dom.fill(dom.clone("menu-entry"), label=entry.label, about=status.about, days=str(status.streak))
    dom.set_icon(button.querySelector(".emblem"), "icon-" + entry.icon)
    dom.mark(button, "data-screen", entry.route)
    dom.mark(button, "data-waiting", status.is_waiting)
    streak = button.querySelector(".streak")
    streak.hidden = not status.streak
    for name in ("aria-label", "title"):
        dom.mark(streak, name, ngettext("{count} day in a row", "{count} days in a row", status.streak))
    return button
