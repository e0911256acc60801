"""What a feature declares, in its `__init__.py`. This is all of it that loads before it is used."""

from golf.engine.fields import Fields
from golf.session.modes import GameMode
from golf.session.options import Options
from golf.store.saves import Save
from golf.store.settings import Settings
from golf.store.summaries import Summary

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from golf.device import Device
    from golf.store.kinds import Kind


class MenuEntry(Fields):
    route: str
    label: str
    place: str  # "top" or "bottom" of the menu, or the page below it: "friends", "progress" or "settings"
    icon: str  # a symbol's id, less "icon-"
    about: str = ""  # a line under the label
    status_route: str = ""  # gives a `MenuStatus`, each time that the entry is shown


class MenuStatus(Fields):
    about: str  # in place of the entry's own
    is_waiting: bool = False  # there is something to do
    streak: int = 0  # days in a row


class Feature(Fields):
    """Its `wiring.py` gives each route a function. A route is a `data-screen`, a `#link` or a `golf.method`."""

    name: str  # of its folder, and of the occasion of its games
    routes: tuple[str, ...] = ()
    menu: tuple[MenuEntry, ...] = ()
    mode: type[GameMode] | None = None  # of its games
    adopts: "Callable[[Save, Settings], bool] | None" = None  # whether its mode also plays this game of another's
    label: "Callable[[Summary], str] | None" = None  # what a list calls one of its games
    records: "Callable[[], Kind[Any]] | None" = None  # loads its own kind, for History, export and import
    switch: str = ""  # the parameter that turns it on or off
    is_offered: "Callable[[Options], bool] | None" = None  # on a page with these parameters. Else it has no routes
    starts_unasked: bool = False  # it is wired as soon as it arrives, and not at its first use
    needs_weights: bool = False


class Features:
    """Those of this page."""

    def __init__(self, declared: list[Feature], address: Options, settings: Settings, device: "Device") -> None:
        self.declared, self._settings, self._device = declared, settings, device
        self.offered = [feature for feature in declared if _is_offered(feature, address)]
        self._by_route = {route: feature for feature in self.offered for route in feature.routes}

    def with_route(self, route: str) -> Feature | None:
        return self._by_route.get(route)

    def mode_of(self, save: Save) -> GameMode | None:
        """None if no feature has one for it."""
        adopters = [feature for feature in self.offered if feature.adopts and feature.adopts(save, self._settings)]
        feature = adopters[0] if adopters else self._named(save.about.occasion)
        if not feature or not feature.mode:
            return None
        return feature.mode(save, self._settings, self._device, feature in self.offered)

    def label_of(self, game: Summary) -> str:
        feature = self._named(game.occasion if game.is_game else game.level)
        return feature.label(game) if feature and feature.label else ""

    def kinds(self) -> "list[Kind[Any]]":
        return [feature.records() for feature in self.declared if feature.records]

    def _named(self, name: str) -> Feature | None:
        return next((feature for feature in self.declared if feature.name == name), None)


def _is_offered(feature: Feature, address: Options) -> bool:
    is_on = not feature.switch or address.is_on(feature.switch)
    return is_on and (not feature.is_offered or feature.is_offered(address))
