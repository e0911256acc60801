from golf.features.handicap.recent_games import RecentGames
from golf.features.handicap.screens import dialog
from golf.shell.parts import Parts
from golf.shell.router import Router, Routes


def wire(parts: Parts, router: Router) -> Routes:
    def show() -> None:
        recent = RecentGames(parts.session, parts.keeper, parts.device)
        dialog.show(recent, parts.session, parts.keeper, parts.address.is_locked)

    return {"handicap": show}
