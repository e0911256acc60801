"""Which addresses count as relays."""

import pytest

from golf.engine import GolfError
from golf.relays.addresses import read_relays


def test_relays_are_read_as_people_type_them():
    typed = [" WSS://Relay.Example/ ", "relay.example", "", "other.example:444/a"]
    assert read_relays(typed, "golf.example") == ["wss://relay.example", "wss://other.example:444/a"]


@pytest.mark.parametrize(
    ("address", "page"),
    [
        ("ws://127.0.0.1:7000", "golf.example"),
        ("ws://relay.example", "localhost"),
        ("ws://localhost.example", "localhost"),
        ("ws://localhost:80@relay.example", "localhost"),
        ("https://relay.example", "localhost"),
        ("wss://", "localhost"),
    ],
)
def test_any_other_relay_is_refused(address, page):
    with pytest.raises(GolfError, match="wss://"):
        read_relays([address], page)
