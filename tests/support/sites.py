"""Serves a folder on loopback."""

import contextlib
import threading
from pathlib import Path

from golf.tools.serve import Handler, Server

ROOT = Path(__file__).parents[2]
DIST = ROOT / "dist"


class QuietServer(Server):
    def handle_error(self, request, client_address):
        """A page that closes drops its downloads."""


@contextlib.contextmanager
def serving(folder, handler=Handler):
    with QuietServer(folder, 0, handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server.address
        finally:
            server.shutdown()
