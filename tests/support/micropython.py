"""Calls a function of a support module on the real MicroPython, under Node."""

import base64
import functools
import inspect
import json
import subprocess
import tempfile
from pathlib import Path

import mpy_cross

from golf.tools import interpreter, sources
from golf.tools.cache import cached

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
SHARED = ("fake_relays", "live_network")  # which a function's own module may import


def _compile(path, source):
    """Unlike the build's, this bytecode keeps assertions and line numbers."""
    command = [mpy_cross.mpy_cross, "-s", path, "-o", "-", "-"]
    return subprocess.run(command, input=source, check=True, stdout=subprocess.PIPE).stdout


@functools.cache
def _package():
    """Each file in base 64, by path. The modules are compiled beforehand, since that is most of a start."""
    files = {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in (ROOT / "golf/bots/weights").iterdir()}
    for path in sources.modules(ROOT):
        files[path.removesuffix(".py") + ".mpy"] = cached(_compile, path, (ROOT / path).read_bytes())
    return {path: base64.b64encode(data).decode() for path, data in files.items()}


@functools.cache
def _interpreter():
    """A folder with the interpreter as the build ships it."""
    folder = tempfile.TemporaryDirectory()
    interpreter.copy(ROOT / "node_modules", Path(folder.name))
    return folder


def on_micropython(function, calls):
    """The result of each call, given as a list of arguments."""
    own = {f"tests/support/{name}.py": HERE / f"{name}.py" for name in SHARED}
    own["portable.py"] = Path(inspect.getfile(function))
    request = {
        "files": _package() | {name: base64.b64encode(path.read_bytes()).decode() for name, path in own.items()},
        "name": function.__name__,
        "calls": [json.dumps(c, ensure_ascii=False) for c in calls],
    }
    command = ["node", HERE / "micropython.mjs", Path(_interpreter().name, "micropython.mjs").as_uri()]
    run = subprocess.run(command, input=json.dumps(request), capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stderr[-2000:]
    return [json.loads(line) for line in run.stdout.split("\n")[:-1]]


def on_cpython(function, calls):
    return [function(*call) for call in calls]
