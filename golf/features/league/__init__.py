"""A league: everyone plays the same deals in their own time, and the scores meet on one board."""

from golf.features.league.mode import LeagueMode, is_league_round
from golf.session.feature import Feature, MenuEntry
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.features.league.exported import Exported
    from golf.store.kinds import Kind


def _kind() -> "Kind[Exported]":
    from golf.features.league.exported import LEAGUES

    return LEAGUES


FEATURE = Feature(
    name="league",
    routes=("league", "#league", "#result", "league-play", "league-result", "league-status", "golf.startLeague"),
    menu=(
        MenuEntry(
            route="league",
            label=_("League"),
            place="friends",
            icon="cup",
            about=_("The same cards for all, whenever you like"),
            status_route="league-status",
        ),
    ),
    mode=LeagueMode,
    adopts=is_league_round,
    label=lambda _game: _("League round"),
    records=_kind,
    switch="daily",
    starts_unasked=True,
)
