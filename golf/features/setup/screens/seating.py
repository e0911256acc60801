"""The set-up screen's players: how many, how strong, and who they are."""

from golf.browser import dom
from golf.engine.seats import LEVELS, MAX_SEATS, MIN_SEATS, Seat, home_seat
from golf.features.setup.seating import Seating
from golf.table.drawing.seat import portrait
from golf.text import players, styles, words
from golf.text.faces import FACE_NAMES
from golf.text.language import _, pgettext
from golf.widgets import dialogs, forms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element
    from golf.features.setup.screens.fields import Change

_LEVELS: list[tuple[str, str]] = [(level, words.LEVELS[level]) for level in LEVELS]
_MOST_FACES = 3  # on the button that leads to the players


class SeatingForm:
    def __init__(self, dialog: "Element", seating: Seating, change: "Change") -> None:
        self._dialog, self._seating, self._change = dialog, seating, change
        self._rows: list[Element] = []
        self._drawn: object = None
        self._posing: int | None = home_seat(seating.seats())  # the seat whose choice of faces is open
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
        face = dialogs.on(row, ".own-face", lambda: self._pose(None if self._posing == number else number))
        forms.add_options(player, [("", pgettext("not a computer", "Person"))] + _LEVELS)
        name.value = seating.chairs[number].typed
        dom.mark(row, "data-control", f"seat-{number}")
        dom.mark(name, "aria-label", _("Name of player {number}", number=number + 1))
        dom.mark(player, "aria-label", _("Who is player {number}?", number=number + 1))
        dom.mark(face, "aria-label", _("Face of player {number}", number=number + 1))
        self._dialog.querySelector(".seat-rows").append(row)
        self._rows.append(row)

    def _pose(self, number: int | None) -> None:
        self._posing = number
        self.refresh()

    def _offer_faces(self, number: int) -> None:
        gallery, chair, name = (
            self._rows[number].querySelector(".gallery"),
            self._seating.chairs[number],
            f"face-{number}",
        )

        def choose(face: str) -> None:
            chair.portrait = face

        if not gallery.querySelector("input"):
            gallery.name, faces = name, ("",) + players.PORTRAITS
            options = [(face, FACE_NAMES[face]) for face in faces]
            group = forms.choices(self._rows[number], name, options, lambda face: self._change(lambda: choose(face)))
            for face, choice in zip(faces, group.querySelectorAll(".choice")):
                choice.querySelector(".label").className = "unseen"
                choice.append(_face(Seat(name="", portrait=face)))
        forms.check(gallery, name, self._seating.portrait(number))

    def refresh(self) -> None:
        dialog, seating, seats = self._dialog, self._seating, self._seating.seats()
        is_open = not dialog.querySelector("[data-page=players]").hidden
        if (seats, self._posing, is_open) == self._drawn:
            return
        self._drawn = seats, self._posing, is_open
        forms.check(dialog, "players", len(seats))
        forms.check(dialog, "level", seating.level)
        dialog.querySelector("fieldset[name=level]").hidden = len(players.people(seats)) == len(seats)
        dialog.querySelector(".faces").replaceChildren(*[_face(seat) for seat in seats[:_MOST_FACES]])
        if is_open:  # the rows wait until then, so that New game opens sooner
            self._draw_rows(seats)

    def _draw_rows(self, seats: list[Seat]) -> None:
        while len(self._rows) < len(seats):
            self._add_row()
        for number, row in enumerate(self._rows):
            row.hidden = number >= len(seats)
        for number, seat in enumerate(seats):
            row, is_posing = self._rows[number], number == self._posing and not seat.bot
            usual = Seat(name=self._seating.usual_name(number))
            dom.mark(row.querySelector("input"), "placeholder", players.shown(usual))
            row.querySelector("select").value = seat.bot or ""
            face = row.querySelector(".own-face")
            dom.set_icon(face.querySelector("svg"), portrait(seat))
            dom.mark(face, "disabled", bool(seat.bot))
            dom.mark(face, "aria-expanded", "true" if is_posing else "false")
            dom.fill(row, style=styles.of(seat)).querySelector(".gallery").hidden = not is_posing
            if is_posing:
                self._offer_faces(number)


def _face(seat: Seat) -> "Element":
    face = dom.clone("small-face")
    dom.set_icon(face, portrait(seat))
    return face
