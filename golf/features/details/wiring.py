from golf.features.details.screens import log, player, scores
from golf.shell.parts import Parts
from golf.shell.router import Router, Routes


def wire(parts: Parts, router: Router) -> Routes:
    presenter = parts.presenter

    def show_scores() -> None:
        parts.timeline.skip()
        scores.show(presenter.view, presenter.driver.mode.to_beat())

    def show_player(seat: int, has_profile: bool = True) -> None:
        """Not until the tally is over, whose result it would give away."""
        if not presenter.is_tallying and seat < len(presenter.view.seats):
            player.show(presenter.view, seat, has_profile)

    return {
        "scores": show_scores,
        "log": lambda: log.show(presenter.view),
        "player": show_player,
        "workings": lambda seat: show_player(seat, has_profile=False),
    }
