"""Leads from each of the league's screens to the next. What a player asks for, they are told if it cannot be done."""

from golf.browser import dom, guard, page, relays, tasks
from golf.engine.errors import GolfError
from golf.engine.fields import Fields
from golf.features.league import rounds, sentences
from golf.features.league.board import LeagueBoard
from golf.features.league.facts import ROUND, Fact
from golf.features.league.league import Membership, read_league_link
from golf.features.league.leagues import Leagues
from golf.features.league.result_links import read_result, result_fragment
from golf.features.league.screens import joining
from golf.features.league.screens.board import BoardActions, BoardScreen
from golf.features.league.screens.members import MemberActions, show_members
from golf.features.league.screens.nights import NightsScreen
from golf.features.league.screens.pages import NO_STORAGE
from golf.features.league.screens.reach import RelayFinder
from golf.features.league.screens.round import show_round
from golf.features.league.screens.upkeep import Upkeep
from golf.features.league.visits import Visits
from golf.relays.addresses import read_relays
from golf.session.session import Session
from golf.shell.router import FollowedLink
from golf.store.rule_sets import RuleSet
from golf.store.saves import Save
from golf.store.settings import Setting
from golf.store.summaries import Summary
from golf.text.language import _
from golf.widgets import dialogs
from golf.widgets.notes import note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from golf.browser.web import Element
    from golf.table.drivers.runner import HasWeights


class FromThePage(Fields):
    """What the league's screens take from the rest of Golf."""

    name: "Setting[str]"
    relays: str  # as the page's address gives them
    rule_sets: "Callable[[], list[RuleSet]]"
    game_nights: "Callable[[], Awaitable[list[Summary]]]"
    has_weights: "HasWeights"
    replay: "Callable[[Save], Awaitable[object]] | None"
    celebrate: "Callable[[Element], object]"


class LeagueScreens:
    def __init__(
        self, leagues: Leagues, visits: Visits, upkeep: Upkeep, finder: RelayFinder, session: Session, rest: FromThePage
    ) -> None:
        self._leagues, self._visits, self._upkeep, self._finder = leagues, visits, upkeep, finder
        self._session, self._page = session, rest
        self._screen: BoardScreen | None = None
        leagues.changed.listen(lambda _league_id: self._tell_board())
        visits.progressed.listen(self._tell_board)

    def _tell_board(self) -> None:
        if self._screen:
            self._screen.hear_news()

    async def _board(self, membership: Membership) -> LeagueBoard | None:
        try:
            return await self._leagues.copy_of(membership).board()
        except OSError:
            dialogs.close_all()
            note(NO_STORAGE)
            return None

    async def show_latest(self) -> None:
        memberships = self._leagues.memberships.all()
        if memberships:
            await self.show(memberships[0])
        else:
            self.show_start()

    async def show(self, membership: Membership, date: str = "") -> BoardScreen | None:
        memberships, board = self._leagues.memberships.all(), await self._board(membership)
        if not board:
            return None
        if memberships and memberships[0].league.id != membership.league.id:
            self._leagues.memberships.use(membership.league.id)
            self._upkeep.refresh()
        actions = BoardActions(
            play=lambda date: self.play(membership, date),
            is_begun=lambda date: self._is_begun(membership, date),
            result_text=lambda board, date: self._result_text(membership, board, date),
            show_round=lambda board, member, date: self._show_round(membership, board, member, date),
            set_portrait=lambda face: self._leagues.set_portrait(membership, face),
            invite=lambda: self._invite(membership),
            show_nights=lambda: self._show_nights(membership),
            show_members=lambda: self._show_members(membership),
        )
        copy, date = self._leagues.copy_of(membership), min(date or board.today, board.today)
        ahead = self._upkeep.drawn_ahead(board) if date == board.today else None
        self._screen = BoardScreen(copy, board, self._visits, membership, actions, date, ahead)
        return self._screen

    async def show_result(self, save: Save, has_just_ended: bool = False) -> None:
        for membership in self._leagues.memberships.all():
            date = rounds.date_of_round(membership.league, save)
            if date:
                await self._upkeep.catch_up()
                screen = await self.show(membership, date)
                if screen and has_just_ended and screen.report_end(save):
                    self._page.celebrate(screen.dialog)
                return
        dialogs.close_all()
        note(_("That round’s league is not on this device. Open its link to join again."))

    def show_start(self) -> None:
        async def start(title: str, name: str, rules: RuleSet | None) -> None:
            await self.show(await self.start(title, name, self._page.relays, rules))

        joining.show_start(self._page.name.value, self._page.rule_sets(), start)

    async def start(self, title: str, name: str, addresses: str, rules: RuleSet | None) -> Membership:
        """Raises GolfError or OSError."""
        own_relays = read_relays(addresses.split(","), page.host())
        membership = await self._leagues.start(title, name, own_relays, rules, await self._finder.for_a_key())
        self._welcome(membership)
        return membership

    async def start_for_link(self, title: str, name: str, addresses: str, rules: RuleSet | None) -> str:
        """For a script. Raises GolfError."""
        try:
            membership = await self.start(title, name, addresses, rules)
        except OSError:
            raise GolfError(NO_STORAGE) from None
        return page.link_to(membership.league.fragment([membership.name]))

    def _welcome(self, membership: Membership) -> None:
        if not self._page.name.value:
            self._page.name.choose(membership.name)
        self._visits.begin(membership)

    async def follow_invitation(self, link: FollowedLink) -> None:
        league = read_league_link(link.data, guard.parse_json)
        read_relays(league.relays, page.host())
        joined = self._leagues.memberships.of(league.id)
        if joined and not self._leagues.is_new_link(league):
            link.forget()
            await self.show(joined)
            return

        async def join(name: str) -> None:
            membership = await self._leagues.join(league, name)
            link.forget()
            self._welcome(membership)
            await self.show(membership)

        dialog = joining.show_join(league, joined.name if joined else self._page.name.value, join)
        dom.listen(dialog, "close", lambda _event: link.forget())

    async def follow_result(self, link: FollowedLink) -> None:
        memberships = self._leagues.memberships.all()
        platform = await self._finder.platform() if memberships else None
        if memberships and not platform:
            return  # the link stays in the address, for a reload to try again
        found = read_result(link.data, memberships, platform) if platform else None
        link.forget()
        if not found:
            dialogs.show("league-stranger", _("A league result"))
            return
        membership, entry = found
        try:
            await self._leagues.copy_of(membership).add([entry])
            stands = await self._entry(membership, entry.member, entry.date)
        except OSError:
            raise GolfError(NO_STORAGE) from None
        screen = await self.show(membership, entry.date if stands else "")
        if screen:
            screen.report_arrival(entry, stands)

    async def _entry(self, membership: Membership, member: str, date: str) -> Fact | None:
        month = await self._leagues.copy_of(membership).month(date[:7])
        return month.facts.get(Fact(ROUND, date, "", "", "", "", member).slot)

    async def _is_begun(self, membership: Membership, date: str) -> bool:
        try:
            save = (await self._leagues.attempt_at(membership.league, date))[1]
        except OSError:
            return False
        return bool(save and not save.over)

    async def play(self, membership: Membership, date: str) -> str:
        """Start a date's round, or go on with it. Says why not, or ""."""
        await self._session.sync()
        try:
            was_seen, save = await self._leagues.attempt_at(membership.league, date)
        except OSError:
            return NO_STORAGE
        if save and not save.over:
            self._session.open(save)
        elif was_seen:
            return _("You have already seen these cards in another game, so this round cannot count.")
        else:
            self._session.open(rounds.new_round(membership.league, date), deal=True)
        return ""

    async def play_offered(self) -> None:
        """A slip of the finger must not take a game in progress off the table."""
        membership, save = self._upkeep.offered, self._session.save
        if membership and ((save.is_begun() and not save.over) or await self.play(membership, page.today())):
            await self.show(membership)

    async def _result_text(self, membership: Membership, board: LeagueBoard, date: str) -> str:
        platform = await self._finder.platform()
        try:
            entry = await self._entry(membership, membership.member, date)
        except OSError:
            return ""
        if not platform or not entry:
            return ""
        link = page.link_to(result_fragment(membership.league, entry, platform))
        return sentences.result_to_share(board, date) + "\n" + link

    async def _show_round(self, membership: Membership, board: LeagueBoard, member: str, date: str) -> None:
        try:
            theirs = await self._entry(membership, member, date)
            ours = theirs if member == membership.member else await self._entry(membership, membership.member, date)
        except OSError:
            return
        if theirs:
            show_round(
                board, theirs, ours, self._page.has_weights, self._page.replay, lambda: self.show(membership, date)
            )

    async def _invite(self, membership: Membership, has_moved: bool = False) -> None:
        board = await self._board(membership)
        if board:
            link = page.link_to(board.league.fragment(board.roster.names_for_a_link()))
            dialog = joining.show_invitation(membership.league, link, has_moved, lambda: self.show(membership))
            dialogs.run(dialog, self._add_code(dialog.querySelector(".qr"), link))

    async def _add_code(self, picture: "Element", link: str) -> None:
        try:
            dom.mark(picture, "src", relays.qr_code(link) if await self._finder.platform() else None)
        except OSError:  # the link is too long for one
            picture.hidden = True

    async def _show_nights(self, membership: Membership) -> None:
        async def keep(fact: Fact) -> None:
            await self._leagues.copy_of(membership).add([fact])
            screen = await self.show(membership)
            if screen:
                await tasks.sleep(0)  # until it is all drawn
                screen.dialog.querySelector(".game-nights").scrollIntoView()

        board = await self._board(membership)
        if board:
            NightsScreen(board, await self._page.game_nights(), keep, lambda: self.show(membership))

    async def _show_members(self, membership: Membership) -> None:
        async def move() -> None:
            platform = await self._finder.for_a_key()
            await self._leagues.announce_move(membership)
            await self._visits.finish(membership)
            moved = await self._leagues.move(membership, platform)
            self._visits.begin(moved)
            await self._invite(moved, has_moved=True)

        async def leave() -> None:
            await self._leagues.leave(membership)
            dialogs.close_all()

        actions = MemberActions(
            go_back=lambda: self.show(membership),
            show_again=lambda: self._show_members(membership),
            set_removed=lambda member, is_removed: self._leagues.set_removed(membership, member, is_removed),
            put_back=lambda member: self._leagues.put_back(membership, member),
            set_portrait=lambda face: self._leagues.set_portrait(membership, face),
            move=move,
            leave=leave,
            open_other=self.show,
            start_another=self.show_start,
        )
        others = [other for other in self._leagues.memberships.all() if other.league.id != membership.league.id]
        board = await self._board(membership)
        if board:
            self._visits.begin(membership)  # to send what was changed here
            show_members(membership, board, others, actions)
