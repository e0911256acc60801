"""The modes that need no feature: an ordinary game, which the others extend, one without hints, and practice."""

from golf.store.saves import Save
from golf.store.settings import Settings
from golf.table.drivers.mode import Mode
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.device import Device


class GameMode(Mode):
    offers_hints = True
    result_label = ""  # of a button that opens `result_route`
    rivals_level: str | None = None  # if the score to beat is a computer's

    def __init__(self, save: Save, settings: Settings, device: "Device", is_offered: bool) -> None:
        """`is_offered` says whether this page has the routes of the mode's feature."""
        self._save, self._settings, self._device, self._is_offered = save, settings, device, is_offered
        self.occasion = save.about.occasion

    def caption(self, rules: str) -> str:
        """Under a picture of the result. `rules` names them, with the game's length."""
        return rules

    def passes_lock(self) -> bool:
        """Whether it may be played on a page that is locked to another game."""
        return False


class UnaidedMode(GameMode):
    """A result that may be set against other people's is played without hints."""

    offers_hints = False


class PracticeMode(GameMode):
    def title(self) -> str:
        return _("Practice")


def usual_mode(save: Save) -> "type[GameMode]":
    """For a game whose feature has no mode, is not in this build, or has yet to arrive."""
    return {"": GameMode, "practice": PracticeMode}.get(save.about.occasion, UnaidedMode)
