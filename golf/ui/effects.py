"""Flourishes: they mark a moment, and play never waits for them."""

import random

from golf.browser import dom, tasks
from golf.engine.scoring import Line
from golf.ui import timing
from golf.ui.place import Place
from golf.ui.seat import SeatView
from golf.ui.sounds import Sounds
from golf.ui.stage import EASE_OUT, Stage
from golf.ui.table import Table

CONFETTI_PIECES = 56
CHIP_LIT = 1400
SWELL = ["scale(1)", "scale(1.05)", "scale(1)"]


class Effects:
    def __init__(self, table: Table, stage: Stage, sounds: Sounds) -> None:
        self._table, self._stage, self._sounds = table, stage, sounds

    def celebrate(self, seat: SeatView, lines: list[Line]) -> None:
        """New pairs glow together, to one chime."""
        stage = self._stage
        lasting = stage.flourish(timing.PAIR_DELAY + timing.PAIR_GLOW)
        chime = tasks.later(timing.PAIR_DELAY * stage.scale, lambda: self._sounds.play("pair"))
        lasting.append(lambda: tasks.cancel(chime))
        for slot in {slot for line in lines for slot in line.slots}:
            element = seat.places[slot].element
            halo = stage.add(element, "pair-glow", within=lasting)
            stage.dress(element, "celebrating", lasting)
            stage.move(element, timing.PAIR_GLOW, "ease-out", timing.PAIR_DELAY, lasting, transform=SWELL)
            stage.move(halo, timing.PAIR_GLOW, "ease-out", timing.PAIR_DELAY, lasting, opacity=[0, 1, 1, 0])

    def ring(self, pile: Place) -> None:
        lasting = self._stage.flourish(timing.RING)
        ring = self._stage.add(pile.element, "draw-ring", within=lasting)
        growth = ["scale(1)", "scale(1.28)"]
        self._stage.move(ring, timing.RING, "ease-out", 0, lasting, transform=growth, opacity=[1, 0.8, 0])

    def riffle(self, ms: float, spread: int) -> None:
        """The deck's top cards part and fall together again."""
        if self._stage.still:
            return
        lasting = self._stage.flourish(ms)
        for number in range(4):
            card = self._stage.add(self._table.piles.deck.element, "back riffle", within=lasting)
            side = spread * (1 if number % 2 else -1) * (1 - number / 8)
            apart = f"translate({side}%,{-abs(side) / 5}%) rotate({side / 2.5}deg)"
            self._stage.move(
                card, ms * 0.7, "ease-in-out", ms * number / 10, lasting, transform=["none", apart, "none"]
            )

    def knock(self, seat: SeatView, word: str) -> None:
        stage = self._stage
        self._sounds.play("knock")
        lasting = stage.flourish(timing.KNOCK * 2)
        raps = ["none", "translateY(5px)", "none", "translateY(5px)", "none", "none"]
        stage.move(seat.hand, timing.KNOCK, "linear", 0, lasting, transform=raps)
        banner = stage.add(seat.hand, "banner", word, lasting)
        stamp = ["scale(1.8) rotate(-9deg)"] + ["scale(1) rotate(-4deg)"] * 5
        stage.move(banner, timing.KNOCK * 2, "linear", 0, lasting, transform=stamp, opacity=[0, 1, 1, 1, 1, 0])

    def light_rules(self, *keys: str) -> None:
        """Light the chips of the house rules that set any of these keys."""
        for key in keys:
            for chip in dom.root.querySelectorAll(f'.chip[data-keys~="{key}"]'):
                self._stage.dress(chip, "lit", self._stage.flourish(CHIP_LIT))

    def confetti(self) -> None:
        stage, table = self._stage, self._table.element
        if stage.still:
            return
        lasting = stage.flourish(timing.CONFETTI)
        rect = table.getBoundingClientRect()
        shower = stage.add(table, "confetti", within=lasting)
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
            stage.move(piece, ms, "linear", delay, lasting, transform=path, opacity=[1, 1, 1, 1, 0])

    def enter(self, selector: str) -> None:
        path = ["translateY(30%) scale(.96)", "none"]
        self._stage.move(dom.find(selector), timing.GLIDE, EASE_OUT, transform=path, opacity=[0, 1])
