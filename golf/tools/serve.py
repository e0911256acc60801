"""A static server for the built site, on this machine only."""

import contextlib
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

# Takes the place of the site's service worker, which would answer for whatever next uses the port.
# It reloads only the pages that an earlier worker had served.
DEPARTING_WORKER = b"""
addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil((async () => {
  const { scope } = registration;
  for (const name of await caches.keys()) {
    if (name.startsWith(`golf ${scope} `) || name === `workbox-precache-v2-${scope}`) await caches.delete(name);
  }
  await registration.unregister();
  for (const client of await clients.matchAll()) client.navigate(client.url);
})()));
"""


class Handler(SimpleHTTPRequestHandler):
    """Serves the site as a good host does."""

    extensions_map = {  # noqa: RUF012 - the base class declares it
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".toml": "application/toml",
        ".webmanifest": "application/manifest+json",
        ".gz": "application/gzip",
    }

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        # A sandboxed frame has no origin, so even the game's own files are cross-origin to it.
        self.send_header("Access-Control-Allow-Origin", "*")
        is_lasting = code in (HTTPStatus.OK, HTTPStatus.NOT_MODIFIED) and "/release-" in self.path
        self.send_header("Cache-Control", "max-age=31536000" if is_lasting else "no-store")

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not news."""


class LocalHandler(Handler):
    """Leaves nothing in the browser that would get in the way of another project on the same port."""

    def do_GET(self) -> None:
        if self.path != "/sw.js":
            super().do_GET()
            return
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "text/javascript")
        self.end_headers()
        self.wfile.write(DEPARTING_WORKER)


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, site: Path, port: int, handler: type[Handler] = Handler) -> None:
        super().__init__(("127.0.0.1", port), partial(handler, directory=str(site)))
        self.address = f"http://127.0.0.1:{self.server_port}/"


def serve(site: Path, port: int) -> None:
    with Server(site, port, LocalHandler) as server, contextlib.suppress(KeyboardInterrupt):
        print(f"Golf is at {server.address} (Ctrl+C stops it)", flush=True)
        server.serve_forever()
