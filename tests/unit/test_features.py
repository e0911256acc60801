"""Each feature is a folder, declares what it wires, and leaves no button dead."""

import ast
import re
from collections import Counter
from pathlib import Path

import pytest

from golf import features
from golf.tools import sources

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "golf/features"


def test_every_folder_has_its_line():
    folders = sorted(path.parent.name for path in FOLDER.glob("*/wiring.py"))
    assert sorted(features.NAMES) == sorted(feature.name for feature in features.declarations()) == folders


@pytest.mark.parametrize("feature", features.declarations(), ids=features.NAMES)
def test_a_feature_wires_the_routes_that_it_declares(feature):
    (wire,) = [n for n in ast.parse((FOLDER / feature.name / "wiring.py").read_bytes()).body if hasattr(n, "args")]
    assert sorted(key.value for key in wire.body[-1].value.keys) == sorted(feature.routes)
    assert {route for entry in feature.menu for route in (entry.route, entry.status_route)} <= {"", *feature.routes}


def test_every_route_that_is_asked_for_has_one_feature():
    routes = Counter(route for feature in features.declarations() for route in feature.routes)
    pages = [ROOT / "index.html", *FOLDER.rglob("*.html")]
    asked = {name for page in pages for name in re.findall('data-screen="([^"]+)"', page.read_text("utf-8"))}
    named = r'(?:router\.(?:open|has)\(|route ?= ?)"([^"]+)"[,)\n]'
    asked |= {name for path in (ROOT / "golf").rglob("*.py") for name in re.findall(named, path.read_text("utf-8"))}
    assert (asked - set(routes), max(routes.values())) == (set(), 1)


def test_the_methods_that_scripts_find_at_once_are_those_that_the_features_declare():
    routes = [route for feature in features.declarations() for route in feature.routes if route.startswith("golf.")]
    assert sorted(routes) == sorted("golf." + name for name in features.METHODS)


def test_no_feature_and_nothing_of_the_history_comes_before_the_first_deal():
    first = sources.first_modules(sources.modules(ROOT))
    late = ("golf/features/.+/", "golf/store/(history|keeper|summaries)", "golf/shell/router", "golf/text/errors")
    assert [path for path in first if re.match("|".join(late), path)] == []


def test_what_comes_first_imports_nothing_late_unless_that_is_known_to_have_arrived():
    modules = sources.modules(ROOT)
    trees = {path: ast.parse(modules[path]) for path in sources.first_modules(modules)}
    late = {
        p for p, tree in trees.items() for n in ast.walk(tree) if isinstance(n, ast.ImportFrom) and n not in tree.body
    }
    assert late == {"golf/main.py", "golf/bots/__init__.py"}


def test_no_two_classes_share_a_name():
    paths = [path for path in (ROOT / "golf").rglob("*.py") if "tools" not in path.parts] + [ROOT / "static/start.py"]
    nodes = [(path, node) for path in paths for node in ast.walk(ast.parse(path.read_bytes()))]
    classes = Counter(name for name, _ in {(n.name, path) for path, n in nodes if isinstance(n, ast.ClassDef)})
    assert [name for name, count in classes.items() if count > 1] == []


# What is stored, and the documented parameters, keep their names whichever features there are.
NAMED_BY_A_FORMAT = {
    "golf/session/options.py": {"daily"},
    "golf/shell/arrival.py": {"live"},
    "golf/store/counting.py": {"live"},
    "golf/store/courses.py": {"live"},
    "golf/store/saves.py": {"challenge", "daily", "league", "live", "tour"},
    "golf/store/settings.py": {"tour"},
    "golf/store/stored_rivals.py": {"challenge", "daily"},
    "golf/store/summaries.py": {"daily", "live", "tour"},
    "golf/table/drawing/commentary.py": {"live"},  # ARIA's word
}


def test_the_core_names_no_feature():
    """In its code, that is. The other features' names are everyday words there, such as history and setup."""
    names = {"challenge", "daily", "handicap", "league", "lesson", "live", "scorepad", "tour"}
    folders = ("golf/main", "golf/session/", "golf/shell/", "golf/store/", "golf/table/", "golf/widgets/")
    core = {path: code for path, code in sources.modules(ROOT).items() if path.startswith(folders)}
    named = {
        path: names & {word.lower() for word in re.findall("[A-Z]?[a-z]+|[A-Z]+", code)} for path, code in core.items()
    }
    assert {path: found for path, found in named.items() if found} == NAMED_BY_A_FORMAT
