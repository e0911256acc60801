"""The player's settings. Each takes effect as it is chosen."""

from golf.browser import haptics
from golf.shell.preferences import Preferences
from golf.store.settings import Setting, Settings
from golf.text.language import pgettext
from golf.widgets import dialogs, forms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element

_SPEEDS = [
    ("slow", pgettext("speed", "Slow")),
    ("normal", pgettext("speed", "Normal")),
    ("fast", pgettext("speed", "Fast")),
    ("instant", pgettext("speed", "Instant")),
]
_THEMES = [
    ("green", pgettext("theme", "Green")),
    ("night", pgettext("theme", "Night")),
    ("light", pgettext("theme", "Light")),
]


def offer(dialog: "Element", settings: Settings, preferences: Preferences) -> None:
    def offer_choices(setting: "Setting[str]", options: list[tuple[str, str]]) -> None:
        forms.choices(dialog, setting.name, options, lambda value: preferences.choose(setting, value))
        forms.check(dialog, setting.name, setting.value)

    def offer_tick(setting: "Setting[bool]") -> None:
        box = dialogs.on(dialog, f"[name={setting.name}]", lambda: preferences.choose(setting, box.checked), "change")
        box.checked = setting.value

    def choose_print() -> None:
        preferences.choose(settings.text, "large" if large_print.checked else "normal")

    large_print = dialogs.on(dialog, "[name=text]", choose_print, "change")
    large_print.checked = preferences.text_size() == "large"
    offer_choices(settings.speed, _SPEEDS)
    offer_choices(settings.theme, _THEMES)
    for setting in (settings.quick_tally, settings.sound, settings.haptics, settings.four_colour):
        offer_tick(setting)
    dialog.querySelector(".haptics").hidden = not haptics.is_available()
    volume = dialog.querySelector("[name=volume]")
    volume.value = str(settings.volume.value)
    dialogs.on(dialog, "[name=volume]", lambda: preferences.choose_volume(int(volume.value)), "change")
