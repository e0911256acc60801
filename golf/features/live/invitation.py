"""The link that invites a friend: `#live=VERSION.SECRET.DEALER[.RELAYS].`, each part in base64url, and then a z."""

from golf.engine.errors import GolfError
from golf.engine.fields import Fields
from golf.features.live.protocol import KEY_LENGTH
from golf.relays.addresses import read_relays
from golf.session import fragments
from golf.session.links import CUT_OFF, DAMAGED, from_base64url, to_base64url
from golf.store.courses import short_hash
from golf.text.language import _

VERSION = 1  # of the link, which outlives versions of the protocol
NEWER = _("This invitation is from a newer version of Golf. Reload the page, and then open it again.")
_LONGEST_LINK = 2500


class Invitation(Fields):
    secret: str  # the room's key, in hex
    dealer: str  # the public key of the table's first dealer
    relays: list[str]  # empty where they are the site's own

    @property
    def room(self) -> str:
        """A name for the room that gives its secret away to nobody."""
        return short_hash("room " + self.secret)

    def tag(self, sort: str) -> str:
        """What relays file one sort of message under."""
        return short_hash(f"{sort} {self.secret}")

    def fragment(self) -> str:
        parts = [bytes.fromhex(self.secret), bytes.fromhex(self.dealer)]
        parts += [",".join(self.relays).encode()] if self.relays else []
        # Mail programs drop a link's last character if it looks like punctuation.
        return f"live={VERSION}." + ".".join([to_base64url(part) for part in parts]) + ".z"


def read(fragment: str, page_host: str) -> Invitation:
    """Whatever was pasted after the link is ignored."""
    parts = fragments.read(fragment[:_LONGEST_LINK])[1].split(".")
    if parts[0].isdigit() and len(parts[0]) < 6 and int(parts[0]) > VERSION:
        raise GolfError(NEWER)
    # The relays, in base64, start with "d3M" or "d3N", so a part that starts with z is the end.
    end = next((at for at in (3, 4) if at < len(parts) and parts[at].startswith("z")), 0)
    if not end:
        raise GolfError(CUT_OFF)
    try:
        secret, dealer = from_base64url(parts[1]).hex(), from_base64url(parts[2]).hex()
        relays = from_base64url(parts[3]).decode() if end == 4 else ""
    except ValueError:
        raise GolfError(DAMAGED) from None
    if parts[0] != str(VERSION) or not len(secret) == len(dealer) == KEY_LENGTH:
        raise GolfError(DAMAGED)
    return Invitation(secret=secret, dealer=dealer, relays=read_relays(relays.split(","), page_host))
