import re
import sys

import pytest

from golf.tools.cli import main

CHOOSES = "class Bot:\n    def choose(self, view):\n        {}\n"


@pytest.fixture
def arena(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [path for path in sys.path if path])

    def run(source, *players):
        (tmp_path / "ownbot.py").write_text(source)
        return (main(["arena", *players, "--deals", "2"]), *capsys.readouterr())

    yield run
    sys.modules.pop("ownbot", None)


def test_a_bot_that_plays_as_a_level_does_is_level_with_it(arena):
    source = "from golf.bots import bot\n" + CHOOSES.format("return bot('casual').choose(view)")
    code, out, _ = arena(source, "ownbot:Bot", "casual", "ownbot.py:Bot")
    assert code == 0
    assert re.findall(r"(.*): [+-]0.00 ± 0.00", out) == ["ownbot:Bot against casual", "casual against ownbot.py:Bot"]


@pytest.mark.parametrize(
    ("source", "name", "says"),
    [
        ("", "absent:Bot", "There is no module called absent in"),
        ("", "absent.inner:Bot", "There is no module called absent.inner in"),
        ("", "ownbot:Bot", "ownbot.py has no class called Bot"),
        ("\nimport absent", "ownbot:Bot", "(No module named 'absent') at ownbot.py, line 2, as it was imported"),
        ("class Bot(", "ownbot:Bot", "raised SyntaxError ('(' was never closed (ownbot.py, line 1))"),
        ("class Bot: pass", "ownbot:Bot", "ownbot:Bot has no method choose(view)"),
        ("class Bot:\n    def __init__(self, size): pass", "ownbot:Bot", "when it was made, with no arguments"),
        (CHOOSES.format("return 'd'"), "ownbot:Bot", "chose 'd', which is not one of the legal moves (f0 f1 f2"),
        (CHOOSES.format("pass"), "ownbot:Bot", "ownbot:Bot chose None, which"),
        (CHOOSES.format("view.legal_moves.clear()"), "ownbot:Bot", "legal moves (f0 f1 f2"),
        (CHOOSES.format("return 0"), "ownbot:Bot", 'The seed of that deal is "arena 0"'),
        (CHOOSES.format("view.legal_moves()"), "ownbot:Bot", "not callable) at ownbot.py, line 3, given <View for"),
        (CHOOSES.format("view.face_down(9)"), "ownbot:Bot", "out of range) at ownbot.py, line 3"),
        (CHOOSES.format("raise SystemExit(0)"), "ownbot:Bot", "raised SystemExit"),
        ("import os\n" + CHOOSES.format("os._exit(1)"), "ownbot:Bot", "crashed or was killed"),
    ],
)
def test_a_faulty_bot_is_told_what_and_where(arena, source, name, says):
    code, _, err = arena(source, name, "beginner")
    assert code == 1
    assert says in err.splitlines()[-1]
    assert "Traceback" not in err
