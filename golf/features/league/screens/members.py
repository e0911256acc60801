"""A league's members, what its founder can do, and the way to this device's other leagues."""

from golf.browser import dom
from golf.engine.fields import Fields
from golf.features.league.board import LeagueBoard
from golf.features.league.league import Membership
from golf.features.league.screens import pages
from golf.features.league.screens.faces import gallery, with_member
from golf.text.language import _, ngettext, pgettext
from golf.widgets import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from golf.browser.web import Element


class MemberActions(Fields):
    go_back: "Callable[[], Awaitable[object]]"
    show_again: "Callable[[], Awaitable[object]]"
    set_removed: "Callable[[str, bool], Awaitable[object]]"
    put_back: "Callable[[str], Awaitable[object]]"
    set_portrait: "Callable[[str], Awaitable[object]]"
    move: "Callable[[], Awaitable[object]]"
    leave: "Callable[[], Awaitable[object]]"
    open_other: "Callable[[Membership], object]"
    start_another: "Callable[[], object]"


def show_members(membership: Membership, board: LeagueBoard, others: list[Membership], actions: MemberActions) -> None:
    dialog, roster = pages.show_page("league-members", _("Members"), actions.go_back), board.roster
    has_key = bool(membership.founder_secret)
    for member in roster.members + (sorted(roster.removed & set(roster.names)) if has_key else []):
        dialog.querySelector(".list").append(_row(dialog, board, member, has_key, actions))
        if has_key and board.replaced(member):
            dialog.querySelector(".list").append(_replaced_row(dialog, board, member, actions))
    for other in others:
        _offer(dialog.querySelector(".other-leagues"), other, actions)
    dialog.querySelector(".move").hidden = not membership.has_founders_name
    dialog.querySelector(".no-key").hidden = has_key or not membership.has_founders_name

    def ask_to_move() -> None:
        text = _("Use this if the link has gone to someone who should not have it. All the results come along.")
        after = _("Everyone else will need the new link from you.")
        pages.confirm(_("Move to a new link?"), f"{text} {after}", _("Move"), actions.move, actions.show_again)

    def ask_to_leave() -> None:
        text = _("This takes the league off this device. The others keep your scores, and its link brings you back.")
        if any(date for sums in board.months.values() for date in sums.unsent.get(board.own, [])):
            text = _("This takes the league off this device, with rounds of yours that Golf has not been able to send.")
        pages.confirm(_("Leave this league?"), text, _("Leave"), actions.leave, actions.show_again)

    async def choose(face: str) -> None:
        if await pages.succeeds(dialog, actions.set_portrait(face)):
            await actions.go_back()

    dialog.querySelector(".pick-face").append(gallery(roster, membership.member, choose))
    dialogs.on(dialog, ".move", ask_to_move)
    dialogs.on(dialog, ".leave-league", ask_to_leave)
    dialogs.on(dialog, ".start-another", actions.start_another)


def _row(dialog: "Element", board: LeagueBoard, member: str, has_key: bool, actions: MemberActions) -> "Element":
    roster = board.roster
    name, is_out = roster.names[member], member in roster.removed
    remarks = [_("You")] * (member == board.own) + [_("Started the league")] * (member == roster.founder)
    row = with_member("league-member", roster, member, remark=_("Removed") if is_out else " · ".join(remarks))
    row.prepend(row.querySelector(".member-face"))
    dom.mark(row, "data-removed", is_out)

    async def change() -> None:
        await actions.set_removed(member, not is_out)
        await actions.show_again()

    def ask() -> None:
        text = _("{name}’s scores come off everyone’s board. You can bring them back later.", name=name)
        after = _("To keep them out, move to a new link as well.")
        pages.confirm(_("Remove {name}?", name=name), f"{text} {after}", _("Remove"), change, actions.show_again)

    button = dialogs.on(row, "button", (lambda: pages.succeeds(dialog, change())) if is_out else ask)
    button.textContent = _("Bring back") if is_out else _("Remove")
    dom.mark(button, "aria-label", _("Bring back {name}", name=name) if is_out else _("Remove {name}", name=name))
    button.hidden = not has_key or member == roster.founder
    return row


def _replaced_row(dialog: "Element", board: LeagueBoard, member: str, actions: MemberActions) -> "Element":
    """Anybody can play under a member's name, and say that they started first."""
    ruled, name = board.replaced(member), board.roster.names[member]
    if all(ruled):
        text = _("You have put {name}’s rounds back.", name=name)
    else:
        text = ngettext(
            "{count} of {name}’s rounds was replaced by an earlier go on another device.",
            "{count} of {name}’s rounds were replaced by earlier goes on another device.",
            ruled.count(False),
            name=name,
        )

    async def change() -> None:
        if await pages.succeeds(dialog, actions.put_back(member)):
            await actions.show_again()

    row = dom.fill(
        dom.clone("league-replaced"),
        remark=text,
        act=_("Undo") if all(ruled) else pgettext("onto the league’s board", "Put back"),
    )
    dialogs.on(row, ".act", change)
    return row


def _offer(parent: "Element", other: Membership, actions: MemberActions) -> None:
    button = dom.untranslated(dom.make("button", "plain", other.league.title, parent))
    dom.listen(button, "click", lambda _event: actions.open_other(other))
