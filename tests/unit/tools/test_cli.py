import json
import re
import socket
import subprocess
import sys

import pytest

from golf.tools.cli import main
from tests.support.samples import first
from tests.support.tables import PLAIN, ending, finished, fresh

RECORD = ending([PLAIN, "A K K 3 K K"], holes=1, moves="k")
RECORD["seats"][0]["name"] = "Zoë\x1b[2J"


@pytest.fixture
def golf(capsys):
    def run(*arguments):
        try:
            code = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            code = stop.code
        return (code, *capsys.readouterr())

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_score_reads_files_as_editors_save_them(golf, tmp_path, encoding):
    path = tmp_path / "game.json"
    path.write_text(
        json.dumps(RECORD, indent=2, ensure_ascii=False).replace(": 10", ": 10.0"), encoding, newline="\r\n"
    )
    code, out, _ = golf("score", path, "--json")
    assert (code, json.loads(out)["scores"], json.loads(out)["winners"]) == (0, [[35, 4]], [1])


def test_score_prints_a_card_with_names_as_text(golf, tmp_path):
    path = tmp_path / "history.json"
    path.write_text(json.dumps({"format": "golf-history/1", "games": [RECORD]}))
    rows = [line.split() for line in golf("score", path)[1].splitlines()]
    assert rows == [["Hole", "1", "Total"], ["Zoë\\x1b[2J", "35", "35"], ["Bo", "4", "4"], ["Won", "by", "Bo"]]


@pytest.mark.parametrize(("encoding", "name"), [("ascii", "Zoë 達".encode()), ("cp1252", b"Zo\xeb \\u9054")])
def test_score_prints_any_name_in_any_locale(tmp_path, encoding, name):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(RECORD | {"seats": [{"name": "Zoë 達"}, {"name": "Bo"}]}))
    command = [sys.executable, "-m", "golf.tools.cli", "score", path]
    assert name in subprocess.check_output(command, env={"PYTHONIOENCODING": encoding})


def test_a_kept_game_at_the_limit_scores(golf, tmp_path):
    kept = finished(fresh(holes=1) | {"notes": "é" * 999_850}).record() | {"about": {"id": "x" * 99}}
    for data in (kept, {"format": "golf-history/1", "games": [kept]}):
        (tmp_path / "game.json").write_text(json.dumps(data))
        assert "Won by" in golf("score", tmp_path / "game.json")[1]


def test_columns_line_up_under_wide_names(golf, tmp_path):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(RECORD | {"seats": [{"name": "達人達人"}, {"name": "Zoe\u0308"}]}))
    assert golf("score", path)[1].splitlines()[1:3] == ["達人達人   35     35", "Zoe\u0308         4      4"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (None, "No such file"),
        ("{", "not valid JSON"),
        ("[" * 100_000, "not valid JSON"),
        ('{"format": "golf/2"}', "newer"),
        ('{"format": "golf-history/2"}', "newer"),
        (" " * 50_000_001, "50 MB"),
        (" \r\n", "is empty"),
        ('{"name": "Zoë"}', "not text in UTF-8"),
        ('{"name": "a package"}', "not a Golf game"),
        ("[" + "[]," * 16_000_000 + "[]]", "too many values"),
    ],
    ids=["missing", "broken", "deep", "newer", "newer history", "huge", "empty", "windows", "other", "many"],
)
def test_a_bad_file_is_one_line_and_exit_code_1(golf, tmp_path, text, message):
    if text:
        (tmp_path / "game.json").write_text(text, "cp1252")
    code, out, err = golf("score", tmp_path / "game.json")
    assert (code, out, err.count("\n")) == (1, "", 1)
    assert message in err


@pytest.mark.parametrize("arguments", ["", "putt", "serve --port x", "arena wizard pro", "arena --rules {"])
def test_bad_usage_is_one_line_and_exit_code_2(golf, arguments):
    code, _, err = golf(*arguments.split())
    assert (code, err.count("\n")) == (2, 1)


def test_a_busy_port_is_named(golf):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        code, _, err = golf("serve", "--port", port)
    assert code == 1
    assert f"port {port}" in err


def test_export_leaves_another_site_alone(golf, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert golf("export", tmp_path)[0] == 1
    assert (tmp_path / "index.html").read_text() == "mine"


@pytest.mark.parametrize(("preset", "players"), first(1, [("speed", 3), ("four-card", 8)]))
def test_the_arena_prints_margins_with_errors(golf, preset, players):
    code, out, _ = golf("arena", "pro", "casual", "--preset", preset, "--players", players, "--deals", 2)
    assert code == 0
    assert re.search(r"pro against casual: [+-]\d+\.\d\d ± \d+\.\d\d points a hole", out)
