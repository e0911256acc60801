from golf.features.help.screens import how_to_play
from golf.shell.parts import Parts
from golf.shell.router import Router, Routes


def wire(parts: Parts, router: Router) -> Routes:
    return {"help": lambda: how_to_play.show(parts.presenter.view.rules, router)}
