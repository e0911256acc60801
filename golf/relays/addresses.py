"""The relays' addresses, from a site's `relays.json`, a parameter or a link."""

from golf.engine.errors import GolfError, brief
from golf.text.language import _

MOST_RELAYS, LONGEST_ADDRESS = 8, 200
_LOOPBACK = ("localhost", "127.0.0.1", "[::1]")
_IN_AN_ADDRESS = "abcdefghijklmnopqrstuvwxyz0123456789-._~:/[]%?=&"


def read_relays(addresses: object, page_host: str) -> list[str]:
    """As people type them. Only `wss:` is accepted, or `ws:` to loopback from a page on loopback."""
    if not isinstance(addresses, list) or not all(isinstance(address, str) for address in addresses):
        raise GolfError(_("The relays must be a list of addresses."))
    relays: list[str] = []
    for typed in [address.strip() for address in addresses if address.strip()]:
        scheme, _separator, rest = typed.rpartition("://")
        place, slash, path = rest.partition("/")
        scheme, place = scheme.lower() or "wss", place.lower()
        host = place if place.endswith("]") else place.rpartition(":")[0] or place
        is_local = scheme == "ws" and host in _LOOPBACK and page_host in _LOOPBACK
        is_plain = all(letter in _IN_AN_ADDRESS for letter in rest.lower()) and "?" not in place and "%" not in place
        if not (scheme == "wss" or is_local) or not host or not is_plain or len(typed) > LONGEST_ADDRESS:
            raise GolfError(_("A relay’s address looks like wss://relay.example, not “{given}”.", given=brief(typed)))
        address = f"{scheme}://{place}{slash}{path}".rstrip("/")
        if address not in relays:
            relays.append(address)
    if len(relays) > MOST_RELAYS:
        raise GolfError(_("Golf can use at most {limit} relays.", limit=MOST_RELAYS))
    return relays
