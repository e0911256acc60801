"""The controls of a replay, and the coach's verdict on each of its moves."""

from golf.bots.coach import advise
from golf.browser import dom, tasks
from golf.engine.view import View
from golf.features.coach.advice import verdict
from golf.features.replay.driver import ReplayDriver, ReplayedMove
from golf.session.session import Session
from golf.shell.panels import open_panel
from golf.store.positions import LONG_SEED, unseeded_deals
from golf.store.saves import Save
from golf.table import timing
from golf.table.motion.timeline import Timeline
from golf.text import narration, players
from golf.text.language import _, pgettext
from golf.widgets import dialogs, forms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.device import Device
    from golf.table.drivers.runner import HasWeights


def seed_note(save: Save) -> str:
    record = save.record()
    if len(record["seed"]) > LONG_SEED:
        return _("The shuffle code for this game is too long to show here.")
    if unseeded_deals(record):
        return _("No single shuffle code deals all these cards.")
    return _("The shuffle code, or seed, is “{seed}”. It always deals these cards.", seed=record["seed"])


def _opening(save: Save, is_from_link: bool) -> str:
    view = save.view()
    own = narration.result(view) if view.over else _("A replay of the game so far.")
    return (narration.whose_replay(view) if is_from_link else own) + " " + _("Press play to watch every move.")


class ReplayPanel:
    def __init__(
        self,
        save: Save,
        session: Session,
        device: "Device",
        timeline: Timeline,
        has_weights: "HasWeights",
        forget_link: "Callable[[], None] | None",
    ) -> None:
        """`forget_link` comes with someone else's game, and is called when its replay leaves the table."""
        self._timeline, self._has_weights = timeline, has_weights
        self._is_allowed = session.allows(save)
        self._opening = _opening(save, is_from_link=bool(forget_link))
        # The seed of an unfinished game would give away its face-down cards.
        self._seed_note = seed_note(save) if save.over else ""
        self._judging = tasks.OneAtATime()
        self._told: ReplayedMove | None = None
        self._replay = replay = ReplayDriver(
            save, session.mode_of(save).offers_hints, device, self._pause, self._refresh, forget_link
        )
        self._panel = panel = open_panel("replay", replay, session)
        holes = [(str(hole), _("Hole {hole}", hole=hole + 1)) for hole in range(replay.holes)]
        self._holes = forms.add_options(panel.querySelector(".holes"), holes)
        dialogs.on(panel, ".holes", lambda: self._jump(lambda: replay.go_to_hole(int(self._holes.value))), "change")
        self._scrubber = dialogs.on(panel, ".scrubber", lambda: self._jump(self._scrub), "input")
        dom.mark(self._scrubber, "max", replay.last_position)
        self._offer_views(save.view())
        dialogs.on(panel, ".previous", lambda: self._jump(replay.go_back))
        dialogs.on(panel, ".following", lambda: self._jump(replay.go_forward))
        dialogs.on(panel, ".copy", lambda: session.open(replay.practice()))
        dom.focus(dialogs.on(panel, ".play", lambda: replay.set_playing(not replay.playing)))
        self._refresh()

    def _offer_views(self, view: View) -> None:
        def choose() -> None:
            self._jump(lambda: self._replay.show_as(int(choice.value) if choice.value else None))

        choice = dialogs.on(self._panel, ".whose", choose, "change")
        views = [
            (str(number), _("What you saw") if players.is_unnamed(seat) else _("What {name} saw", name=name))
            for number, (seat, name) in enumerate(zip(view.seats, players.short_names(view.seats)))
        ]
        forms.add_options(choice, [("", _("All cards"))] + views)
        choice.hidden = not (view.rules.has_private_cards and view.scores)

    def _scrub(self) -> None:
        self._replay.go_to_position(int(self._scrubber.value))

    def _pause(self) -> float:
        return timing.REPLAY_PAUSE * max(timing.SCALE["fast"], self._timeline.scale)

    def _jump(self, go: "Callable[[], None]") -> None:
        self._timeline.skip()
        go()

    def _refresh(self) -> None:
        replay, panel, step = self._replay, self._panel, self._replay.step
        button = panel.querySelector(".play")
        dom.mark(button, "aria-label", _("Pause") if replay.playing else pgettext("replay", "Play"))
        dom.set_icon(button.firstElementChild, "icon-pause" if replay.playing else "icon-play")
        panel.querySelector(".copy").disabled = not (self._is_allowed and replay.can_be_played_on())
        self._holes.value = str(replay.hole)
        self._scrubber.value = str(replay.position)
        dom.mark(self._scrubber, "aria-valuetext", replay.position_in_words())
        dom.fill(panel, seed="" if step or replay.hole else self._seed_note)
        if not step:
            self._judging.cancel()
            dealt = _("The cards are dealt for hole {hole}.", hole=replay.hole + 1)
            dom.fill(panel, text=dealt if replay.hole else self._opening, verdict="")
        elif step is not self._told:
            text, view = narration.tell_move(step.events, step.before), replay.view
            dom.fill(panel, text=f"{text} {narration.result(view)}" if view.over else text, verdict="")
            self._judging.start(self._judge(step))
        self._told = step

    async def _judge(self, step: ReplayedMove) -> None:
        if step.is_open and await self._has_weights():
            advice = await tasks.sliced(advise(step.before))
            dom.fill(self._panel, verdict=verdict(step.before, advice, step.move))
