"""Fills in who won, for a game that an earlier release kept without that. Its record is not changed."""

from golf.store.keeper import Keeper
from golf.store.summaries import Summary, summarise


def lacks_result(game: Summary) -> bool:
    return game.over and game.is_game and not game.totals


async def complete(game: Summary, keeper: Keeper) -> None:
    """Raises OSError if the history cannot be read."""
    save = await keeper.fetch(game.id) if lacks_result(game) else None
    if save:
        game.take_result(summarise(save))
        await keeper.note_result(game)
