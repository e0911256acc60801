"""The scorepad's dialog: which pad is open, and which of its panes is on show."""

from golf.browser import dom, guard
from golf.browser.attention import Attention
from golf.engine.fields import Fields
from golf.engine.rules import Rules
from golf.features.results.screens.ceremony import Ceremony
from golf.features.scorepad import SCOREPAD, terms
from golf.features.scorepad.editor import PadEditor
from golf.features.scorepad.pad import Pad, blank
from golf.features.scorepad.screens.card import CardPane
from golf.features.scorepad.screens.hole import HolePane
from golf.features.scorepad.screens.setup import Answers, SetupPane
from golf.session.session import Session
from golf.shell.storage_warnings import remedy
from golf.store.branching import BranchingStore
from golf.store.keeper import Keeper
from golf.store.settings import Settings
from golf.table.motion.animator import Animator
from golf.table.motion.timeline import Timeline
from golf.text.language import _
from golf.widgets import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.browser.web import Element
    from golf.device import Device
    from golf.store.stores import Store

UNSAVED = _("This browser’s storage is blocked or full, so these scores are not saved. Export them from History.")
UNREADABLE = _("Golf could not read your scorepad. Nothing was deleted.")


class _Unsent(Fields):
    """Set-up, as it stood when the dialog was closed."""

    pad: Pad | None
    is_change: bool
    answers: Answers

    def is_about(self, pad: Pad | None) -> bool:
        if not pad or not self.pad:
            return pad is self.pad
        return (pad.id, pad.names) == (self.pad.id, self.pad.names) and pad.has_table_of(self.pad)


class TableSide:
    """What a scorepad borrows from Golf's own table."""

    def __init__(
        self,
        session: Session,
        settings: Settings,
        animator: Animator,
        timeline: Timeline,
        site_title: str,
        on_end: "Callable[[], object]",
    ) -> None:
        self.site_title, self._on_end = site_title, on_end
        self._session, self._settings, self._animator, self._timeline = session, settings, animator, timeline

    def rules_on_offer(self, pad: Pad | None) -> tuple[list[terms.RulesOnOffer], int]:
        save = self._session.save
        return terms.choices(self._settings, save.view().rules, save.rules_name, pad)

    def celebrate(self, ending: "Element", behind: "Element") -> None:
        Ceremony(self._timeline, ending).hold(ending, is_win=True)
        self._animator.celebrate_win(behind)
        self._on_end()


class Scorepad:
    """One serves the page for as long as it is open."""

    def __init__(
        self, store: "BranchingStore[Pad]", keeper: Keeper, tab: "Store", device: "Device", table: TableSide
    ) -> None:
        self._store, self._keeper, self._tab, self._device, self._table = store, keeper, tab, device, table
        self._last_id = ""
        self._unsent: _Unsent | None = None
        self._screen: _Screen | None = None
        self._attention, self._is_in_play = Attention(), False
        dom.listen_to_window("visibilitychange", lambda _event: self._keep_awake(self._is_in_play))
        for name in ("storage", "focus"):
            dom.listen_to_window(name, lambda _event: self._screen.catch_up() if self._screen else None)

    async def show(self, pad_id: str = "") -> None:
        """That pad, or else the one last used."""
        unsent = None if pad_id else self._unsent
        wanted, pad, problem = pad_id or self._last_id or next(iter(self._store.in_use()), ""), None, ""
        await self._store.file_everything()
        try:
            pad = await self._store.fetch(wanted, as_in_use=not pad_id) if wanted else None
        except OSError:
            problem = " ".join([UNREADABLE, remedy(self._keeper)])
        dialog = dom.fill(dialogs.show("scorepad", _("Scorepad")), unsaved=problem)
        screen = _Screen(dialog, self._store, self._device, self._table, self._remember)
        self._screen = screen
        dom.listen(dialog, "close", lambda _event: self._on_close(screen))
        if pad:
            screen.sit_down(pad)
        if unsent and unsent.is_about(pad):
            screen.set_up(pad, unsent.is_change).put_back(unsent.answers)
        elif not pad:
            screen.set_up(None)

    def _remember(self, pad: Pad) -> None:
        self._last_id = pad.id
        self._tab.set(SCOREPAD, pad.id)
        self._keep_awake(not pad.over)

    def _keep_awake(self, is_in_play: bool) -> None:
        """Minutes pass between holes, with nobody touching the screen."""
        self._is_in_play = is_in_play
        self._device.spawn(self._attention.keep_awake(is_in_play))

    def _on_close(self, screen: "_Screen") -> None:
        if self._screen is screen:
            self._screen, self._unsent = None, screen.unsent()
            self._tab.remove(SCOREPAD)
            self._keep_awake(False)
        self._device.spawn(self._store.file_everything())


class _Screen:
    _editor: PadEditor

    def __init__(
        self,
        dialog: "Element",
        store: "BranchingStore[Pad]",
        device: "Device",
        table: TableSide,
        remember: "Callable[[Pad], None]",
    ) -> None:
        self._dialog, self._store, self._device, self._table, self._remember = dialog, store, device, table, remember
        self._under, self._pane = dialog.querySelector(".pad-under"), dialog.querySelector(".pad-pane")
        self._card: CardPane | None = None  # there is none during set-up
        self._hole: HolePane | None = None
        self._setup: tuple[SetupPane, Pad | None, bool] | None = None
        self._winners: list[int] = []  # as last shown

    def sit_down(self, pad: Pad) -> None:
        self._editor = PadEditor(pad, self._store, self._device, self._on_saving)
        self._winners = pad.winners()
        self._remember(pad)
        self._show_card()

    def set_up(self, pad: Pad | None, is_change: bool = False) -> SetupPane:
        """Change a pad's names and rules, or start another from them."""

        def start(names: list[str], rules: Rules, rules_name: str, gone: list[int]) -> None:
            if not is_change:
                device = self._device
                self.sit_down(
                    blank(device.random_text(), device.timestamp(), [name for name in names if name], rules, rules_name)
                )
            self._editor.set_terms(names, rules, rules_name, gone)
            self._show_card()

        self._under.replaceChildren()
        self._card = self._hole = None
        choices = self._table.rules_on_offer(pad)
        pane = SetupPane(self._pane, choices, pad, is_change, start, self._show_card if pad else self._close)
        self._setup = (pane, pad, is_change)
        return pane

    def unsent(self) -> _Unsent | None:
        if not self._setup or not self._setup[0].is_edited:
            return None
        pane, pad, is_change = self._setup
        return _Unsent(pad=pad, is_change=is_change, answers=pane.answers())

    def _close(self) -> None:
        self._setup = None
        self._dialog.close()

    def catch_up(self) -> None:
        if not self._card:
            return
        before = self._editor.pad
        if self._editor.catch_up():
            pad = self._editor.pad
            self._remember(pad)
            if self._hole and (pad.names, pad.rules) == (before.names, before.rules) and pad.has_table_of(before):
                self._hole.refresh()
                self._card.draw()
            else:
                self._show_card()

    def _on_saving(self, is_saved: bool) -> None:
        dom.fill(self._dialog, unsaved="" if is_saved else UNSAVED)
        if self._dialog.open:
            self._remember(self._editor.pad)

    def _show_card(self) -> None:
        self._pane.replaceChildren()
        self._hole = self._setup = None
        if not self._card:
            self._card = CardPane(
                self._editor,
                self._table.site_title,
                self._open_hole,
                lambda change: self.set_up(self._editor.pad, change),
            )
            self._under.append(self._card.element)
        self._card.draw()
        dom.focus(self._under.querySelector(".carry-on"))
        before, self._winners = self._winners, self._editor.pad.winners()
        if self._winners and self._winners != before:
            guard.call_on(self._under.querySelector(".pad-scroll"), "scrollTo", 0, 0)
            self._table.celebrate(self._under, self._dialog.querySelector(".scorepad"))

    def _open_hole(self, number: int, seat: int | None = None) -> None:
        if self._hole and self._card and self._under.checkVisibility():
            self._card.draw()
        self._hole = HolePane(self._pane, self._editor, number, seat, self._open_hole, self._leave_hole)

    def _leave_hole(self) -> None:
        self._editor.file()
        self._show_card()
