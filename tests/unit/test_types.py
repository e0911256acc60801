"""The shape that lets the type checker catch mistakes."""

import ast
import functools
import re
import typing
from pathlib import Path

from golf.engine.rules import KEYS, Rules

ROOT = Path(__file__).parents[2]


def test_every_rule_key_is_a_typed_attribute():
    source = (ROOT / "golf/engine/rules.py").read_text("utf-8")
    literal = eval(re.search(r"Key: TypeAlias = (Literal\[.*?\])", source, re.DOTALL)[1], vars(typing).copy())
    assert list(typing.get_args(literal)) == list(Rules.__annotations__) == list(KEYS)


@functools.cache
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
