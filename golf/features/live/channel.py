"""A table's room on the relays. Only those who hold its link can read it, and each message is signed by its sender."""

from golf.features.live.invitation import Invitation
from golf.relays.client import RelayClient
from golf.relays.envelopes import Envelopes, Topic

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.relays.platform import Platform

PASSING = 24653  # 4653 spells GOLF on a keypad


class RoomChannel:
    def __init__(
        self,
        platform: "Platform",
        urls: list[str],
        invited: Invitation,
        own_secret: str,
        on_message: "Callable[[str, str], object]",
        on_reached: "Callable[[bool], object]",
    ) -> None:
        topics = [Topic(kind=PASSING, tag=invited.tag(is_dealers)) for is_dealers in (False, True)]
        envelopes = Envelopes(platform, own_secret, invited.secret, topics)
        self.key, self._envelopes, self._own = envelopes.key, envelopes, topics[envelopes.key == invited.dealer]
        self.client = RelayClient(
            platform,
            urls,
            envelopes,
            lambda heard: heard.topic is self._own or on_message(heard.sender, heard.text),
            on_reached,
        )

    def send(self, text: str) -> None:
        self.client.send(self._own, text)

    def seal(self, key: str, text: str) -> str:
        return self._envelopes.seal(key, text)

    def unseal(self, key: str, sealed: str) -> str | None:
        return self._envelopes.unseal(key, sealed)
