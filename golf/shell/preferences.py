"""Puts the player's settings into effect."""

from golf.browser import dom, first_paint, page
from golf.session.options import Options
from golf.store.settings import Setting, Settings
from golf.table.motion.sounds import Sounds
from golf.table.motion.timeline import Timeline

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    T = TypeVar("T")


class Preferences:
    def __init__(self, settings: Settings, timeline: Timeline, sounds: Sounds) -> None:
        self._settings = settings
        self._timeline, self._sounds = timeline, sounds
        dom.listen(dom.find("#mute"), "click", lambda _: self.choose(settings.sound, not settings.sound.value))

    def choose(self, setting: "Setting[T]", value: "T") -> None:
        setting.choose(value)
        if not page.FRAMED:  # a frame's address is its owner's, and may be the name that its games are kept under
            page.forget_parameter(setting.name)
        self.apply()
        self._sounds.wake()
        if not self._timeline.scale:
            self._timeline.skip()

    def adopt(self, options: Options) -> None:
        """For this page only."""
        options.override(self._settings)
        self.apply()

    def choose_volume(self, volume: int) -> None:
        self.choose(self._settings.volume, volume)
        self._sounds.play("pair")

    def text_size(self) -> str:
        return self._settings.text.value or first_paint.usual_text_size()

    def apply(self) -> None:
        settings = self._settings
        dom.mark(dom.root, "data-theme", settings.theme.value)
        dom.mark(dom.root, "data-text", self.text_size())
        dom.mark(dom.root, "data-speed", settings.speed.value)
        dom.mark(dom.root, "data-four-colour", settings.four_colour.value)
        dom.mark(dom.find("#mute"), "aria-pressed", "false" if settings.sound.value else "true")
        dom.set_icon(dom.find("#mute svg"), "icon-sound" if settings.sound.value else "icon-muted")
