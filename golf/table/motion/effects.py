"""Effects mark a moment, and play never waits for them."""

import random

from golf.browser import dom, tasks
from golf.engine.scoring import Line
from golf.table import timing
from golf.table.drawing.place import Place
from golf.table.drawing.seat import SeatView
from golf.table.drawing.table import Table
from golf.table.motion.sounds import Sounds
from golf.table.motion.timeline import EASE_OUT, Timeline

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element

CONFETTI_PIECES = 56
SWELL = ["scale(1)", "scale(1.05)", "scale(1)"]


class Effects:
    def __init__(self, table: Table, timeline: Timeline, sounds: Sounds) -> None:
        self._table, self._timeline, self._sounds = table, timeline, sounds

    def celebrate(self, seat: SeatView, lines: list[Line]) -> None:
        """New pairs glow together, to one chime."""
        timeline = self._timeline
        lasting = timeline.overlapping(timing.PAIR_DELAY + timing.PAIR_GLOW)
        chime = tasks.later(timing.PAIR_DELAY * timeline.scale, lambda: self._sounds.play("pair"))
        lasting.append(lambda: tasks.cancel(chime))
        for slot in {slot for line in lines for slot in line.slots}:
            element = seat.places[slot].element
            halo = timeline.add(element, "pair-glow", within=lasting)
            timeline.add_class(element, "celebrating", lasting)
            timeline.move(element, timing.PAIR_GLOW, "ease-out", timing.PAIR_DELAY, lasting, transform=SWELL)
            timeline.move(halo, timing.PAIR_GLOW, "ease-out", timing.PAIR_DELAY, lasting, opacity=[0, 1, 1, 0])

    def ring(self, pile: Place) -> None:
        lasting = self._timeline.overlapping(timing.RING)
        ring = self._timeline.add(pile.element, "draw-ring", within=lasting)
        growth = ["scale(1)", "scale(1.28)"]
        self._timeline.move(ring, timing.RING, "ease-out", 0, lasting, transform=growth, opacity=[1, 0.8, 0])

    def riffle(self, ms: float, spread: int) -> None:
        """The deck's top cards part and fall together again."""
        if self._timeline.still:
            return
        lasting = self._timeline.overlapping(ms)
        for number in range(4):
            card = self._timeline.add(self._table.piles.deck.element, "back riffle", within=lasting)
            side = spread * (1 if number % 2 else -1) * (1 - number / 8)
            apart = f"translate({side}%,{-abs(side) / 5}%) rotate({side / 2.5}deg)"
            self._timeline.move(
                card, ms * 0.7, "ease-in-out", ms * number / 10, lasting, transform=["none", apart, "none"]
            )

    def knock(self, seat: SeatView, word: str) -> None:
        timeline = self._timeline
        self._sounds.play("knock")
        lasting = timeline.overlapping(timing.KNOCK * 2)
        raps = ["none", "translateY(5px)", "none", "translateY(5px)", "none", "none"]
        timeline.move(seat.hand, timing.KNOCK, "linear", 0, lasting, transform=raps)
        banner = timeline.add(seat.hand, "banner", word, lasting)
        stamp = ["scale(1.8) rotate(-9deg)"] + ["scale(1) rotate(-4deg)"] * 5
        timeline.move(banner, timing.KNOCK * 2, "linear", 0, lasting, transform=stamp, opacity=[0, 1, 1, 1, 1, 0])

    def light_rules(self, *keys: str) -> None:
        """Light the chips of the house rules that set any of these keys."""
        for chip in dom.root.querySelectorAll(",".join([f'.chip[data-keys~="{key}"]' for key in keys])):
            self._timeline.add_class(chip, "lit", self._timeline.overlapping(timing.CHIP_LIT))

    def confetti(self, over: "Element") -> None:
        timeline = self._timeline
        if dom.prefers_stillness():
            return
        lasting = timeline.overlapping(timing.CONFETTI)
        rect = over.getBoundingClientRect()
        shower = timeline.add(over, "confetti", within=lasting)
        for _ in range(CONFETTI_PIECES):
            x, top = random.uniform(-0.55, 0.55) * rect.width, random.uniform(0.45, 1) * rect.height
            spin = random.uniform(-900, 900)
            path = []
            for point in range(9):
                time = point / 8
                height = top * (1 - ((time - 0.3) / (0.3 if time < 0.3 else 0.75)) ** 2)
                shift = f"translate({x * time**0.6:.0f}px,{-height:.0f}px)"
                path.append(f"{shift} rotate({spin * time:.0f}deg) rotateX({2 * spin * time:.0f}deg)")
            ms, delay = timing.CONFETTI * random.uniform(0.6, 0.85), timing.CONFETTI * random.uniform(0, 0.15)
            piece = dom.make("i", parent=shower)
            timeline.move(piece, ms, "linear", delay, lasting, transform=path, opacity=[1, 1, 1, 1, 0])

    def enter(self, selector: str) -> None:
        path = ["translateY(30%) scale(.96)", "none"]
        self._timeline.move(dom.find(selector), timing.GLIDE, EASE_OUT, transform=path, opacity=[0, 1])
