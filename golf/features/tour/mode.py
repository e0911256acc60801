from golf.session.modes import GameMode
from golf.table.drivers.mode import PLAY_AGAIN, NextStep, Sequel
from golf.text.language import _

TITLE = _("Tour match")
FINAL = "sorrel"


class TourMode(GameMode):
    def title(self) -> str:
        return TITLE

    def is_won(self) -> bool:
        """A tie is enough."""
        view = self._save.view()
        return view.seat in view.winners()

    def note_progress(self) -> None:
        """The wins are kept apart from the games, so deleting one loses no progress."""
        if self._save.over and self.is_won():
            self._settings.tour_wins.add([self._save.about.tour])

    def sequel(self) -> Sequel:
        if not (self._save.over and self._is_offered):
            return PLAY_AGAIN
        after_a_win = _("See the tour") if self._save.about.tour == FINAL else _("Next match")
        label = after_a_win if self.is_won() else _("Try again")
        return Sequel(label=label, route="next-match")

    def next_step(self) -> NextStep | None:
        """The table's own button deals what follows, so the step says what that is."""
        from golf.features.tour import tour  # it arrives with the results card, which alone asks

        match, following = self._save.about.tour, tour.after(self._save.about.tour)
        if not self._is_offered:
            return None
        if self.is_won() and match == FINAL:
            text = _("See how close you are to playing like a Pro.")
            return NextStep(headline=_("You win the tour!"), text=text, label=_("Your handicap"), route="handicap")
        text = (
            following.introduction()
            if self.is_won() and following
            else _("Win or tie to go on. You get new cards each try.")
        )
        return NextStep(text=text, label=_("The tour"), route="tour")
