"""What the player is told when keeping a game goes wrong."""

from golf.browser import sharing
from golf.store.keeper import Keeper
from golf.text.language import _
from golf.widgets.notes import note


def remedy(keeper: Keeper) -> str:
    """For storage that cannot be read."""
    if keeper.can_reload():
        return _("Reload to try again.")
    return _("This browser is not letting Golf save, so if you reload, you lose the games from this visit.")


class StorageWarnings:
    def cannot_store_history(self) -> None:
        note(_("Your last game could not be added to History: storage is blocked or full. Export it before you leave."))

    def cannot_read_history(self) -> None:
        note(_("Your last game could not be read from this browser’s storage. Reload, then look in History."))

    def set_aside(self, reason: str, text: str) -> None:
        message = " ".join([_("A saved game could not be opened, and has been set aside."), reason])
        note(message, _("Download it"), lambda: sharing.download_damaged(text))
