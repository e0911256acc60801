"""A device at a table. It joins its member to the relays, and changes that member when the deck changes hands."""

from golf.engine.errors import BadRecord, GolfError
from golf.features.live import protocol
from golf.features.live.bulletin import Bulletin
from golf.features.live.channel import RoomChannel
from golf.features.live.checks import Malformed
from golf.features.live.dealer import Dealer
from golf.features.live.guest import Guest
from golf.features.live.invitation import Invitation
from golf.features.live.member import Member, MemberSignals
from golf.features.live.protocol import Call, OtherVersion
from golf.relays.envelopes import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.engine.rules import Json
    from golf.features.live.member import Keep, Surroundings
    from golf.relays.platform import Platform

LINGERING = 15_000  # milliseconds, for the deck to pass and the last words to arrive


class Participant:
    """`on_news` follows whatever arrives, and must lead to `settle`. Call `client.tend` and `settle` often."""

    def __init__(
        self,
        platform: "Platform",
        urls: list[str],
        invited: Invitation,
        own_secret: str,
        state: "Json",
        device: "Surroundings",
        keep: "Keep",
        on_news: "Callable[[], object]",
    ) -> None:
        self._device, self._keep, self._on_news = device, keep, on_news
        self._channel = RoomChannel(platform, urls, invited, own_secret, self._hear, self._on_reached)
        self.client = self._channel.client
        self.signals = MemberSignals()
        self.signals.changes_role.listen(self._note_next_role)
        self.member = self._member_from(state)
        self._next_role: Json | None = None
        self._left_at: float | None = None
        self._leaves_for_good = False

    def _member_from(self, state: "Json") -> Member:
        return (Dealer if "seed" in state else Guest)(state, self._channel, self._device, self._keep, self.signals)

    def settle(self) -> None:
        """Call after doing anything to the member."""
        self._change_role()
        try:
            self.member.tick()
        except Malformed:  # a rival dealer's message, which a guest had put by until now
            return
        self._change_role()

    def note_tap(self) -> None:
        self.client.check()
        self.member.note_activity()

    def leave(self, for_good: bool) -> None:
        """Go on tending and settling until `has_gone`."""
        self._left_at, self._leaves_for_good = self._device.now(), for_good
        self.member.leave(for_good)
        self.settle()
        self.client.flush()

    @property
    def has_gone(self) -> bool:
        member = self.member
        if self._left_at is None:
            return False
        is_passing = isinstance(member, Dealer) and member.roster.heir
        return self._device.now() - self._left_at > LINGERING or (self._channel.has_delivered and not is_passing)

    def _note_next_role(self, state: "Json") -> None:
        """The member is in the middle of something, so it is replaced afterwards."""
        self._next_role = state

    def _change_role(self) -> None:
        state, self._next_role = self._next_role, None
        if not state:
            return
        try:
            self.member = self._member_from(state)
        except GolfError:  # holes or a deck that cannot have been played
            return
        self._keep(self.member.data())
        self.member.catch_up()

    def _hear(self, message: Message) -> None:
        """Whatever is wrong with a message, it changes nothing and stops nothing."""
        sender, is_stored = message.sender, message.topic.is_stored
        try:
            data = protocol.read(message.text, self._device.parse_json)
            if "roster" in data:
                self._hear_bulletin(Bulletin(sender, data, is_stored))
            else:
                self.member.hear_call(sender, Call.from_data(data), is_stored)
        except OtherVersion as other:
            self.member.hear_other_version(sender, other, self._channel.is_dealers(message))
        except BadRecord:  # the roster names a rule that this release lacks
            self.member.hear_other_version(sender, OtherVersion(is_newer=True), True)
        except Malformed:
            return
        self._on_news()

    def _hear_bulletin(self, bulletin: Bulletin) -> None:
        self.member.hear_bulletin(bulletin)
        if isinstance(self.member, Dealer) and self._next_role:
            self._change_role()
            self.member.hear_bulletin(bulletin)
            if self._left_at is not None:
                self.member.leave(self._leaves_for_good)

    def _on_reached(self, is_the_only_one: bool) -> None:
        if is_the_only_one:
            self.member.catch_up()
            self._on_news()
