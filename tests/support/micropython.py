"""Calls a function of a support module on the real MicroPython, under Node."""

import inspect
import json
import subprocess
from pathlib import Path

from tests.support import portable

HERE = Path(__file__).parent
ROOT = HERE.parents[1]


def sources(function=portable.scores):
    paths = [*(ROOT / "golf").rglob("*.py"), *(ROOT / "golf/bots/weights").iterdir()]
    files = {path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in paths}
    return files | {"portable.py": Path(inspect.getfile(function)).read_text("utf-8")}


def on_micropython(function, calls):
    """The result of each call, given as a list of arguments."""
    request = {
        "files": sources(function),
        "name": function.__name__,
        "calls": [json.dumps(c, ensure_ascii=False) for c in calls],
    }
    run = subprocess.run(
        ["node", HERE / "micropython.mjs"], input=json.dumps(request), capture_output=True, encoding="utf-8"
    )
    assert run.returncode == 0, run.stderr[-2000:]
    return [json.loads(line) for line in run.stdout.split("\n")[:-1]]


def on_cpython(function, calls):
    return [function(*call) for call in calls]
