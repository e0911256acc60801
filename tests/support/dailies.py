"""Daily rounds as a player's history holds them."""

import json

from golf.bots import bot
from golf.engine import Game
from golf.features.daily import daily
from tests.support.tables import saved


def played_round(date, **about):
    """`about.pro` decides whether it beat Pro."""
    game = Game(daily.record(date))
    while not game.over:
        if game.turn is None:
            game.next_hole()
        else:
            game.play(bot("beginner").choose(game.view(game.turn)))
    return saved(game, id=date, started=date + "T12:00:00.000Z", daily=date, **about)


def nearly_finished(date, **about):
    """A round that lacks only the player's last turn."""
    save = played_round(date, **about)
    record = save.record()
    moves = record["holes"][-1]["moves"].split()
    while save.game.turn != 0:
        moves.pop()
        record["holes"][-1]["moves"] = " ".join(moves)
        save.game = Game(record)
    return save


def history_file(saves):
    return json.dumps({"format": "golf-history/1", "games": [save.data() for save in saves]})
