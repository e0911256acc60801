"""What releases have written must read the same for ever. Add to these files; never change a line of them."""

import json
import os
from pathlib import Path

import pytest

from golf.engine import Game
from golf.engine.steps import finish
from golf.features.daily import daily
from golf.store.saves import Save
from golf.tools.score import read_cards
from tests.support import api, portable
from tests.support.micropython import on_cpython, on_micropython

GOLDEN = Path(__file__).parents[1] / "golden"
# GOLF_GAMES names a further file of {"record": ..., "scores": ...} lines, which may have "positions" too.
GAME_FILES = [GOLDEN / f"{name}.jsonl" for name in ("games", "family", "twelve-card", "numbered")]
GAME_FILES += filter(None, [os.environ.get("GOLF_GAMES")])
either_interpreter = pytest.mark.parametrize("run", [on_cpython, on_micropython])


def lines(path):
    return [json.loads(line) for line in Path(path).read_text("utf-8").splitlines()]


@either_interpreter
@pytest.mark.parametrize("path", GAME_FILES, ids=lambda path: Path(path).name)
def test_games_give_their_scores(run, path):
    games = lines(path)
    assert run(portable.scores, [[game["record"]] for game in games]) == [game["scores"] for game in games]
    positions = [(game["record"], position) for game in games for position in game.get("positions", [])]
    seen = run(portable.position, [[record, position["moves"], position["seat"]] for record, position in positions])
    assert seen == [[position["known"], position["held"], sorted(position["legal"])] for _, position in positions]


@either_interpreter
def test_seeds_give_their_shuffles(run):
    records = [game["record"] for game in lines(GOLDEN / "games.jsonl")]
    bare = [[record | {"holes": [{"moves": hole["moves"]} for hole in record["holes"]]}] for record in records]
    assert run(portable.reopened, bare) == records


@either_interpreter
def test_links_open(run):
    entries = lines(GOLDEN / "links.jsonl")
    # The page has the browser parse the JSON, since MicroPython would split an escaped emoji.
    parts = run(portable.unpacked, [[entry["link"]] for entry in entries])
    opened = run(portable.read_link, [[kind, json.loads(text), turns] for kind, text, turns in parts])
    for entry, kept in zip(entries, opened):
        is_replay = entry["link"].startswith("replay")
        assert (Game(kept).scores() if is_replay else kept["about"]["challenge"]["scores"]) == entry["scores"]


def test_an_export_opens_whole():
    exported = json.loads((GOLDEN / "export-1.json").read_text("utf-8"))["games"]
    assert [finish(Save.opening(data)).data() for data in exported] == exported
    assert [card.scores for card in read_cards(GOLDEN / "export-1.json")[0]] == [
        Game(data).scores() for data in exported
    ]


def test_a_date_gives_its_daily_round():
    for entry in lines(GOLDEN / "daily.jsonl"):
        assert Game(daily.record(entry["date"])).record() == entry["record"]


@either_interpreter
def test_the_released_python_api_answers_as_it_did(run):
    entries = lines(GOLDEN / "api-1.jsonl")
    assert run(api.playthrough, [[entry["record"]] for entry in entries]) == [entry["seen"] for entry in entries]
