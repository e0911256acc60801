"""One relay: keeping a connection to it, reading what it has stored, and heeding what it answers."""

from golf.engine import jsontext
from golf.relays.envelopes import Topic, well_formed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Literal, TypeAlias

    from golf.engine.rules import Json
    from golf.relays.platform import Platform, Socket

    # "silent" says OK and delivers nothing. "barred" has refused for good.
    Fault: TypeAlias = Literal["", "limited", "refusing", "wrong clock", "silent", "barred"]
    RelayState: TypeAlias = "Literal['connecting', 'unreachable', 'listening', 'working'] | Fault"

# In milliseconds. nostream allows an address 48 connections a minute.
SHORTEST_PAUSE, LONGEST_PAUSE = 1300, 120_000
_FIRST_PATIENCE, _MOST_PATIENCE = 10_000, 40_000  # with a handshake or an answer. It doubles each time it runs out
_LATE, _QUIET = 4000, 60_000  # an answer so late, or so long with no word, and the socket may have died
_FIRST_REST, _LONGEST_REST, _REST_FOR_A_CLOCK, _BETWEEN_TESTS = 30_000, 120_000, 8000, 120_000

_PAGE, _MOST_PAGES, _MOST_IDS, _LONGEST_FRAME, _LONGEST_ANSWER = 100, 100, 10_000, 100_000, 200
_CROWD = 3  # so many events from one second may be all that the relay gives, and not all that it has
_FINAL = ("banned:", "pow:", "auth-required:")
_FINAL_FOR_A_KIND = ("blocked:", "restricted:")
_CLOCK_WORDS = ("created_at", "creation date", "expired", "too old", "future", "too late", "too early", "timestamp")


class _Written:
    """An event that has yet to come back."""

    def __init__(self, at: float, is_stored: bool, is_new: bool) -> None:
        self.at, self.is_stored, self.is_new, self.is_accepted = at, is_stored, is_new, False


class Relay:
    def __init__(
        self,
        url: str,
        platform: "Platform",
        topics: list[Topic],
        on_event: "Callable[[Json], object]",
        on_listening: "Callable[[], object]",
        since: int = 0,
        senders: tuple[str, ...] = (),
    ) -> None:
        self._reads_since, self._senders = since, senders
        self.url, self._platform, self._topics = url, platform, topics
        self._on_event, self._on_listening = on_event, on_listening
        self.is_listening = False
        self.is_read = False  # it has sent all that it stores
        self.is_proven = False  # our own events come back from it
        self.fault: Fault = ""
        self.answer = ""  # its last refusal or notice
        self.written_at = -1e15
        self.holds: set[str] = set()  # the ids of the stored events that it has sent
        self._offered: set[str] = set()  # and of those that there is no point in offering again
        self._written: dict[str, _Written] = {}
        self._barred: set[bool] = set()  # whether for stored events, or for passing ones
        self._socket: Socket | None = None
        self._has_failed = False
        self._since, self._pause, self._patience = -1e15, float(SHORTEST_PAUSE), float(_FIRST_PATIENCE)
        self._heard, self._rests_until, self._rest = 0.0, 0.0, float(_FIRST_REST)
        self._probe_ends: float | None = None
        self._pages, self._last_page, self._on_page, self._page_has_news = 0, _MOST_PAGES, 0, False
        self._is_flooded, self._senders_asked = False, 0
        self._oldest: int | None = None  # on the page being read
        self._until: int | None = None
        self._paged: set[str] = set()

    @property
    def state(self) -> "RelayState":
        if not self.is_listening:
            return "barred" if self.fault == "barred" else "unreachable" if self._has_failed else "connecting"
        return self.fault or ("working" if self.is_proven else "listening")

    @property
    def stores(self) -> bool:
        return True not in self._barred

    def takes(self, is_stored: bool) -> bool:
        if self.fault == "limited" and self._written:  # one at a time, until it shows that the limit has lifted
            return False
        return self.is_listening and is_stored not in self._barred and self._platform.now() >= self._rests_until

    def wants_a_test(self) -> bool:
        is_due = self.fault != "silent" or self._platform.now() - self.written_at > _BETWEEN_TESTS
        return not self.is_proven and not self._written and is_due

    def lacks(self, event_id: str) -> bool:
        return not (event_id in self.holds or event_id in self._offered or event_id in self._written)

    def has_in_hand(self, event_id: str) -> bool:
        """It was written, and has been neither refused nor lost with the connection."""
        return event_id in self._written

    def has_accepted(self, event_id: str) -> bool:
        return event_id in self._written and self._written[event_id].is_accepted

    def write(self, event: "Json", is_stored: bool) -> None:
        self.written_at = self._platform.now()
        is_new = abs(self._platform.unix_time() - event["created_at"]) < 60
        self._written[event["id"]] = _Written(self.written_at, is_stored, is_new)
        self._send("EVENT", event)

    def tend(self, longest_pause: float) -> None:
        now = self._platform.now()
        if not self._socket:
            if now - self._since >= min(self._pause, longest_pause):
                self._since, self._pause = now, min(2 * self._pause, LONGEST_PAUSE)
                self._socket = self._platform.connect(self.url, self._subscribe, self._hear, self._lose)
        elif not self.is_listening:
            if now - self._since > self._patience:
                self._give_up()
        elif self._probe_ends is not None:
            if now > self._probe_ends:
                self._give_up()
        else:
            if now - self._heard > _QUIET or (self._heard < self.written_at and now - self.written_at > _LATE):
                self.probe(self._patience)
            self._forget_overdue(now)

    def probe(self, patience: float, if_quiet_for: float = 0) -> None:
        """A socket can die without closing. A request that matches nothing tells, and uses up no allowance."""
        now = self._platform.now()
        if self.is_listening and now - self._heard >= if_quiet_for and now + patience < (self._probe_ends or 1e15):
            self._probe_ends = now + patience
            self._send("REQ", "probe", {"kinds": [self._topics[0].kind], "#t": ["none"], "limit": 1})

    def hang_up(self) -> None:
        if self._socket:
            self._socket.close()
        self._socket, self._probe_ends, self._since = None, None, self._platform.now()
        self.is_listening = self.is_read = False
        self._written.clear()

    def _lose(self) -> None:
        self._has_failed = True
        self.hang_up()

    def _give_up(self) -> None:
        self._patience = min(2 * self._patience, _MOST_PATIENCE)
        self._lose()

    def _forget_overdue(self, now: float) -> None:
        for event_id in [key for key, written in self._written.items() if now - written.at > self._patience]:
            written = self._written.pop(event_id)
            if written.is_stored:
                self._offered.add(event_id)
            if written.is_new and self.fault != "barred" and not (written.is_stored and self.is_proven):
                self.fault, self.is_proven = "silent", False

    def _send(self, *frame: object) -> None:
        if self._socket:
            self._socket.send(jsontext.dumps(list(frame)))

    def _subscribe(self) -> None:
        # No old event is wanted here, but a relay need not answer a request for none.
        self._send("REQ", "new", *[{"kinds": [each.kind], "#t": [each.tag], "limit": 1} for each in self._topics])

    def _hear(self, text: str) -> None:
        self._heard, self._probe_ends = self._platform.now(), None
        try:
            frame = self._platform.parse_json(text) if len(text) <= _LONGEST_FRAME else None
        except ValueError:
            return
        if not isinstance(frame, list) or len(frame) < 2 or not isinstance(frame[1], str):
            return
        verb, subject, third, fourth = (frame + [None, None])[:4]
        if verb == "EVENT":
            self._hear_event(subject, third)
        elif verb == "OK":
            self._hear_verdict(subject, third is True, fourth if isinstance(fourth, str) else "")
        elif verb == "EOSE":
            self._hear_end(subject)
        elif verb == "NOTICE":
            self.answer = subject[:_LONGEST_ANSWER]
        elif verb == "CLOSED" and isinstance(third, str) and third:
            self.answer = third[:_LONGEST_ANSWER]
        if verb == "CLOSED" and subject == "new":
            self._lose()
        elif verb == "CLOSED" and subject == self._page_name():
            self.is_read = True

    def _hear_event(self, subscription: str, data: "Any") -> None:
        event = well_formed(data)
        if not event or not self.is_listening:  # strfry keeps even a passing event for a while, and sends those first
            return
        room = 2 * _MOST_IDS if event["pubkey"] in self._senders else _MOST_IDS
        if event["kind"] >= 30_000 and (len(self.holds) < room or event["id"] in self._written):
            self.holds.add(event["id"])
        if subscription == self._page_name() and len(self._paged) < _MOST_IDS:
            self._page_has_news = self._page_has_news or event["id"] not in self._paged
            self._paged.add(event["id"])
            self._on_page += 1
            self._oldest = min(event["created_at"], event["created_at"] if self._oldest is None else self._oldest)
        self._on_event(event)

    def note_return(self, event_id: str) -> None:
        """One of our events has come back from it."""
        self.is_proven, self._pause = True, SHORTEST_PAUSE
        if self._written.pop(event_id, None):
            self._rest = max(_FIRST_REST, self._rest * 0.7)
        if self.fault != "barred":
            self.fault = ""

    def _hear_end(self, subscription: str) -> None:
        if subscription != "new":
            self._send("CLOSE", subscription)
            if subscription == self._page_name():
                self._read_on()
        elif not self.is_listening:
            self.is_listening, self._has_failed = True, False
            self.holds, self._paged, self._offered, self._pages = set(), set(), set(), 0
            self._last_page, self._is_flooded, self._senders_asked = _MOST_PAGES, False, 0
            self._ask_for_page(None)
            self._on_listening()

    def _page_name(self) -> str:
        return f"page{self._pages}"

    def _read_on(self) -> None:
        """A short page may only be the relay's own limit, so the end is a page with nothing on it."""
        is_cut_off = self._pages >= self._last_page or len(self._paged) >= _MOST_IDS
        self._is_flooded = self._is_flooded or is_cut_off or (self._on_page >= _CROWD and not self._page_has_news)
        if self._oldest is None or self._oldest < self._reads_since or is_cut_off:
            self._read_next_sender()
        else:
            # The oldest second may have been cut in two, so it is asked for again until it has nothing new.
            until = self._oldest if self._until is None else min(self._oldest, self._until)
            self._ask_for_page(until if self._page_has_news else until - 1)

    def _read_next_sender(self) -> None:
        """A flood can bury any event, but not from a request for its own sender's."""
        if self._is_flooded and self._senders_asked < len(self._senders):
            self._senders_asked += 1
            self._last_page, self._paged = self._pages + _MOST_PAGES, set()
            self._ask_for_page(None)
        else:
            self.is_read = True

    def _ask_for_page(self, until: int | None) -> None:
        stored = [topic for topic in self._topics if topic.is_stored]
        self._pages, self._page_has_news, self._oldest, self._until = self._pages + 1, False, None, until
        wanted: Json = {"kinds": [each.kind for each in stored], "#t": [each.tag for each in stored], "limit": _PAGE}
        self._on_page = 0
        if self._reads_since:
            wanted["since"] = self._reads_since
        if self._senders_asked:
            wanted["authors"] = [self._senders[self._senders_asked - 1]]
        if stored:
            self._send("REQ", self._page_name(), wanted if until is None else dict(wanted, until=until))
        self.is_read = not stored

    def _hear_verdict(self, event_id: str, is_accepted: bool, answer: str) -> None:
        written, reason = self._written.get(event_id), answer.lower()
        if not written:
            return
        if is_accepted or reason.startswith("duplicate:") or reason.startswith("mute:"):
            written.is_accepted = True
            if written.is_stored:  # one that it had already is not sent round again
                self._send("REQ", "check", {"ids": [event_id]})
            return
        del self._written[event_id]
        self.answer = answer[:_LONGEST_ANSWER]
        if reason.startswith("rate-limited:"):
            self._take_a_rest("limited")
        elif any(reason.startswith(start) for start in _FINAL):
            self.fault, self._barred = "barred", {False, True}
        elif written.is_stored and not written.is_new:  # it need not want an old event, which says nothing of the rest
            self._offered.add(event_id)
        elif any(word in reason for word in _CLOCK_WORDS):
            self.fault, self._rests_until = "wrong clock", self._platform.now() + _REST_FOR_A_CLOCK
        elif any(reason.startswith(start) for start in _FINAL_FOR_A_KIND):
            self._barred.add(written.is_stored)
            if all(topic.is_stored for topic in self._topics) or not written.is_stored:
                self.fault = "barred"
        elif written.is_stored and self.is_proven:
            self._offered.add(event_id)
        else:
            self._take_a_rest("refusing")

    def _take_a_rest(self, fault: "Fault") -> None:
        now = self._platform.now()
        if self.fault != "barred":
            self.fault = fault
        if now >= self._rests_until:  # refusals that were already on their way count as one
            self._rests_until, self._rest = now + self._rest, min(2 * self._rest, _LONGEST_REST)
