"""Several relays as one. It listens to all, writes to few, and puts back the stored events that a relay lacks."""

import hashlib

from golf.relays.envelopes import Envelopes, Message, Topic, address_of, replaces, tag_of
from golf.relays.relay import LONGEST_PAUSE, SHORTEST_PAUSE, Relay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Literal, TypeAlias

    from golf.engine.rules import Json
    from golf.relays.platform import Platform

    # "slow" is connected, but has lately had to wait for the relays' rate limits.
    ClientState: TypeAlias = Literal[
        "connecting", "connected", "slow", "offline", "unreachable", "refused", "wrong clock"
    ]

_COPIES, _MOST_WAITING, _IDS_REMEMBERED = 2, 6, 4000
# In milliseconds.
_TO_CONNECT, _TO_RECOVER, _EAGER_FOR, _PAUSE_WITH_NO_RELAY = 9000, 2500, 180_000, 10_000
_TO_COME_BACK, _BETWEEN_STORED, _SLOW_FOR = 1500, 2500, 300_000
_QUIET_SPELL, _TO_ANSWER_A_CHECK = 15_000, 5000


class _Outgoing:
    def __init__(self, topic: Topic, text: str, audiences: list[list[str]] | None) -> None:
        self.topic, self.text, self.audiences = topic, text, audiences
        self.event: Json = {"id": ""}
        self.written_at = 0.0


class RelayClient:
    """Call `tend` a few times a second, and `close` at the end.

    `on_message` hears of each event once, in any order, but not of those that this client sent or keeps.
    `on_reached` hears of each relay that begins to listen, and whether it is the only one.
    Stored events from before the Unix time `since` are not read, so none of those should be kept.
    Those of the public keys in `senders` are read however many others a relay holds.
    """

    def __init__(
        self,
        platform: "Platform",
        urls: list[str],
        envelopes: Envelopes,
        on_message: "Callable[[Message], object]",
        on_reached: "Callable[[bool], object]" = lambda _is_alone: None,
        since: int = 0,
        senders: tuple[str, ...] = (),
    ) -> None:
        self._platform, self._envelopes, self._since, self._senders = platform, envelopes, since, senders
        self._on_message, self._on_reached = on_message, on_reached
        self.relays = [self._relay(url) for url in urls]  # each has a `url`, a `state` and its last `answer`
        self._short_names = {url: hashlib.sha256(url.encode()).digest()[:2].hex() for url in urls}
        self._outbox: list[_Outgoing] = []
        self._kept: dict[str, Json] = {}  # by address
        self._seen: set[str] = set()
        self._own: set[str] = set()  # the ids of the events that were written from here
        self._stored_at = dict.fromkeys(urls, -1e15)
        self._last_reached, self._patience, self._slowed_at = platform.now(), _TO_CONNECT, -1e15

    def _relay(self, url: str) -> Relay:
        def on_listening() -> None:
            self._on_reached(len(self._listening()) == 1)

        relay: Relay = Relay(
            url,
            self._platform,
            self._envelopes.topics,
            lambda event: self._hear(relay, event),
            on_listening,
            self._since,
            self._senders,
        )
        return relay

    def _listening(self) -> list[Relay]:
        return [relay for relay in self.relays if relay.is_listening]

    @property
    def state(self) -> "ClientState":
        faults, now = [relay.fault for relay in self._listening()], self._platform.now()
        is_early = now - self._last_reached < self._patience
        if not faults:
            return "offline" if not self._platform.is_online() else "connecting" if is_early else "unreachable"
        if "" in faults or "limited" in faults:
            return "slow" if now - self._slowed_at < _SLOW_FOR else "connected"
        if is_early and any(relay.state == "connecting" for relay in self.relays):
            return "connecting"
        return "wrong clock" if "wrong clock" in faults else "refused"

    @property
    def has_read_all(self) -> bool:
        """Whether every relay in reach has sent all that it stores, and there is one."""
        listening = self._listening()
        return bool(listening) and all(relay.is_read for relay in listening)

    @property
    def can_send(self) -> bool:
        """Whether a message would go at once. Until then, let news gather, and repeat nothing."""
        return bool(self._able()) and all(self._holders(each) for each in self._outbox)

    @property
    def has_sent_all(self) -> bool:
        return not self._outbox

    def hearing(self) -> list[str]:
        """Short names for the relays that deliver to this device. Others can pass that to `send` as an audience."""
        return [self._short_names[relay.url] for relay in self._listening() if relay.fault != "silent"]

    def send(self, topic: Topic, text: str, audiences: list[list[str]] | None = None) -> None:
        """A passing event. With no audiences it goes to every relay. The topic must be one that is listened to."""
        self._outbox = self._outbox[1 - _MOST_WAITING :] + [_Outgoing(topic, text, audiences)]
        self._write_passing()

    def keep(self, event: "Json") -> None:
        """See that every relay has a stored event, anyone's, unless a later one replaces it."""
        address = address_of(event)
        if address not in self._kept or replaces(event, self._kept[address]):
            self._kept[address] = event

    def keeps(self, event: "Json") -> bool:
        """False once a later one has replaced it."""
        return bool(self._kept.get(address_of(event), {}).get("id") == event["id"])

    @property
    def is_putting_back(self) -> bool:
        """Whether a relay that takes events still lacks one that is kept."""
        willing = [relay for relay in self._listening() if relay.fault in ("", "limited") and relay.stores]
        ids = {event["id"] for event in self._kept.values()}
        return any(relay.lacks(each) or relay.has_in_hand(each) for relay in willing for each in ids - relay.holds)

    def has_gone(self, event: "Json") -> bool:
        """Whether a relay has been seen to hold a stored event."""
        return any(event["id"] in relay.holds for relay in self.relays)

    def tend(self) -> None:
        now, listening = self._platform.now(), self._listening()
        has_any = any(relay.fault in ("", "limited") for relay in listening)
        if has_any:
            self._last_reached, self._patience = now, _TO_RECOVER
        is_eager = now - self._last_reached < _EAGER_FOR
        for relay in self.relays:
            is_needed = not has_any and relay.fault != "barred"
            relay.tend((SHORTEST_PAUSE if is_eager else _PAUSE_WITH_NO_RELAY) if is_needed else LONGEST_PAUSE)
        if not self._able() and any(relay.fault == "limited" for relay in listening):
            self._slowed_at = now
        self._write_passing()
        if not self._outbox:
            self._write_stored()

    def flush(self) -> None:
        """The page may be about to go, so a stored event does not wait for its turn."""
        self.tend()
        self._stored_at = dict.fromkeys(self._stored_at, -1000000000000000.0)
        self._write_stored()

    def check(self) -> None:
        """For a tap: after a quiet spell, make sure that the connections are alive."""
        for relay in self.relays:
            relay.probe(_TO_ANSWER_A_CHECK, if_quiet_for=_QUIET_SPELL)

    def reconnect(self) -> None:
        """After a sleep or a change of network."""
        self._last_reached, self._patience = self._platform.now(), _TO_CONNECT
        for relay in self.relays:
            relay.hang_up()
            relay.tend(0)

    def close(self) -> None:
        for relay in self.relays:
            relay.hang_up()
        self.relays = []

    def _hear(self, relay: Relay, event: "Json") -> None:
        event_id = event["id"]
        if event_id in self._own:
            relay.note_return(event_id)
            self._outbox = [each for each in self._outbox if each.event["id"] != event_id]
            return
        address = address_of(event)
        kept = self._kept.get(address)
        if event_id in self._seen or (kept and not replaces(event, kept)):
            return
        message = self._envelopes.open(event)
        if message:
            _remember(self._seen, event_id)
            if kept:
                self._kept[address] = event
            self._on_message(message)

    def _able(self) -> list[Relay]:
        """One that delivers nothing is a last resort."""
        has_better = any(relay.fault in ("", "limited") for relay in self._listening())
        able = [relay for relay in self.relays if relay.takes(False)]
        return [relay for relay in able if relay.fault != "silent" or not has_better]

    def _holders(self, outgoing: _Outgoing) -> list[Relay]:
        return [relay for relay in self.relays if relay.has_in_hand(outgoing.event["id"])]

    def _write_passing(self) -> None:
        now = self._platform.now()
        for outgoing in list(self._outbox):
            holders = self._holders(outgoing)
            if holders and now - outgoing.written_at < _TO_COME_BACK:
                continue
            chosen = self._choose([relay for relay in self._able() if relay not in holders], outgoing.audiences)
            if chosen and not holders:  # signed only now, since relays refuse an old date
                outgoing.event = self._envelopes.passing(outgoing.topic, outgoing.text)
                _remember(self._own, outgoing.event["id"])
            for relay in chosen:
                relay.write(outgoing.event, False)
                outgoing.written_at = now
            if not chosen and any(relay.has_accepted(outgoing.event["id"]) for relay in holders):
                self._outbox.remove(outgoing)

    def _choose(self, able: list[Relay], audiences: list[list[str]] | None) -> list[Relay]:
        """Two that work, taking turns among those that most devices hear, and more for a device that hears neither."""
        if audiences is None or not able:
            return able
        names = self._short_names
        ranks = [
            (not relay.is_proven, sum([names[relay.url] not in heard for heard in audiences]), relay.written_at, number)
            for number, relay in enumerate(able)
        ]
        ranked = [able[rank[-1]] for rank in sorted(ranks)]
        chosen = ranked[:_COPIES]
        for heard in audiences:
            if not any(names[relay.url] in heard for relay in chosen):
                chosen += [relay for relay in ranked if names[relay.url] in heard][:1]
        return chosen + [
            relay for relay in self.relays if relay not in chosen and relay.takes(False) and relay.wants_a_test()
        ]

    def _write_stored(self) -> None:
        """Gently, once a relay has shown what it has: this device's own first, and then the latest."""
        now, key = self._platform.now(), self._envelopes.key
        for relay in self.relays:
            if relay.takes(True) and now - self._stored_at[relay.url] >= _BETWEEN_STORED:
                lacking = [
                    (event["pubkey"] == key, event["created_at"], address)
                    for address, event in self._kept.items()
                    if relay.is_read and relay.lacks(event["id"]) and not self._has_expired(event)
                ]
                if lacking:
                    event, self._stored_at[relay.url] = self._kept[max(lacking)[-1]], now
                    _remember(self._own, event["id"])
                    relay.write(event, True)

    def _has_expired(self, event: "Json") -> bool:
        expiry = tag_of(event, "expiration")
        return expiry.isdigit() and len(expiry) < 12 and int(expiry) <= self._platform.unix_time()


def _remember(ids: set[str], event_id: str) -> None:
    if len(ids) >= _IDS_REMEMBERED:
        ids.clear()
    ids.add(event_id)
