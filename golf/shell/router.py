"""Opens the features' routes. A feature is wired when it is first needed."""

import sys

from golf.browser import dom, page, tasks
from golf.engine.errors import GolfError
from golf.session import fragments
from golf.session.feature import Feature, Features
from golf.shell.downloads import Downloads
from golf.text.errors import say
from golf.text.language import _
from golf.widgets.notes import note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeAlias

    from golf.browser.web import Element

    Routes: TypeAlias = dict[str, Callable[..., Any]]
else:
    Routes = dict  # so that each wiring can import it beside `Router`


class FollowedLink:
    """It stays in the address, for a reload to find, until its feature has done with it."""

    def __init__(self, fragment: str, is_latest: "Callable[[FollowedLink], bool]") -> None:
        self.fragment, self._is_latest = fragment, is_latest
        self.kind, self.data = fragments.read(fragment)

    def is_in_address(self) -> bool:
        return self._is_latest(self) and page.fragment() == self.fragment

    def forget(self) -> None:
        if self.is_in_address():
            page.set_fragment("")


class Router:
    def __init__(self, features: Features, downloads: Downloads, parts: object) -> None:
        """`parts` is only passed on, to each feature's wiring."""
        self._features, self._downloads, self._parts = features, downloads, parts
        self._wired: dict[str, Routes] = {}
        self._link: FollowedLink | None = None

    def has(self, route: str) -> bool:
        return bool(self._features.with_route(route))

    def hide_dead_buttons(self, within: "Element") -> None:
        for button in within.querySelectorAll("[data-screen]"):
            if not self.has(button.getAttribute("data-screen") or ""):
                dom.mark(button, "data-dead", True)

    async def open(self, route: str, *arguments: object) -> None:
        """For a player, who is told if it cannot be had."""
        feature = self._features.with_route(route)
        if feature and await self._downloads.ask_for_features(feature.needs_weights):
            await self.call(route, *arguments)

    async def call(self, route: str, *arguments: object) -> "Any":
        feature = self._features.with_route(route)
        result = self._load(feature)[route](*arguments) if feature else None
        return await result if result and tasks.is_work(result) else result

    async def follow_link(self, fragment: str = "") -> None:
        """That, or else the one in the address."""
        self._link = link = FollowedLink(fragment or page.fragment(), lambda other: other is self._link)
        try:
            if self.has("#" + link.kind):
                await self.call("#" + link.kind, link)
            elif link.fragment:
                link.forget()
        except GolfError as error:
            note(" ".join([_("The link could not be opened."), say(error)]))
            link.forget()

    async def start_unasked(self) -> None:
        for feature in self._features.declared:
            if feature.starts_unasked:
                self._load(feature)
                await tasks.sleep(0)

    def _load(self, feature: Feature) -> "Routes":
        if feature.name not in self._wired:
            module = f"golf.features.{feature.name}.wiring"
            __import__(module)
            self._wired[feature.name] = sys.modules[module].wire(self._parts, self)
        return self._wired[feature.name]
