"""Ways to pass a game on: a challenge, a replay, a file."""

from golf.browser import dom, page, sharing
from golf.play.keeping import links
from golf.play.keeping.saves import Save
from golf.ui import dialogs
from golf.ui.screens import challenge, forms
from golf.ui.screens.replay import seed_note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable


def show(save: Save, replay: "Callable[[Save], Awaitable[None]]", daily: "Callable[[str], Awaitable[None]]") -> None:
    over, dialog = save.view().over, dialogs.show("share", "Share this game")
    if over:
        for label, link, action in (
            ("Challenge a friend to the same deals", links.challenge_link(save), "Send challenge"),
            ("A link to the replay", links.replay_link(save), "Send replay"),
        ):
            forms.shareable(dialog.querySelector(".shareables"), label, f"{page.site()}#{link}", action)
    dom.fill(dialog, seed=seed_note(save) if over else "Finish this game to share it as a link.")
    dialogs.on(dialog, ".export", lambda: sharing.download(f"golf-{page.today()}.json", save.text()))
    dialogs.on(dialog, ".replay", lambda: replay(save))
    dialogs.on(dialog, ".compare", lambda: challenge.show(save)).hidden = not (over and save.about.challenge)
    dialogs.on(dialog, ".daily", lambda: daily(save.about.daily)).hidden = not save.about.daily
