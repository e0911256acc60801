"""The one menu: settings, and the way to every other screen."""

from golf.browser import haptics, page
from golf.play.keeping.settings import Setting
from golf.ui import dialogs
from golf.ui.preferences import Preferences
from golf.ui.screens import forms

_SPEEDS = [("slow", "Slow"), ("normal", "Normal"), ("fast", "Fast"), ("instant", "Instant")]
_THEMES = [("green", "Green"), ("night", "Night"), ("light", "Light")]


def show(preferences: Preferences, title: str) -> None:
    dialog, settings = dialogs.show("menu", title or "Golf"), preferences.settings

    def offer_choices(setting: "Setting[str]", options: list[tuple[str, str]]) -> None:
        forms.choices(dialog, setting.name, options, lambda value: preferences.choose(setting, value))
        forms.check(dialog, setting.name, setting.value)

    def offer_tick(setting: "Setting[bool]") -> None:
        box = dialogs.on(dialog, f"[name={setting.name}]", lambda: preferences.choose(setting, box.checked), "change")
        box.checked = setting.value

    offer_choices(settings.speed, _SPEEDS)
    offer_choices(settings.theme, _THEMES)
    for setting in (settings.quick_tally, settings.sound, settings.haptics, settings.four_colour):
        offer_tick(setting)
    dialog.querySelector(".haptics").hidden = not haptics.is_available()
    volume = dialog.querySelector("[name=volume]")
    volume.value = str(settings.volume.value)
    dialogs.on(dialog, "[name=volume]", lambda: preferences.choose_volume(int(volume.value)), "change")
    for button in dialog.querySelectorAll("[data-own-site]"):
        button.hidden = page.FRAMED
