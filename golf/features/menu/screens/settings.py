"""The player's settings. Each takes effect as it is chosen."""

from golf.browser import dom, handover, haptics, languages, tasks
from golf.shell.preferences import Preferences
from golf.store.settings import Setting, Settings
from golf.text.language import _, pgettext
from golf.widgets import dialogs, forms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element

# Translators: in Settings, when a language was chosen with no connection.
NO_CATALOGUE = _("That language needs the internet the first time. Check your connection and try again.")
NO_HANDOVER = _("This browser would not let Golf change the language. Try again in a moment.")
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
    _offer_languages(dialog, settings.lang, preferences)
    offer_choices(settings.speed, _SPEEDS)
    offer_choices(settings.theme, _THEMES)
    for setting in (settings.quick_tally, settings.sound, settings.haptics, settings.four_colour):
        offer_tick(setting)
    dialog.querySelector(".haptics").hidden = not haptics.is_available()
    volume = dialog.querySelector("[name=volume]")
    volume.value = str(settings.volume.value)
    dialogs.on(dialog, "[name=volume]", lambda: preferences.choose_volume(int(volume.value)), "change")


def _offer_languages(dialog: "Element", setting: "Setting[str]", preferences: Preferences) -> None:
    """A change reloads the page, which comes back to the same game with this dialog open."""
    field, offered = dialog.querySelector("fieldset[name=lang]"), languages.offered()

    async def change(code: str) -> None:
        is_there = await languages.can_be_had(code)
        if not field.isConnected or field.querySelector(":checked").value != code:
            return  # the player has thought better of it
        if is_there:
            preferences.choose(setting, code)
            if code == languages.in_force() or handover.reload_in(code, "settings"):
                return
        dom.fill(field, problem=NO_HANDOVER if is_there else NO_CATALOGUE)
        forms.check(field, setting.name, languages.in_force())

    field.hidden = len(offered) < 2
    for radio in forms.choices(dialog, setting.name, offered, lambda code: tasks.spawn(change(code))).querySelectorAll(
        "input"
    ):
        radio.parentElement.setAttribute("lang", radio.value)
    forms.check(field, setting.name, languages.in_force())
