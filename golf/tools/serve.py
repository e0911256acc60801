"""A static server for the built site, on this machine only."""

import contextlib
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class Handler(SimpleHTTPRequestHandler):
    extensions_map = {  # noqa: RUF012 - the base class declares it
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".toml": "application/toml",
        ".webmanifest": "application/manifest+json",
        ".gz": "application/gzip",
    }

    def end_headers(self) -> None:
        # A sandboxed frame has no origin, so even the game's own files are cross-origin to it.
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Cache-Control", "max-age=31536000" if "/release-" in self.path else "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not news."""


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, site: Path, port: int, handler: type[Handler] = Handler) -> None:
        super().__init__(("127.0.0.1", port), partial(handler, directory=str(site)))
        self.address = f"http://127.0.0.1:{self.server_port}/"


def serve(site: Path, port: int) -> None:
    with Server(site, port) as server, contextlib.suppress(KeyboardInterrupt):
        print(f"Golf is at {server.address} (Ctrl+C stops it)", flush=True)
        server.serve_forever()
