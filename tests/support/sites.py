"""Serves a folder on loopback."""

import contextlib
import functools
import json
import tempfile
import threading
from pathlib import Path

from golf.tools.serve import Handler, Server
from tests.support.relays import Relay

ROOT = Path(__file__).parents[2]
DIST = ROOT / "dist"


class QuietServer(Server):
    def handle_error(self, request, client_address):
        """A page that closes drops its downloads."""


@functools.cache
def _own_relays():
    """A `relays.json` that names a relay of this process's own, which ends when the process does."""
    relay, folder = Relay().start(), tempfile.TemporaryDirectory()
    Path(folder.name, "relays.json").write_text(json.dumps([relay.url]))
    return relay, folder


class WithOwnRelay:
    """Whatever a test presses, the page cannot learn the address of a public relay."""

    def translate_path(self, path):
        if path.partition("?")[0].endswith("/relays.json"):
            return str(Path(_own_relays()[1].name, "relays.json"))
        return super().translate_path(path)


@contextlib.contextmanager
def serving(folder, handler=Handler):
    with QuietServer(folder, 0, type("Request", (WithOwnRelay, handler), {})) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server.address
        finally:
            server.shutdown()
