"""Unpacks the game and starts it. The build writes this into the page.

PyScript can unpack an archive too, but not one that a host's `Content-Encoding: gzip` has already inflated.
"""

import gzip
import io
import os
import tarfile

from pyscript import window

ARCHIVE = "golf.tar.gz"


def unpack() -> None:
    with open(ARCHIVE, "rb") as file:
        data = file.read()
    os.remove(ARCHIVE)
    archive = tarfile.TarFile(fileobj=io.BytesIO(gzip.decompress(data) if data[:2] == b"\x1f\x8b" else data))
    for entry in archive:
        if entry.type == tarfile.DIRTYPE:
            os.mkdir(entry.name.rstrip("/"))
        else:
            with open(entry.name, "wb") as file:
                file.write(archive.extractfile(entry).read())


try:
    unpack()
except Exception:
    window.golfFailed("missing", ARCHIVE)
else:
    try:
        import golf.main  # noqa: F401 - importing it starts the game
    except Exception as error:
        window.golfFailed("stopped", repr(error))
        raise
