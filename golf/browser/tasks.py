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


def is_work(result: object) -> bool:
    """Whether a function returned a coroutine, which is still to be awaited."""
    return type(result) is _COROUTINE


def guarded(function: "Callable[..., Any]") -> "Callable[..., Any]":
    """A function that is safe to hand to JavaScript. It may be a coroutine function."""

    def run(*arguments: object) -> None:
        try:
            result = function(*arguments)
            if is_work(result):
                spawn(result)
        except Exception as error:
            fail(error)

    return run


def spawn(work: "Awaitable[object]") -> "asyncio.Task[None]":
    return asyncio.create_task(_run(work))


async def _run(work: "Awaitable[object]") -> None:
    try:
        await work
    except Exception as error:
        fail(error)
    finally:
        # A task that has ended still points to the one that was queued behind it, so one stale pointer keeps them all.
        del work


def run_due() -> None:
    """Have the tasks that are due run before the next frame. Left to itself, MicroPython's loop waits for a timer."""
    window.queueMicrotask(asyncio.core._run_iter)  # type: ignore[attr-defined]


class OneAtATime:
    """Background work of which only the latest matters. Starting one cancels the last, at its next `await`."""

    def __init__(self) -> None:
        self._task: asyncio.Task[None] | None = None

    def start(self, work: "Awaitable[object]") -> None:
        self.cancel()
        self._task = spawn(work)

    def cancel(self) -> None:
        task, self._task = self._task, None
        if task:
            try:
                task.cancel()
            except RuntimeError:  # MicroPython lets no task cancel itself, as one may through a script's listener
                later(0, task.cancel)


def later(ms: float, function: "Callable[[], object]") -> int:
    return int(window.setTimeout(guarded(function), ms))


def cancel(timer: int) -> None:
    window.clearTimeout(float(timer))  # an integer would be cut to 32 bits


async def wait_for(event: asyncio.Event, ms: float) -> None:
    """Until the event is set or the time is up."""
    try:
        await asyncio.wait_for(event.wait(), ms / 1000)
    except asyncio.TimeoutError:  # noqa: UP041 - MicroPython has no built-in TimeoutError
        return


async def sleep(ms: float) -> None:
    """Return to the browser, which draws a frame and lets MicroPython collect its garbage.

    `asyncio.sleep` would not: MicroPython's loop keeps the page for as long as any task is due.
    """
    due = asyncio.Event()
    window.setTimeout(due.set, ms)
    await due.wait()


async def sliced(steps: "Steps[T]") -> "T":
    """Do long work without holding up a frame."""
    deadline = now() + SLICE_MS
    while True:
        try:
            next(steps)
        except StopIteration as done:
            result: T = done.value
            return result
        if now() > deadline:
            await sleep(0)
            deadline = now() + SLICE_MS


_COROUTINE = type(sleep(0))
