"""The set-up screen's players: how many, how strong, and who they are."""

from golf.browser import dom
from golf.engine.seats import LEVELS, MAX_SEATS, MIN_SEATS
from golf.features.setup.seating import Seating
from golf.table.drawing.seat import portrait
from golf.text import names, players, words
from golf.widgets import dialogs, forms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element
    from golf.features.setup.screens.fields import Change

_LEVELS: list[tuple[str, str]] = [(level, words.LEVELS[level]) for level in LEVELS]


class SeatingForm:
    def __init__(self, dialog: "Element", seating: Seating, change: "Change") -> None:
        self._dialog, self._seating, self._change = dialog, seating, change
        self._rows: list[Element] = []
        self._drawn: object = None
        counts = [(str(count), str(count)) for count in range(MIN_SEATS, MAX_SEATS + 1)]
        forms.choices(dialog, "players", counts, lambda count: change(lambda: seating.set_count(int(count))))
        forms.choices(dialog, "level", _LEVELS, lambda level: change(lambda: seating.set_level(level)))

    def _add_row(self) -> None:
        number, seating, row = len(self._rows), self._seating, dom.clone("seat-row")

        def rename() -> None:
            seating.chairs[number].typed = name.value

        name = dialogs.on(row, "input", lambda: self._change(rename), "input")
        player = dialogs.on(
            row, "select", lambda: self._change(lambda: seating.set_player(number, player.value)), "change"
        )
        forms.add_options(player, [("", "Person")] + _LEVELS)
        name.value = seating.chairs[number].typed
        dom.mark(row, "data-control", f"seat-{number}")
        dom.mark(name, "aria-label", f"Name of seat {number + 1}")
        dom.mark(player, "aria-label", f"Who plays seat {number + 1}")
        self._dialog.querySelector(".seat-rows").append(row)
        self._rows.append(row)

    def refresh(self) -> None:
        dialog, seating, seats = self._dialog, self._seating, self._seating.seats()
        if seats == self._drawn:
            return
        self._drawn = seats
        forms.check(dialog, "players", len(seats))
        forms.check(dialog, "level", seating.level)
        dialog.querySelector("fieldset[name=level]").hidden = len(players.people(seats)) == len(seats)
        dom.fill(dialog.querySelector(".names"), answer=", ".join(names.short_names([seat.name for seat in seats])))
        while len(self._rows) < len(seats):
            self._add_row()
        for number, row in enumerate(self._rows):
            row.hidden = number >= len(seats)
        for number, seat in enumerate(seats):
            row, character = self._rows[number], players.character_of(seat)
            dom.mark(row.querySelector("input"), "placeholder", seating.usual_name(number))
            row.querySelector("select").value = seat.bot or ""
            dom.set_icon(row.querySelector("svg"), portrait(seat))
            dom.fill(row, style=character.says if seat.bot else "")
