"""A computer player's remark: a word on its name plate, and a movement of its portrait."""

from golf.engine.events import Event
from golf.engine.view import View
from golf.features.table_talk.remarks import Remarks
from golf.table import timing
from golf.table.drawing.table import Table
from golf.table.motion.timeline import Timeline

_REST = "translateY(0%) rotate(0deg) scale(1)"
_HOP, _NOD = "translateY(-16%) rotate(-6deg) scale(1.12)", "translateY(8%) rotate(9deg) scale(1.05)"
_START, _DROOP = "translateY(-8%) rotate(0deg) scale(1.22)", "translateY(10%) rotate(-14deg) scale(.94)"
_GESTURES = {
    "pair": [_HOP, _REST, _HOP],
    "gift": [_NOD, _REST, _NOD],
    "knock": [_START, _START, _REST],
    "loss": [_DROOP, _DROOP, _DROOP],
}


class TableTalk:
    def __init__(self, table: Table, timeline: Timeline) -> None:
        self._table, self._timeline, self._remarks = table, timeline, Remarks()

    def hear(self, event: Event, view: View) -> None:
        timeline = self._timeline
        remark = None if timeline.hurried else self._remarks.on(event, view)
        if not remark:
            return
        ms = timing.REMARK / min(1, timeline.scale)  # words take as long to read in a fast game
        seat, lasting = self._table.seats[remark.seat], timeline.overlapping(ms)
        bubble = timeline.add(seat.element, "table-talk", remark.text, lasting)
        sizes = ["scale(.6)"] + ["scale(1)"] * 9
        timeline.move(bubble, ms, "linear", 0, lasting, transform=sizes, opacity=[0] + [1] * 8 + [0])
        gesture = [_REST] + _GESTURES[remark.occasion] + [_REST]
        timeline.move(seat.element.querySelector(".portrait"), ms / 2, "ease-in-out", 0, lasting, transform=gesture)
