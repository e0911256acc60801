"""A league as its link describes it, and this device's place in one."""

from golf.engine import house
from golf.engine.errors import GolfError
from golf.engine.fields import Fields
from golf.engine.seats import MAX_NAME
from golf.features.league.mode import HOLES
from golf.session import links
from golf.store.courses import short_hash
from golf.text import names
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.engine.rules import Json

VERSION = 1
MOST_MEMBERS, SEATS = 30, 3
_HEX = "0123456789abcdef"
_IN_A_LINK = "version id secret founder_key moves title founder members relays rules rules_name".split()


def is_name(text: object) -> bool:
    return isinstance(text, str) and 0 < len(text) <= MAX_NAME and names.tidy(text) == text


def is_hex(text: object, length: int) -> bool:
    return isinstance(text, str) and len(text) == length and not text.strip(_HEX)


def for_a_round(rules: "Json") -> "Json":
    """A family's rules, cut to the length of a round. Raises GolfError."""
    keys = {key: value for key, value in rules.items() if key != "target"}
    return house.with_enough_decks(dict(keys, holes=HOLES), SEATS)


class League(Fields):
    id: str  # it deals the rounds, and outlasts a move to a new link
    secret: str
    moves: int = 0  # how many links it has had before this one
    title: str
    founder: str
    founder_key: str  # public. It signs the founder's rulings
    rules: "Json | None" = None  # None where its round is the daily round
    rules_name: str = ""
    relays: list[str]  # empty where they are the site's own. They are checked when they are used
    members: list[str]  # when the link was made, so that it can show them before anything connects

    @property
    def tag(self) -> str:
        """What relays file its events under."""
        return short_hash("league " + self.secret)

    def data(self) -> "Json":
        return dict(self.__dict__, version=VERSION)

    def fragment(self, members: list[str]) -> str:
        # A list, since a short link makes a QR code that is easy to read.
        secret, key = (links.to_base64url(bytes.fromhex(each)) for each in (self.secret, self.founder_key))
        head = [VERSION, self.id, secret, key, self.moves, self.title, self.founder]
        return links.pack("league", head + [members[:MOST_MEMBERS], self.relays, self.rules, self.rules_name])


def read_league(data: "Json") -> League:
    """Raises GolfError."""
    rules, moves, relays, members = (data.get(key) for key in ("rules", "moves", "relays", "members"))
    if type(data.get("version")) is int and data["version"] > VERSION:
        raise GolfError(_("This league needs a newer version of Golf. Reload the page and try again."))
    if not (
        isinstance(relays, list)
        and isinstance(members, list)
        and len(members) <= MOST_MEMBERS
        and all(is_name(name) for name in members + [data.get("title"), data.get("founder")])
        and all(isinstance(address, str) for address in relays)
        and is_hex(data.get("id"), 16)
        and is_hex(data.get("secret"), 64)
        and is_hex(data.get("founder_key"), 64)
        and type(moves) is int
        and 0 <= moves < 1000
        and (rules is None or isinstance(rules, dict))
    ):
        raise GolfError(links.DAMAGED)
    return League(
        id=data["id"],
        secret=data["secret"],
        moves=moves,
        title=data["title"],
        founder=data["founder"],
        founder_key=data["founder_key"],
        rules=None if rules is None else for_a_round(rules),
        rules_name=data["rules_name"] if is_name(data.get("rules_name")) else "",
        relays=relays,
        members=members,
    )


def read_league_link(text: str, parse_json: "Callable[[str], object]") -> League:
    """`text` follows the `=`. Raises GolfError."""
    parts = links.unpack(text, parse_json).data
    if not isinstance(parts, list):
        raise GolfError(links.DAMAGED)
    data: Json = dict(zip(_IN_A_LINK, parts))
    try:
        for key in ("secret", "founder_key"):
            data[key] = links.from_base64url(data[key]).hex()
    except (ValueError, KeyError, AttributeError):
        data["secret"] = None
    return read_league(data)


class Membership(Fields):
    league: League
    name: str
    key: str  # what this device signs with. It never leaves the device
    founder_secret: str = ""  # of `league.founder_key`, where the link was made or that device's export was imported
    entered_to: str  # rounds that were finished before this date have been entered, or were before joining
    read_at: int = 0  # the Unix time at which the relays' news was last read,
    checked_at: int = 0  # and at which all that they hold was last compared with this device's copy

    @property
    def member(self) -> str:
        return names.likeness(self.name)

    @property
    def has_founders_name(self) -> bool:
        return names.are_alike(self.name, self.league.founder)

    def data(self) -> "Json":
        own = {key: value for key, value in self.__dict__.items() if key != "league"}
        return dict(self.league.data(), device=own)
