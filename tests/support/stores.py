"""Stand-ins for the browser's storage."""

import asyncio
from concurrent.futures import ThreadPoolExecutor


class Store(dict):
    full = False

    def set(self, key, text):
        if not self.full:
            self[key] = text
        return not self.full

    def remove(self, key):
        self.pop(key, None)

    def keys(self, prefix=""):
        return [key for key in self if key.startswith(prefix)]


class Database:
    def __init__(self):
        self.entries, self.full = {}, False

    async def get(self, key):
        return self.entries.get(key)

    async def write(self, entries):
        if self.full:
            raise OSError("full")
        self.entries = {key: text for key, text in (self.entries | dict(entries)).items() if text is not None}

    async def values(self, prefix):
        return sorted(text for key, text in self.entries.items() if key.startswith(prefix))


def run(work):
    # Playwright's own event loop may be running in this thread.
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, work).result()
