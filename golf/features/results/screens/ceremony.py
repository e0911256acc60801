"""How an ending arrives: the places from last to first, then the winner. Nothing waits for it."""

from golf.table import timing
from golf.table.motion.timeline import EASE_OUT, OVERSHOOT, Timeline

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element

_RISE = ["translateY(14px)", "translateY(0px)"]


class Ceremony:
    """`ending` is what `standings.draw` made."""

    def __init__(self, timeline: Timeline, ending: "Element") -> None:
        self._timeline, self._ending = timeline, ending

    def hold(self, card: "Element", is_win: bool) -> None:
        if self._timeline.scale:
            self._enter(card)
            self._announce(is_win)

    def _enter(self, card: "Element") -> None:
        timeline = self._timeline
        lasting = timeline.overlapping(timing.RESULTS_ENTER + timing.RACE)
        timeline.move(card, timing.RESULTS_ENTER, "ease-out", 0, lasting, opacity=[0, 1])
        rows = list(self._ending.querySelectorAll("[data-place]"))[::-1]
        for number, row in enumerate(rows):
            delay = timing.PLACES * (number + 1) / len(rows)
            timeline.move(row, timing.RESULTS_ENTER, EASE_OUT, delay, lasting, transform=_RISE, opacity=[0, 1])
        plot = self._ending.querySelector(".plot")
        if plot and not timeline.still:
            curtain = timeline.add(plot, "curtain", within=lasting)
            drawn_back = ["scaleX(1)", "scaleX(0)"]
            timeline.move(curtain, timing.RACE, "linear", timing.RESULTS_ENTER, lasting, transform=drawn_back)

    def _announce(self, is_win: bool) -> None:
        timeline, find = self._timeline, self._ending.querySelector
        lasting = timeline.overlapping(timing.CONFETTI)
        ease, small = (OVERSHOOT, "scale(.2)") if is_win else (EASE_OUT, "scale(.85)")
        for order, part in enumerate((".winners", ".ending-headline", ".margin")):
            path = _RISE if part == ".margin" else [small, "scale(1)"]
            delay = timing.CROWN_GAP * (order + 1)
            timeline.move(find(part), timing.CROWN, ease, delay, lasting, transform=path, opacity=[0, 1, 1])
        if is_win:
            turning = ["rotate(-75deg) scale(.3)", "rotate(0deg) scale(1)"]
            timeline.move(find(".rays"), timing.CONFETTI, EASE_OUT, 0, lasting, transform=turning, opacity=[0, 1, 1])
