"""The manual's way to GitHub Pages, against a repository on this machine."""

import subprocess
import sys

import pytest

from tests.support.sites import DIST, ROOT

pytestmark = pytest.mark.slow


def test_publishing_again_keeps_the_owners_files_and_the_release_before(tmp_path):
    def run(folder, *command):
        return subprocess.run(command, cwd=tmp_path / folder, check=True, capture_output=True, text=True).stdout

    def clone(name, *options):
        run(".", "git", "clone", *options, "origin.git", name)
        run(name, "git", "config", "user.name", "Owner")
        run(name, "git", "config", "user.email", "owner@example.org")

    def publish():
        run("own", "make", "-f", ROOT / "Makefile", "-o", "dist", "publish", f"PYTHON={sys.executable}")

    run(".", "git", "init", "--bare", "origin.git")
    clone("own")
    (tmp_path / "own/golf").symlink_to(ROOT / "golf")
    (tmp_path / "own/dist").symlink_to(DIST)
    publish()
    clone("pages", "--branch", "gh-pages")
    pages, owners = tmp_path / "pages", {"CNAME": "golf.example.org", "relays.json": "[]", "release-0/live.js": "old"}
    (pages / "release-0").mkdir()
    for name, text in (owners | {"index.html": "the release before"}).items():
        (pages / name).write_text(text)
    for command in (["add", "-A"], ["commit", "-m", "Edit"], ["push"]):
        run("pages", "git", *command)

    publish()
    run("pages", "git", "pull")
    assert {name: (pages / name).read_text() for name in owners} == owners
    assert (pages / "index.html").read_bytes() == (DIST / "index.html").read_bytes()
    assert (pages / ".nojekyll").exists()
    assert run("own", "git", "status", "--short") == "?? dist\n?? golf\n"
