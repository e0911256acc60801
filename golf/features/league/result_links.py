"""A round as a link for the family's chat: `#result=SEALED.z`. It does not even say which league it is for."""

from golf.engine.errors import GolfError
from golf.features.league.facts import ROUND, Fact, read_facts
from golf.features.league.league import League, Membership
from golf.session.links import CUT_OFF, DAMAGED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.relays.platform import Platform

_LONGEST = 4000


def result_fragment(league: League, entry: Fact, platform: "Platform") -> str:
    sealed = platform.encrypt("\n".join([entry.date, entry.order, entry.body, entry.name]), league.secret)
    # Mail programs drop a link's last character if it looks like punctuation.
    return "result=" + sealed.rstrip("=").replace("+", "-").replace("/", "_") + ".z"


def read_result(text: str, memberships: list[Membership], platform: "Platform") -> tuple[Membership, Fact] | None:
    """None if it is for none of these leagues. The entry is still to be scored. Raises GolfError."""
    sealed, end, _pasted_after = text[:_LONGEST].partition(".z")
    if not end:
        raise GolfError(CUT_OFF)
    sealed = sealed.replace("-", "+").replace("_", "/") + "=" * (-len(sealed) % 4)
    for membership in memberships:
        opened = platform.decrypt(sealed, membership.league.secret)
        if opened is not None:
            parts = opened.split("\n")
            facts = read_facts([[ROUND, parts[0], ""] + parts[1:]], 1)
            if not facts:
                raise GolfError(DAMAGED)
            return membership, facts[0]
    return None
