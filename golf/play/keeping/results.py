"""Fills in who won, and the score to beat, for a game that was kept without them. Its record is not changed."""

from golf.play import daily
from golf.play.dates import is_date
from golf.play.keeping.summaries import SCOREPAD, Summary, summarise
from golf.play.keeping.to_beat import PRO
from golf.play.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.play.drivers.sources import HasWeights


def lacks_result(game: Summary) -> bool:
    return game.over and game.level != SCOREPAD and (not game.totals or _lacks_pro(game))


def _lacks_pro(game: Summary) -> bool:
    return is_date(game.daily) and not game.rival_scores


async def complete(game: Summary, session: Session, has_weights: "HasWeights") -> None:
    """Raises OSError if the history cannot be read."""
    save = None if game.totals else await session.keeper.fetch(game.id)
    if save:
        game.take_result(summarise(save))
    if _lacks_pro(game) and await has_weights():
        game.rival, game.rival_scores = PRO, await session.device.run(daily.pros_scores(game.daily))
    await session.keeper.history.note_result(game)
