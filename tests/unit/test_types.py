"""Mistakes that the type checker must catch, and the shape that keeps them catchable."""

import ast
import re
import subprocess
import sys
import typing
from pathlib import Path

from golf.engine.rules import KEYS, Rules

ROOT = Path(__file__).parents[2]
MISTAKES = """
from golf.engine import Rules
from golf.engine.errors import unreachable
from golf.engine.events import Event
from golf.engine.moves import Move
from golf.store.saves import About
from golf.store.settings import Settings
from golf.store.summaries import Summary
from golf.shell.parts import Parts

async def slips(rules: Rules, settings: Settings, parts: Parts, summary: Summary, move: Move, event: Event) -> None:
    print(rules["knock_penalty"], rules.knock_penalty + 1, settings.sound.value, About(daily=""), summary.won)
    rules["knock_penality"]  # wrong
    rules.knock_penality  # wrong
    rules.knock_penalty + rules["layout"]  # wrong
    settings.sonud  # wrong
    settings.sound.choose("on")  # wrong
    About(dialy="2026-01-01")  # wrong
    About(daily=3)  # wrong
    summary.wno  # wrong
    parts.sesion  # wrong
    parts.presenter.rendered.send(1)  # wrong
    move.kind == "darw"  # wrong
    if move.kind != "draw":
        unreachable(move.kind)  # wrong
    if event.kind != "drew":
        unreachable(event.kind)  # wrong
"""


def test_a_misspelt_or_forgotten_name_is_a_type_error(tmp_path):
    (tmp_path / "slips.py").write_text(MISTAKES)
    run = subprocess.run(
        [sys.executable, "-m", "mypy", tmp_path / "slips.py"], cwd=ROOT, capture_output=True, text=True
    )
    wrong = {number for number, line in enumerate(MISTAKES.split("\n"), 1) if line.endswith("# wrong")}
    assert {int(number) for number in re.findall(r"slips.py:(\d+): error", run.stdout)} == wrong


def test_every_rule_key_is_a_typed_attribute():
    source = (ROOT / "golf/engine/rules.py").read_text("utf-8")
    literal = eval(re.search(r"Key: TypeAlias = (Literal\[.*?\])", source, re.DOTALL)[1], vars(typing).copy())
    assert list(typing.get_args(literal)) == list(Rules.__annotations__) == list(KEYS)


def page_nodes():
    """Of every module that works the page."""
    folders = ["shell", "widgets", "features/*/screens", "table/drawing", "table/motion", "table/input"]
    patterns = [folder + "/*.py" for folder in folders] + ["features/*/wiring.py", "table/presenter.py"]
    paths = [path for pattern in patterns for path in (ROOT / "golf").glob(pattern)]
    assert len(paths) > 50
    return [(path, node) for path in paths for node in ast.walk(ast.parse(path.read_bytes()))]


def test_the_page_never_reaches_into_a_save_for_its_game():
    nodes = page_nodes()
    assert [path.name for path, node in nodes if isinstance(node, ast.Attribute) and node.attr == "game"] == []


def test_shown_text_is_never_read_back():
    """A browser may have translated it."""
    nodes = page_nodes()
    reads = [(path, n.attr) for path, n in nodes if isinstance(n, ast.Attribute) and isinstance(n.ctx, ast.Load)]
    assert [path.name for path, name in reads if name in ("textContent", "innerText")] == []
