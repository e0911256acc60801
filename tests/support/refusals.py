"""Provokes the engine's refusals, on either interpreter."""

from golf.engine import Game, GolfError, moves


def refusal(record, call=None, *arguments):
    """The code, details and words with which a record is refused, or else a call on its game."""
    try:
        game = Game(record)
        (moves.parse if call == "parse" else getattr(game, call))(*arguments)
    except GolfError as error:
        return [error.code, error.details, str(error)]
