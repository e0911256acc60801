"""New game: players, holes and level at a glance, with everything else folded away."""

from golf.bots.cast import by_id, id_for_name
from golf.browser import dom, page
from golf.engine import Game, GolfError
from golf.engine.seats import LEVELS, MAX_SEATS, MIN_SEATS
from golf.play import words
from golf.play.draft import Draft
from golf.ui import dialogs
from golf.ui.app import App
from golf.ui.screens import forms
from golf.ui.screens.house_rules import HouseRules
from golf.ui.screens.rule_sets import RuleSets
from golf.ui.seat import portrait

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.browser.web import Element

_LEVELS: list[tuple[str, str]] = [(level, words.capital(level)) for level in LEVELS]


async def show(app: App) -> None:
    Setup(app)


def _last_setup(app: App) -> Game:
    """The set-up that the player last dealt, unless the address has just chosen one."""
    save = app.loop.save
    if app.options.game and app.options.describe(save.game):
        return save.game
    try:
        return Game(app.settings["setup"])
    except GolfError:
        return save.game


class Setup:
    def __init__(self, app: App) -> None:
        self._app = app
        self._draft = draft = Draft(_last_setup(app))
        self._dialog = dialog = dialogs.show("setup", "New game")
        counts = [(str(count), str(count)) for count in range(MIN_SEATS, MAX_SEATS + 1)]
        forms.choices(dialog, "players", counts, lambda count: self._reseat(lambda: draft.set_players(int(count))))
        forms.choices(dialog, "level", _LEVELS, lambda level: self._reseat(lambda: draft.set_level(level)))
        self._holes = forms.add_options(dialog.querySelector("[name=holes]"), [(str(n), str(n)) for n in range(1, 19)])
        dom.listen(self._holes, "change", lambda _: self.change(lambda: draft.set_key("holes", int(self._holes.value))))
        self._house = HouseRules(dialog, draft, self.change)
        self._sets = RuleSets(dialog, draft, self.change, app.settings)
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
            dom.set_icon(row.querySelector("svg"), portrait(seat))
            dom.fill(row, style=by_id(id_for_name(seat.name)).says if seat.bot else "")

        def on_name() -> None:
            seat.name = name.value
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
            self._app.deal(record)
        except GolfError as error:
            dom.fill(self._dialog, problem=f"{error}.")
        else:
            self._app.settings["setup"] = dict(record, seed="")
