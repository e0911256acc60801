"""Any moment of a recorded game."""

from golf.engine.errors import BadRecord
from golf.engine.game import Game
from golf.engine.moves import Move, parse
from golf.engine.rng import shuffle
from golf.engine.rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json
    from golf.engine.steps import Steps

LONG_SEED = 1000  # characters. A longer one is too slow to check every deal against at once


def moves_of(record: "Json", hole: int) -> list[Move]:
    return [parse(text) for text in record["holes"][hole]["moves"].split()]


def hole_as_dealt(record: "Json", hole: int) -> "Steps[Game]":
    earlier = record.copy()
    earlier["holes"] = record["holes"][:hole] + [{"shuffles": record["holes"][hole]["shuffles"]}]
    return Game.opening(earlier)


def played_on(game: Game, moves: list[Move]) -> "Steps[Game]":
    """A copy of a game, after these moves."""
    game = game.copy()
    for move in moves:
        game.play(move.text)
        yield
    return game


def with_deals(record: "Json") -> "Json":
    """A record that meets the same deals, wherever it is cut off and played on."""
    deals = unseeded_deals(record)
    return dict(record, deals=deals) if deals else record


def unseeded_deals(record: "Json") -> list[str]:
    """Every deal of the record, unless all are known to follow from its seed. Else nothing."""
    rules, deals = Rules(record["rules"]), [hole["shuffles"][0] for hole in record["holes"]]
    deals += record.get("deals", [])[len(deals) : rules.most_holes]
    if len(record["seed"]) > LONG_SEED:
        return deals
    fair = all(deal.split() == shuffle(rules.pack, record["seed"], hole, 0) for hole, deal in enumerate(deals))
    return [] if fair else deals


def shuffles_to_keep(record: "Json") -> "Steps[list[list[str]]]":
    """For each hole, the shuffles that must be written down for the seed to give the rest."""
    written = [hole["shuffles"] for hole in record["holes"]]
    if len(record["seed"]) > LONG_SEED:
        return written
    is_seeded, remade = not unseeded_deals(record), written
    if any(len(shuffles) > 1 for shuffles in written):
        # A reshuffle depends on the order of the discards, which only playing the moves can give.
        holes = [{"shuffles": hole["shuffles"][:1], "moves": hole["moves"]} for hole in record["holes"]]
        try:
            game = yield from Game.opening(dict(record, holes=holes))
        except BadRecord:
            return written
        remade = [hole["shuffles"] for hole in game.record()["holes"]]
    return [ours if ours != again else [] if is_seeded else ours[:1] for ours, again in zip(written, remade)]
