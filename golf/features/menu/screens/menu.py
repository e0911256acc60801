"""The one menu: settings, and the way to every other screen."""

from golf.browser import dom, haptics
from golf.session.feature import MenuEntry
from golf.shell.preferences import Preferences
from golf.store.settings import Setting, Settings
from golf.widgets import dialogs, forms

_SPEEDS = [("slow", "Slow"), ("normal", "Normal"), ("fast", "Fast"), ("instant", "Instant")]
_THEMES = [("green", "Green"), ("night", "Night"), ("light", "Light")]


def show(entries: list[MenuEntry], settings: Settings, preferences: Preferences, title: str) -> None:
    dialog = dialogs.show("menu", title or "Golf")
    for entry in entries:
        dom.mark(dom.make("button", "plain", entry.label, dialog.querySelector(".doors")), "data-screen", entry.route)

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
