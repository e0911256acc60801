"""Tables for the rough simulation of live play."""

import random

from tests.support.tables import random_family_table


def rough_table(seed, most_holes=2):
    """A record of two to eight seats under any rules, how many of them are guests', and the seed."""
    chance = random.Random(seed)
    record = random_family_table(seed, holes=chance.randint(1, most_holes))
    record["seats"][1:] = [seat | {"bot": "beginner"} for seat in record["seats"][1:]]
    return [record, chance.randint(max(1, len(record["seats"]) - 3), len(record["seats"]) - 1), seed]


def evening_table(seed):
    """The same with up to three holes and three guests."""
    record, guests, _ = rough_table(seed, most_holes=3)
    return [record, min(guests, 1 + seed // 4 % 3), seed]
