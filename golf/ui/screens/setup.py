"""New game: players, holes and level at a glance, with everything else folded away."""

from golf.browser import dom, page
from golf.engine.errors import GolfError
from golf.engine.seats import LEVELS, MAX_SEATS, MIN_SEATS
from golf.play import words
from golf.play.keeping.settings import Settings
from golf.play.players import character_of
from golf.play.session import Session
from golf.play.setup.draft import last_draft
from golf.ui import dialogs
from golf.ui.screens import forms
from golf.ui.screens.house_rules import HouseRules
from golf.ui.screens.rule_sets import RuleSets
from golf.ui.table.seat import portrait

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.browser.web import Element

_LEVELS: list[tuple[str, str]] = [(level, words.LEVELS[level]) for level in LEVELS]


class Setup:
    def __init__(self, session: Session, settings: Settings) -> None:
        self._session, self._settings = session, settings
        self._draft = draft = last_draft(session, settings)
        self._dialog = dialog = dialogs.show("setup", "New game")
        counts = [(str(count), str(count)) for count in range(MIN_SEATS, MAX_SEATS + 1)]
        forms.choices(dialog, "players", counts, lambda count: self._reseat(lambda: draft.set_players(int(count))))
        forms.choices(dialog, "level", _LEVELS, lambda level: self._reseat(lambda: draft.set_level(level)))
        self._holes = forms.add_options(dialog.querySelector("[name=holes]"), [(str(n), str(n)) for n in range(1, 19)])
        dom.listen(self._holes, "change", lambda _: self.change(lambda: draft.set_key("holes", int(self._holes.value))))
        self._house = HouseRules(dialog, draft, self.change)
        self._sets = RuleSets(dialog, draft, self.change, settings)
        dialogs.on(dialog, "#deal", self._deal)
        self._reseat(lambda: None)

    def change(self, edit: "Callable[[], object]") -> None:
        problem = ""
        try:
            edit()
        except GolfError as error:
            problem = f"{error}."
        draft, dialog = self._draft, self._dialog
        decks, needed = draft.rules.decks, draft.rules.decks > draft.fewest_decks
        dom.fill(dialog, problem=problem, decks_note=f"This table needs {decks} decks, so it has them." * needed)
        forms.check(dialog, "players", len(draft.seats))
        forms.check(dialog, "level", draft.level)
        self._holes.value = str(draft.rules.holes)
        self._house.refresh()
        self._sets.refresh()

    def _reseat(self, edit: "Callable[[], object]") -> None:
        self.change(edit)
        rows = [self._seat_row(number) for number in range(len(self._draft.seats))]
        self._dialog.querySelector(".seat-rows").replaceChildren(*rows)

    def _seat_row(self, number: int) -> "Element":
        draft, row = self._draft, dom.clone("seat-row")
        seat, name = draft.seats[number], row.querySelector("input")
        player = forms.add_options(row.querySelector("select"), [("", "Person")] + _LEVELS)
        dom.mark(name, "aria-label", f"Name of seat {number + 1}")
        dom.mark(player, "aria-label", f"Who plays seat {number + 1}")

        def describe() -> None:
            seat = draft.seats[number]
            dom.set_icon(row.querySelector("svg"), portrait(seat))
            dom.fill(row, style=character_of(seat).says if seat.bot else "")

        def on_name() -> None:
            draft.rename(number, name.value)
            describe()

        def on_player() -> None:
            self.change(lambda: draft.set_player(number, player.value))
            for field, other in zip(self._dialog.querySelectorAll(".seat-row input"), draft.seats):
                field.value = other.name
            describe()

        name.value, player.value = seat.name, seat.bot or ""
        dialogs.on(row, "input", on_name, "input")
        dialogs.on(row, "select", on_player, "change")
        describe()
        return row

    def _deal(self) -> None:
        if self._house.has_a_bad_amount():
            return
        record = self._draft.record(page.random_text())
        try:
            self._session.deal(record)
        except GolfError as error:
            dom.fill(self._dialog, problem=f"{error}.")
        else:
            dialogs.close_all()
            self._settings.setup.choose(dict(record, seed=""))
