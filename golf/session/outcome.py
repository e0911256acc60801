"""What scripts are told of a finished game: enough for a site to decide whether a score counts."""

from golf.engine import house
from golf.engine.view import View
from golf.table.drivers.game import RealPlay
from golf.text import players

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json


def outcome(view: View, play: RealPlay) -> "Json":
    setup = {
        "players": len(view.seats),
        "holes": view.rules.holes,
        "level": players.shared_level(view.seats) or None,
        "preset": house.preset_of(view.rules),
        "rules": view.rules.changed(),
        "rules_name": play.rules_name,
        "seed": play.record().get("seed"),
        "seats": [seat.data() for seat in view.seats],
    }
    return {
        "id": play.game_id(),
        "attempt": play.attempt,
        "scores": view.scores,
        "totals": view.totals(),
        "winners": view.winners(),
        "setup": setup,
        "occasion": play.mode.occasion or None,
        "hinted": play.was_hinted(),
    }
