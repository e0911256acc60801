import re

from golf.tools import licences
from tests.support.sites import DIST


def test_a_file_belongs_to_the_innermost_package():
    inputs = ["static/guard.js", "../node_modules/a/node_modules/@b/c/src/d.js", "node_modules/e/f.js"]
    assert licences.packages(inputs) == ["@b/c", "e"]


def test_what_is_shipped_is_credited_and_tools_are_not():
    credited = set(re.findall("(?m)^== (.*) ==$", (DIST / "licences.txt").read_text("utf-8")))
    assert {
        "MicroPython",
        "@pyscript/core",
        "polyscript",
        "codedent",
        "idb",
        "@fontsource/barlow-condensed",
    } <= credited
    assert not {"esbuild", "axe-core", "react"} & credited


def test_every_notice_is_written_out():
    notices = re.split("(?m)^== (.*) ==$", (DIST / "licences.txt").read_text("utf-8"))[1:]
    assert [name for name, text in zip(notices[::2], notices[1::2]) if "WARRANT" not in text] == ["Court figures"]
