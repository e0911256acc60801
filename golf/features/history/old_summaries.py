"""Fills in who won, and what kind of game it was, where an earlier release did not keep that. No record is changed."""

from golf.store.keeper import Keeper
from golf.store.summaries import Summary, summarise


def is_incomplete(game: Summary) -> bool:
    """Only a game with an occasion has a rival."""
    return game.is_game and (not game.totals or (bool(game.rival) and not game.occasion))


async def complete(game: Summary, keeper: Keeper) -> None:
    """Raises OSError if the history cannot be read."""
    save = await keeper.fetch(game.id) if is_incomplete(game) else None
    if save:
        whole = summarise(save)
        game.occasion = whole.occasion
        game.take_result(whole)
        await keeper.note_result(game)
