"""What a member's page does unasked: enter its rounds, keep in touch, and say who has played."""

from golf.browser import dom, page, tasks
from golf.features.league import rounds, sentences
from golf.features.league.board import LeagueBoard
from golf.features.league.league import Membership
from golf.features.league.leagues import Leagues
from golf.features.league.periods import WEEK
from golf.features.league.screens.faces import face
from golf.features.league.screens.standings import draw_all
from golf.features.league.visits import Visits
from golf.session.feature import MenuStatus
from golf.session.session import Session
from golf.shell.router import Router
from golf.table.presenter import Presenter
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element

# In milliseconds.
_BETWEEN_VISITS, _BETWEEN_RETURNS, _LOOK, _TO_GATHER = 600_000, 60_000, 3000, 200
_MOST_FACES = 3


class Upkeep:
    def __init__(
        self, leagues: Leagues, visits: Visits, session: Session, presenter: Presenter, router: Router
    ) -> None:
        self._leagues, self._visits, self._session = leagues, visits, session
        self._presenter, self._router = presenter, router
        self._boards: list[tuple[Membership, LeagueBoard]] = []
        self._refreshing, self._visited_at, self._date = tasks.OneAtATime(), 0.0, ""
        self._ahead: tuple[LeagueBoard | None, Element | None] = None, None
        self.offered: Membership | None = None  # the league whose round the bar offers
        leagues.changed.listen(lambda _league_id: self.refresh())
        presenter.presented.listen(lambda: tasks.spawn(self._offer()))
        dom.listen_to_window("online", lambda _event: visits.reconnect())
        dom.listen_to_window("focus", lambda _event: self._look(_BETWEEN_RETURNS))
        tasks.spawn(self._keep_looking())

    async def _keep_looking(self) -> None:
        """A timer set for later would not survive a device's sleep."""
        while True:
            await self._look(_BETWEEN_VISITS)
            await tasks.sleep(_LOOK)

    async def _look(self, pause: float) -> None:
        is_due = not 0 <= page.now() - self._visited_at < pause or self._date != page.today()
        if is_due and not dom.is_hidden():
            await self.catch_up()

    async def catch_up(self) -> None:
        self._visited_at, self._date = page.now(), page.today()
        try:
            await self._leagues.enter_rounds()
            await self._leagues.take_arrivals()
        except OSError:  # the board says so
            return
        self._visits.begin_all()
        self.refresh()

    def refresh(self) -> None:
        self._refreshing.start(self._refresh())

    async def _refresh(self) -> None:
        await tasks.sleep(_TO_GATHER)
        boards = []
        try:
            for membership in self._leagues.memberships.all():
                boards.append((membership, await self._leagues.copy_of(membership).board()))
        except OSError:
            return
        self._boards = boards
        if self._leagues.note_scores_to_beat([board for _membership, board in boards]):
            self._presenter.show_status()
        if boards and boards[0][1] is not self._ahead[0]:
            board, sections = boards[0][1], dom.clone("league")
            await tasks.sliced(draw_all(sections, board, WEEK, board.today, False))
            self._ahead = board, sections
        await self._offer()

    def drawn_ahead(self, board: LeagueBoard) -> "Element | None":
        """Today's standings and winners are drawn while nobody is waiting, so that the board opens whole."""
        return self._ahead[1] if board is self._ahead[0] else None

    async def _offer(self) -> None:
        """The first league whose round is neither played nor on the table."""
        save = self._session.save
        due = [
            (m, b) for m, b in self._boards if b.can_play(b.today) and rounds.date_of_round(m.league, save) != b.today
        ]
        self.offered = due[0][0] if due else None
        if not due:
            await self._router.call("offer-today", "", None, "")
            return
        board = due[0][1]
        company = dom.fill(dom.clone("league-company"), who=sentences.who_has_played(board))
        played = [row.member for row in board.day(board.today) if row.holes]
        company.querySelector(".faces").append(*[face(board.roster, member) for member in played[:_MOST_FACES]])
        await self._router.call("offer-today", board.today, company if played else None, "league-play")

    def menu_status(self) -> MenuStatus | None:
        if not self._boards:
            return None
        board = self._boards[0][1]
        about = _("{title}: {news}", title=board.league.title, news=sentences.who_has_played(board))
        is_quiet = not any(row.holes for row in board.day(board.today))
        return MenuStatus(about=board.league.title if is_quiet else about, is_waiting=board.can_play(board.today))
