"""Chromium finds what a change restyles by the classes, ids, attributes and tags at the end of each selector. After a
sibling combinator or a `:has()`, an ending with none of those makes it restyle whole parts of the page at every change.
"""

import re
import subprocess

import pytest

from tests.support.sites import ROOT


def selectors(css):
    """Unnested, by asking esbuild for a browser from before nesting."""
    command = [ROOT / "node_modules/.bin/esbuild", "--loader=css", "--target=chrome100", "--minify"]
    flat = subprocess.run(command, input=css, capture_output=True, encoding="utf-8", check=True).stdout
    for listed in re.findall(r"(?:^|(?<=[{}]))([^{}@]+)\{", flat):
        outline = re.sub(r"\[[^\]]*\]", "[]", listed)
        while "(" in outline:
            outline = re.sub(r"\([^()]*\)", "", outline)
        yield from outline.split(",")


def too_wide(css):
    ends_in_anything = re.compile(r"([+~]|:has).*(?<=[ >+~])\*?(:(?!is\b|where\b)[\w:-]+?\b)*$")
    return [selector for selector in selectors(css) if ends_in_anything.search(selector)]


@pytest.mark.parametrize(
    "css", ["a { > * + * { top: 0 } }", "a:has(b) { i > * { top: 0 } }", "a ~ :not(.b) { top: 0 }"]
)
def test_the_check_knows_a_wide_selector(css):
    assert too_wide(css)


def test_no_selector_restyles_the_whole_page():
    sheets = [*(ROOT / "static/css").glob("*.css"), *(ROOT / "golf").rglob("*.css")]
    assert too_wide("".join(path.read_text("utf-8") for path in sheets if path.name != "golf.css")) == []
