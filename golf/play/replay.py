"""Any moment of a recorded game."""

from golf.engine import Game, Rules
from golf.engine.rng import shuffle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json
    from golf.engine.steps import Steps


def moves_of(record: "Json", hole: int) -> list[str]:
    return list(record["holes"][hole]["moves"].split())


def game_at(record: "Json", hole: int, moves: int = 0) -> "Steps[Game]":
    """The game after so many moves of a hole."""
    earlier = record.copy()
    cut = {"shuffles": record["holes"][hole]["shuffles"], "moves": " ".join(moves_of(record, hole)[:moves])}
    earlier["holes"] = record["holes"][:hole] + [cut]
    return Game.opening(earlier)


def with_deals(record: "Json") -> "Json":
    """A record that meets the same deals, wherever it is cut off and played on."""
    deals = unseeded_deals(record)
    return dict(record, deals=deals) if deals else record


def unseeded_deals(record: "Json") -> list[str]:
    """Every deal of the record, if any of them does not follow from its seed. Else nothing."""
    rules, deals = Rules(record["rules"]), [hole["shuffles"][0] for hole in record["holes"]]
    deals += record.get("deals", [])[len(deals) :]
    fair = all(deal.split() == shuffle(rules.pack, record["seed"], hole, 0) for hole, deal in enumerate(deals))
    return [] if fair else deals
