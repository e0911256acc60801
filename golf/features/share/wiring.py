from golf.features.share.screens import share
from golf.shell.parts import Parts
from golf.shell.router import Router, Routes
from golf.shell.shown_game import about_a_game
from golf.store.saves import Save


def wire(parts: Parts, router: Router) -> Routes:
    def show(save: Save) -> None:
        share.show(save, parts.session.mode_of(save), parts.address.title, parts.settings, router)

    return {"share": about_a_game(parts.session, show)}
