"""Small tables for the tests of live play, and what their devices are told."""

from golf.features.live import status
from tests.support.live_network import Network
from tests.support.tables import fresh

QUICK = {"opening_flips": 0, "knock_early": 6, "last_turn": False}  # one knock ends a hole


def table(seats=3, relays=({},), **rules):
    return Network(fresh(seats, bots=range(1, seats), **QUICK | rules), relays=relays)


def names(phone):
    return [seat.name for seat in phone.member.roster.seats]


def notices(phone):
    return status.notices(phone.member, phone.page.client.state)


def told(phone):
    return [notice.text for notice in notices(phone)]


def remedies(phone):
    return [notice.remedy for notice in notices(phone) if notice.offer]


def line(phone):
    return status.before_the_start(phone.member, phone.page.client.state)


def have(phone, deed, ms=2000):
    """Have a device do something to its member, and let the news travel."""
    phone.do(lambda: (deed(phone.member), phone.is_dealer and phone.member.changed()))
    phone.network.wait(ms)


def play(*turns):
    """Each turn is a device and its actions."""
    for phone, actions in turns:
        for action in actions.split():
            assert phone.is_invited()
            phone.act(action)
            phone.network.wait(2000, 500)
