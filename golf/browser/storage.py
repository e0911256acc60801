"""Web Storage. Every key carries a scope, so an embedded game sees only its own."""

from golf.browser import dom
from golf.browser.guard import BrowserError, call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# By area and key. What the browser would not store is only for `handover`, and only what that brought is ever read.
_refused: dict[str, str] = {}
_inherited: dict[str, str] = {}


def refused() -> list[list[str]]:
    return [[name, text] for texts in (_inherited, _refused) for name, text in texts.items()]


def inherit(entries: list[list[str]]) -> None:
    for name, text in entries:
        _inherited[name] = text


class WebStore:
    """`area` is "localStorage" or "sessionStorage"."""

    def __init__(self, area: str, scope: str) -> None:
        self._area, self._scope = area, scope + ":"
        self._start = f"{area} {scope}:"  # of its names in `_refused` and `_inherited`

    def _ask(self, method: str, *arguments: object) -> "Any":
        try:
            return call(f"{self._area}.{method}", *arguments)
        except BrowserError:
            return None

    def get(self, key: str) -> str | None:
        text: str | None = _inherited.get(self._start + key)
        return self._ask("getItem", self._scope + key) if text is None else text

    def set(self, key: str, text: str) -> bool:
        self._forget(key)
        try:
            call(self._area + ".setItem", self._scope + key, text)
        except BrowserError:
            _refused[self._start + key] = text
            return False
        return True

    def remove(self, key: str) -> None:
        self._forget(key)
        self._ask("removeItem", self._scope + key)

    def _forget(self, key: str) -> None:
        for texts in (_refused, _inherited):
            texts.pop(self._start + key, None)

    def keys(self, prefix: str) -> list[str]:
        keys: list[str] = []
        while (key := self._ask("key", len(keys))) is not None:
            keys.append(key)
        stored = [key[len(self._scope) :] for key in keys if key.startswith(self._scope + prefix)]
        inherited = [name[len(self._start) :] for name in _inherited if name.startswith(self._start + prefix)]
        return stored + [key for key in inherited if key not in stored]

    def on_change(self, key: str, listener: "Callable[[], object]") -> None:
        """Hear when another tab writes a key."""
        dom.listen_to_window("storage", lambda event: listener() if event.key == self._scope + key else None)
