"""The link to a table."""

import pytest

from golf.engine import GolfError, house
from golf.features.live import invitation
from golf.features.live.invitation import Invitation
from tests.support.live_company import have, play, table
from tests.support.tables import fresh


@pytest.mark.parametrize("when", ["before anyone has joined", "in play", "after the end"])
def test_the_link_outlasts_a_change_of_game(when):
    network = table(holes=1 if when == "after the end" else 3)
    if when != "before anyone has joined":
        network.begin(["Bo"])
        play((network.dealer, "k"))
    have(
        network.dealer,
        lambda dealer: dealer.change_game(fresh(3, "other", bots=[1, 2], holes=1, **house.preset("four-card"))),
    )
    guests = [*network.phones[1:], network.join("Cy")]
    assert [(guest.member.view, bool(guest.member.seats)) for guest in guests] == [(None, True)] * len(guests)
    have(network.dealer, lambda dealer: dealer.go_on())
    network.play_out()
    assert [guest.member.record() for guest in guests] == [network.dealer.member.record()] * len(guests)
    assert network.dealer.member.record()["seed"] == "other"


@pytest.mark.parametrize("relays", [[], ["wss://relay.example/path", "ws://127.0.0.1:7000"]])
def test_an_invitation_survives_pasting_and_says_when_it_is_cut_off(relays):
    fragment = Invitation(secret="ab" * 32, dealer="ff" * 32, relays=relays).fragment()
    for tail in ("", ".", ").", "?utm_source=mail.x"):
        read = invitation.read(fragment + tail, "localhost")
        assert (read.secret, read.dealer, read.relays) == ("ab" * 32, "ff" * 32, relays)
    for length in (5, 20, 60, len(fragment) - 3):
        with pytest.raises(GolfError, match="cut off"):
            invitation.read(fragment[:length], "localhost")
    with pytest.raises(GolfError, match="newer version"):
        invitation.read(fragment.replace("=1.", "=2."), "localhost")
