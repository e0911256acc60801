"""Mistakes that the type checker must catch."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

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
