"""The snippet that puts the current set-up on another site."""

import json
from html import escape

from golf.browser import page, sharing
from golf.engine.view import View
from golf.play.keeping.settings import Settings
from golf.play.setup.draft import Draft
from golf.ui import dialogs
from golf.ui.screens import forms


def show(view: View, settings: Settings) -> None:
    draft = Draft(view.seats, view.rules)
    keys, theme = draft.keys(), settings.theme.value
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
    forms.shareable(
        dialogs.show("embed", "Embed this game").querySelector(".shareables"), "HTML", snippet, "Copy", sharing.copy
    )
