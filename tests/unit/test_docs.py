"""The manual's examples run, and its tables agree with the engine."""

import json
import re
from pathlib import Path

import pytest

from golf.engine import Game, house
from golf.engine.rules import KEYS
from golf.tools.cli import main

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TEXT = "\n".join(page.read_text("utf-8") for page in PAGES)
RULES = (ROOT / "docs/rules.md").read_text("utf-8")


def examples(language):
    return re.findall(f"```{language}\n(.*?)```", TEXT, re.DOTALL)


def test_the_python_example_plays_a_game():
    (example,), names = examples("python"), {}
    exec(example, names)
    assert len(names["game"].scores()) == 9


def test_the_example_record_opens():
    (example,) = examples("json")
    assert Game(json.loads(example)).view(0).turns_played == 2


def test_the_example_commands_run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game.json").write_text(examples("json")[0])
    commands = re.findall(r"^golf ((?:export|score|arena) [^#\n]*)", TEXT, re.MULTILINE)
    assert len(commands) >= 3
    for command in commands:
        assert main(command.split() + ["--deals", "2"] * command.startswith("arena")) == 0
        assert capsys.readouterr().out


def test_the_rules_page_lists_every_key_preset_and_switch():
    rows = {name: json.loads(value) for name, value in re.findall(r"^\| `([\w-]+)` \| `(.+?)` \|", RULES, re.MULTILINE)}
    assert rows == {key: default for key, (default, _) in KEYS.items()} | dict(house.PRESETS)
    assert [switch.name for switch in house.SWITCHES if switch.name not in RULES] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
