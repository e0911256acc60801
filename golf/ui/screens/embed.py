"""The snippet that puts the current set-up on another site."""

import json
from html import escape

from golf.browser import page
from golf.play.draft import Draft
from golf.ui import dialogs
from golf.ui.app import App
from golf.ui.screens import forms


async def show(app: App) -> None:
    draft = Draft(app.loop.save.game)
    keys, theme = draft.keys(), app.settings["theme"]
    attributes = [
        ("players", str(len(draft.seats))),
        ("holes", str(draft.rules.holes)),
        ("level", draft.level),
        ("theme", theme if theme != "green" else ""),
    ]
    written = "".join([f' {name}="{value}"' for name, value in attributes if value])
    if keys:
        written += " rules='" + json.dumps(keys, separators=(",", ":")) + "'"
    snippet = f'<script src="{escape(page.site())}embed.js" defer></script>\n<golf-game{written}></golf-game>'
    forms.handout(dialogs.show("embed", "Embed this game").querySelector(".handouts"), "HTML", snippet, "Copy")
