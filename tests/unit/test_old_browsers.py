"""The page uses none of these, each of which Chrome 120, Firefox 128 or Safari 17.4 lacks."""

import re

from tests.support.sites import ROOT

LATER_CSS = [
    r"\b(un)?safe (center|start|end|flex-)",
    r"light-dark\(",
    r"\(from ",
    r"\b(round|mod|rem|abs|sign|calc-size|anchor)\(",
    r"@(starting-style|scope|view-transition|position-try)\b",
    r"[\s{;](field-sizing|interpolate-size|transition-behavior|content-visibility|zoom|anchor-name|text-wrap):",
    r"[\s{;](scrollbar-(width|color|gutter)|view-transition-name|animation-timeline):",
    r"[\s{;]backdrop-filter:",
    r"::details-content|:open\b|:state\(",
]
# browser/back.py asks whether there is a `navigation`, and test_back.py runs it without one.
LATER_API = [
    r"\b(startViewTransition|requestIdleCallback|CloseWatcher|requestClose|closedby|moveBefore|scrollend)\b",
    r"\b(URL\.parse|Promise\.try|Array\.fromAsync|RegExp\.escape|scheduler\.(yield|postTask)|navigation\.\w)",
    r"\b(fromBase64|toBase64|showSaveFilePicker|showOpenFilePicker)\b",
]


def unguarded(path):
    """Less its `@supports` blocks, which an older browser passes over."""
    return re.sub(r"(?ms)^@supports .*?^}", "", path.read_text())


def uses(patterns, *globs):
    files = [path for pattern in globs for path in ROOT.glob(pattern)]
    assert files
    return [(path.name, found[0]) for path in files for found in re.finditer("|".join(patterns), unguarded(path))]


def test_no_later_css():
    assert uses(LATER_CSS, "static/css/**/*.css", "golf/**/*.css") == []


def test_no_later_api():
    assert uses(LATER_API, "golf/**/*.py", "golf/**/*.html", "static/*.js", "static/*.html", "index.html") == []
