"""Web Storage and IndexedDB. Every key carries a scope, so an embedded game sees only its own."""

from golf.browser import guard, tasks
from golf.browser.guard import BrowserError, call, call_on, settled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_TABLE = "entries"
_SEPARATOR = "\n"  # JSON text holds none


class WebStore:
    """`area` is "localStorage" or "sessionStorage"."""

    def __init__(self, area: str, scope: str) -> None:
        self._area, self._scope = area, scope + ":"

    def _ask(self, method: str, *arguments: object) -> "Any":
        try:
            return call(f"{self._area}.{method}", *arguments)
        except BrowserError:
            return None

    def get(self, key: str) -> str | None:
        text: str | None = self._ask("getItem", self._scope + key)
        return text

    def set(self, key: str, text: str) -> bool:
        try:
            call(self._area + ".setItem", self._scope + key, text)
        except BrowserError:
            return False
        return True

    def remove(self, key: str) -> None:
        self._ask("removeItem", self._scope + key)

    def keys(self, prefix: str) -> list[str]:
        keys: list[str] = []
        while (key := self._ask("key", len(keys))) is not None:
            keys.append(key)
        return [key[len(self._scope) :] for key in keys if key.startswith(self._scope + prefix)]


class IndexedStore:
    """Lines of JSON by key. Each use opens the database afresh, so it outlives being cleared."""

    def __init__(self, scope: str) -> None:
        self._name = scope
        self._upgrade = tasks.guarded(lambda database, *_: call_on(database, "createObjectStore", _TABLE))

    async def _use(self, work: "Any") -> "Any":
        database = await settled(call("idb.openDB", self._name, 1, {"upgrade": self._upgrade}))
        try:
            return await settled(work(database))
        finally:
            call_on(database, "close")

    async def get(self, key: str) -> str | None:
        text: str | None = await self._use(lambda database: call_on(database, "get", _TABLE, key))
        return text

    async def write(self, entries: list[tuple[str, str | None]]) -> None:
        """All of the entries or none. None deletes a key."""

        def transact(database: "Any") -> "Any":
            transaction = call_on(database, "transaction", _TABLE, "readwrite")
            done = transaction.done
            for key, text in entries:
                if text is None:
                    call_on(transaction, "store.delete", key)
                else:
                    call_on(transaction, "store.put", text, key)
            return done

        await self._use(transact)

    async def values(self, prefix: str) -> list[str]:
        """In alphabetical order."""
        span = call("IDBKeyRange.bound", prefix, prefix + "\uffff")
        found = await self._use(lambda database: call_on(database, "getAll", _TABLE, span))
        # One string crosses to Python far faster than thousands, and MicroPython sorts slowly.
        text: str = call_on(call_on(found, "sort"), "join", _SEPARATOR)
        return text.split(_SEPARATOR) if text else []


async def ask_to_persist() -> None:
    try:
        await settled(guard.call("navigator.storage.persist"))
    except BrowserError:
        return
