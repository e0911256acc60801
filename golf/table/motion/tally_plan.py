"""When each beat of the tally falls. The figures are the engine's own score lines."""

from golf.engine.fields import Fields
from golf.engine.layouts import Layout
from golf.engine.scoring import Line, total
from golf.table import timing

FOUR_HANDS_OF_SIX = 24


class Beat(Fields):
    kind: str  # "seat", "card", "match", "bonus" or "final"
    seat: int
    total: int  # the running total after this beat
    length: float  # until the next beat
    line: Line | None = None


def plan(sheets: list[list[Line]], layout: Layout, quick: bool = False) -> list[Beat]:
    """The beats for each hand's lines, in the order given. They follow a pause of `TALLY_PAUSE`."""
    if quick:
        return [Beat(kind="final", seat=s[0].seat, total=total(s), length=timing.QUICK_TALLY) for s in sheets]
    exposed = 1 - timing.TALLY_OVERLAP
    beats: list[Beat] = []
    for lines in sheets:
        seat, running = lines[0].seat, 0
        beats.append(Beat(kind="seat", seat=seat, total=0, length=timing.TALLY_SEAT))
        for line in [line for line in lines if line.reason != "sweep"]:
            running += line.points
            kind = "bonus" if line.is_bonus else line.reason
            if kind == "card" and beats[-1].kind != "seat" and layout.position(line.slots[0])[0] == 0:
                beats[-1].length += timing.TALLY_COLUMN * exposed
            length = {"card": timing.TALLY_CARD, "match": timing.TALLY_PAIR, "bonus": timing.TALLY_BONUS}[kind]
            beats.append(Beat(kind=kind, seat=seat, total=running, length=length, line=line))
        pause = timing.TALLY_BETWEEN_SEATS * exposed
        beats.append(Beat(kind="final", seat=seat, total=running, length=timing.TALLY_FINAL + pause))

    budget = timing.TALLY_BUDGET * max(1, len(sheets) * layout.size / FOUR_HANDS_OF_SIX)
    budget = min(budget, timing.TALLY_LONGEST * max(1, len(sheets) / 4)) - timing.TALLY_PAUSE
    squeeze = min(1, budget / sum([beat.length for beat in beats]))
    for beat in beats:
        beat.length *= squeeze
    return beats
