"""IndexedDB. Each scope has a database, so an embedded game sees only its own."""

from golf.browser import tasks
from golf.browser.guard import BrowserError, call, call_on, settled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable
    from typing import Any, TypeAlias

    Span: TypeAlias = tuple[str, str]

_TABLE = "entries"
_SEPARATOR = "\n"  # JSON text holds none
_SPARE_MS = 100  # how long a connection waits for another use


class IndexedStore:
    """Lines of JSON by key. A connection lasts only for a run of uses, so the store outlives being cleared."""

    def __init__(self, scope: str) -> None:
        self._name = scope
        self._spare: Any = None
        self._timer = 0
        self._callbacks = {
            "upgrade": tasks.guarded(lambda database, *_: call_on(database, "createObjectStore", _TABLE)),
            "terminated": tasks.guarded(lambda *_: self._close_spare()),
        }

    async def _use(self, work: "Callable[[Any], Awaitable[Any]]") -> "Any":
        """A connection that fails is not used again."""
        database, self._spare = self._spare, None
        database = database or await settled(call("idb.openDB", self._name, 1, self._callbacks))
        try:
            result = await work(database)
        except BaseException:
            call_on(database, "close")
            raise
        self._close_spare()
        self._spare, self._timer = database, tasks.later(_SPARE_MS, self._close_spare)
        return result

    def _close_spare(self) -> None:
        tasks.cancel(self._timer)
        spare, self._spare = self._spare, None
        if spare:
            call_on(spare, "close")

    async def _find(self, spans: "list[Span]", *limit: int) -> "Any":
        return await self._use(
            lambda database: settled(_request(call_on(database, "transaction", _TABLE), spans, *limit))
        )

    async def read(self, spans: "list[Span]") -> dict[str, str]:
        return _entries(await self._find(spans))

    async def update(
        self, spans: "list[Span]", change: "Callable[[dict[str, str]], list[tuple[str, str | None]]]"
    ) -> None:
        async def transact(database: "Any") -> None:
            transaction = call_on(database, "transaction", _TABLE, "readwrite")

            # A transaction ends when the page next goes idle, so this is a callback and not an `await`.
            def write(found: "Any") -> None:
                try:
                    for key, text in change(_entries(found)):
                        if text is None:
                            call_on(transaction, "store.delete", key)
                        else:
                            call_on(transaction, "store.put", text, key)
                except BrowserError:
                    _abort(transaction)

            call_on(_request(transaction, spans), "then", tasks.guarded(write))
            await settled(transaction.done)

        await self._use(transact)

    async def page(self, span: "Span", count: int) -> tuple[list[str], str]:
        found = await self._find([span], count)
        # MicroPython sorts slowly.
        texts = _lines(call_on(found, "1.sort"))
        return texts, call_on(found, "0.at", -1) if len(texts) == count else ""


def _request(transaction: "Any", spans: "list[Span]", *limit: int) -> "Any":
    """A promise of two lists for each span: its keys, and its texts."""
    # A transaction that is cut off fails its requests, and also `done`, which the guard keeps from going unheard.
    call_on(transaction, "done.then")
    requests = call("Array.of")
    for first, last in spans:
        keys = call("IDBKeyRange.bound", first, last)
        for method in ("store.getAllKeys", "store.getAll"):
            call_on(requests, "push", call_on(transaction, method, keys, *limit))
    return call("Promise.all", requests)


def _entries(found: "Any") -> dict[str, str]:
    lists = [list(part) for part in found]
    return {key: text for keys, texts in zip(lists[::2], lists[1::2]) for key, text in zip(keys, texts)}


def _lines(texts: "Any") -> list[str]:
    """One string crosses to Python far faster than thousands."""
    joined: str = call_on(texts, "join", _SEPARATOR)
    return joined.split(_SEPARATOR) if joined else []


def _abort(transaction: "Any") -> None:
    try:
        call_on(transaction, "abort")
    except BrowserError:  # it has ended already
        return
