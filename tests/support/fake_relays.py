"""Make-believe relays with a make-believe clock, for the real client. It runs on both interpreters.

Nothing is hidden by the make-believe cipher, so a test can read what a device could: see `FakePlatform.encrypt`.
"""

import hashlib
import json

from golf.relays.envelopes import address_of, replaces, tag_of

EPOCH = 1_800_000_000


class Dice:
    def __init__(self, seed):
        self._state = seed * 7919 + 1

    def below(self, bound):
        self._state = (self._state * 1103515245 + 12345) % 2**31
        return (self._state >> 8) % bound


class Internet:
    """`faults` in every 100 deliveries of another device's event are dropped, delayed or repeated."""

    def __init__(self, seed=0, faults=0):
        self.time, self.dice, self.faults = 1e6, Dice(seed), faults
        self.relays, self._due, self._count = {}, [], 0

    def relay(self, **manners):
        url = "wss://relay" + str(len(self.relays)) + ".example"
        self.relays[url] = FakeRelay(self, url, **manners)
        return self.relays[url]

    def later(self, ms, deed):
        self._count += 1
        self._due.append((self.time + ms, self._count, deed))

    def deliver(self):
        while True:
            due = [each for each in self._due if each[0] <= self.time]
            if not due:
                return
            self._due = [each for each in self._due if each[0] > self.time]
            for _, _, deed in sorted(due):
                deed()

    def run(self, ms, tend, step=250):
        until = self.time + ms
        while self.time < until:
            self.deliver()
            self.time += step
            tend()
        self.deliver()


class FakeRelay:
    """`allows` so many events a minute from an address, refused ones included, and bans it at `bans_after` refusals
    in a minute. `refuses` is an answer for every event. A `silent` one says OK and does nothing."""

    def __init__(self, internet, url, allows=0, bans_after=0, refuses="", silent=False, handshake=0, lag=0, page=500):
        self.internet, self.url, self.allows, self.bans_after, self.refuses = internet, url, allows, bans_after, refuses
        self.silent, self.handshake, self.lag, self.page = silent, handshake, lag, page
        self.is_up, self.stores, self.stored, self.sockets, self.banned = True, True, {}, [], []
        self.written = []  # the time, the address, the event and the refusal, if any
        self.connections = 0

    def stop(self):
        self.is_up = False
        for socket in list(self.sockets):
            socket.break_off()

    def _refusal(self, address, event):
        now = self.internet.time
        if self.refuses or address in self.banned:
            return self.refuses or "banned: too many rate-limit violations"
        age = EPOCH + now / 1000 - event["created_at"]
        if age < -900 or (age > 60 and event["kind"] < 30_000):
            return "invalid: created_at too early or too late"
        lately = [why for at, sender, _, why in self.written[-200:] if sender == address and now - at < 60_000]
        if not self.allows or len(lately) < self.allows:
            return ""
        if self.bans_after and len([why for why in lately if why]) >= self.bans_after:
            self.banned.append(address)
        return "rate-limited: slow down"

    def hear(self, socket, frame):
        if frame[0] == "CLOSE":
            socket.subscriptions.pop(frame[1], None)
        elif frame[0] == "REQ":
            socket.subscriptions[frame[1]] = frame[2:]
            for wanted in frame[2:]:
                found = [(-e["created_at"], e["id"], key) for key, e in self.stored.items() if _matches(wanted, e)]
                for _, _, key in sorted(found)[: min(self.page, wanted.get("limit", self.page))]:
                    socket.tell(["EVENT", frame[1], self.stored[key]], self.lag)
            socket.tell(["EOSE", frame[1]], self.lag)
        else:
            self._take(socket, frame[1])

    def _take(self, writer, event):
        refusal = self._refusal(writer.platform.address, event)
        self.written.append((self.internet.time, writer.platform.address, event, refusal))
        writer.tell(["OK", event["id"], not refusal, refusal], self.lag)
        if refusal or self.silent:
            return
        if event["kind"] >= 30_000:
            address = address_of(event)
            if address in self.stored and not replaces(event, self.stored[address]):
                return
            if self.stores:
                self.stored[address] = event
        dice = self.internet.dice
        for socket in self.sockets:
            for name, filters in socket.subscriptions.items():
                if any(_matches(wanted, event) for wanted in filters):
                    delays = [0]
                    if socket is not writer and dice.below(100) < self.internet.faults:
                        late = dice.below(12_000)
                        delays = [[], [late], [0, late]][dice.below(3)]
                    for delay in delays:
                        socket.tell(["EVENT", name, event], self.lag + delay)


def _matches(wanted, event):
    if "ids" in wanted:
        return event["id"] in wanted["ids"]
    if event["pubkey"] not in wanted.get("authors", [event["pubkey"]]):
        return False
    is_in_time = wanted.get("since", 0) <= event["created_at"] <= wanted.get("until", event["created_at"])
    return event["kind"] in wanted["kinds"] and tag_of(event, "t") in wanted["#t"] and is_in_time


class FakeSocket:
    def __init__(self, platform, relay, on_open, on_text, on_close):
        self.platform, self.relay, self.subscriptions = platform, relay, {}
        self._on_text, self._on_close = on_text, on_close
        self.is_closed = self.is_dead = False  # a dead one carries nothing, and never says so
        relay.connections += 1
        relay.sockets.append(self)
        if relay.is_up and platform.online and relay.url not in platform.out_of_reach:
            self._later(relay.handshake, on_open)
        else:
            self.break_off()

    def _later(self, ms, deed):
        self.relay.internet.later(ms, lambda: self.is_closed or self.is_dead or self.platform.do(deed))

    def tell(self, frame, ms=0):
        self._later(ms, lambda: self._on_text(json.dumps(frame)))

    def send(self, text):
        if not (self.is_closed or self.is_dead) and self in self.relay.sockets:
            self.relay.hear(self, json.loads(text))

    def break_off(self):
        self.relay.sockets = [other for other in self.relay.sockets if other is not self]
        self._later(0, self._on_close)

    def close(self):
        self.relay.sockets = [other for other in self.relay.sockets if other is not self]
        self.is_closed = True


class FakePlatform:
    """One device. A secret's public key is the secret in capitals."""

    def __init__(self, internet, address="home"):
        self.internet, self.address = internet, address
        self.online, self.clock_error, self.out_of_reach = True, 0, []

    def sockets(self):
        return [each for relay in self.internet.relays.values() for each in relay.sockets if each.platform is self]

    def do(self, deed):
        """All that a socket tells the device passes through here."""
        deed()

    def now(self):
        return self.internet.time

    def unix_time(self):
        return EPOCH + int(self.internet.time / 1000) + self.clock_error

    def is_online(self):
        return self.online

    def connect(self, url, on_open, on_text, on_close):
        return FakeSocket(self, self.internet.relays[url], on_open, on_text, on_close)

    def parse_json(self, text):
        try:
            return json.loads(text)
        except RuntimeError:
            raise ValueError("nested too deeply") from None

    def public_key(self, secret):
        return secret.upper()

    def sign(self, unsigned, secret):
        event = dict(unsigned, pubkey=secret.upper(), sig="signed")
        return dict(event, id=_hash(event))

    def is_genuine(self, event):
        return event["id"] == _hash(event)

    def shared_secret(self, own_secret, other_key):
        return "+".join(sorted([own_secret.upper(), other_key]))

    def encrypt(self, text, secret):
        return secret + "|" + text

    def decrypt(self, sealed, secret):
        return sealed[len(secret) + 1 :] if sealed.startswith(secret + "|") else None


def _hash(event):
    parts = [event["pubkey"], event["created_at"], event["kind"], event["tags"]]
    return hashlib.sha256((json.dumps(parts) + event["content"]).encode()).digest().hex()
