import itertools
import random
from functools import partial
from statistics import fmean

from golf.bots import bot
from golf.bots.cast import CAST
from golf.engine import Game, house
from golf.engine.seats import LEVELS
from golf.engine.steps import finish
from golf.play.coaching.review import review
from golf.tools.arena import Match, margin, mean_and_error, on_every_core, report
from golf.tools.variants import VARIANTS, with_variant
from tests.support.tables import random_table

STRANGE_VALUES = dict(zip("A23456789TJQK", (15, 20, -9, 0, -5, 30, 7, -1, 2, 25, -12, 4, 13)))
DEALS = {2: 120, 4: 40, 6: 25}


def ladder():
    for level, rivals in itertools.pairwise(LEVELS[::-1]):
        yield report(Match(level, rivals, 2, {}, "ladder"), 2000)


def _row(name, keys, effort=1):
    samples = [
        on_every_core(Match("pro", "one-move", n, keys).margin, deals * effort, name) for n, deals in DEALS.items()
    ]
    return f"| {name} | " + " | ".join("{:+.1f} ± {:.1f}".format(*mean_and_error(one)) for one in samples) + " |"


def rules():
    """Pro's margin over the one-move player."""
    yield "| rules | 2 seats | 4 seats | 6 seats |"
    for name, keys in house.PRESETS:
        yield _row(name, keys)
    for name in VARIANTS:
        if with_variant({}, name) not in dict(house.PRESETS).values():
            yield _row(name, with_variant({}, name))
    yield _row("3x3, all lines", house.preset("nine-card") | {"lines": ["columns", "rows", "diagonals"]})
    yield _row("strange values", {"values": STRANGE_VALUES}, effort=5)  # wide values make for wide errors


def _judged(level, deal):
    games = Match(level, "pro", 2, {}, "honesty").games(deal)
    said = fmean(finish(review(game.record(), seat, range(1))).given_away() for seat, game in enumerate(games))
    return said, -fmean(margin(game, seat) for seat, game in enumerate(games))


def honesty():
    for level in LEVELS[:-1]:
        said, lost = map(mean_and_error, zip(*on_every_core(partial(_judged, level), 1000, level)))
        yield "{}: the coach says {:.2f} ± {:.2f} a hole; the deficit to Pro is {:.2f} ± {:.2f}".format(
            level, *said, *lost
        )


def _rounds(seed):
    chance, game = random.Random(seed), Game(random_table(seed))
    # Tables of nothing but Pros are the likeliest to stall.
    levels = chance.choice([LEVELS, ["pro"]])
    players = [bot(chance.choice(levels), character=chance.choice(CAST).id) for _ in game.seats]
    while not game.over:
        game.play(players[game.turn].choose(game.view(game.turn)))
    return game.view(0).turns_played / len(players)


def endings():
    rounds = on_every_core(_rounds, 20_000, "holes")
    yield f"All {len(rounds):,} mixed holes ended: mean {fmean(rounds):.1f} rounds, longest {max(rounds):.0f}"
