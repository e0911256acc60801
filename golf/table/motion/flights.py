"""Cards in motion. A card is put in its new place first, then animated from where it was.

All the measuring comes before any change, or the browser would lay the page out for each card.
"""

from golf.browser import dom
from golf.engine.cards import GONE
from golf.engine.events import Event
from golf.table import timing
from golf.table.drawing.place import Place
from golf.table.drawing.table import Table
from golf.table.motion.effects import Effects
from golf.table.motion.sounds import Sounds
from golf.table.motion.timeline import EASE_OUT, OVERSHOOT, Timeline

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    Box: TypeAlias = tuple[float, float, float]

ARC_POINTS = 8
READABLE = 54  # pixels: a rival's drawn card is shown at least this wide before it settles


def pose(x: float = 0, y: float = 0, scale: float = 1, angle: float = 0) -> str:
    return f"translate({x:.1f}px,{y:.1f}px) rotate({angle:.1f}deg) scale({scale:.3f})"


def offset(start: "Box", end: "Box") -> "Box":
    """The shift and scale that put something lying at `end` back at `start`."""
    return start[0] - end[0], start[1] - end[1], (start[2] or 1) / (end[2] or 1)


def arc(start: "Box", end: "Box", bow: float) -> list[str]:
    """A path that bows to its right, so that two cards going opposite ways pass each other."""
    x, y, scale = offset(start, end)
    path = []
    for point in range(ARC_POINTS + 1):
        left = 1 - point / ARC_POINTS
        rise = 4 * left * (1 - left)
        size = 1 + (scale - 1) * left + 0.1 * rise
        path.append(pose(x * left + y * bow * rise, y * left - x * bow * rise, size, 40 * bow * rise))
    return path


def _high(y: float, left: float) -> float:
    """What remains of the offset `y` with the share `left` of a flight to go. A card climbs early and comes down
    late, which keeps it clear of the near hand."""
    return y * (left**3 if y > 0 else 1 - (1 - left) ** 3)


def _overhead(start: "Box", end: "Box", bow: float) -> float:
    """The bow that takes a path upwards, away from the near hand."""
    return bow if start[0] > end[0] else -bow


def _turned(angles: tuple[int, ...]) -> list[str]:
    return [f"perspective(40em) rotateY({angle}deg) scale({size})" for angle, size in zip(angles, (1, 1.12, 1))]


class Flights:
    def __init__(self, table: Table, timeline: Timeline, sounds: Sounds, effects: Effects) -> None:
        self._table, self._piles, self._timeline, self._sounds, self._effects = (
            table,
            table.piles,
            timeline,
            sounds,
            effects,
        )

    def fly(self, place: Place, ms: float, path: list[str], ease: str = "ease-in-out") -> None:
        timeline = self._timeline
        timeline.add_class(place.element, "flying")
        timeline.move(place.card, ms, ease, transform=path)

    def arrive(self, place: Place, path: list[str], ms: float) -> None:
        self.fly(place, ms, path)
        if self._timeline.still:
            self._timeline.move(place.card, ms, opacity=[0, 1])

    def turn_over(self, place: Place, ms: float) -> None:
        """The place already shows the face. This turns to it from the back."""
        timeline, face, back = self._timeline, place.card.firstElementChild, place.card.lastElementChild
        timeline.add_class(place.element, "flying")
        timeline.add_class(place.element, "turning")
        timeline.move(face, ms, "ease-in-out", transform=_turned((-180, -90, 0)))
        fade = [1, 0 if timeline.still else 1]
        timeline.move(back, ms, "ease-in-out", transform=_turned((0, 90, 180)), opacity=fade)

    def turn_down(self, place: Place, ms: float) -> None:
        """The place still shows the face. This turns from it to the back."""
        timeline, face, back = self._timeline, place.card.firstElementChild, place.card.lastElementChild
        timeline.add_class(place.element, "turning")
        timeline.move(face, ms, "ease-in-out", transform=_turned((0, 90, 180)))
        timeline.move(
            back, ms, "ease-in-out", transform=_turned((-180, -90, 0)), opacity=[0 if timeline.still else 1, 1]
        )

    async def deal(self, event: Event) -> None:
        timeline, piles, seats = self._timeline, self._piles, self._table.seats
        order = seats[event.seat + 1 :] + seats[: event.seat + 1]
        places = [seat.places[slot] for slot in range(len(order[0].places)) for seat in order]
        deck, pile, boxes = piles.deck.box(), piles.discard.box(), [place.box() for place in places]
        gap = min(timing.DEAL_GAP, timing.DEAL_ROUND / len(places))
        piles.show_discards([])
        for number, (place, box) in enumerate(zip(places, boxes)):
            x, y, scale = offset(deck, box)
            path, delay = [pose(x, y, scale, -14), pose()], timing.SHUFFLE + number * gap
            timeline.move(place.card, timing.DEAL_FLIGHT, EASE_OUT, delay, transform=path, opacity=[0, 1, 1, 1, 1, 1])
        await self._shuffle()
        for _ in order[0].places:
            self._sounds.play("place")
            await timeline.wait(gap * len(order))
        piles.show_discards([event.card])
        self._sounds.play("flip")
        self.arrive(piles.discard, arc(deck, pile, 0.2), timing.DEAL_FLIGHT)
        self.turn_over(piles.discard, timing.DEAL_FLIGHT)
        await timeline.wait(timing.DEAL_FLIGHT)

    async def _shuffle(self) -> None:
        self._sounds.play("shuffle")
        self._effects.riffle(timing.SHUFFLE, 34)
        await self._timeline.wait(timing.SHUFFLE)

    async def reshuffled(self) -> None:
        piles = self._piles
        self.arrive(piles.deck, arc(piles.discard.box(), piles.deck.box(), 0.2), timing.DISCARD)
        piles.show_deck(len(piles.discards) - 1)
        piles.show_discards(piles.discards[-1:])
        await self._shuffle()

    def _reach(self, event: Event, pile: Place) -> "tuple[Box, Box, float]":
        """Move the held card's place to whoever draws. Returns, as offsets from that place, the pile and where the
        card is held up, and then the pile's width."""
        holder = self._table.holder(event.seat)
        self._piles.hold_at(holder)
        start, end = pile.box(), self._piles.held.box()
        size = max(1, READABLE / (end[2] or READABLE)) if holder else 1
        more = (size - 1) * end[2]  # it grows down and inwards, to stay on the screen
        return offset(start, end), (-more / 2, more, size), start[2]

    async def drew(self, event: Event) -> None:
        timeline, piles, held = self._timeline, self._piles, self._piles.held
        (x, y, scale), (up_x, up_y, size), width = self._reach(event, piles.deck)
        height = width * 0.22
        rise = height / scale / 2
        self._sounds.play("deck")
        self._effects.ring(piles.deck)
        self._effects.riffle(timing.RING, 7)
        piles.show_deck(piles.deck_size - 1)
        lifted, hovering = pose(x, y - height, scale * 1.07, -3), pose(up_x, up_y - rise, size * 1.07, 0)
        self.fly(held, timing.DECK_LIFT, [pose(x, y, scale), lifted], EASE_OUT)
        await timeline.wait(timing.DECK_LIFT)
        wobble = [
            pose(x * 0.7, _high(y, 0.7) - height * 1.4, (2 * scale + size) / 3 * 1.09, 4),
            pose(x * 0.3, _high(y, 0.3) + up_y - rise * 2.4, (scale + 2 * size) / 3 * 1.09, -3),
        ]
        self.fly(held, timing.DECK_TRAVEL, [lifted] + wobble + [hovering])
        await timeline.wait(timing.DECK_TRAVEL)
        self.fly(held, timing.DECK_SUSPENSE, [hovering, pose(up_x, up_y - rise * 1.2, size * 1.08, 1.5), hovering])
        await timeline.wait(timing.DECK_SUSPENSE)
        piles.show_held(event.card or None, is_unseen=not event.card)
        if event.card:
            self._sounds.play("flip")
            self.turn_over(held, timing.DECK_FLIP)
            await timeline.wait(timing.DECK_FLIP)
        self.fly(held, timing.DECK_SETTLE, [hovering, pose()], OVERSHOOT)
        await timeline.wait(timing.DECK_SETTLE)

    async def took(self, event: Event) -> None:
        timeline, piles, held = self._timeline, self._piles, self._piles.held
        (x, y, scale), (up_x, up_y, size), width = self._reach(event, piles.discard)
        height = width * 0.14
        self._sounds.play("discard")
        self._effects.ring(piles.discard)
        piles.show_discards(piles.discards[:-1], picked_up=True)
        piles.show_held(event.card)
        lifted, arrived = pose(x, y - height, scale * 1.05), pose(up_x, up_y - height / scale, size * 1.05)
        midway = pose(x * 0.5, _high(y, 0.5) - height, (scale + size) / 2 * 1.05)
        for ms, path in (
            (timing.DISCARD_LIFT, [pose(x, y, scale), lifted]),
            (timing.DISCARD_TRAVEL, [lifted, midway, arrived]),
            (timing.DISCARD_SETTLE, [arrived, pose()]),
        ):
            self.fly(held, ms, path, "ease-out")
            await timeline.wait(ms)

    async def discarded(self, event: Event) -> None:
        piles = self._piles
        pile, start = piles.discard.box(), self._release()
        piles.show_discards(piles.discards + [event.card])
        self._throw(event, start, pile, timing.DISCARD, 0.12)
        await self._timeline.wait(timing.DISCARD)
        self._sounds.play("place")

    async def swapped(self, event: Event) -> None:
        piles, seat = self._piles, self._table.seats[event.seat]
        place = seat.places[event.slots[0]]
        slot, pile, start = place.box(), piles.discard.box(), self._release()
        seat.show_card(event.slots[0], event.card or None, event.face_down and self._table.shows_known, event.face_down)
        is_hidden_now = event.face_down and not self._table.shows_known
        if is_hidden_now and event.card:
            self.turn_down(place, timing.SWAP)
        piles.show_discards(piles.discards + [event.other])
        self.arrive(place, arc(start, slot, 0.16), timing.SWAP)
        self._throw(event, slot, pile, timing.SWAP, 0.16)
        if event.blind:
            self._sounds.play("flip")
            self.turn_over(piles.discard, timing.FLIP)
        await self._timeline.wait(timing.SWAP)
        self._sounds.play("place")
        if is_hidden_now:
            seat.show_card(event.slots[0], None, seen=True)

    async def rival_peeked(self, event: Event) -> None:
        """The card lifts at one edge, and shows nothing."""
        seat = self._table.seats[event.seat]
        lifted = "perspective(20em) translateY(-9%) rotateX(38deg)"
        self._sounds.play("flip")
        self.fly(seat.places[event.slots[0]], timing.RIVALS_PEEK, ["none", lifted, lifted, "none"])
        await self._timeline.wait(timing.RIVALS_PEEK)

    async def swept(self, event: Event, on_top: bool) -> None:
        """Once it has been celebrated, the column slides under the top discard, or onto it."""
        timeline, piles, seat = self._timeline, self._piles, self._table.seats[event.seat]
        await timeline.wait(timing.PAIR_DELAY + timing.PAIR_GLOW)
        pile, places = piles.discard.box(), [seat.places[slot] for slot in event.slots]
        paths = [[pose(), pose(*offset(pile, place.box()))] for place in places]
        seat.clear_marks()
        self._sounds.play("shuffle")
        if not on_top:
            timeline.add_class(piles.discard.element, "over-sweep")
        for number, (place, path) in enumerate(zip(places, paths)):
            timeline.add_class(place.element, "sweeping")
            timeline.move(place.card, timing.SWEEP, delay=number * timing.FLIP_GAP, transform=path)
        await timeline.wait(timing.SWEEP + len(places) * timing.FLIP_GAP)
        for slot in event.slots:
            seat.show_card(slot, GONE)
        depth = len(piles.discards) if on_top else -1
        piles.show_discards(piles.discards[:depth] + list(event.cards) + piles.discards[depth:])

    def _throw(self, event: Event, start: "Box", pile: "Box", ms: float, bow: float) -> None:
        bow = _overhead(start, pile, bow) if self._table.holder(event.seat) else bow
        self.arrive(self._piles.discard, arc(start, pile, bow), ms)

    def _release(self) -> "Box":
        """Empty the hand, and say where its card was: it may have been dragged."""
        held = self._piles.held
        start = dom.box(held.card)
        held.card.style.removeProperty("translate")
        self._piles.show_held(None)
        return start

    async def flipped(self, event: Event, gap: float = timing.FLIP_GAP) -> None:
        seat = self._table.seats[event.seat]
        for number, (slot, card) in enumerate(zip(event.slots, event.cards)):
            if number:
                await self._timeline.wait(gap)
            seat.show_card(slot, card)
            self._sounds.play("flip")
            self.turn_over(seat.places[slot], timing.FLIP)
        await self._timeline.wait(timing.FLIP)
