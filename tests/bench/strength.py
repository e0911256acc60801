import itertools
import random
from functools import partial
from statistics import fmean, median, quantiles

from golf.bots import bot
from golf.bots.cast import CAST
from golf.engine import Game, house
from golf.engine.seats import LEVELS
from golf.engine.steps import finish
from golf.features.coach.review import review
from golf.tools.arena import Match, margin, mean_and_error, on_every_core, play_hole, report
from golf.tools.variants import VARIANTS, with_variant
from tests.support import portable
from tests.support.micropython import on_micropython
from tests.support.tables import (
    PLAY_NINE,
    TURNOVER,
    TWELVE_CARD,
    random_family_table,
    random_numbered_table,
    random_table,
)

STRANGE_VALUES = dict(zip("A23456789TJQK", (15, 20, -9, 0, -5, 30, 7, -1, 2, 25, -12, 4, 13)))
DEALS = {2: 120, 4: 40, 6: 25}

FOUR_CARD = house.preset("four-card")
FAMILY = {
    "four-card, pairs anywhere": FOUR_CARD | {"lines": ["anywhere"]},
    "four-card, columns and rows": FOUR_CARD | {"lines": ["columns", "rows"]},
    "four-card, near cards face up": FOUR_CARD | {"opening_flips": 2, "peeks": 0, "lines": ["anywhere"]},
    "four-card, beaten knocker doubled and +5": FOUR_CARD | {"failed_knock": "double", "knock_penalty": 5},
    "four-card, highest score, 0 for a good knock": FOUR_CARD | {"failed_knock": "highest", "knock_zero": True},
    "six cards, swapped face down": {"opening_flips": 0, "peeks": 2, "swap_face_down": True, "knock_early": 6},
    "six cards, two peeks": {"opening_flips": 0, "peeks": 2},
    "six cards, pairs anywhere": {"lines": ["anywhere"]},
    "2x2, face up": {"layout": "2x2", "opening_flips": 1},
    "opening in one column": {"opening_pattern": "column"},
    "+5 for each seat that ties or beats": {"failed_knock": "each", "knock_penalty": 5, "knock_ties": True},
    "beaten knocker gains the lowest score": {"failed_knock": "both"},
    "hands shown for the last turn": {"open_last_turn": True},
    "nine-card, columns swept": house.preset("nine-card") | {"sweep": True},
    "eight-card, six of a kind": house.preset("eight-card") | {"six_of_a_kind": -5},
}


def ladder():
    for level, rivals in itertools.pairwise(LEVELS[::-1]):
        yield report(Match(level, rivals, 2, {}, "ladder"), 2000)


def _row(name, keys):
    samples = [on_every_core(Match("pro", "one-move", n, keys).margin, deals, name) for n, deals in DEALS.items()]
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


def strange_values():
    """Wide values make for wide errors, so this takes many deals."""
    yield report(Match("pro", "one-move", 4, {"values": STRANGE_VALUES}, "strange"), 800)


def four_card():
    for level, rivals in [*itertools.pairwise(LEVELS[::-1]), ("pro", "one-move")]:
        yield report(Match(level, rivals, 2, FOUR_CARD, "ladder"), 400)


def twelve_card():
    for level, rivals in itertools.pairwise(LEVELS[::-1]):
        yield report(Match(level, rivals, 2, TWELVE_CARD, "ladder"), 400)
    for name, keys in (("Play Nine", PLAY_NINE), ("Turnover Golf", TURNOVER)):
        yield f"{name}: " + report(Match("pro", "one-move", 2, keys, "ladder"), 400)


def family():
    """Pro's margin over the one-move player, under the rules that widen the game."""
    tables = [(name, keys, 2, 300) for name, keys in FAMILY.items()]
    tables += [("six cards, nothing matches", {"lines": []}, 2, 2000)]  # a small lead takes many deals to show
    tables += [("classic, eight seats", {}, 8, 16), ("four-card, eight seats", FOUR_CARD, 8, 60)]
    for name, keys, seats, deals in tables:
        margins = on_every_core(Match("pro", "one-move", seats, keys).margin, deals, name)
        yield "| {} | {:+.2f} ± {:.2f} |".format(name, *mean_and_error(margins))


def _positions(seats, keys):
    for seed in range(3):
        record = play_hole(["pro"] * seats, keys, str(seed)).record()
        (hole,) = record["holes"]
        moves = hole["moves"].split()
        cuts = [record | {"holes": [hole | {"moves": " ".join(moves[:cut])}]} for cut in range(len(moves))]
        yield from [[cut] for cut in cuts if Game(cut).view(0).phase not in ("opening", "peek")]


def thinking():
    """Pro's decisions on MicroPython, under Node."""
    tables = [("four-card", FOUR_CARD, seats) for seats in (2, 4, 8)] + [("classic", {}, 8)]
    tables += [(name, FAMILY[name], 4) for name in ("six cards, swapped face down", "six cards, pairs anywhere")]
    tables += [("eight-card", house.preset("eight-card"), 4), *[("twelve-card", TWELVE_CARD, n) for n in (2, 4)]]
    for name, keys, seats in tables:
        whole, steps = zip(*on_micropython(portable.thinking_in_processor_time, list(_positions(seats, keys))))
        times = median(whole), quantiles(whole, n=100, method="inclusive")[-1], max(steps)
        yield f"| {name}, {seats} seats | " + " | ".join(f"{time:.0f} ms" for time in times) + " |"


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


def _rounds(table, seed):
    chance, game = random.Random(seed), Game(table(seed))
    # Tables of nothing but Pros are the likeliest to stall.
    levels = chance.choice([LEVELS, ["pro"]])
    players = [bot(chance.choice(levels), character=chance.choice(CAST).id) for _ in game.seats]
    while not game.over:
        game.play(players[game.turn].choose(game.view(game.turn)))
    return game.view(0).turns_played / len(players)


def _endings(table, holes):
    rounds = on_every_core(partial(_rounds, table), holes, "holes")
    return f"All {len(rounds):,} mixed holes ended: mean {fmean(rounds):.1f} rounds, longest {max(rounds):.0f}"


def endings():
    yield _endings(random_table, 20_000)


def family_endings():
    yield _endings(random_family_table, 400)


def numbered_endings():
    yield _endings(random_numbered_table, 400)
