"""Packs files for `static/start.py` to mount.

An archive is a .tar.gz of three members: `index`, `heads` and `bodies`. A file is its head followed by its body, and
a module's head is its table of names. Names compress far better beside each other than among bytecode.
"""

import gzip
import io
import json
import tarfile

_MPY_HEADER = 4


def _number_at(data: bytes, at: int) -> tuple[int, int]:
    """One of the .mpy format's numbers, which has seven bits to a byte, and where it ends."""
    number = 0
    while data[at] & 0x80:
        number, at = (number | data[at] & 0x7F) << 7, at + 1
    return number | data[at], at + 1


def _end_of_names(module: bytes) -> int:
    names, at = _number_at(module, _MPY_HEADER)
    _constants, at = _number_at(module, at)
    for _ in range(names):
        entry, at = _number_at(module, at)
        length, is_built_in = divmod(entry, 2)
        at += 0 if is_built_in else length + 1
    return at


def archive(files: dict[str, bytes]) -> bytes:
    """The same bytes for the same files."""
    cuts = {path: _end_of_names(data) if path.endswith(".mpy") else 0 for path, data in files.items()}
    index = [["/" + path, cuts[path], len(data) - cuts[path]] for path, data in files.items()]
    members = {
        "index": json.dumps(index, separators=(",", ":")).encode(),
        "heads": b"".join(data[: cuts[path]] for path, data in files.items()),
        "bodies": b"".join(data[cuts[path] :] for path, data in files.items()),
    }
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w", format=tarfile.USTAR_FORMAT) as tar:
        for name, data in members.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            tar.addfile(entry, io.BytesIO(data))
    return gzip.compress(packed.getvalue(), mtime=0)
