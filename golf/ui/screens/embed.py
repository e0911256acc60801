"""The snippet that puts the table's set-up on another site."""

from golf.browser import dom, page, sharing
from golf.play.keeping.saves import Save
from golf.play.keeping.settings import Settings
from golf.play.setup import parameters
from golf.ui import dialogs
from golf.ui.screens import forms


def show(save: Save, settings: Settings) -> None:
    view = save.view()
    dialog = dom.fill(dialogs.show("embed", "Embed this game"), news=parameters.lost_in_embedding(view.seats))
    code = parameters.embed_code(page.site(), view.seats, view.rules, save.rules_name, settings.theme.value)
    forms.shareable(dialog.querySelector(".shareables"), "HTML", code, "Copy", sharing.copy)
