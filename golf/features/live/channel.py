"""A table's room on the relays. Only those who hold its link can read it, and each message is signed by its sender."""

from golf.features.live.invitation import Invitation
from golf.relays.client import RelayClient
from golf.relays.envelopes import Envelopes, Message, Topic, replaces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.engine.rules import Json
    from golf.relays.platform import Platform

PASSING, STORED = 24653, 34653  # 4653 spells GOLF on a keypad
DAYS_STORED = 30


class RoomChannel:
    """A passing message may be dropped, delayed, repeated or overtaken. A stored one may be forgotten."""

    def __init__(
        self,
        platform: "Platform",
        urls: list[str],
        invited: Invitation,
        own_secret: str,
        on_message: "Callable[[Message], object]",
        on_reached: "Callable[[bool], object]",
    ) -> None:
        self._from_guests = Topic(kind=PASSING, tag=invited.tag("guests"))
        self._from_dealers = Topic(kind=PASSING, tag=invited.tag("dealer"))
        self._lasting = Topic(kind=STORED, tag=invited.tag("stored"))
        topics = [self._from_guests, self._from_dealers, self._lasting]
        self.envelopes = Envelopes(platform, own_secret, invited.secret, topics)
        self.key, self._on_message = self.envelopes.key, on_message
        self.client = RelayClient(platform, urls, self.envelopes, self._hear, on_reached)
        self._stored: Json | None = None  # this device's latest event,
        self._stored_text = ""  # and what it should say

    @property
    def is_working(self) -> bool:
        return self.client.state in ("connected", "slow")

    @property
    def has_delivered(self) -> bool:
        return self.client.has_sent_all and (not self._stored or self.client.has_gone(self._stored))

    def is_dealers(self, message: Message) -> bool:
        return message.topic is self._from_dealers

    def send(self, text: str, as_dealer: bool, audiences: list[list[str]] | None) -> None:
        self.client.send(self._from_dealers if as_dealer else self._from_guests, text, audiences)

    def store(self, text: str) -> None:
        """Each device has one stored event for the table, and this replaces it."""
        self._stored, self._stored_text = (
            self.envelopes.stored(self._lasting, "", text, DAYS_STORED, self._stored),
            text,
        )
        self.client.keep(self._stored)

    def _hear(self, message: Message) -> None:
        if message.sender != self.key:
            self._on_message(message)
        elif message.topic is self._lasting and (not self._stored or replaces(message.event, self._stored)):
            self._stored = message.event  # an earlier page's, whose clock was ahead
            if self._stored_text:
                self.store(self._stored_text)
