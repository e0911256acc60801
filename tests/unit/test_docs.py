"""The manual's examples run, and its tables agree with the engine."""

import json
import re
from pathlib import Path

import pytest

from golf.engine import Game, Rules, View, house
from golf.engine.rules import KEYS
from golf.features.setup.draft import Draft
from golf.features.setup.questions import QUESTIONS
from golf.session.options import GAME_PARAMETERS
from golf.text import words
from golf.tools.cli import main

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
TEXT = "\n".join(page.read_text("utf-8") for page in PAGES)
RULES = (ROOT / "docs/rules.md").read_text("utf-8")
BOTS = (ROOT / "docs/bots.md").read_text("utf-8")


def examples(language, text=TEXT):
    return re.findall(f"```{language}\n(.*?)```", text, re.DOTALL)


def test_the_python_example_plays_a_game():
    names = {}
    for example in examples("python"):
        exec(example, names)
    assert len(names["game"].scores()) == 9


def test_the_example_record_opens():
    (example,) = examples("json")
    assert Game(json.loads(example)).view(0).turns_played == 2


def test_the_example_commands_run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game.json").write_text(examples("json")[0])
    (tmp_path / "mybot.py").write_text(examples("python", BOTS)[0])
    monkeypatch.syspath_prepend(tmp_path)  # so that the path is put back afterwards
    commands = re.findall(r"^golf ((?:export|score|arena) [^#\n]*)", TEXT, re.MULTILINE)
    assert len(commands) >= 3
    for command in commands:
        assert main(command.split() + ["--deals", "2"] * command.startswith("arena")) == 0
        assert capsys.readouterr().out


def test_the_bots_page_lists_all_that_a_view_holds():
    first_cells = " ".join(re.findall(r"^\| (`.*?) \|", BOTS, re.MULTILINE))
    assert sorted(re.findall(r"`(\w+)`", first_cells)) == sorted(View.__annotations__)


def test_the_rules_page_lists_every_key_preset_question_and_extra():
    rows = {name: json.loads(value) for name, value in re.findall(r"^\| `([\w-]+)` \| `(.+?)` \|", RULES, re.MULTILINE)}
    assert rows == {key: default for key, (default, _) in KEYS.items()} | dict(house.PRESETS)
    extras = [control.label(Draft([], Rules({}))) for control in QUESTIONS[-1].controls]
    named = [*extras, *words.PRESETS.values(), *(question.asks for question in QUESTIONS)]
    assert [name for name in named if name not in RULES] == []


def test_the_embedding_page_and_the_element_know_every_parameter():
    table = (ROOT / "docs/embedding.md").read_text("utf-8").split("## Parameters")[1].split("\n## ")[0]
    documented = re.findall(r"^\| `(\w+)` \|", table, re.MULTILINE)
    attributes = json.loads(re.search(r"PARAMETERS = (\[.*?\])", (ROOT / "static/embed.js").read_text())[1])
    assert set(documented) == set(attributes) >= set(GAME_PARAMETERS)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / (name or page.name)
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_readme_leads_to_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"]({page.relative_to(ROOT).as_posix()})" not in readme] == []


def test_the_files_that_it_names_exist():
    named = re.findall(r"`((?:golf|static|tests)/[a-z][\w/.-]*)`", TEXT)
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []
