"""A room on Nostr relays, through nostr-tools: ephemeral events (NIP-01), encrypted end to end (NIP-44).

Each message goes to every relay, and the first copy of each that arrives is passed on.
"""

from golf.browser import guard, page, tasks
from golf.browser.guard import BrowserError, call, call_on, construct, settled
from golf.engine.fields import Fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Literal

KIND = 24653  # 20000 to 29999 are ephemeral, and 4653 spells GOLF on a keypad
LONGEST_CONTENT = 60_000
IDS_REMEMBERED = 2000
# In milliseconds.
TO_CONNECT, UNREACHABLE_AFTER, TO_RECOVER = 4000, 6000, 2500
# nostream allows an address 48 connections a minute.
SHORTEST_PAUSE, LONGEST_PAUSE, PAUSE_WITH_NO_RELAY, EAGER_FOR = 1300, 120_000, 10_000, 180_000
NEVER = 2_000_000_000
_CLOCK_WORDS = ("created_at", "creation date", "expired", "too old", "future", "too late", "too early", "timestamp")


def new_secret() -> str:
    return str(call("nostr.bytesToHex", call("nostr.generateSecretKey")))


def public_key(secret: str) -> str:
    return str(call("nostr.getPublicKey", call("nostr.hexToBytes", secret)))


def qr_code(text: str) -> str:
    """As the address of a picture."""
    return "data:image/svg+xml," + str(call("encodeURIComponent", call("nostr.qrCode", text, {"border": 2})))


class Address(Fields):
    relays: list[str]
    room_secret: str
    own_secret: str
    sends_under: str  # a tag
    listens_under: str
    only_from: str = ""  # a key


class Relays:
    """`on_reached` hears of each relay that begins to listen, and whether it is the only one."""

    def __init__(
        self, address: Address, on_message: "Callable[[str, str], object]", on_reached: "Callable[[bool], object]"
    ) -> None:
        self.key = public_key(address.own_secret)
        self._address, self._on_message, self._on_reached = address, on_message, on_reached
        self._own, self._room = (call("nostr.hexToBytes", each) for each in (address.own_secret, address.room_secret))
        self._pool = construct("nostr.SimplePool")
        self._pool.idleTimeout = 0
        self._seen = construct("Set")
        self._shared_keys: dict[str, object] = {}
        self._relays = [
            _Relay(url, self._pool, self._subscribe, self._on_event, self._note_reached) for url in address.relays
        ]
        self._last_reached, self._patience = tasks.now(), UNREACHABLE_AFTER

    @property
    def state(self) -> "Literal['connecting', 'connected', 'unreachable', 'refused', 'wrong clock']":
        refusals = [relay.refusal for relay in self._relays if relay.is_listening]
        if not refusals:
            return "connecting" if tasks.now() - self._last_reached < self._patience else "unreachable"
        if not all(refusals):
            return "connected"
        return "wrong clock" if any(word in " ".join(refusals) for word in _CLOCK_WORDS) else "refused"

    def tend(self) -> None:
        """Call a few times a second. SimplePool's own reconnecting waits ten seconds."""
        now, has_any = tasks.now(), any(relay.is_listening for relay in self._relays)
        if has_any:
            self._last_reached, self._patience = now, TO_RECOVER
        is_eager = now - self._last_reached < EAGER_FOR
        for relay in self._relays:
            relay.tend(LONGEST_PAUSE if has_any else SHORTEST_PAUSE if is_eager else PAUSE_WITH_NO_RELAY)

    def reconnect(self) -> None:
        """After a sleep or a change of network, a connection can be dead and not know it."""
        self._last_reached, self._patience = tasks.now(), UNREACHABLE_AFTER
        for relay in self._relays:
            relay.drop()
            relay.tend(0)

    def close(self) -> None:
        for relay in self._relays:
            relay.drop()
        self._relays = []

    def send(self, text: str) -> None:
        listening = [relay for relay in self._relays if relay.is_listening]
        if listening:
            unsigned = {
                "kind": KIND,
                "created_at": int(page.now() / 1000),
                "tags": [["t", self._address.sends_under]],
                "content": call("nostr.nip44.encrypt", text, self._room),
            }
            event = call("nostr.finalizeEvent", guard.to_javascript(unsigned), self._own)
            for relay in listening:
                relay.publish(event)

    def seal(self, key: str, text: str) -> str:
        return str(call("nostr.nip44.encrypt", text, self._shared_with(key)))

    def unseal(self, key: str, sealed: str) -> str | None:
        try:
            return str(call("nostr.nip44.decrypt", sealed, self._shared_with(key)))
        except BrowserError:
            return None

    def _shared_with(self, key: str) -> object:
        if key not in self._shared_keys:
            self._shared_keys[key] = call("nostr.nip44.getConversationKey", self._own, key)
        return self._shared_keys[key]

    def _subscribe(self, connection: object, callbacks: "dict[str, object]") -> None:
        """The library checks each event against the filter, and its signature."""
        # No stored event is wanted, but a relay need not answer a request for none.
        wanted: dict[str, object] = {"kinds": [KIND], "#t": [self._address.listens_under], "limit": 1}
        if self._address.only_from:
            wanted["authors"] = [self._address.only_from]
        options = dict(callbacks, eoseTimeout=NEVER)
        options["alreadyHaveEvent"] = call_on(self._seen, "has.bind", self._seen)
        call_on(connection, "subscribe", guard.to_javascript([wanted]), options)

    def _on_event(self, event: "Any") -> None:
        if self._seen.size > IDS_REMEMBERED:
            call_on(self._seen, "clear")
        call_on(self._seen, "add", event.id)
        if not self._relays or guard.read("content.length", event) > LONGEST_CONTENT:
            return
        try:
            text = call("nostr.nip44.decrypt", event.content, self._room)
        except BrowserError:  # not from anyone who has the link
            return
        self._on_message(event.pubkey, text)

    def _note_reached(self) -> None:
        self._on_reached(len([relay for relay in self._relays if relay.is_listening]) == 1)


class _Relay:
    def __init__(
        self,
        url: str,
        pool: object,
        subscribe: "Callable[[object, dict[str, object]], None]",
        on_event: "Callable[[object], None]",
        on_reached: "Callable[[], object]",
    ) -> None:
        self._url, self._pool, self._subscribe = url, pool, subscribe
        self._on_event, self._on_reached = on_event, on_reached
        self.is_listening = False
        self.refusal = ""  # its reason for turning away the last message, if it did
        self._attempt: object = None  # stands for the connection that is being made or is open
        self._connection: object = None
        self._since, self._pause = 0.0, float(SHORTEST_PAUSE)

    def tend(self, longest_pause: float) -> None:
        waited = tasks.now() - self._since
        if self._attempt and not self.is_listening and waited > TO_CONNECT:
            self.drop()
        elif not self._attempt and waited >= min(self._pause, longest_pause):
            self._attempt, self._since, self._pause = object(), tasks.now(), min(2 * self._pause, LONGEST_PAUSE)
            tasks.spawn(self._connect(self._attempt))

    async def _connect(self, attempt: object) -> None:
        def on_listening() -> None:
            if attempt is self._attempt:
                self.is_listening, self.refusal = True, ""
                self._on_reached()

        def on_event(event: object) -> None:
            if self.is_listening:  # strfry keeps even an ephemeral event for five minutes, and sends those first
                self._on_event(event)

        def on_closed(*_: object) -> None:
            if attempt is self._attempt:
                self.drop()

        try:
            connection = await settled(call_on(self._pool, "ensureRelay", self._url, {"connectionTimeout": TO_CONNECT}))
            if attempt is self._attempt:
                self._connection = connection
                callbacks = {"oneose": tasks.guarded(on_listening), "onclose": tasks.guarded(on_closed)}
                self._subscribe(connection, dict(callbacks, onevent=tasks.guarded(on_event)))
        except BrowserError:
            on_closed()

    def drop(self) -> None:
        if self._connection:  # or the library would say goodbye on the closed socket, which logs an error
            call_on(self._connection, "openSubs.clear")
        self._attempt, self._connection, self.is_listening, self._since = None, None, False, tasks.now()
        call_on(self._pool, "close", [self._url])

    def publish(self, event: object) -> None:
        tasks.spawn(self._hear_verdict(call_on(self._connection, "publish", event), self._attempt))

    async def _hear_verdict(self, answer: object, attempt: object) -> None:
        try:
            await settled(answer)
            reason = ""
        except BrowserError as error:
            reason = str(error).lower()
        if attempt is not self._attempt:
            return
        if "timed out" in reason:  # it hangs
            self.drop()
        else:
            # "mute" says only that nobody else is listening yet.
            self.refusal = "" if "mute:" in reason else reason
            self._pause = self._pause if self.refusal else SHORTEST_PAUSE
