"""A league's round on the table, and the two settings that it reads."""

from golf.features.daily.mode import DailyMode
from golf.store.saves import Save
from golf.store.settings import Setting, Settings
from golf.store.to_beat import ToBeat, is_list_of
from golf.table.drivers.mode import ANOTHER_GAME, NextStep, Sequel
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from golf.engine.rules import Json

HOLES = 3


def memberships(settings: Settings) -> "Setting[list[Any]]":
    """The league that was used last is first."""
    return Setting(settings, "leagues", [])


def best_scores(settings: Settings) -> "Setting[Json]":
    """By the seed of a round: the name of the other member who did best, and their holes."""
    return Setting(settings, "league_best", {})


def is_league_round(save: Save, settings: Settings) -> bool:
    """The daily round is the round of every league that has no rules of its own."""
    leagues = memberships(settings).value if save.about.daily else []
    return any(isinstance(league, dict) and league.get("rules") is None for league in leagues)


class LeagueMode(DailyMode):
    result_route, result_label = "league-result", _("League board")

    @property
    def rivals_level(self) -> str | None:  # type: ignore[override]
        return None if self._best() else DailyMode.rivals_level

    def title(self) -> str:
        return super().title() if self._save.about.daily else _("League round")

    def caption(self, rules: str) -> str:
        return super().caption(rules) if self._save.about.daily else rules

    def to_beat(self) -> ToBeat | None:
        return self._best() or super().to_beat()

    def _best(self) -> ToBeat | None:
        best = best_scores(self._settings).reread().get(self._save.game.seed)
        if isinstance(best, list) and len(best) == 2 and isinstance(best[0], str) and is_list_of(int, HOLES, best[1]):
            return ToBeat(name=best[0], scores=best[1])
        return None

    def sequel(self) -> Sequel:
        return super().sequel() if self._save.about.daily else ANOTHER_GAME

    def next_step(self) -> NextStep:
        return NextStep(text=_("See how everyone else did."), label=_("The board"), route="league")
