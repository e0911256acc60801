"""The one menu: settings, and the way to every other screen."""

from golf.browser import dom, page
from golf.play import words
from golf.play.settings import SPEEDS, THEMES
from golf.ui import dialogs
from golf.ui.app import App
from golf.ui.screens import forms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import DomEvent


async def show(app: App) -> None:
    dialog = dialogs.show("menu", "Golf")
    for name, options in (("speed", SPEEDS), ("theme", THEMES)):
        forms.choices(dialog, name, [(option, words.capital(option)) for option in options], lambda _: None)
        forms.check(dialog, name, app.settings[name])
    for box in dialog.querySelectorAll("[type=checkbox]"):
        box.checked = app.settings[box.name]
    dialog.querySelector("[name=volume]").value = str(app.settings["volume"])
    for button in dialog.querySelectorAll("[data-own-site]"):
        button.hidden = page.FRAMED

    def on_change(event: "DomEvent") -> None:
        field = event.target
        if field.matches("[type=checkbox]"):
            app.choose(field.name, field.checked)
        elif field.name == "volume":
            app.choose("volume", int(field.value))
            app.sounds.play("pair")
        else:
            app.choose(field.name, field.value)

    dom.listen(dialog, "change", on_change)
