"""Puts a live game on the table, for the dealer or a guest alike, and files its holes as they finish."""

from golf.engine import moves
from golf.engine.errors import GolfError
from golf.engine.events import Event
from golf.engine.view import View
from golf.features.live import status
from golf.features.live.member import Member
from golf.features.live.participant import Participant
from golf.features.live.rooms import game_id
from golf.features.live.transcript import Transcript
from golf.store.keeper import Keeper
from golf.store.saves import Save
from golf.table.drivers.driver import UNCOVER, Driver, Update
from golf.table.drivers.game import RealPlay
from golf.table.drivers.mode import Mode
from golf.text.language import _, pgettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.device import Device
    from golf.engine.rules import Json
    from golf.table.drivers.driver import Action
    from golf.table.drivers.game import Listener


class BehindTheLobby(Driver):
    """The table as it stood, at rest and inviting nothing, until the live game starts."""

    def __init__(self, view: View) -> None:
        super().__init__()
        self._view, self.near_seat = view, view.seat

    def prompt(self, view: View) -> str:
        return _("Waiting for the live game to start…")

    def _first_update(self) -> Update:
        return Update(view=self._view.for_onlookers())


class LiveMode(Mode):
    occasion = "live"

    def title(self) -> str:
        return pgettext("played on several devices at once", "Live")


def _presence_shown(member: Member) -> list[str]:
    ready = member.roster.ready if member.roster else []
    return ["ready" if seat in ready else "" if own == "unknown" else own for seat, own in enumerate(member.presence())]


def _with_names(view: View, member: Member) -> View:
    """A name or a face can change with no move."""
    if member.roster and len(member.roster.seats) == len(view.seats):
        view.seats = [seat.copy() for seat in member.roster.seats]
    return view


class WatchDriver(Driver):
    """The table as an onlooker sees it. Nothing is invited, and nothing is kept."""

    mode = LiveMode()
    is_one_persons = True

    def __init__(self, participant: Participant) -> None:
        super().__init__()
        self._participant = participant
        participant.signals.updated.listen(self._show)

    def prompt(self, view: View) -> str:
        return status.prompt(self._participant.member, view)

    def presence(self) -> list[str]:
        return _presence_shown(self._participant.member)

    def pass_on_news(self) -> None:
        member = self._participant.member
        if member.roster and member.view and member.view.seats != member.roster.seats:
            self._show({0: Update(view=member.view)})

    def _show(self, seen: dict[int, Update]) -> None:
        if self._participant.member.is_watching and self._on_update:
            self._publish(self._named(seen[0]))

    def _first_update(self) -> Update:
        view = self._participant.member.view
        assert view
        return self._named(Update(view=view))

    def _named(self, update: Update) -> Update:
        member = self._participant.member
        self.rules_name = member.roster.rules_name if member.roster else ""
        return Update(view=_with_names(update.view, member), events=update.events)


class LiveDriver(RealPlay):
    """Call `pass_on_news` after anything is done to the member. `on_action` must lead to that."""

    mode = LiveMode()
    is_one_persons = is_remote = True

    def __init__(
        self,
        participant: Participant,
        room: str,
        keeper: Keeper,
        device: "Device",
        listener: "Listener",
        on_action: "Callable[[], object]",
        leave: "Callable[[], object]",
    ) -> None:
        super().__init__(keeper.journal, listener)
        self._keeper, self._leave = keeper, leave
        self.save: Save | None = None  # the finished holes of the latest game that has any
        self._unfair_games: list[int] = []
        self._news: list[dict[int, Update]] = []
        self._participant, self._room, self._device, self._on_action = participant, room, device, on_action
        self._filed: dict[int, object] = {}  # by game, how its transcript stood
        self._to_file: list[Transcript] = []
        self._offered: object = None  # all about the last update that can change without a move
        self._holder: int | None = None  # of several people at this device, the one who has it to themselves
        self._peeks_shown: list[list[int]] = []
        self._was_over = bool(self._member.view and self._member.view.over)
        participant.signals.updated.listen(lambda seen: self._news.append(seen))

    @property
    def is_unfair(self) -> bool:
        """Whether the deals of the game on the table are other than those that the dealer announced."""
        return any(each.game in self._unfair_games for each in self._member.transcripts[-1:])

    @property
    def _member(self) -> Member:
        return self._participant.member

    def record(self) -> "Json":
        return self._member.record()

    def game_id(self) -> str:
        return game_id(self._room, self._member.transcripts[-1].game)

    def submit(self, seat: int, action: "Action") -> None:
        member, view = self._member, self._member.view
        if not (view and seat == view.seat and self.is_shown() and member.is_invited(view)):
            return
        if not self._is_covered(view) and action is not UNCOVER:
            member.act(action)
        elif self._is_covered(view) and action is UNCOVER:
            self._holder = seat
        self._on_action()

    def prompt(self, view: View) -> str:
        return status.prompt(self._member, view)

    def presence(self) -> list[str]:
        return _presence_shown(self._member)

    def if_replaced(self) -> str:
        return status.if_left(self._member)

    def give_way(self) -> None:
        self._leave()

    def pass_on_news(self) -> None:
        member = self._member
        news, self._news = self._news, []
        if member.is_watching:
            return
        self._file_changes()
        if not member.view or not member.roster:
            return
        self.near_seat, self.rules_name = min(member.views), member.roster.rules_name
        self.is_one_persons = len(member.views) == 1
        for seen in news:
            self._show(seen)
        if self._standing(member.view) != self._offered:
            self._show({seat: Update(view=view) for seat, view in member.views.items()})
        if member.peeks and self._on_update and not member.pending:
            self._show_missed_peeks(member.view)

    def _show(self, seen: dict[int, Update]) -> None:
        update = self._update(seen)
        if self._on_update:
            self._publish(update)
            self._peeks_shown += [
                [each.seat, each.slots[0]] for each in update.events if each.kind == "peeked" and each.card
            ]
        if update.view.over and not self._was_over and not update.events:  # it ended while this device was away
            self._note_finished(update.view)
        self._was_over = update.view.over
        if update.view.turn is None:
            self._holder, self._peeks_shown = None, []
        self._heard_of(update)

    def _show_missed_peeks(self, view: View) -> None:
        """A peek that the dealer answered while this page was closed or out of sight is still the player's."""
        member = self._member
        if self._device.is_hidden() or self._is_covered(view):
            return
        for seat, slot in member.peeks:
            own = member.views.get(seat)
            card = own.known[seat][slot] if own and slot in own.seen[seat] else None
            if card and [seat, slot] not in self._peeks_shown and (self.is_one_persons or seat == self._holder):
                events = [Event(kind="peeked", seat=seat, slots=[slot], card=card, private=True)]
                self._show({number: Update(view=each, events=events) for number, each in member.views.items()})
        if self.is_shown():
            member.forget_peeks()

    def _first_update(self) -> Update:
        assert self._member.view
        self.announce_if_missed(self._member.view)
        return self._update({seat: Update(view=view) for seat, view in self._member.views.items()})

    def _update(self, seen: dict[int, Update]) -> Update:
        """For the person to move at this device, or else its first. While it is passed round, as all may see it."""
        member, first = self._member, seen[min(seen)]
        turn = first.view.turn
        own = seen[turn] if turn is not None and turn in seen else first
        view, events = _with_names(own.view, member), own.events
        self._offered, invites = self._standing(view), member.is_invited(view)
        if self._is_passed_round(view):
            events = seen[self._holder].events if self._holder in seen else [each.seen_by(None) for each in events]
            view = view if turn is None or turn == self._holder else view.for_onlookers()
        return Update(
            view=view,
            events=events,
            move=own.move,
            invites=invites,
            sent=moves.find(member.pending),
            covered=self._is_covered(view),
        )

    def _is_passed_round(self, view: View) -> bool:
        return view.rules.has_private_cards and not self.is_one_persons

    def _is_covered(self, view: View) -> bool:
        return self._is_passed_round(view) and view.turn == view.seat != self._holder

    def _standing(self, view: View) -> object:
        member = self._member
        people = [(seat.name, seat.portrait) for seat in (member.roster or view).seats]
        return member.is_invited(view), member.pending, people, sorted(member.views), self._is_covered(view)

    def _file_changes(self) -> None:
        """Each transcript is copied at once, since a change of dealer may take holes out of it."""
        for transcript in self._member.transcripts:
            standing = (transcript.holes[-1:], len(transcript.holes), transcript.seed)
            if transcript.holes and self._filed.get(transcript.game) != standing:
                self._filed[transcript.game] = standing
                self._to_file.append(transcript.copy())
        if self._to_file and not self.is_filing:
            self.is_filing = True
            self._device.spawn(self._file())

    async def _file(self) -> None:
        while self._to_file:
            await self._file_transcript(self._to_file.pop(0))
        self.is_filing = False

    async def _file_transcript(self, transcript: Transcript) -> None:
        try:
            self.save = save = await self._device.run(transcript.save(self._room))
        except GolfError:
            self._unfair_games.append(transcript.game)
            return
        await self._keeper.keep(save)
        self.attempt = 1 + await self._keeper.finished_before(save)
        if transcript.seed is not None and not await self._device.run(transcript.is_fair()):
            self._unfair_games.append(transcript.game)
