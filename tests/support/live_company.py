"""Small tables for the tests of live play, and what their devices are told."""

from golf.engine.steps import finish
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
    phone.do(lambda: deed(phone.member))
    phone.network.wait(ms)


def play(*turns):
    """Each turn is a device and its actions."""
    for phone, actions in turns:
        for action in actions.split():
            assert phone.is_invited()
            phone.act(action)
            phone.network.wait(2000, 500)


def in_the_second_hole(guests=("Bo", "Cy"), **rules):
    network = table(1 + len(guests), **{"holes": 3} | rules)
    bo, *others = network.begin(guests)
    play((network.dealer, "k next"), *[(phone, "next") for phone in (bo, *others)], (bo, "d"))
    return network, network.dealer, bo, *others


def assert_one_fair_record(network):
    network.play_out(limit_ms=900_000)
    players = [phone.member for phone in network.phones if phone.page and phone.member.seats]
    assert [each.transcripts[-1].record() for each in players] == [players[0].transcripts[-1].record()] * len(players)
    assert all(finish(each.transcripts[-1].is_fair()) for each in players)
