"""The programs around the page: `window.golf`, events, and a parent page's messages."""

from pyscript import window

from golf.browser import dom, guard, page, tasks
from golf.browser.guard import call, construct, to_javascript, to_python
from golf.engine.errors import GolfError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable
    from typing import Any

    from golf.browser.web import DomEvent


def emit(name: str, detail: "dict[str, Any]") -> None:
    call("dispatchEvent", construct("CustomEvent", "golf:" + name, to_javascript({"detail": detail})))
    page.tell_parent({"golf": "event", "name": name, "detail": detail})


def publish(record: "Callable[[], object]", methods: "dict[str, Callable[[Any], Awaitable[object]]]") -> None:
    """Offer `record` and the methods to scripts in this page, and to the parent page."""

    async def answer(name: str, argument: object, resolve: "Any", reject: "Any") -> None:
        try:
            result = record() if name == "record" else await methods[name](to_python(argument))
        except GolfError as error:
            reject(str(error))
        else:
            resolve(result)

    def promising(name: str) -> "Callable[..., object]":
        def method(argument: object = None, *_: object) -> object:
            pending = call("Promise.withResolvers")

            def reject(reason: str) -> None:
                pending.reject(construct("Error", reason))

            tasks.spawn(
                answer(
                    name, argument, lambda value: pending.resolve() if value is None else pending.resolve(value), reject
                )
            )
            return pending.promise

        return method

    async def on_message(event: "DomEvent") -> None:
        if not guard.same("source", "parent", event) or guard.read("data.golf", event) != "call":
            return
        number, name = guard.read("data.id", event), guard.read("data.method", event)
        if type(number) is not int or not isinstance(name, str):
            return

        def reject(reason: str) -> None:
            page.tell_parent({"golf": "reply", "id": number, "error": reason})

        def resolve(value: object) -> None:
            page.tell_parent({"golf": "reply", "id": number, "value": value})

        if name == "record" or name in methods:
            await answer(name, guard.read("data.argument", event), resolve, reject)
        else:
            reject("There is no such method")

    api = construct("Object")
    api.record = lambda *_: to_javascript(record())
    for name in methods:
        setattr(api, name, promising(name))
    window.golf = api
    if page.FRAMED:
        dom.listen_to_window("message", on_message)
