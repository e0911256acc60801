"""Tables for the rough simulation of live play."""

import random

from tests.support.tables import random_family_table


def rough_table(seed):
    """A record of two to eight seats under any rules, how many of them are guests', and the seed."""
    chance = random.Random(seed)
    record = random_family_table(seed, holes=chance.randint(1, 2))
    record["seats"][1:] = [seat | {"bot": "beginner"} for seat in record["seats"][1:]]
    return [record, chance.randint(max(1, len(record["seats"]) - 3), len(record["seats"]) - 1), seed]
