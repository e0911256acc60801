"""Functions of plain data that run on CPython and on MicroPython, so that tests can compare the two."""

from golf.bots import bot
from golf.engine import Game, GolfError
from golf.play import links


def scores(record):
    return Game(record).scores()


def reopened(record):
    try:
        return Game(record).record()
    except GolfError:
        return "refused"


def choice(level, record):
    game = Game(record)
    return bot(level, "Fern").choose(game.view(game.turn))


def replay_link(record):
    return links.replay_link(Game(record))


def linked(fragment):
    """The JSON text in a link, or why it cannot be opened."""
    try:
        return links.unpack(fragment)[1]
    except GolfError as error:
        return str(error)
