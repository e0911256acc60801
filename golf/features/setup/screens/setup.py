"""New game: which game, who plays, and the family's own rules."""

from golf.browser import dom, guard, page
from golf.engine.errors import GolfError
from golf.features.setup import obstacles
from golf.features.setup.draft import Draft, last_draft, remember
from golf.features.setup.obstacles import Obstacle
from golf.features.setup.screens.house_rules import HouseRules
from golf.features.setup.screens.length import LengthForm
from golf.features.setup.screens.pages import PLAYERS, RULES, Pages
from golf.features.setup.screens.rule_sets import FootNote, RuleSets
from golf.features.setup.screens.seating import SeatingForm
from golf.session.options import Options
from golf.session.session import Session
from golf.store.settings import Settings
from golf.text import errors
from golf.text.language import _
from golf.widgets import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.engine.rules import Json

_undealt: list[Draft] = []  # the one that was edited and not dealt, so that closing the screen loses nothing


class Setup:
    """Each part edits the draft through `_change`, after which all are drawn from it."""

    def __init__(
        self, session: Session, settings: Settings, address: Options, invite: "Callable[[Json], object]"
    ) -> None:
        self._session, self._settings, self._address, self._invite = session, settings, address, invite
        self._draft = draft = _undealt[0] if _undealt else last_draft(session.save, settings, address)
        self._dialog = dialog = dom.fill(dialogs.show("setup", _("New game")), if_replaced=session.if_replaced())
        self._offered: Callable[[], object] | None = None
        self._seating = SeatingForm(dialog, draft.seating, self._change)
        self._length, self._pages = LengthForm(dialog, draft, self._change), Pages(dialog, self._on_turned)
        self._house = HouseRules(dialog, draft, self._change)
        self._sets = RuleSets(dialog, draft, self._change, settings, self._house.drop_typing, self._is_ready)
        dialogs.on(dialog, ".offer", self._accept_offer)
        dialogs.on(dialog, "#deal", lambda: self._start(session.deal))
        dialogs.on(dialog, ".invite", lambda: self._start(invite))
        self._draw(None)
        if _undealt and not self._obstacle():
            self._say(_("This is as you left it."), _("Start again"), self._start_again)

    def _on_turned(self, name: str) -> None:
        self._seating.refresh()
        if name == RULES:
            self._house.show()

    def _start_again(self) -> None:
        _undealt.clear()
        Setup(self._session, self._settings, self._address, self._invite)

    def _change(self, edit: "Callable[[], object]") -> None:
        """An edit may return `FootNote`, or raise a GolfError, for the foot to tell of."""
        try:
            news = edit()
        except GolfError as error:
            self._say(errors.say(error), is_problem=True)
            return
        if self._dialog.open:
            _undealt[:] = [self._draft]
            self._draw(news)

    def _draw(self, news: object) -> None:
        for part in (self._seating, self._length, self._house, self._sets):
            part.refresh()
        obstacle = self._obstacle()
        if isinstance(news, FootNote):
            self._say(news.says, _("Undo") if news.undo else "", news.undo)
        elif obstacle:
            self._explain(obstacle)
        else:
            self._say("")

    def _obstacle(self) -> Obstacle | None:
        return self._house.mistyped() or obstacles.in_game(self._draft)

    def _explain(self, obstacle: Obstacle) -> None:
        self._say(obstacle.says, obstacle.offer, lambda: obstacle.mend(self._draft), is_problem=True)

    def _say(
        self, text: str, offer: str = "", act: "Callable[[], object] | None" = None, is_problem: bool = False
    ) -> None:
        message = dom.fill(self._dialog.querySelector(".message"), says=text, offer=offer)
        message.classList.toggle("problem", is_problem)
        message.querySelector(".offer").hidden = not offer
        self._offered = act if offer else None

    def _accept_offer(self) -> None:
        if self._offered:
            self._change(self._offered)
            if self._dialog.open and self._dialog.querySelector(".offer").hidden:
                dom.focus(self._dialog.querySelector(".body"))

    def _is_ready(self, for_rules_alone: bool = False) -> bool:
        """If not, the foot says why, and the control that is in the way has the focus."""
        obstacle = self._house.mistyped() or (obstacles.in_rules if for_rules_alone else obstacles.in_game)(self._draft)
        if obstacle:
            self._explain(obstacle)
            self._pages.show(PLAYERS if obstacle.control.startswith("seat-") else RULES)
            self._house.open_at(obstacle.control)
            control = self._dialog.querySelector(f'[data-control="{obstacle.control}"]')
            fold = control.closest("details")
            if fold:
                dom.mark(fold, "open", True)
            guard.call_on(control, "scrollIntoView", {"block": "center"})
            dom.focus(control.querySelector(":checked:not(option, .gallery *)") or control.querySelector("input"))
        return not obstacle

    def _start(self, begin: "Callable[[Json], object]") -> None:
        """What a button in the foot does: `begin` is given the new game's record."""
        if not self._is_ready():
            return
        try:
            record = self._draft.record(page.random_text())
            remember(self._draft, self._settings)  # first, since the game takes the player's portrait from there
            begin(record)
        except GolfError as error:
            self._say(errors.say(error), is_problem=True)
        else:
            self._dialog.close()
            self._dialog.remove()
            _undealt.clear()
