"""What a player at a live table is told: always who or what is being waited for, and what they can do about it."""

from golf.engine.fields import Fields
from golf.engine.view import View
from golf.features.live.dealer import Dealer
from golf.features.live.guest import Guest
from golf.features.live.member import Member
from golf.features.live.protocol import DEALER, Roster
from golf.table.drivers.driver import NEXT_HOLE
from golf.text import narration
from golf.text.formats import all_of
from golf.text.language import _
from golf.text.names import short_names
from golf.text.players import short_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal, TypeAlias

    from golf.relays.client import ClientState

    Remedy: TypeAlias = Literal["leave", "reload", "go on", "stand in", "show table", "back to game", "add seat"]

REACTIONS = {"nice": "Nice one!", "ouch": "Ouch!", "lucky": "Lucky!", "laugh": "Ha ha!", "good-game": "Good game!"}
UNFAIR = "The cards in this game do not match the shuffle that the dealer’s device announced at the start."
_TROUBLES = {
    "unreachable": "Golf cannot reach the other players. Check your connection. It will keep trying.",
    "offline": "This device has no connection. Golf will keep trying.",
    "refused": "The servers that carry Golf’s messages are turning them away. It will keep trying.",
    "wrong clock": "This device’s clock is wrong, so its messages are turned away. Set its date and time to automatic.",
}
_ON_ONE_SCREEN, _ALONE, _ALONE_MEANWHILE = "Play on this screen", "Play on your own", "Play alone for now"


class Notice(Fields):
    text: str
    offer: str = ""  # the label of a button,
    remedy: "Remedy" = "leave"  # what it does,
    seat: int = 0  # and to whom


def prompt(member: Member, view: View) -> str:
    roster = member.roster
    if not roster or len(roster.seats) != len(view.seats):
        return narration.prompt(view)
    if roster.closed and not view.over:
        return "This game has been ended."
    if member.seat is None and not view.over:
        return "You no longer have a seat in this game."
    pending, is_invited = member.pending, member.is_invited(view)
    if member.presence()[DEALER] == "away" and not (is_invited or roster.closed):
        return f"Waiting for {short_name(roster.seats, DEALER)}’s device…"
    if view.turn is None:
        if is_invited or roster.closed:
            return narration.prompt(view)
        waited_for = _names(roster, [seat for seat in _not_ready(roster) if seat != view.seat])
        return _("Waiting for {names}…", names=waited_for) if waited_for else "Waiting for the deal…"
    if pending and pending != NEXT_HOLE.text:
        return "Sending your move…"
    name, presence = short_name(roster.seats, view.turn), roster.presence[view.turn]
    if view.turn != view.seat and presence == "away":
        return f"Waiting for {name}, who is away…"
    if view.turn != view.seat and presence == "stand-in":
        return _("A computer is playing for {name}…", name=name)
    return narration.prompt(view)


def before_the_start(member: Member, connection: "ClientState") -> str:
    """The lobby's line, while no notice takes its place."""
    roster = member.roster
    if connection == "connecting":
        return "Connecting…"
    if not roster:
        return "Looking for the table…"
    if isinstance(member, Dealer):
        if not roster.has_guests:
            return "Waiting for someone to open your link."
        if not member.is_named:
            return "Type your name, and start when everyone is here."
        return "Start when everyone is here." if "" in roster.keys else "Every seat is taken. Start when you like."
    dealer = short_name(roster.seats, DEALER)
    if member.seat is not None:
        return (
            "Finding your place in the game…"
            if roster.has_begun
            else f"You have a seat. Waiting for {dealer} to start."
        )
    if roster.has_begun:
        return f"The game has begun. Waiting for {dealer} to give you a seat."
    return f"The table is full. Waiting for {dealer} to add a seat."


def notices(member: Member, connection: "ClientState") -> list[Notice]:
    ending = _ending(member) if isinstance(member, Guest) else None
    if ending:
        return [ending]
    if connection in _TROUBLES:
        return [Notice(text=_TROUBLES[connection], offer=_ON_ONE_SCREEN)]
    if isinstance(member, Dealer):
        return _for_the_dealer(member) + _rematch(member)
    if isinstance(member, Guest) and not member.dealer_is_here and connection == "connected":
        return [_dealer_gone(member)]
    return _rematch(member)


def if_left(member: Member) -> str:
    """For a player who is about to put another game on the table."""
    if has_ended(member) or (member.view and member.view.over):
        return "The live game is kept in History."
    if isinstance(member, Dealer):
        return "The others cannot play on until you go back to the live game."
    return "Your seat in the live game will wait for you."


def has_ended(member: Member) -> bool:
    """Whether there is nothing to come back to."""
    return isinstance(member, Guest) and (member.is_refused or bool(member.roster and member.roster.closed))


def _ending(guest: Guest) -> Notice | None:
    roster = guest.roster
    if guest.other_version and guest.other_version.is_newer:
        return Notice(
            text="This table uses a newer version of Golf. Reload to get it.", offer="Reload", remedy="reload"
        )
    if guest.other_version:
        text = "This table uses an older version of Golf. Ask the person who invited you to reload their page."
        return Notice(text=text, offer=_ALONE_MEANWHILE)
    if roster and roster.closed:
        return Notice(text=f"{short_name(roster.seats, DEALER)} has closed this table.", offer=_ALONE)
    if roster and guest.is_refused:
        return Notice(text=f"{short_name(roster.seats, DEALER)} has no seat for this device.", offer=_ALONE)
    return None


def _dealer_gone(guest: Guest) -> Notice:
    if not guest.roster:
        text = "Nobody has answered yet. The person who invited you needs to have Golf open. It will keep trying."
        return Notice(text=text, offer=_ALONE_MEANWHILE)
    dealer = short_name(guest.roster.seats, DEALER)
    return Notice(
        text=f"{dealer}’s device deals the cards, and is away. The game waits until it is back.", offer=_ALONE_MEANWHILE
    )


def _for_the_dealer(dealer: Dealer) -> list[Notice]:
    roster, view, found = dealer.roster, dealer.view, []
    if dealer.refusal:
        found.append(Notice(text=f"{dealer.refusal}, so this game cannot go on.", offer=_ON_ONE_SCREEN))
    if roster.asking:
        names = all_of(short_names([dealer.seating.names[key] for key in roster.asking]))
        if roster.has_begun:
            found.append(Notice(text=f"{names} would like a seat.", offer="Answer", remedy="show table"))
        else:
            offer = "Add a seat" if dealer.seating.can_add_seat() else ""
            found.append(
                Notice(text=f"{names} would like a seat, but the table is full.", offer=offer, remedy="add seat")
            )
    if view and view.turn is not None and roster.presence[view.turn] == "away":
        text = f"{short_name(roster.seats, view.turn)} is away, and it is their turn."
        found.append(Notice(text=text, offer="Let a computer play", remedy="stand in", seat=view.turn))
    if view and view.turn is None and DEALER in roster.ready:
        found.append(Notice(text="Not everyone is ready yet.", offer="Deal anyway", remedy="go on"))
    return found


def _rematch(member: Member) -> list[Notice]:
    """The results card covers the seats, which would show who is ready."""
    roster, view = member.roster, member.view
    if roster and view and view.over and roster.ready and view.seat not in roster.ready:
        return [Notice(text=f"{_names(roster, roster.ready)} would like to play again.")]
    return []


def _not_ready(roster: Roster) -> list[int]:
    return [seat for seat, presence in enumerate(roster.presence) if presence == "here" and seat not in roster.ready]


def _names(roster: Roster, seats: list[int]) -> str:
    return f"{len(seats)} players" if len(seats) > 2 else all_of([short_name(roster.seats, seat) for seat in seats])
