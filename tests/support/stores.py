"""Stand-ins for the browser's storage."""

import asyncio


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
    """Like the real one, it lets other work go on before it answers."""

    def __init__(self):
        self.entries, self.full, self.lost = {}, False, False
        self.largest_answer = 0

    async def read(self, spans, most=None):
        await asyncio.sleep(0)
        if self.lost:
            raise OSError("lost")
        keys = sorted(key for key in self.entries if any(first <= key <= last for first, last in spans))[:most]
        self.largest_answer = max(self.largest_answer, len(keys))
        return {key: self.entries[key] for key in keys}

    async def update(self, spans, change):
        writes = change(await self.read(spans))
        if self.full and any(text for _, text in writes):
            raise OSError("full")
        self.entries = {key: text for key, text in (self.entries | dict(writes)).items() if text is not None}

    async def page(self, span, count):
        found = await self.read([span], count)
        return sorted(found.values()), max(found) if len(found) == count else ""
