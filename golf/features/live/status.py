"""What a player at a live table is told: always who or what is being waited for, and what they can do about it."""

from golf.engine.fields import Fields
from golf.engine.view import View
from golf.features.live.dealer import Dealer
from golf.features.live.guest import Guest
from golf.features.live.member import Member
from golf.features.live.roster import Roster
from golf.features.live.seating import is_numbered, namesakes_seat
from golf.table.drivers.driver import NEXT_HOLE
from golf.text import formats, narration, players
from golf.text.language import _, ngettext
from golf.text.names import short_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal, TypeAlias

    from golf.relays.client import ClientState

    Remedy: TypeAlias = Literal[
        "leave",
        "play alone",
        "reload",
        "go on",
        "stand in",
        "show lobby",
        "back to game",
        "add seat",
        "one screen",
        "carry on",
    ]

UNFAIR = _("The cards in this game were not shuffled the way that the dealer’s device promised at the start.")
# Translators: a relay is a public server that passes messages between the players' devices.
_TROUBLES = {
    "offline": _("This device is not connected to the internet. Golf will keep trying."),
    "unreachable": _(
        "Golf cannot reach the servers that pass on your moves. Check your connection. It will keep trying."
    ),
    "refused": _("The servers that pass on your moves are turning them away."),
    "wrong clock": _("This device’s clock is wrong, so its moves are turned away. Set its date and time to automatic."),
}
_SLOW = _("The servers let only a few moves through each minute, so this game is slow. No move is lost.")


class Notice(Fields):
    text: str
    offer: str = ""  # the label of a button,
    remedy: "Remedy" = "leave"  # what it does,
    seat: int = 0  # and to whom


def dealers_name(roster: Roster) -> str:
    return players.short_name(roster.seats, roster.dealers_seat)


def asker_name(dealer: Dealer, key: str) -> str:
    return players.shown_name(dealer.seating.asker(key).name) or _("Someone")


def prompt(member: Member, view: View) -> str:
    roster = member.roster
    if not roster or len(roster.seats) != len(view.seats):
        return narration.prompt(view)
    if view.over and (roster.closed or member.is_watching or not member.seats):
        return narration.prompt(view)
    if roster.closed:
        return _("This game has been ended.")
    if not member.seats and not member.is_watching:
        return _("You no longer have a seat in this game.")
    if member.is_invited(view):
        return narration.prompt(view)
    presence = member.presence()
    if presence[roster.dealers_seat] == "away" or roster.heir:
        return _("Waiting for {name}’s device…", name=dealers_name(roster))
    if view.turn is None:
        return narration.prompt(view) if member.is_watching else _waiting_for_the_deal(roster, member.seats)
    if member.pending and member.pending != NEXT_HOLE.text:
        return _("Sending your move…")
    name = players.short_name(roster.seats, view.turn)
    if view.turn in member.seats:
        return _("Finding your place in the game…")
    if presence[view.turn] == "away":
        return _("Waiting for {name}, who is away…", name=name)
    if presence[view.turn] == "stand-in":
        return _("A computer is playing for {name}…", name=name)
    as_another = view.copy()  # a watcher's view is filed under the first seat
    as_another.seat = (view.turn + 1) % len(view.seats)
    return narration.prompt(as_another)


def _waiting_for_the_deal(roster: Roster, own: list[int]) -> str:
    late = [
        seat for seat, presence in enumerate(roster.presence) if presence == "here" and seat not in roster.ready + own
    ]
    if len(late) > 2:
        return ngettext("Waiting for {count} player…", "Waiting for {count} players…", len(late))
    return _("Waiting for {names}…", names=_names(roster, late)) if late else _("Waiting for the cards to be dealt…")


def before_the_start(member: Member, connection: "ClientState") -> str:
    """The lobby's line, while no notice takes its place."""
    roster = member.roster
    if connection == "connecting":
        return _("Connecting…")
    if not roster:
        return _("Looking for the table…")
    if isinstance(member, Guest):
        return _guests_wait(member, roster)
    if not roster.guests:
        return _("Waiting for someone to open your link.")
    if is_numbered(roster.seats[roster.dealers_seat].name):
        return _("Type your name, and start when everyone is here.")
    return _("Start when everyone is here.") if "" in roster.keys else _("Every seat is taken. Start when you like.")


def _guests_wait(guest: Guest, roster: Roster) -> str:
    dealer, own = dealers_name(roster), namesakes_seat(roster, guest.wish)
    if guest.seats or guest.is_watching:
        if roster.has_begun:
            return _("Finding your place in the game…")
        if guest.is_watching:
            return _("Waiting for {name} to start.", name=dealer)
        return _("You have a seat. Waiting for {name} to start.", name=dealer)
    if not guest.wish.wants_a_seat:
        if seats_to_claim(guest):
            return _("Which one are you?")
        return _("Everyone here is playing on another device. Close Golf there, and your seat can move here.")
    if roster.has_begun:
        return _("The game has begun. Waiting for {name} to give you a seat.", name=dealer)
    if own is not None and own in seats_to_claim(guest):
        return _("{name} has a seat already. Is that you?", name=players.short_name(roster.seats, own))
    if "" in roster.keys or guest.wish.claims:
        return _("Asking {name} for a seat…", name=dealer)
    return _("The table is full. Waiting for {name} to add a seat.", name=dealer)


def seats_to_claim(guest: Guest) -> list[int]:
    """For a device with no seat: those whose player may be this one, in another browser."""
    roster = guest.roster
    if not roster or guest.seats or guest.is_refused or roster.closed or guest.is_watching:
        return []
    seats = roster.movable + [roster.dealers_seat] * guest.may_claim_dealers_seat()
    return [seat for seat in seats if roster.seats[seat].name != guest.wish.claims]


def notices(member: Member, connection: "ClientState") -> list[Notice]:
    ending = _ending(member)
    if ending:
        return [ending]
    if connection in _TROUBLES and not _is_on_one_screen(member):
        return [_trouble(member, _TROUBLES[connection])]
    found = [Notice(text=_SLOW)] if member.is_slowed else []
    if isinstance(member, Dealer):
        return found + _for_the_dealer(member) + _rematch(member)
    if isinstance(member, Guest) and member.dealer_is_away and connection != "connecting":
        return found + _dealer_gone(member)
    return found + _rematch(member)


def _is_on_one_screen(member: Member) -> bool:
    return isinstance(member, Dealer) and member.roster.has_begun and not member.roster.guests


def _trouble(member: Member, text: str) -> Notice:
    if member.view and member.view.over:
        return Notice(text=text)
    if isinstance(member, Dealer):
        return Notice(
            text=text,
            offer=_("Finish on this screen") if member.view else _("Play on this screen"),
            remedy="one screen",
        )
    return _or_play_alone(member, text)


def _or_play_alone(member: Member, text: str) -> Notice:
    return Notice(text=text, offer="" if member.is_watching else _("Play alone for now"), remedy="play alone")


def if_left(member: Member) -> str:
    """For a player who is about to put another game on the table."""
    if has_ended(member) or (member.view and member.view.over):
        return _("The live game is kept in History.")
    if isinstance(member, Dealer) and member.roster.guests and not member.successors():
        return _("The live game will wait for you. The others can also carry on without you.")
    return _("Your seat in the live game will wait for you.")


def has_ended(member: Member) -> bool:
    """Whether there is nothing to come back to."""
    return bool(member.roster and member.roster.closed) or (isinstance(member, Guest) and member.is_refused)


def _ending(member: Member) -> Notice | None:
    roster, alone = member.roster, _("Play on your own")
    other = member.other_version if isinstance(member, Guest) else None
    if other and other.is_newer:
        return Notice(
            text=_("This table uses a newer version of Golf. Reload to get it."), offer=_("Reload"), remedy="reload"
        )
    if other:
        text = _("This table uses an older version of Golf. Ask the person who invited you to reload their page.")
        return _or_play_alone(member, text)
    if roster and roster.closed and isinstance(member, Dealer):
        return Notice(text=_("You have closed this table."), offer=alone)
    if roster and roster.closed:
        return Notice(text=_("{name} has closed this table.", name=dealers_name(roster)), offer=alone)
    if roster and has_ended(member):
        return Notice(text=_("{name} has no seat for this device.", name=dealers_name(roster)), offer=alone)
    return None


def _dealer_gone(guest: Guest) -> list[Notice]:
    roster, view = guest.roster, guest.view
    if not roster:
        text = _("Nobody has answered yet. The friend who invited you needs to open Golf. It will keep trying.")
        return [_or_play_alone(guest, text)]
    name = dealers_name(roster)
    if view and view.over and not guest.pending:
        return []
    if guest.can_carry_on:
        if view and view.turn is not None:
            text = _("{name} has been away for a while. If you carry on, this hole starts again.", name=name)
        else:
            text = _("{name} has been away for a while.", name=name)
        return [Notice(text=text, offer=_("Carry on without {name}", name=name), remedy="carry on")]
    if view:
        return [_or_play_alone(guest, _("{name} is away and has the cards, so the game has to wait.", name=name))]
    if guest.wish.wants_a_seat and not guest.seats:
        text = _("{name} is away just now, and will see that you want a seat.", name=name)
    else:
        text = _("{name} is away just now.", name=name)
    return [_or_play_alone(guest, text)]


def _for_the_dealer(dealer: Dealer) -> list[Notice]:
    roster, view, found = dealer.roster, dealer.view, []
    if dealer.refusal:
        found.append(Notice(text=" ".join([dealer.refusal, _("This game cannot go on.")])))
    found += _askers(dealer)
    if view and view.turn is not None and not roster.heir:
        name, presence = players.short_name(roster.seats, view.turn), dealer.presence()[view.turn]
        text = _("{name} is away, and it is their turn.", name=name) if presence == "away" else ""
        if presence == "unknown" and dealer.is_idle:
            text = _("{name} has not played for a long time.", name=name)
        if text:
            found.append(Notice(text=text, offer=_("Let a computer play"), remedy="stand in", seat=view.turn))
    if view and view.turn is None and view.seat in roster.ready:
        found.append(Notice(text=_("Not everyone is ready yet."), offer=_("Deal anyway"), remedy="go on"))
    return found


def _askers(dealer: Dealer) -> list[Notice]:
    """Before the start, one who is being asked whether a seat is theirs is no matter for the dealer."""
    roster, wishes = dealer.roster, dealer.seating.wishes
    keys = [
        key for key in roster.asking if roster.has_begun or namesakes_seat(roster, wishes[key]) not in roster.movable
    ]
    count, names = len(keys), formats.all_of(short_names([asker_name(dealer, key) for key in keys]))
    if not keys or ("" in roster.keys and not roster.has_begun):
        return []
    if roster.has_begun:
        text = ngettext("{names} would like a seat.", "{names} would like seats.", count, names=names)
        return [Notice(text=text, offer=_("Answer"), remedy="show lobby")]
    text = ngettext(
        "{names} would like a seat, but the table is full.",
        "{names} would like seats, but the table is full.",
        count,
        names=names,
    )
    return [Notice(text=text, offer=_("Add a seat") if roster.can_add_seat() else "", remedy="add seat")]


def _rematch(member: Member) -> list[Notice]:
    """The results card covers the seats, which would show who is ready."""
    roster, view = member.roster, member.view
    if not (roster and view and view.over and roster.ready and member.is_invited(view)):
        return []
    names = _names(roster, roster.ready)
    return [
        Notice(
            text=ngettext("{names} wants to play again.", "{names} want to play again.", len(roster.ready), names=names)
        )
    ]


def call_to_player(member: Member) -> str:
    """For the tab's title, while others wait for the people at this device."""
    roster, view = member.roster, member.view
    if not roster or has_ended(member):
        return ""
    if view and member.is_invited(view):
        if view.turn is not None:
            return _("Your turn")
        return _("Next hole") if not view.over else _("Play again?") if roster.ready else ""
    if isinstance(member, Dealer) and _askers(member):
        return _("Someone wants a seat")
    is_full = isinstance(member, Dealer) and not roster.has_begun and roster.guests and "" not in roster.keys
    return _("Every seat is taken") if is_full else ""


def other_people(member: Member) -> dict[str, tuple[str, bool]]:
    """The people at other devices, by a label that outlasts a change of name: the name, and if they are here."""
    roster, presence = member.roster, member.presence()
    if not roster:
        return {}
    return {
        f"{key} {roster.seats_of(key).index(seat)}": (
            players.short_name(roster.seats, seat),
            roster.presence[seat] == "here" and presence[seat] != "away",
        )
        for seat, key in enumerate(roster.keys)
        if key and key != member.key
    }


def comings_and_goings(before: dict[str, tuple[str, bool]], after: dict[str, tuple[str, bool]]) -> str:
    """Between two results of `other_people`."""
    said, names_now = [], [name for name, _is_here in after.values()]
    for label, (name, is_here) in sorted(after.items()):
        if label not in before:
            said.append(_("{name} has joined.", name=name))
        elif is_here != before[label][1]:
            said.append(_("{name} is back.", name=name) if is_here else _("{name} is away.", name=name))
    gone = [name for label, (name, _is_here) in sorted(before.items()) if label not in after and name not in names_now]
    return " ".join(said + [_("{name} has left.", name=name) for name in gone])


def _names(roster: Roster, seats: list[int]) -> str:
    return formats.all_of([players.short_name(roster.seats, seat) for seat in seats])
