import json

from golf.engine import Game
from golf.play import stats
from golf.play.history import History, summarise
from golf.play.saves import Save
from tests.support.stores import Database, run
from tests.support.tables import PLAIN, ending, fresh, played


def save(moves, game_id="a", started="2026-01-01"):
    return Save(played(fresh(), moves)[0], {"id": game_id, "started": started})


def kept_moves(history):
    return sorted(game["holes"][0]["moves"] for game in json.loads(run(history.export()))["games"])


def test_a_game_that_has_gone_on_replaces_its_earlier_self_only():
    history = History(Database())
    for moves in ("f0", "f0 f1", "f0", "f0 f2", "f0 f2"):
        assert run(history.file(save(moves)))
    assert kept_moves(history) == ["f0 f1", "f0 f2"]


def test_games_are_listed_newest_first_and_can_be_deleted():
    history = History(Database())
    for game_id, started in (("b", "2026-03"), ("c", "2026-01"), ("a", "2026-02")):
        run(history.file(save("", game_id, started)))
    run(history.delete("a"))
    assert [game.id for game in run(history.summaries())] == ["b", "c"]


def test_a_refused_game_is_reported_and_can_still_be_exported():
    database = Database()
    history, database.full = History(database), True
    assert not run(history.file(save("f3")))
    assert history.refused
    assert kept_moves(history) == ["f3"]


def test_a_damaged_save_is_never_overwritten():
    database = Database()
    database.entries["game:a"] = '{"format": "golf/9"'
    run(History(database).file(save("f0")))
    assert database.entries["game:a"] == '{"format": "golf/9"'
    assert len(run(History(database).summaries())) == 1


def test_figures_come_from_the_records():
    def summary(hand, **rules):
        game, _ = played(ending([hand, PLAIN], bots=(1,), **rules), "k")
        return summarise(Save(game, {"id": hand, "started": ""}))

    games = [summary("A K K 3 K K", holes=1), summary("T 9 8 J Q 7", holes=1), summary("2 K K K K K", holes=9)]
    games.append(summarise(Save(Game(fresh()), {"id": "unplayed", "started": ""})))
    overall, by_level, by_rules = stats.figures(games)
    assert (overall.games, overall.wins, overall.holes, overall.points) == (2, 1, 3, 4 + 54 - 2)
    assert (overall.best_hole, overall.best_round[2:]) == (-2, (4, 1))
    assert (list(by_level), list(by_rules)) == (["pro"], ["House rules"])
