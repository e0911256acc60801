"""Time, and work that goes on in the background. A failure in any of it is shown, never swallowed."""

import asyncio
import sys

from pyscript import window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable
    from typing import Any, TypeVar

    from golf.engine.steps import Steps

    T = TypeVar("T")

SLICE_MS = 12
_performance = window.performance


def now() -> float:
    """Milliseconds since the page opened."""
    return float(_performance.now())


def fail(error: Exception) -> None:
    sys.print_exception(error)  # type: ignore[attr-defined]
    window.golfFailed("stopped", repr(error))


def guarded(function: "Callable[..., Any]") -> "Callable[..., Any]":
    """A function that is safe to hand to JavaScript. It may be a coroutine function."""

    def run(*arguments: object) -> None:
        try:
            result = function(*arguments)
            if type(result) is _COROUTINE:
                spawn(result)
        except Exception as error:
            fail(error)

    return run


def spawn(work: "Awaitable[object]") -> None:
    async def run() -> None:
        try:
            await work
        except Exception as error:
            fail(error)

    asyncio.create_task(run())  # noqa: RUF006 - MicroPython's queue holds the task


def later(ms: float, function: "Callable[[], object]") -> int:
    return int(window.setTimeout(guarded(function), ms))


def cancel(timer: int) -> None:
    window.clearTimeout(timer)


async def wait_for(event: asyncio.Event, ms: float) -> None:
    """Until the event is set or the time is up."""
    try:
        await asyncio.wait_for(event.wait(), ms / 1000)
    except asyncio.TimeoutError:  # noqa: UP041 - MicroPython has no built-in TimeoutError
        return


async def breathe() -> None:
    """Return to the browser, which draws a frame and lets MicroPython collect its garbage."""
    await asyncio.sleep(0.001)


async def sliced(steps: "Steps[T]", slice_ms: float = SLICE_MS) -> "T":
    """Do long work without holding up a frame."""
    deadline = now() + slice_ms
    while True:
        try:
            next(steps)
        except StopIteration as done:
            result: T = done.value
            return result
        if now() > deadline:
            await breathe()
            deadline = now() + slice_ms


_COROUTINE = type(breathe())
