"""Keeps the results of the build's slow steps, so that a build after a small change is quick."""

import functools
import hashlib
import inspect
import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).parents[2]
FOLDER = Path(os.environ.get("GOLF_BUILD_CACHE", ROOT / "node_modules/.cache/golf"))


@functools.cache
def _tools(module_path: str) -> str:
    """Names all that a step depends on besides its arguments: its own module, Python and the pinned tools."""
    paths = [Path(module_path), ROOT / "requirements.txt", ROOT / "package-lock.json"]
    return sys.version + hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()


def cached(step: Callable[..., bytes], *arguments: object) -> bytes:
    """What `step` makes of these arguments, which must be all that it reads."""
    question = repr([_tools(inspect.getfile(step)), step.__name__, arguments])
    path = FOLDER / hashlib.sha256(question.encode()).hexdigest()
    if not path.exists():
        answer = step(*arguments)
        FOLDER.mkdir(parents=True, exist_ok=True)
        # Renamed into place, so that neither a second build nor an interrupted one reads half of it.
        with tempfile.NamedTemporaryFile(dir=FOLDER, delete=False) as file:
            file.write(answer)
        Path(file.name).replace(path)
    return path.read_bytes()
