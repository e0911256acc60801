"""Ways to pass a game on: a challenge, a replay, a file."""

from golf.browser import dom, page, sharing
from golf.play import links
from golf.play.saves import Save
from golf.ui import dialogs
from golf.ui.app import App
from golf.ui.screens import forms
from golf.ui.screens.replay import seed_note


async def show(app: App, save: Save | None = None) -> None:
    chosen = save or app.loop.save
    game, dialog = chosen.game, dialogs.show("share", "Share this game")
    handouts = dialog.querySelector(".handouts")
    if game.over:
        for label, link, action in (
            ("Challenge a friend to the same deals", links.challenge_link(game), "Send challenge"),
            ("A link to the replay", links.replay_link(game), "Send replay"),
        ):
            forms.handout(handouts, label, f"{page.site()}#{link}", action)
    dom.fill(dialog, seed=seed_note(game) if game.over else "Finish this game to share it as a link.")
    name = f"golf-{page.today()}.json"
    dialogs.on(dialog, ".export", lambda: sharing.download(name, chosen.text()))
    dialogs.on(dialog, ".replay", lambda: app.screen("replay", game))
    compare = dialogs.on(dialog, ".compare", lambda: app.screen("challenge", chosen))
    compare.hidden = not (game.over and "challenge" in chosen.about)
    dialog.querySelector("[data-screen=daily]").hidden = "daily" not in chosen.about
