"""One seat at the table: its name plate, its hand and the marks on its pairs."""

from golf.browser import dom
from golf.engine.rules import Rules
from golf.engine.scoring import Line, total
from golf.engine.seats import Seat
from golf.play import words
from golf.play.players import character_of
from golf.ui.table.place import Place

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal, TypeAlias

    from golf.browser.web import Element

    Tag: TypeAlias = Literal["", "out", "last-turn", "winner"]

TAGS = {"": "", "out": "Out", "last-turn": "Last turn", "winner": "Winner"}


def portrait(seat: Seat) -> str:
    return "portrait-" + ((character_of(seat).id or "sorrel") if seat.bot else "person")


class SeatView:
    def __init__(self, number: int, seat: Seat, rules: Rules) -> None:
        self.number, self.name, self.is_person = number, seat.name, not seat.bot
        self._rules = rules
        self.element = element = dom.fill(dom.clone("seat"), name=seat.name)
        self.plate, self.hand = element.querySelector(".plate"), element.querySelector(".hand")
        self.chip = element.querySelector(".dealer")
        self._points, self._total = element.querySelector(".points"), element.querySelector(".total")
        self._tag, self._marks = element.querySelector(".tag"), element.querySelector(".marks")
        dom.mark(element, "data-seat", number)
        dom.mark(element, "data-person", self.is_person)
        dom.mark(element, "aria-label", seat.name)
        dom.set_icon(element.querySelector(".portrait"), portrait(seat))
        if seat.bot:
            style = character_of(seat).says
            dom.mark(self.plate, "title", f"{seat.name} ({seat.bot}) {style}".strip())
        self.places = [self._place(slot) for slot in range(rules.layout.size)]
        self._shown: object = None

    def _place(self, slot: int) -> Place:
        element = dom.clone("place")
        dom.mark(element, "data-slot", slot)
        # Tab passes over the computers' cards; the arrow keys reach them.
        element.tabIndex = 0 if self.is_person else -1
        self.hand.append(element)
        place = Place(element, self._rules.layout.place(slot))
        place.describe("face down")
        return place

    def show_card(self, slot: int, card: str | None) -> None:
        self.places[slot].show(card, self._rules.points[card] if card else 0)

    def show_lines(self, lines: list[Line]) -> None:
        """The points that the hand shows, and a lasting mark on each match."""
        matches = [line for line in lines if line.reason == "match"]
        shown = (total(lines), [(line.slots, line.worth) for line in matches], [place.code for place in self.places])
        if shown == self._shown:
            return
        self._shown = shown
        self._points.textContent = words.number(total(lines))
        self._marks.replaceChildren()
        for line in matches:
            for step in range(len(line.slots) - 1):
                tie = dom.make("span", "pair-mark", "" if step else words.number(line.worth), self._marks)
                self.centre_on(tie, line.slots[step : step + 2])
        for slot, place in enumerate(self.places):
            paired = any(slot in line.slots for line in matches)
            dom.mark(place.element, "data-paired", paired)
            place.describe("face down", "paired" if paired else "")

    def centre_on(self, element: "Element", slots: tuple[int, ...]) -> None:
        """Put a child of the hand midway between these slots."""
        rows, columns = zip(*[self._rules.layout.position(slot) for slot in slots])
        dom.set_variables(element, x=sum(columns) / len(slots), y=sum(rows) / len(slots))

    def show_standing(self, points: int | None) -> None:
        self._total.textContent = "" if points is None else f"total {words.number(points)}"

    def show_tag(self, tag: "Tag") -> None:
        self._tag.textContent = TAGS[tag]
        dom.mark(self.element, "data-tag", tag or None)
