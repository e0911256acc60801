"""How a part tells of what it has done, without knowing who listens."""

from golf.generics import Generic, ParamSpec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

P = ParamSpec("P")


class Signal(Generic[P]):
    def __init__(self) -> None:
        self._listeners: list[Callable[P, object]] = []

    def listen(self, listener: "Callable[P, object]") -> None:
        self._listeners.append(listener)

    def send(self, *arguments: "P.args", **named: "P.kwargs") -> None:
        for listener in self._listeners:
            listener(*arguments, **named)
