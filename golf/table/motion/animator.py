"""Animates an update's events, one after another."""

from golf.browser import dom, tasks
from golf.engine.errors import unreachable
from golf.engine.events import Event
from golf.engine.view import View
from golf.signals import Signal
from golf.store.settings import Settings
from golf.table import timing
from golf.table.drawing.table import Table
from golf.table.motion.effects import Effects
from golf.table.motion.flights import Flights, offset, pose
from golf.table.motion.peeks import Peeks
from golf.table.motion.sounds import Sounds
from golf.table.motion.tally import Tally
from golf.table.motion.timeline import EASE_OUT, Skipped, Timeline
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element

COUNTING = _("Adding up the cards. Tap to skip.")
# At instant speed nothing moves, but the signature moments still sound.
_INSTANT_SOUNDS = {"drew": "deck", "took": "discard", "matched": "pair", "went_out": "knock"}


class Animator:
    def __init__(self, table: Table, timeline: Timeline, sounds: Sounds, settings: Settings) -> None:
        self._table, self._timeline, self._sounds, self._settings = table, timeline, sounds, settings
        self._effects = Effects(table, timeline, sounds)
        self._flights = Flights(table, timeline, sounds, self._effects)
        self.peeks = Peeks(table, timeline)
        self._counting = False
        self._settling = 0  # a timer
        self.shown: Signal[[Event, View]] = Signal()

    def reset(self) -> None:
        self.peeks.end()
        self._settle(False)
        self._timeline.skip()
        self._timeline.hurried = self._counting = False

    def hurry(self) -> None:
        if self._counting:
            self._timeline.skip()
        else:
            self._timeline.hurry()

    async def animate(self, events: list[Event], view: View) -> None:
        """The caller renders afterwards, since any of this may be skipped."""
        await self._peek(events[0], view)
        if not self._timeline.scale:
            for event in events:
                self._touch(event, view)
                if event.kind in _INSTANT_SOUNDS:
                    self._sounds.play(_INSTANT_SOUNDS[event.kind])
            return
        self._timeline.begin()
        try:
            await self._scene(events, view)
        except Skipped:
            pass
        if self._counting:
            self._settle(True)
        self._counting = False
        self._timeline.end()

    def _settle(self, is_settling: bool) -> None:
        """For a moment after the tally, the table's buttons let a tap pass through them."""
        tasks.cancel(self._settling)
        dom.mark(dom.find("#room"), "data-settling", is_settling)
        self._settling = tasks.later(timing.AFTER_TALLY, lambda: self._settle(False)) if is_settling else 0

    def call_on_viewer(self, events: list[Event], view: View) -> None:
        """The table has come to rest for a person: hurrying ends, and their turn is marked."""
        self._timeline.hurried = False
        if not events or events[0].kind == "dealt":
            return
        if view.turn not in (None, events[0].seat) and self._timeline.scale:
            self._sounds.play("turn")

    def celebrate_win(self, over: "Element") -> None:
        self._sounds.play("win")
        self._sounds.vibrate("win")
        if self._timeline.scale:
            self._effects.confetti(over)

    def mark_loss(self) -> None:
        self._sounds.play("loss")

    def _touch(self, event: Event, view: View) -> None:
        """A person feels their own moves, and anyone's going out."""
        is_own = not view.seats[event.seat].bot and (self._table.is_shared or event.seat == view.seat)
        if is_own or event.kind == "went_out":
            self._sounds.vibrate(event.kind)

    async def _peek(self, event: Event, view: View) -> None:
        """Play goes on while the viewer looks at a card, unless the device is to be passed on."""
        if self._is_own_peek(event):
            self._sounds.play("flip")
            self.peeks.show(event)
            if view.turn != event.seat and self._table.is_shared:
                await self.peeks.until_put_down()
        elif event.seat == view.seat or view.turn is None or event.kind == "dealt":
            self.peeks.end()

    def _is_own_peek(self, event: Event) -> bool:
        """A replay shows known cards in any case, and waits for nobody."""
        return event.kind == "peeked" and bool(event.card) and not self._table.has_panel

    async def _scene(self, events: list[Event], view: View) -> None:
        self._timeline.stop_if_skipped()
        await self._glance(events[0], view)
        for event in events:
            self._touch(event, view)
            await self._event(event, view, events[0].kind == "knocked")
            if event.kind != "scored":
                self.shown.send(event, view)
        if view.turn is None:
            await self._end_hole(events, view)
            self.shown.send(events[-1], view)
        elif self._table.is_cover_due:
            await self._timeline.wait(timing.GLIDE)  # the mover sees how their move came out
        elif self._table.is_shared:
            await self._rearrange(view)

    async def _glance(self, event: Event, view: View) -> None:
        """A computer player looks at the pile that it is about to use."""
        if view.seats[event.seat].bot and event.kind in ("reshuffled", "drew", "took"):
            piles = self._table.piles
            self._timeline.add_class((piles.discard if event.kind == "took" else piles.deck).element, "glanced-at")
            await self._timeline.wait(timing.GLANCE)
            self._timeline.end()

    async def _event(self, event: Event, view: View, has_knocked: bool) -> None:
        kind, seat, flights, effects = event.kind, self._table.seats[event.seat], self._flights, self._effects
        if kind == "dealt":
            await self._deal(event, view)
        elif kind == "reshuffled":
            await flights.reshuffled()
        elif kind == "drew":
            await flights.drew(event)
        elif kind == "took":
            await flights.took(event)
        elif kind == "put_back" or kind == "discarded":
            await flights.discarded(event)
        elif kind == "swapped":
            await flights.swapped(event)
        elif kind == "flipped":
            effects.light_rules(event.rule)
            await flights.flipped(event, timing.EARLY_KNOCK_GAP)
        elif kind == "shows":
            seat.show_lines(event.lines)
        elif kind == "matched":
            effects.celebrate(seat, event.lines)
        elif kind == "knocked":
            effects.light_rules("knock_early")
            effects.knock(seat, _("Knock!"))
            await self._timeline.wait(timing.KNOCK)
        elif kind == "went_out":
            seat.show_tag("out")
            effects.light_rules("last_turn")
            if not has_knocked:
                # Translators: stamped on a hand whose cards are all face up, which ends the hole.
                effects.knock(seat, _("Out!"))
                await self._timeline.wait(timing.WENT_OUT)
        elif kind == "peeked":
            if not self._is_own_peek(event):
                await flights.rival_peeked(event)
        elif kind == "swept":
            effects.light_rules("sweep")
            await flights.swept(event, view.rules.sweep_on_top)
        elif kind == "revealed":
            if event.rule:  # `_end_hole` shows the last turning up
                effects.light_rules(event.rule)
                await flights.flipped(event)
        elif kind == "passed" or kind == "scored":
            pass  # a pass moves nothing, and `_end_hole` counts the hands
        else:
            unreachable(kind)

    async def _deal(self, event: Event, view: View) -> None:
        table = self._table
        chips = [dom.box(seat.chip) for seat in table.seats if seat.element.hasAttribute("data-dealer")]
        table.render(view)
        table.say(_("Dealing hole {hole}…", hole=view.hole + 1))
        if chips:
            self._glide(table.seats[event.seat].chip, chips[0], timing.SHUFFLE)
        await self._flights.deal(event)

    async def _end_hole(self, events: list[Event], view: View) -> None:
        table = self._table
        self._counting, self._timeline.hurried = True, False
        table.say(COUNTING)
        for seat in table.seats:
            seat.element.removeAttribute("data-active")
            seat.show_tag("out" if seat.number == view.knocker else "")
        reveals = [event for event in events if event.kind == "revealed" and not event.rule]
        if view.rules.has_private_cards:
            await self._reveal_slowly(reveals, view)
        else:
            for event in reveals:
                await self._flights.flipped(event)
        tally = Tally(table, self._timeline, self._sounds, self._effects, view.rules)
        await tally.count([event.lines for event in events if event.kind == "scored"], self._settings.quick_tally.value)
        await self._rearrange(view)

    async def _reveal_slowly(self, reveals: list[Event], view: View) -> None:
        """Nobody knows who has won, so the cards turn one by one, and the knocker's come last."""
        for event in [e for e in reveals if e.seat != view.knocker] + [e for e in reveals if e.seat == view.knocker]:
            seat, is_knocker = self._table.seats[event.seat], event.seat == view.knocker
            self._timeline.add_class(seat.element, "counting")
            if is_knocker:
                self._table.say(_("And now, the player who knocked…"))
            await self._timeline.wait(timing.REVEAL_SUSPENSE if is_knocker else timing.REVEAL_PAUSE)
            await self._flights.flipped(event, timing.EARLY_KNOCK_GAP if is_knocker else timing.REVEAL_GAP)
            seat.element.classList.remove("counting")
        self._table.say(COUNTING)

    async def _rearrange(self, view: View) -> None:
        """Hands glide to make room: for the scorecard, or for the hand whose turn it is."""
        self._timeline.end()
        hands = [seat.hand for seat in self._table.seats]
        before = [dom.box(hand) for hand in hands]
        self._table.render(view)
        if view.turn is None:
            self._effects.enter("#scorecard")
            self._timeline.add_class(self._table.element, "rearranging")
        moved = [(hand, start) for hand, start in zip(hands, before) if dom.box(hand) != start]
        for hand, start in moved:
            self._glide(hand, start, timing.GLIDE)
        if moved or view.turn is None:
            await self._timeline.wait(timing.GLIDE)

    def _glide(self, element: "Element", start: tuple[float, float, float], ms: float) -> None:
        self._timeline.move(element, ms, EASE_OUT, transform=[pose(*offset(start, dom.box(element))), pose()])
