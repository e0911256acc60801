"""Opens the screens, which arrive after the first deal, and hands each what it needs."""

from golf.browser import page, tasks
from golf.browser.persistence import Persistence
from golf.play.keeping.saves import Save
from golf.play.session import Session
from golf.play.streak import Streak
from golf.ui import dialogs
from golf.ui.downloads import Downloads
from golf.ui.live_links import LiveLinks, is_invitation
from golf.ui.live_opener import LiveOpener
from golf.ui.motion.animator import Animator
from golf.ui.notes import note, withdraw
from golf.ui.preferences import Preferences
from golf.ui.presenter import Presenter
from golf.ui.table.table import Table
from golf.ui.table.tips import Tips

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable
    from typing import Any

    from golf.ui.screens.scorepad import Scorepad

NOTHING_YET, NOTHING_YET_MS = "There is nothing to look back on until a hole is finished.", 8000


class Opener:
    def __init__(
        self,
        session: Session,
        presenter: Presenter,
        table: Table,
        tips: Tips,
        preferences: Preferences,
        downloads: Downloads,
        animator: Animator,
        live_links: LiveLinks,
    ) -> None:
        self._session, self._presenter, self._table, self._tips = session, presenter, table, tips
        self._timeline, self._preferences, self._downloads = animator.timeline, preferences, downloads
        self._settings, self.persistence = preferences.settings, Persistence()
        self._animator = animator
        self.streak = Streak(self._settings)
        self._scorepad: Scorepad | None = None
        self.live = LiveOpener(session, presenter, table, self._settings, downloads, live_links)
        session.go_on_tour = lambda: tasks.spawn(self._next_match(session.save))
        # By the `data-screen` of the buttons that open them.
        self.by_button: dict[str, Callable[[], Awaitable[None]]] = {
            "menu": self.menu,
            "setup": self.setup,
            "help": self.help,
            "scores": self.scores,
            "log": self.log,
            "hint": self.hint,
            "practice": self.practice,
            "embed": self.embed,
            "history": self.history,
            "scorepad": self.scorepad,
            "daily": self.daily,
            "tour": self.tour,
            "handicap": self.handicap,
            "safekeeping": self.safekeeping,
            "invite": self.live.invite_as_last_set_up,
            "company": self.live.company,
            "replay": lambda: self._with_shown_game(self.replay),
            "review": lambda: self._with_shown_game(self.review),
            "share": lambda: self._with_shown_game(self.share),
        }

    async def _has_screens(self) -> bool:
        return await self._downloads.ask_for_screens()

    async def _with_shown_game(self, show: "Callable[[Save], Awaitable[None]]") -> None:
        await self._session.until_filed()
        if self._session.shown:
            await show(self._session.shown)
        else:
            dialogs.close_all()
            note(NOTHING_YET)
            tasks.later(NOTHING_YET_MS, lambda: withdraw(NOTHING_YET))

    async def menu(self) -> None:
        tasks.spawn(self.live.links.hide_if_absent())
        if await self._has_screens():
            from golf.ui.screens import menu

            menu.show(self._preferences, self._session.address.title)

    async def setup(self) -> None:
        tasks.spawn(self.live.links.hide_if_absent())
        if not await self._has_screens():
            return
        if self._session.address.is_locked:
            from golf.ui.screens import locked_setup

            locked_setup.show(self._session, lambda record: tasks.spawn(self.live.invite(record)))
        else:
            from golf.ui.screens.setup import Setup

            Setup(self._session, self._settings, lambda record: tasks.spawn(self.live.invite(record)))

    async def help(self) -> None:
        if await self._has_screens():
            from golf.ui.screens import help

            help.show(self._presenter.view.rules)

    async def scores(self) -> None:
        if await self._has_screens():
            from golf.ui.screens import scores

            self._timeline.skip()
            scores.show(self._presenter.view, self._presenter.driver.to_beat())

    async def log(self) -> None:
        if await self._has_screens():
            from golf.ui.screens import log

            log.show(self._presenter.view)

    def can_show_player(self) -> bool:
        """Not until the tally is over, whose result it would give away."""
        return self._presenter.is_at_rest or self._presenter.view.turn is not None

    async def player(self, seat: int) -> None:
        if await self._has_screens() and self.can_show_player() and seat < len(self._presenter.view.seats):
            from golf.ui.screens import player

            player.show(self._presenter.view, seat)

    async def hint(self) -> None:
        if await self._downloads.ask_for_coach():
            from golf.ui.screens import hint

            await hint.show(self._presenter, self._table, self._tips, self._session.keeper)

    async def embed(self) -> None:
        if await self._has_screens():
            from golf.ui.screens import embed

            embed.EmbedScreen(self._session.save, self._settings, self._session.address)

    async def history(self, files: "list[Any] | None" = None) -> None:
        """After importing any files."""
        if await self._has_screens():
            from golf.ui.screens.history import GameScreens, HistoryScreen

            screens = GameScreens(
                replay=self.replay,
                review=self.review,
                share=self.share,
                daily=self.daily,
                scorepad=self.scorepad,
                come_back=self.live.come_back,
            )
            history = HistoryScreen(self._session, self._preferences, self.streak, self._downloads.weights, screens)
            await history.show(files or [])

    async def scorepad(self, pad_id: str = "") -> None:
        if await self._has_screens():
            from golf.ui.screens.scorepad import Scorepad

            self._scorepad = self._scorepad or Scorepad(self._session, self._settings, self._animator)
            await self._scorepad.show(pad_id)

    async def handicap(self) -> None:
        if await self._downloads.ask_for_coach():
            from golf.ui.screens import handicap

            handicap.show(self._session)

    async def tour(self) -> None:
        if await self._has_screens():
            from golf.ui.screens import tour

            await tour.show(self._session, self._settings)

    async def _next_match(self, won: Save) -> None:
        if await self._has_screens() and won is self._session.save:
            from golf.ui.screens import tour

            if not tour.go_on(self._session):
                await self.tour()

    async def safekeeping(self) -> None:
        if await self._has_screens():
            from golf.ui.screens import safekeeping

            safekeeping.show(self._session, self._settings, self.persistence)

    async def daily(self, date: str = "", has_just_ended: bool = False) -> None:
        """The result of a date's round, or else today's."""
        if await self._has_screens():
            from golf.ui.screens.daily import DailyScreen

            celebrate = self._animator.celebrate_win if has_just_ended else None
            DailyScreen(self._session, self.streak, self._downloads.weights, date, celebrate)

    async def play_today(self) -> None:
        if await self._has_screens():
            from golf.ui.screens import daily

            await daily.play(self._session, self.streak)

    async def replay(self, save: Save, forget_link: "Callable[[], None] | None" = None) -> None:
        if await self._has_screens():
            from golf.ui.screens.replay import ReplayPanel

            ReplayPanel(save, self._session, self._timeline, self._downloads.weights, forget_link)

    async def review(self, save: Save) -> None:
        if await self._downloads.ask_for_coach():
            from golf.ui.screens.review import ReviewScreen

            ReviewScreen(save, self._session, self._table).show()

    async def practice(self) -> None:
        if await self._downloads.ask_for_coach():
            from golf.ui.screens.practice import Practice

            Practice(self._session, self._table, self._presenter.view.rules).offer_habits()

    async def share(self, save: Save) -> None:
        if await self._has_screens():
            from golf.ui.screens import share

            share.show(save, self.replay, self.daily)

    async def file_text(self, name: str, blob: object) -> None:
        if await self._has_screens():
            from golf.ui.screens import file_text

            await file_text.show(name, blob)

    async def link(self) -> None:
        """Whatever the address's fragment asks for."""
        if is_invitation(page.fragment()):
            await self.live.follow(page.fragment())
        elif page.fragment():
            await self._downloads.until_links_can_open()
            from golf.ui.screens import link

            await link.follow(self._session, self.replay, self.daily)
