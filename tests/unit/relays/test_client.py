"""The client's manners, against relays that behave as public ones do."""

import json

import pytest

from golf.relays.client import RelayClient
from golf.relays.envelopes import Envelopes, Topic
from tests.support.fake_relays import FakePlatform, Internet

PASSING, STORED = Topic(kind=20_001, tag="tag"), Topic(kind=30_001, tag="tag")


class World(Internet):
    def __init__(self, *manners):
        super().__init__()
        self.all, self.devices = [self.relay(**each) for each in manners], []

    def device(self, name, secret="shared", urls=None):
        device = FakePlatform(self)
        device.heard, device.envelopes = [], Envelopes(device, name, secret, [PASSING, STORED])
        device.client = RelayClient(device, urls or list(self.relays), device.envelopes, device.heard.append)
        self.devices.append(device)
        self.wait(1000)
        return device

    def wait(self, ms):
        self.run(ms, lambda: [device.client.tend() for device in self.devices])

    def chat(self, device, count, gap=1000, audiences=()):
        for number in range(count):
            device.client.send(PASSING, f"{self.time} {number}", list(audiences))
            self.wait(gap)


def texts(device):
    return [message.text for message in device.heard]


def test_each_message_is_heard_once_by_the_others_and_written_to_two_relays_in_turn():
    world = World({}, {}, {}, {})
    ann, bo, stranger = world.device("ann"), world.device("bo"), world.device("cy", secret="other")
    world.chat(ann, 41)
    assert (len(set(texts(bo))), len(bo.heard), ann.heard, stranger.heard) == (41, 41, [], [])
    assert [len(relay.written) for relay in world.all] == [21] * 4


def test_a_device_that_hears_one_relay_gets_every_message():
    world = World({}, {}, {}, {})
    ann, *others = world.device("ann"), *[world.device(f"n{n}", urls=[world.all[n].url]) for n in range(3)]
    world.chat(ann, 10, audiences=[device.client.hearing() for device in others])
    assert [len(device.heard) for device in others] == [10] * 3


@pytest.mark.parametrize(
    "answer", ["banned: go", "pow: 28 bits", "blocked: no", "restricted: pay", "auth-required: who"]
)
def test_a_final_refusal_is_heeded_even_after_reconnecting(answer):
    world = World({"refuses": answer}, {})
    ann, bo = world.device("ann"), world.device("bo")
    world.chat(ann, 5)
    ann.client.reconnect()
    world.chat(ann, 5, gap=60_000)
    assert (len(world.all[0].written), len(bo.heard)) == (1, 10)
    assert [(relay.state, relay.answer) for relay in ann.client.relays] == [("barred", answer), ("working", "")]


def test_a_limited_relay_is_rested_ever_longer_and_the_message_waits_for_it():
    world = World({"refuses": "rate-limited: slow down"})
    ann, bo = world.device("ann"), world.device("bo")
    world.chat(ann, 1, gap=220_000)
    times = [at for at, *_ in world.all[0].written]
    assert [round((later - at) / 1000) for at, later in zip(times, times[1:])] == [30, 60, 120]
    assert (ann.client.state, ann.client.can_send) == ("slow", False)
    world.all[0].refuses = ""
    world.wait(130_000)
    assert (len(bo.heard), ann.client.can_send) == (1, True)


@pytest.mark.parametrize("handshake", [4300, 7800, 25_000])
def test_a_slow_handshake_is_waited_for(handshake):
    world = World({"handshake": handshake})
    ann = world.device("ann")
    world.wait(handshake if handshake < 10_000 else 60_000)
    assert ann.client.state == "connected"


def test_late_answers_are_no_reason_to_hang_up():
    world = World({})
    ann, bo = world.device("ann"), world.device("bo")
    world.all[0].lag = 8000
    world.chat(ann, 3, gap=20_000)
    assert (world.all[0].connections, len(bo.heard), ann.client.state) == (2, 3, "connected")


def test_a_relay_that_says_ok_and_delivers_nothing_does_not_count():
    world = World({"silent": True}, {"silent": True}, {})
    ann, bo, alone = world.device("ann"), world.device("bo"), world.device("cy", urls=[world.all[0].url])
    world.chat(ann, 40)
    assert (len(bo.heard), [relay.state for relay in ann.client.relays]) == (40, ["silent", "silent", "working"])
    assert len(world.all[1].written) < 12
    world.chat(alone, 1, gap=15_000)
    assert alone.client.state == "refused"
    world.all[0].silent = False
    world.chat(alone, 1)
    assert alone.client.state == "connected"


@pytest.mark.parametrize(("cue", "within"), [("nothing", 80_000), ("a tap", 8000), ("a message", 17_000)])
def test_a_socket_that_died_without_closing_is_replaced(cue, within):
    world = World({})
    ann, bo = world.device("ann"), world.device("bo")
    world.wait(3_600_000)
    ann.sockets()[0].is_dead = True
    world.wait(16_000)
    if cue == "a tap":
        ann.client.check()
    elif cue == "a message":
        ann.client.send(PASSING, "still here")
    world.wait(within)
    world.chat(bo, 1)
    assert (len(ann.heard), texts(bo)) == (1, ["still here"] * (cue == "a message"))


def test_no_network_no_relay_and_a_wrong_clock_are_told_apart():
    world = World({})
    ann = world.device("ann")
    world.all[0].stop()
    world.wait(4000)
    states, ann.online = [ann.client.state], False
    states.append(ann.client.state)
    ann.online, world.all[0].is_up, ann.clock_error = True, True, -600
    world.chat(ann, 1, gap=3000)
    states.append(ann.client.state)
    ann.clock_error = 0
    world.wait(9000)
    assert [*states, ann.client.state] == ["unreachable", "offline", "wrong clock", "connected"]


@pytest.mark.parametrize("page", [7, 100])
def test_every_stored_event_is_read_however_short_the_pages(page):
    world = World({"page": page})
    writer = Envelopes(FakePlatform(world), "ann", "shared", [STORED])
    for number in range(230):
        world.time += 250
        world.all[0].stored[number] = writer.stored(STORED, str(number), str(number), days=30)
    bo = world.device("bo")
    assert (sorted(int(message.name) for message in bo.heard), bo.client.has_read_all) == (list(range(230)), True)


def test_what_a_relay_lacks_is_put_back_gently_by_anyone_and_only_the_latest():
    world = World({}, {})
    ann = world.device("ann")
    events = [ann.envelopes.stored(STORED, name, "old", days=30) for name in "abcdef"]
    latest = ann.envelopes.stored(STORED, "a", "new", days=30, after=events[0])
    for event in [latest, *events]:
        ann.client.keep(event)
    assert not ann.client.has_gone(latest)
    world.wait(5000)
    assert (ann.client.has_gone(latest), len(world.all[0].written)) == (True, 2)
    world.wait(60_000)
    world.devices.clear()
    world.all[0].stored.clear()
    bo = world.device("bo")
    for message in bo.heard:
        bo.client.keep(message.event)
    world.wait(60_000)
    assert (sorted(texts(bo)), world.all[0].stored) == (["new"] + ["old"] * 5, world.all[1].stored)
    assert [len(relay.written) for relay in world.all] == [12, 6]


def test_a_stored_event_has_not_gone_until_a_relay_shows_it():
    world = World({"silent": True})
    ann = world.device("ann")
    event = ann.envelopes.stored(STORED, "a", "text", days=1)
    ann.client.keep(event)
    world.wait(60_000)
    assert (ann.client.has_gone(event), ann.client.state, len(world.all[0].written)) == (False, "refused", 1)


def test_nothing_that_a_relay_sends_stops_the_client_or_passes_for_a_message():
    world = World({})
    ann, bo = world.device("ann"), world.device("bo")
    good = bo.envelopes.passing(PASSING, "hello")
    spoilt = [good | {key: value} for key in good for value in (None, 7, [[]], [7], "x" * 70_000) if key != "sig"]
    frames = [["EVENT", "new", event] for event in [*spoilt, good | {"content": "shared|forged"}, None]]
    frames += [[], {}, ["OK"], ["OK", []], ["OK", "x", 1, 2], ["EOSE", "x"], ["NOTICE", 7], ["CLOSED", "x"], [[], "x"]]
    for text in [*map(json.dumps, frames), "{", "[" * 5000, json.dumps(["EVENT", "new", good])]:
        ann.sockets()[0]._on_text(text)
    assert texts(ann) == ["hello"]


def test_sealed_text_opens_for_its_two_devices_alone():
    ann, bo, cy = [Envelopes(FakePlatform(Internet()), name, "shared", []) for name in ("ann", "bo", "cy")]
    sealed = ann.seal(bo.key, "a card")
    assert (bo.unseal(ann.key, sealed), cy.unseal(ann.key, sealed)) == ("a card", None)
