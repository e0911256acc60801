"""The matches of the tour that a player has won. The list only ever grows, whatever becomes of the games."""

from golf.play.keeping.saves import Save
from golf.play.keeping.settings import Settings

FINAL = "sorrel"


def kept(settings: Settings) -> list[str]:
    return [match for match in settings.tour_wins.reread() if isinstance(match, str)]


def is_win(save: Save) -> bool:
    """A tie is enough."""
    view = save.view()
    return bool(save.about.tour) and view.seat in view.winners()


def way_on(save: Save) -> str:
    """The label of the button that follows a match."""
    return "Try again" if not is_win(save) else "See the tour" if save.about.tour == FINAL else "Next match"


def note(settings: Settings, save: Save) -> None:
    if is_win(save):
        merge(settings, [save.about.tour])


def merge(settings: Settings, matches: list[object]) -> int:
    """Say how many were new. A match that this release does not know is kept for one that does."""
    here = kept(settings)
    new = sorted({match for match in matches if isinstance(match, str) and match not in here})
    if new:
        settings.tour_wins.choose(here + new)
    return len(new)
