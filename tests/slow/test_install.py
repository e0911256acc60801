"""The wheel, installed and run outside the checkout with no Node on the PATH."""

import json
import re
import subprocess
import sys
import urllib.request
import zipfile
from pathlib import Path

import pytest

import golf

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]


def test_an_installed_wheel_holds_the_command_and_the_site(tmp_path, monkeypatch):
    def run(*command, **options):
        return subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, text=True, **options).stdout

    monkeypatch.setenv("GOLF_BUILD_CACHE", str(tmp_path / "cache"))  # so that a build from nothing is compared
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", "wheels", ROOT)
    run(sys.executable, "-m", "venv", "--without-pip", "env")
    wheel, scripts = next(tmp_path.glob("wheels/*.whl")), tmp_path / "env/bin"
    run(sys.executable, "-m", "pip", "--python", scripts / "python", "install", "--no-deps", "--no-index", wheel)
    with zipfile.ZipFile(wheel) as files:
        about = f"golf-{golf.__version__}.dist-info/"
        metadata, notices = files.read(about + "METADATA").decode(), files.read("golf/site/licences.txt")
        assert files.read(about + "licenses/build/licences.txt") == notices
    assert "License-File: build/licences.txt" in metadata
    declared = re.search("License-Expression: (.*)", metadata)[1].split(" AND ")
    shipped = [ROOT / "node_modules" / name / "package.json" for name in re.findall("== (.*) ==", notices.decode())]
    assert {json.loads(path.read_bytes())["license"].upper() for path in shipped if path.exists()} <= {
        name.upper() for name in declared
    }
    command, bare = scripts / "golf", {"PATH": str(scripts)}

    assert run(command, "--version", env=bare) == f"golf {golf.__version__}\n"
    assert "arena" in run(command, "--help", env=bare)
    assert "Total" in run(command, "score", ROOT / "tests/golden/export-1.json", env=bare)
    run(command, "export", "site", env=bare)
    page = (tmp_path / "site/index.html").read_bytes()
    assert page == (ROOT / "dist/index.html").read_bytes(), "the same sources must build the same release"
    with subprocess.Popen([command, "serve", "--port", "0"], cwd=tmp_path, env=bare, stdout=subprocess.PIPE) as server:
        try:
            address = server.stdout.readline().split()[3].decode()
            assert urllib.request.urlopen(address).read() == page
        finally:
            server.terminate()
