"""One seat at the table: its name plate, its hand and the marks on its pairs."""

from golf.browser import dom
from golf.engine.cards import GONE
from golf.engine.rules import Rules
from golf.engine.scoring import Line, total
from golf.engine.seats import Seat
from golf.table.drawing.name_label import write_name
from golf.table.drawing.place import Place
from golf.text import formats, words
from golf.text.language import _, pgettext
from golf.text.players import PORTRAITS, character_of, full_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal, TypeAlias

    from golf.browser.web import Element

    Tag: TypeAlias = Literal["", "out", "last-turn", "winner"]

# Translators: each of these is a small label on a player's name plate, so keep it short.
_PRESENCE = {
    "": "",
    "here": pgettext("player", "here"),
    "away": pgettext("player", "away"),
    "stand-in": pgettext("player", "computer"),
    "ready": pgettext("player", "ready"),
}
_SOURCES = {"": "", "deck": _("drew from deck"), "discard": _("took discard")}
_TAGS = {"": "", "out": pgettext("player", "Out"), "last-turn": _("Last turn"), "winner": _("Winner")}


def portrait(seat: Seat) -> str:
    """A symbol's id. A chosen face arrives with the screens, and shows by itself when it does."""
    if seat.bot:
        return "portrait-" + (character_of(seat).id or "sorrel")
    return "portrait-person" + ("-" + seat.portrait if seat.portrait in PORTRAITS else "")


class SeatView:
    def __init__(self, number: int, seats: list[Seat], rules: Rules) -> None:
        seat, names = seats[number], full_names(seats)
        self.number, self.name, self.is_person = number, names[number], not seat.bot
        self._rules = rules
        self.element = element = dom.clone("seat")
        write_name(element.querySelector(".name"), names, number)
        self.plate, self.hand = element.querySelector(".plate"), element.querySelector(".hand")
        self.chip = element.querySelector(".dealer")
        self._points, self._total = element.querySelector(".points"), element.querySelector(".total")
        self._tag, self._marks = element.querySelector(".tag"), element.querySelector(".marks")
        dom.mark(element, "data-seat", number)
        dom.mark(element, "data-person", self.is_person)
        dom.mark(element, "aria-label", self.name)
        dom.set_icon(element.querySelector(".portrait"), portrait(seat))
        self.places = [self._place(slot) for slot in range(rules.layout.size)]
        self._lying: list[tuple[str | None, bool, bool]] = [
            (None, True, False)
        ] * rules.layout.size  # as `show_card` has it
        self._peeked: dict[int, str | None] = {}
        self._presence = self._source = ""
        self._paired: dict[int, int] = {}  # by slot, what its match counts
        self._shown: object = None
        self._workings: object = ([], 0, False, 0)

    def _place(self, slot: int) -> Place:
        element = dom.clone("place")
        dom.mark(element, "data-slot", slot)
        # Tab passes over the computers' cards; the arrow keys reach them.
        element.tabIndex = 0 if self.is_person else -1
        self.hand.append(element)
        place = Place(element, words.place(self._rules.layout, slot))
        place.describe(_("face down"))
        return place

    def show_card(self, slot: int, card: str | None, face_down: bool = False, seen: bool = False) -> None:
        """`face_down` with a card shows it to a viewer who knows it. `seen` says that its owner knows it."""
        lying = (card, face_down or not card, seen)
        if lying != self._lying[slot]:
            self._lying[slot] = lying
            self._draw(slot)

    def peek(self, slot: int, card: str | None) -> None:
        """Show a face-down card, whatever is rendered meanwhile, until this is called with None."""
        self._peeked[slot] = card
        self._draw(slot)

    def _draw(self, slot: int) -> None:
        place, (card, face_down, seen), peeked = self.places[slot], self._lying[slot], self._peeked.get(slot)
        is_gone, is_paired = card == GONE, slot in self._paired
        card = None if is_gone else peeked or card
        place.show(card, self._rules.points[card] if card else 0, self._paired.get(slot))
        place.flag("gone", is_gone)
        place.flag("face-down", face_down and bool(card))
        place.flag("seen", seen)
        place.flag("peeking", bool(peeked))
        place.flag("paired", is_paired)
        notes = [
            _("face down") if face_down and card else "",
            # Translators: of a face-down card that its owner has looked at.
            _("seen") if seen and not card else "",
            _("paired") if is_paired else "",
        ]
        place.describe(_("cleared away") if is_gone else _("face down"), *notes)

    def show_lines(self, lines: list[Line], game_total: int | None = None) -> None:
        """The hand's points, and a lasting mark on each match. At a game's end the plate has `game_total`."""
        matches = [line for line in lines if line.reason == "match"]
        points = "?" if not lines and self._rules.has_private_cards else formats.number(total(lines))
        points = points if game_total is None else formats.number(game_total)
        if (points, matches) == self._shown:
            return
        self._shown, self._points.textContent = (points, matches), points
        self._marks.replaceChildren()
        for line in matches:
            self._mark(line)
        was_paired, self._paired = self._paired, {slot: line.worth for line in matches for slot in line.slots}
        for slot in list(was_paired) + list(self._paired):
            self._draw(slot)

    def show_workings(self, lines: list[Line], is_scored: bool, last_hole: int) -> bool:
        """Under a scored hand, what its cards do not explain. Returns whether there is any such thing."""
        bonuses = [line for line in lines if line.is_bonus]
        shown = (bonuses, total(lines) if bonuses or last_hole else 0, is_scored, last_hole)
        if shown != self._workings:
            self._workings = shown
            parts = [self._bonus_button(line) for line in bonuses if is_scored]
            if parts:
                cards = _("Cards {points}", points=formats.number(total(lines) - total(bonuses)))
                parts.insert(0, dom.make("span", "cards", cards))
            if last_hole:
                score = _("Hole {hole}: {points}", hole=last_hole, points=formats.number(total(lines)))
                parts.append(dom.make("span", "hole-score", score))
            self.element.querySelector(".score-lines").replaceChildren(*parts)
            meaning = _("Total") if last_hole else _("Points showing")
            dom.fill(self.plate, unseen=meaning)
            dom.mark(self._points, "title", meaning)
            dom.mark(self._points, "data-bonus", bool(bonuses))
        return bool(last_hole or (is_scored and bonuses))

    def _bonus_button(self, line: Line) -> "Element":
        button = dom.clone("bonus")
        button.classList.add("under" if line.points < 0 else "over")
        name, points = words.bonus_name(line, self._rules), formats.number(line.points, signed=True)
        return dom.fill(button, bonus_name=name, bonus_points=points)

    def clear_marks(self) -> None:
        self._shown = None
        self._marks.replaceChildren()

    def _mark(self, match: Line) -> None:
        """A tie between each two cards of a match. Cards that lie apart get a mark each."""
        slots, worth = match.slots, formats.number(match.worth)
        if slots in self._rules.layout.lines or self._rules.layout.are_neighbours(*slots):
            for step in range(len(slots) - 1):
                self.centre_on(
                    dom.make("span", "pair-mark", "" if step else worth, self._marks), slots[step : step + 2]
                )
        else:
            for slot in slots:
                self.centre_on(dom.make("span", "pair-mark apart", _("pair"), self._marks), (slot,))

    def centre_on(self, element: "Element", slots: tuple[int, ...]) -> None:
        """Put a child of the hand midway between these slots."""
        rows, columns = zip(*[self._rules.layout.position(slot) for slot in slots])
        dom.set_variables(element, x=sum(columns) / len(slots), y=sum(rows) / len(slots))

    def show_presence(self, presence: str) -> None:
        if presence != self._presence:
            self._presence = presence
            dom.mark(dom.fill(self.element, presence=_PRESENCE[presence]), "data-presence", presence or None)

    def show_source(self, pile: str) -> None:
        if pile != self._source:
            self._source = pile
            dom.fill(self.element, source=_SOURCES[pile])

    def show_standing(self, points: int | None) -> None:
        self._total.textContent = "" if points is None else _("total {points}", points=formats.number(points))

    def show_tag(self, tag: "Tag") -> None:
        self._tag.textContent = _TAGS[tag]
        dom.mark(self.element, "data-tag", tag or None)
