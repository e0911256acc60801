"""Packs files for `static/start.py` to mount.

An archive is a .tar.gz of four members: `index`, `names`, `constants` and `bodies`. A module is cut into its table of
names, its constants and its bytecode, since each compresses far better beside its own kind. Any other file is all body.
"""

import io
import json
import tarfile

import deflate

_MPY_HEADER = 4
# The kinds of constant in the .mpy format. Those before text are one byte, and all the others have a length.
_TEXT, _BYTES, _TUPLE = 5, 6, 10
_TIGHTEST = 12


def _number_at(data: bytes, at: int) -> tuple[int, int]:
    """One of the .mpy format's numbers, which has seven bits to a byte, and where it ends."""
    number = 0
    while data[at] & 0x80:
        number, at = (number | data[at] & 0x7F) << 7, at + 1
    return number | data[at], at + 1


def _end_of_names(module: bytes, at: int, count: int) -> int:
    for _ in range(count):
        entry, at = _number_at(module, at)
        length, is_built_in = divmod(entry, 2)
        at += 0 if is_built_in else length + 1
    return at


def _end_of_constants(module: bytes, at: int, count: int) -> int:
    for _ in range(count):
        kind, at = module[at], at + 1
        if kind >= _TEXT:
            length, at = _number_at(module, at)
            at = _end_of_constants(module, at, length) if kind == _TUPLE else at + length + (kind in (_TEXT, _BYTES))
    return at


def _pieces(module: bytes) -> tuple[bytes, bytes, bytes]:
    names, at = _number_at(module, _MPY_HEADER)
    constants, at = _number_at(module, at)
    first_cut = _end_of_names(module, at, names)
    second_cut = _end_of_constants(module, first_cut, constants)
    return module[:first_cut], module[first_cut:second_cut], module[second_cut:]


def archive(files: dict[str, bytes]) -> bytes:
    """The same bytes for the same files."""
    pieces = {path: _pieces(data) if path.endswith(".mpy") else (b"", b"", data) for path, data in files.items()}
    index = json.dumps([["/" + path, *map(len, own)] for path, own in pieces.items()], separators=(",", ":"))
    contents = [index.encode(), *map(b"".join, zip(*pieces.values()))]
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w", format=tarfile.USTAR_FORMAT) as tar:
        for name, data in zip(("index", "names", "constants", "bodies"), contents):
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            tar.addfile(entry, io.BytesIO(data))
    return gzipped(packed.getvalue())


def gzipped(data: bytes) -> bytes:
    """A few percent smaller than zlib makes it."""
    return bytes(deflate.gzip_compress(data, _TIGHTEST))
