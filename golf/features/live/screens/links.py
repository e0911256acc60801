"""What the page knows of live play before a player asks for it: whether the site has it, and tables to go back to."""

from golf.browser import dom, guard, page, relays
from golf.engine.errors import GolfError
from golf.engine.rules import Rules
from golf.features.live.rooms import Room, Rooms
from golf.session import fragments
from golf.shell.arrival import LINK_ON_TABLE, link_to_rejoin
from golf.text import formats, players, words
from golf.text.language import _
from golf.widgets import dialogs
from golf.widgets.notes import note, withdraw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.browser.web import Element
    from golf.store.stores import Store


def is_invitation(fragment: str) -> bool:
    return fragments.read(fragment)[0] == "live"


class LiveLinks:
    def __init__(self, rooms: Rooms, tab: "Store", follow: "Callable[[str], object]") -> None:
        self._rooms, self._tab, self.follow = rooms, tab, follow
        self._site_relays: object = None
        self._offer = ""  # the note that leads back to a table

    def remember_table(self, fragment: str) -> None:
        self._tab.set(LINK_ON_TABLE, fragment)
        page.set_fragment(fragment)
        withdraw(self._offer)

    def was_at(self, fragment: str) -> bool:
        """Before this tab was reloaded."""
        return self._tab.get(LINK_ON_TABLE) == fragment

    def forget_table(self) -> None:
        self._tab.remove(LINK_ON_TABLE)
        if is_invitation(page.fragment()):
            page.set_fragment("")

    def offer_return_on_arrival(self) -> None:
        if not is_invitation(page.fragment()) and not link_to_rejoin(self._tab):
            for room in self._rooms.unfinished()[:1]:
                self.offer_return(room)

    def offer_return(self, room: Room) -> None:
        withdraw(self._offer)
        if not room.is_finished():
            self._offer = _standing(room)
            note(self._offer, _("Go back to it"), lambda: self.follow(room.fragment))

    def list_tables(self, dialog: "Element") -> None:
        """Each unfinished table, at the top of a dialog."""
        listed = dom.make("div", "live-tables")
        for room in self._rooms.unfinished():
            self._list_table(room, listed)
        if listed.firstElementChild:
            guard.call_on(dialog.querySelector(".body").firstElementChild, "prepend", listed)

    def _list_table(self, room: Room, listed: "Element") -> None:
        row = dom.fill(dom.clone("live-table"), label=_title(room), about=_terms(room))
        listed.append(row)
        dialogs.on(row, "button", lambda: self.follow(room.fragment))

    async def site_relays(self) -> object:
        """The contents of `relays.json`, or None. On a site that has no live play, its buttons go."""
        if self._site_relays is None:
            self._site_relays = await relays.site_relays()
            dom.mark(dom.root, "data-no-live-play", self._site_relays == [])
        return self._site_relays


def _standing(room: Room) -> str:
    if not room.is_dealers and not room.state.get("is_seated"):
        return _("You have asked for a seat in a live game.")
    if room.is_dealers and not room.roster["has_begun"]:
        return _("Your live table is still open.")
    return _("You have a seat in a live game.")


def _title(room: Room) -> str:
    people = [players.shown_name(seat["name"]) for seat in room.roster.get("seats", []) if not seat.get("bot")]
    if len(people) > 1:
        return _("Live game: {names}", names=formats.all_of(people))
    return _("Your live table") if room.is_dealers else _("An invitation to a live game")


def _terms(room: Room) -> str:
    try:
        terms = words.rules_and_length(Rules(room.roster["rules"]), room.roster["rules_name"]) if room.roster else ""
    except GolfError:  # a later release's rules
        terms = ""
    return " · ".join([part for part in (formats.date(room.entered, year=False), terms) if part])
