"""A host that sends some of the built site's files badly. A fault is given the request and the file's true bytes."""

import contextlib
import gzip
import threading
from pathlib import Path

from golf.tools.serve import Handler
from tests.support.sites import DIST, serving


def missing(request, _):
    request.send_error(404)


def html_page(request, _):
    request.answer(b"<!doctype html><h1>Please sign in to the Wi-Fi</h1>", {"Content-Type": "text/html"})


def truncated(request, body):
    request.answer(body[: len(body) // 2])


def hanging(request, body):
    request.host.mended.wait()
    request.answer(body)


def encoded(request, body):
    request.answer(body if request.path.endswith(".gz") else gzip.compress(body), {"Content-Encoding": "gzip"})


class FaultyHost(contextlib.ExitStack):
    """`faults` are by file name. Each strikes so many `times`, or until `mend`."""

    def __init__(self, faults=(), times=None, folder=DIST):
        super().__init__()
        self.faults, self.times, self.asked, self.mended = dict(faults), times, [], threading.Event()
        self.address = self.enter_context(serving(folder, type("Request", (_Request,), {"host": self})))
        self.callback(self.mend)

    def mend(self):
        self.faults.clear()
        self.mended.set()


class _Request(Handler):
    def do_GET(self):
        path = Path(self.translate_path(self.path))
        self.file = path / "index.html" if path.is_dir() else path
        self.host.asked.append(self.path)
        fault = self.host.faults.get(self.file.name)
        if fault and (self.host.times is None or self.host.asked.count(self.path) <= self.host.times):
            fault(self, self.file.read_bytes())
        else:
            super().do_GET()

    def answer(self, body, headers=()):
        self.send_response(200)
        for name, value in {"Content-Type": self.guess_type(self.file), **dict(headers)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
