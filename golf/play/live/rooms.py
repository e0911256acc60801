"""What a device keeps of each live table that it is at, so that it can come back to it."""

from golf.engine import jsontext
from golf.engine.fields import Fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json
    from golf.play.keeping.stores import Store

_ROOM, _TAB = "live:", "live-tab:"
ROOMS_KEPT = 5


class Room(Fields):
    name: str
    fragment: str  # of its invitation
    own_secret: str  # this device's private key, made for this table alone
    is_dealer: bool
    entered: str  # when
    state: "Json"  # a `Dealer`'s or a `Guest`'s data


class Rooms:
    def __init__(self, store: "Store", tab: str) -> None:
        """`tab` is a name that no other tab has."""
        self._store, self._tab = store, tab
        self._unstored: dict[str, Room] = {}  # these last as long as the page

    def find(self, name: str) -> Room | None:
        if name in self._unstored:
            return self._unstored[name]
        try:
            return Room(**jsontext.loads(self._store.get(_ROOM + name) or ""))
        except (ValueError, TypeError):
            return None

    def enter(self, room: Room) -> None:
        """This tab takes the table over from any other. The oldest tables make room for it."""
        if not self._store.set(_TAB + room.name, self._tab):
            self._store.remove(_TAB + room.name)
        others = [self.find(key[len(_ROOM) :]) for key in self._store.keys(_ROOM) if key != _ROOM + room.name]
        for _, name in sorted([(other.entered, other.name) for other in others if other])[: 1 - ROOMS_KEPT]:
            self.forget(name)

    def is_ours(self, room: Room) -> bool:
        return self._store.get(_TAB + room.name) in (self._tab, None)

    def keep(self, room: Room) -> bool:
        if self._store.set(_ROOM + room.name, jsontext.dumps(dict(room.__dict__))):
            self._unstored.pop(room.name, None)
            return True
        # A device that came back from an earlier copy would contradict what it has sent since.
        self._store.remove(_ROOM + room.name)
        self._unstored[room.name] = room
        return False

    def forget(self, name: str) -> None:
        self._unstored.pop(name, None)
        self._store.remove(_ROOM + name)
        self._store.remove(_TAB + name)
