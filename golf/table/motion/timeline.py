"""Runs animation at the player's speed, and can drop all of it at any instant."""

import asyncio

from golf.browser import dom, tasks
from golf.browser.anime import Motion
from golf.store.settings import Settings
from golf.table import timing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import TypeAlias

    from golf.browser.web import Element

    Undo: TypeAlias = list[Callable[[], object]]

EASE_OUT = "cubic-bezier(.2,.7,.3,1)"
EASE = "cubic-bezier(.45,.05,.3,1)"
OVERSHOOT = "cubic-bezier(.3,1.6,.5,1)"


class Skipped(Exception):
    """Unwinds whatever was being shown."""


class Timeline:
    """A scene is everything shown for one move. What it adds to the page goes when it ends.

    An overlapping effect outlives its scene, so play never waits for one. A skip drops both.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._scene: Undo = []
        self._motions: Undo = []  # the scene's
        self._overlapping: list[Undo] = []
        self._wake = asyncio.Event()  # ends the wait in progress
        self._skipped = False
        self._clock = 0.0
        self.hurried = False
        self.still = False

    @property
    def scale(self) -> float:
        scale = timing.SCALE[self._settings.speed.value]
        return min(scale, timing.HURRIED) if self.hurried else scale

    def begin(self) -> None:
        self._skipped = dom.is_hidden()
        self.still = dom.prefers_stillness()
        self._clock = tasks.now()

    def end(self) -> None:
        self.drop_motions()
        _undo(self._scene)

    def drop_motions(self) -> None:
        """In a long scene. Even a finished motion slows every frame, for as long as it is kept."""
        _undo(self._motions)

    def hurry(self) -> None:
        """Cut short what is moving, and run the rest quickly until a person is to move."""
        self.hurried = True
        self._clock = tasks.now()
        self._wake.set()
        self.end()

    def skip(self) -> None:
        self._skipped = True
        self._wake.set()
        self.end()
        while self._overlapping:
            _undo(self._overlapping.pop())

    async def wait(self, ms: float) -> None:
        """Waits are kept against one clock, so that their small delays do not add up."""
        now = tasks.now()
        self._clock = max(self._clock + ms * self.scale, now)
        if not self._skipped:
            self._wake = asyncio.Event()
            timer = tasks.later(self._clock - now, self._wake.set)
            await self._wake.wait()
            tasks.cancel(timer)
        self.stop_if_skipped()

    def stop_if_skipped(self) -> None:
        if self._skipped:
            raise Skipped

    def move(
        self,
        element: "Element",
        ms: float,
        ease: str = EASE,
        delay: float = 0,
        within: "Undo | None" = None,
        **keyframes: "Sequence[str | float]",
    ) -> None:
        """Animate `transform` or `opacity`. Under reduced motion only opacity changes."""
        if self.still:
            keyframes.pop("transform", None)
        if keyframes:
            parameters: dict[str, object] = {"duration": ms * self.scale, "delay": delay * self.scale, "ease": ease}
            parameters.update(keyframes)
            (self._motions if within is None else within).append(Motion(element, parameters).drop)

    def add(self, parent: "Element", classes: str, text: str = "", within: "Undo | None" = None) -> "Element":
        """A passing overlay. The live region speaks for it."""
        element = dom.make("span", classes, text, parent)
        element.setAttribute("aria-hidden", "true")
        (self._scene if within is None else within).append(lambda: element.remove())
        return element

    def add_class(self, element: "Element", name: str, within: "Undo | None" = None) -> None:
        """Give an element a class for now."""
        element.classList.add(name)
        (self._scene if within is None else within).append(lambda: element.classList.remove(name))

    def overlapping(self, ms: float) -> "Undo":
        """Pass this as `within` for what should last `ms`, whatever play does meanwhile."""
        undo: Undo = []

        def finish() -> None:
            _undo(undo)
            self._overlapping = [other for other in self._overlapping if other is not undo]

        self._overlapping.append(undo)
        tasks.later(ms * self.scale, finish)
        return undo


def _undo(steps: "Undo") -> None:
    while steps:
        steps.pop()()
