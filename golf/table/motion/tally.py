"""Counts each hand aloud. What a beat shows stays until the hand is done, so it can be read at any pace."""

from golf.browser import dom
from golf.engine.cards import JOKER
from golf.engine.rules import Rules
from golf.engine.scoring import Line
from golf.table import timing
from golf.table.drawing.seat import SeatView
from golf.table.drawing.table import Table
from golf.table.motion.effects import SWELL, Effects
from golf.table.motion.sounds import Sounds
from golf.table.motion.tally_plan import plan
from golf.table.motion.timeline import OVERSHOOT, Timeline
from golf.text import formats, words
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element

POP = ["scale(.4)", "scale(1)"]


def _tone(points: int) -> str:
    return " negative" if points < 0 else " zero" if points == 0 else ""


class Tally:
    def __init__(self, table: Table, timeline: Timeline, sounds: Sounds, effects: Effects, rules: Rules) -> None:
        self._table, self._timeline, self._sounds, self._effects, self._rules = table, timeline, sounds, effects, rules
        self._badges: dict[int, Element] = {}

    async def count(self, sheets: list[list[Line]], quick: bool) -> None:
        timeline = self._timeline
        lines_of = {lines[0].seat: lines for lines in sheets}
        await timeline.wait(timing.TALLY_PAUSE)
        timeline.end()  # of turning the cards up
        counted: SeatView | None = None
        for beat in plan(sheets, self._rules.layout, quick):
            seat = self._table.seats[beat.seat]
            if seat is not counted:
                if counted:
                    self._leave(counted)
                counted, self._badges = seat, {}
                timeline.add_class(seat.element, "counting")
            if beat.kind == "seat":
                running = timeline.add(seat.plate, "running-total", "0")
            elif beat.line:
                if beat.kind == "card":
                    self._card(seat, beat.line)
                elif beat.kind == "match":
                    self._match(seat, beat.line)
                else:
                    self._bonus(seat, beat.line)
                running.textContent = formats.number(beat.total)
                timeline.move(running, timing.BOUNCE, "ease-out", transform=["scale(1)", "scale(1.25)", "scale(1)"])
            else:
                seat.show_lines(lines_of[beat.seat])
                self._final(seat, beat.total)
            await timeline.wait(beat.length)

    def _leave(self, seat: SeatView) -> None:
        self._timeline.drop_motions()
        seat.element.classList.remove("counting")
        for overlay in list(seat.element.querySelectorAll(".card-value-overlay, .running-total, .bonus-line")):
            overlay.remove()

    def _light(self, seat: SeatView, slots: tuple[int, ...], ms: float, classes: str) -> None:
        # Each glow goes when it has faded. Kept to the end, a table's worth of them would slow every frame.
        timeline, lasting = self._timeline, self._timeline.overlapping(ms)
        for slot in slots:
            element = seat.places[slot].element
            timeline.add_class(element, "counted")
            timeline.move(element, ms, "ease-out", 0, lasting, transform=SWELL)
            glow = timeline.add(element, classes, within=lasting)
            timeline.move(glow, ms, "ease-out", 0, lasting, opacity=[0, 1, 1, 0])

    def _card(self, seat: SeatView, line: Line) -> None:
        place = seat.places[line.slots[0]]
        self._light(seat, line.slots, timing.PAIR_GLOW, "count-glow")
        points = formats.number(line.points, signed=True)
        badge = self._timeline.add(place.element, "card-value-overlay" + _tone(line.points), points)
        self._timeline.move(badge, timing.BADGE, OVERSHOOT, transform=POP, opacity=[0, 1, 1])
        self._badges[line.slots[0]] = badge
        self._sounds.play("count")
        card = place.code or ""
        self._effects.light_rules(card, self._rules.cards.rank.get(card, ""), "jokers" if card == JOKER else "")

    def _match(self, seat: SeatView, line: Line) -> None:
        self._light(seat, line.slots, timing.TALLY_PAIR, "pair-glow")
        if line.points:
            for slot in line.slots:
                self._badges[slot].classList.add("cancelled")
        worth = formats.number(line.worth, signed=True) if line.worth else "+0"
        text = _("PAIR! {points}", points=worth) if len(line.slots) == 2 else _("TRIPLE! {points}", points=worth)
        label = self._timeline.add(
            seat.hand, "pair-cancel-overlay", text, self._timeline.overlapping(timing.PAIR_LABEL)
        )
        seat.centre_on(label, line.slots)
        rise = ["translateY(25%) scale(.7)", "none", "translateY(-15%)", "translateY(-35%)", "translateY(-80%)"]
        self._timeline.move(label, timing.PAIR_LABEL, "linear", transform=rise, opacity=[0.4, 1, 1, 1, 1, 0])
        self._sounds.play("pair")
        if line.worth:
            are_jokers = seat.places[line.slots[0]].code == JOKER
            self._effects.light_rules("negative_pairs", "joker_pair" if are_jokers else "")
        if line.slots in self._rules.layout.crossing or self._rules.layout.matches_anywhere:
            self._effects.light_rules("lines")

    def _bonus(self, seat: SeatView, line: Line) -> None:
        """Its label lies beside the running total, on whichever side has room, and so covers no card."""
        self._light(seat, line.slots, timing.TALLY_PAIR, "pair-glow")
        for earlier in list(seat.plate.querySelectorAll(".bonus-line")):
            earlier.remove()
        label = self._timeline.add(seat.plate, "bonus-line" + _tone(line.points), words.bonus_text(line, self._rules))
        label.classList.toggle("beyond", label.getBoundingClientRect().left < 0)
        self._timeline.move(label, timing.BADGE, OVERSHOOT, transform=POP, opacity=[0, 1, 1])
        self._sounds.play("bonus" if line.points < 0 else "penalty")
        self._effects.light_rules(line.reason)

    def _final(self, seat: SeatView, score: int) -> None:
        overlay = dom.fill(dom.clone("final-score"), name=seat.name, score=formats.number(score))
        overlay.classList.toggle("negative", score < 0)
        self._timeline.add(seat.hand, "final-score").append(overlay)
        self._timeline.move(overlay, timing.FINAL_POP, OVERSHOOT, transform=POP, opacity=[0, 1, 1])
        self._sounds.play("low score" if score < 0 else "score")
