"""Shows a move's events, one after another, and then renders the table as it really is."""

from golf.browser import dom
from golf.engine import Game, View
from golf.engine.events import Event
from golf.play.settings import Settings
from golf.ui import timing
from golf.ui.effects import Effects
from golf.ui.flights import Flights, offset, pose
from golf.ui.sounds import Sounds
from golf.ui.stage import EASE_OUT, Skipped, Stage
from golf.ui.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable

    from golf.browser.web import Element

# At instant speed nothing moves, but the signature moments still sound.
_INSTANT_SOUNDS = {"drew": "deck", "took": "discard", "matched": "pair", "went_out": "knock"}


class Director:
    def __init__(self, table: Table, stage: Stage, sounds: Sounds, settings: Settings) -> None:
        self._table, self._stage, self._sounds, self._settings = table, stage, sounds, settings
        self._effects = Effects(table, stage, sounds)
        self._flights = Flights(table, stage, sounds, self._effects)
        self._counting = False

    def hurry(self) -> None:
        if self._counting:
            self._stage.skip()
        else:
            self._stage.hurry()

    async def show(self, events: list[Event], game: Game, view: View) -> None:
        """The caller renders afterwards, since any of this may be skipped."""
        if self._stage.scale:
            await self._scene(self._events(events, game, view))
            return
        for event in events:
            if event.kind in _INSTANT_SOUNDS:
                self._sounds.play(_INSTANT_SOUNDS[event.kind])

    async def eye(self, seat: int, move: str) -> None:
        """A computer player looks at the pile that it is about to use."""

        async def look() -> None:
            self._stage.dress(self._table.target(seat, move), "eyed")
            await self._stage.wait(timing.EYE)

        if move in "dt" and self._stage.scale:
            await self._scene(look())

    def applaud(self, game: Game) -> None:
        people = [number for number, seat in enumerate(game.seats) if not seat.bot]
        if any(seat in people for seat in game.winners()):
            self._sounds.play("win")
            if self._stage.scale:
                self._effects.confetti()

    async def _scene(self, action: "Awaitable[None]") -> None:
        self._stage.begin()
        try:
            await self._stage.wait(0)
            await action
        except Skipped:
            pass
        finally:
            self._counting = False
            self._stage.end()

    async def _events(self, events: list[Event], game: Game, view: View) -> None:
        flights, effects, stage = self._flights, self._effects, self._stage
        early = events[0].kind == "knocked"
        travel = {
            "reshuffled": flights.reshuffled,
            "drew": flights.drew,
            "took": flights.took,
            "put_back": flights.discarded,
            "discarded": flights.discarded,
            "swapped": flights.swapped,
        }
        for event in events:
            seat, kind = self._table.seats[event.seat], event.kind
            if kind in travel:
                await travel[kind](event)
            elif kind == "dealt":
                await self._deal(event, game, view)
            elif kind == "flipped":
                effects.light_rules(event.rule)
                await flights.flipped(event, timing.EARLY_KNOCK_GAP)
            elif kind == "shows":
                seat.show_lines(event.lines)
            elif kind == "matched":
                effects.celebrate(seat, event.lines)
            elif kind == "knocked":
                effects.light_rules("knock_early")
                effects.knock(seat, "Knock!")
                await stage.wait(timing.KNOCK)
            elif kind == "went_out":
                seat.show_tag("Out")
                effects.light_rules("last_turn")
                if not early:
                    effects.knock(seat, "Out!")
                    await stage.wait(timing.WENT_OUT)
        if view.turn is None:
            await self._end_hole(events, game, view)
        elif self._table.element.hasAttribute("data-shared"):
            await self._rearrange(game, view)

    async def _deal(self, event: Event, game: Game, view: View) -> None:
        table = self._table
        chips = [dom.box(seat.chip) for seat in table.seats if seat.element.hasAttribute("data-dealer")]
        table.render(game, view)
        table.say(f"Dealing hole {view.hole + 1}…")
        if chips:
            self._glide(table.seats[event.seat].chip, chips[0], timing.SHUFFLE)
        await self._flights.deal(event)

    async def _end_hole(self, events: list[Event], game: Game, view: View) -> None:
        from golf.ui.tally import Tally  # the first deal should not wait for this to compile

        table = self._table
        self._counting, self._stage.hurried = True, False
        table.say("Counting the hands. Tap to skip.")
        for seat in table.seats:
            seat.element.removeAttribute("data-active")
            seat.show_tag("Out" if seat.number == view.knocker else "")
        for event in events:
            if event.kind == "revealed":
                await self._flights.flipped(event)
        tally = Tally(table, self._stage, self._sounds, self._effects, game.rules)
        await tally.count([event.lines for event in events if event.kind == "scored"], self._settings["quick_tally"])
        await self._rearrange(game, view)

    async def _rearrange(self, game: Game, view: View) -> None:
        """Hands glide to make room: for the scorecard, or for the hand whose turn it is."""
        self._stage.end()
        hands = [seat.hand for seat in self._table.seats]
        before = [dom.box(hand) for hand in hands]
        self._table.render(game, view)
        if view.turn is None:
            self._effects.enter("#scorecard")
        moved = [(hand, start) for hand, start in zip(hands, before) if dom.box(hand) != start]
        for hand, start in moved:
            self._glide(hand, start, timing.GLIDE)
        if moved or view.turn is None:
            await self._stage.wait(timing.GLIDE)

    def _glide(self, element: "Element", start: tuple[float, float, float], ms: float) -> None:
        self._stage.move(element, ms, EASE_OUT, transform=[pose(*offset(start, dom.box(element))), pose()])
