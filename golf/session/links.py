"""Data as an address fragment: `#KIND=LENGTH.DATA`, the data being gzipped JSON in base64url, and perhaps `.TURNS`.

The length shows whether a link was cut off, and where it ends if something was pasted after it.
"""

import binascii
import gzip
import io

from golf.engine import jsontext, size
from golf.engine.errors import GolfError
from golf.engine.fields import Fields
from golf.engine.game import Game
from golf.engine.size import MAX_SIZE
from golf.store.positions import LONG_SEED
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

MAX_LENGTH = 200_000
MAX_SEED = 10_000
CUT_OFF = _("This link was cut off. Ask for it again, and copy all of it.")
DAMAGED = _("This link is damaged.")
LOCKED = _("This page plays only by its own rules.")
TOO_LONG = _("This link is too long. Golf can open links of up to 200,000 characters.")
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"


class Link(Fields):
    data: object
    turns: str  # a game's moves. The first release wrote them in the JSON


def to_base64url(data: bytes) -> str:
    return binascii.b2a_base64(data).decode().rstrip("=\n").replace("+", "-").replace("/", "_")


def from_base64url(text: str) -> bytes:
    return binascii.a2b_base64((text.replace("-", "+").replace("_", "/") + "=" * (-len(text) % 4)).encode())


def pack(kind: str, data: object, moves: str = "") -> str:
    unpacked = jsontext.dumps(data).encode()
    size.check(len(unpacked))
    text = to_base64url(gzip.compress(unpacked))
    text += "." + moves if moves else ""
    if len(text) > MAX_LENGTH:
        raise GolfError(TOO_LONG)
    # Mail programs drop a link's last character if it looks like punctuation.
    return f"{kind}={len(text)}." + text + "z"


def unpack(rest: str, parse_json: "Callable[[str], object]") -> Link:
    """`rest` follows the `=`."""
    length, dot, text = rest.partition(".")
    if not dot or not length.isdigit():
        raise GolfError(DAMAGED if dot else CUT_OFF)
    if len(length) > 6 or int(length) > MAX_LENGTH:
        raise GolfError(TOO_LONG)
    data, _dot, moves = text[: int(length)].partition(".")
    if len(text) < int(length) or data.strip(_LETTERS) or moves.strip(_LETTERS):
        raise GolfError(CUT_OFF)
    unzipped = _unzipped(data)
    try:
        return Link(data=parse_json(unzipped), turns=moves)
    except ValueError:
        raise GolfError(DAMAGED) from None


def _unzipped(text: str) -> str:
    try:
        data = gzip.GzipFile(fileobj=io.BytesIO(from_base64url(text))).read(MAX_SIZE + 1)
        unzipped = data.decode() if len(data) <= MAX_SIZE else ""
    except Exception:  # the two interpreters' decoders raise different things
        raise GolfError(DAMAGED) from None
    size.check(len(data))
    return unzipped


def check_seed(seed: object) -> None:
    """A short link could otherwise ask for thousands of shuffles, each of which hashes a huge seed."""
    if isinstance(seed, str) and len(seed) > MAX_SEED:
        raise GolfError(_("A link’s seed is limited to 10,000 characters."))


def seed_to_send(game: Game) -> str:
    """The shuffles travel in place of a long one."""
    return game.seed if len(game.seed) <= LONG_SEED else ""
