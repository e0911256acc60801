"""Mounts the game's archive and starts it. The build writes this into the page."""

import errno
import gc
import io
import json
import os
import sys

import vfs
from pyscript import window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

ROOT, PASSAGE = "/archives", "/passage"
FOLDER, FILE = (0x4000,) + (0,) * 9, (0x8000,) + (0,) * 9  # as `os.stat` describes them
BLOCK = 512
COLLECT_AFTER = 1_000_000  # bytes allocated. MicroPython would collect after 16 KB, which is at nearly every call


def _as_bytes(array: object) -> bytes:
    """A file is the only way across that is not a byte at a time."""
    window.Module.FS.writeFile(PASSAGE, array)
    with open(PASSAGE, "rb") as file:
        data = file.read(os.stat(PASSAGE)[6])  # with no size it would grow a little at a time
    os.remove(PASSAGE)
    return data


def _members(tar: bytes) -> list[memoryview]:
    """MicroPython's `tarfile` is too slow for a start."""
    members, at = [], 0
    while tar[at]:
        size = int(tar[at + 124 : at + 135], 8)
        members.append(memoryview(tar)[at + BLOCK : at + BLOCK + size])
        at += BLOCK + size + -size % BLOCK
    return members


class Archives:
    """A read-only file system in memory. MicroPython's own takes milliseconds over each file."""

    def __init__(self) -> None:
        self._files: dict[str, tuple[memoryview, memoryview, memoryview]] = {}
        self._kinds: dict[str, tuple[int, ...]] = {}

    def add(self, javascript_tar: object) -> None:
        """As `golf/tools/archives.py` packs it."""
        index, names, constants, bodies = _members(_as_bytes(javascript_tar))
        for path, first, second, third in json.loads(index):
            self._files[path] = names[:first], constants[:second], bodies[:third]
            names, constants, bodies = names[first:], constants[second:], bodies[third:]
            # An import first asks whether a module's bare name is a folder, and "no" is quicker than an error.
            self._kinds[path] = self._kinds[path.rpartition(".")[0]] = FILE
            self._kinds[path.rpartition("/")[0]] = FOLDER

    def text(self, name: str) -> str:
        return str(self._files["/" + name][-1], "utf-8")

    def mount(self, *_: object) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        if path in self._kinds:
            return self._kinds[path]
        raise OSError(errno.ENOENT)

    def open(self, path: str, mode: str) -> io.BytesIO:
        if path not in self._files:
            raise OSError(errno.ENOENT)
        names, constants, body = self._files[path]
        return io.BytesIO(bytes(names) + constants + body)


def start(arrived: "Any") -> None:
    try:
        gc.threshold(COLLECT_AFTER)
        archives = Archives()
        archives.add(arrived.archive)
        vfs.mount(archives, ROOT)
        sys.path[:] = [".frozen", ROOT]
        from golf.text import language

        if arrived.lookUp:
            language.use_catalogue(arrived.lookUp)  # first, since a module's constants are translated as it loads
        import golf.main

        golf.main.start(archives)
    except Exception as error:
        sys.print_exception(error)
        window.golfFailed("stopped", repr(error))


window.golfFirstArchive.then(start)
