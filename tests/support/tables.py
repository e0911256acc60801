"""Records for tests: rigged by hand, or made at random from a seed."""

import random

from golf.engine import Game, Rules, house
from golf.engine.rules import FLIPS
from golf.play.keeping.saves import About, Save

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
PLAIN = "3 4 5 6 8 9"  # a hand of 35 with no pair


def seats(count, bots=()):
    return [{"name": name} | ({"bot": "pro"} if n in bots else {}) for n, name in enumerate(NAMES[:count])]


def fresh(players=2, seed="test", bots=(), **rules):
    keys = house.with_enough_decks(rules, players)
    return {"format": "golf/1", "rules": keys, "seats": seats(players, bots), "seed": seed}


def rigged(hands, moves="", discard="Q", deck="", bots=(), **rules):
    """A record whose first deal starts with these cards. A rank alone stands for any card of it."""
    record = fresh(len(hands), bots=bots, **rules)
    rest = list(Rules(record["rules"]).pack)
    wanted = " ".join([*hands, discard, deck]).split()
    for card in wanted:
        if len(card) == 2:
            rest.remove(card)
    top = [card if len(card) == 2 else rest.pop([c[0] for c in rest].index(card)) for card in wanted]
    return record | {"holes": [{"shuffles": [" ".join(top + rest)], "moves": moves}]}


def ending(hands, **rules):
    """A hole that seat 0 ends with one knock, every hand as it was dealt."""
    return rigged(hands, **{"opening_flips": 0, "knock_early": 10, "last_turn": False, "decks": 4} | rules)


def played(record, moves):
    game = Game(record)
    return game, [event for move in moves.split() for event in game.play(move)]


def random_rules(chance):
    layout = chance.choice(["2x3", "2x3", "2x4", "2x5", "3x3"])
    choices = {
        "decks": [1, 2, 4],
        "jokers": range(9),
        "values": [{name: chance.randint(-12, 15) for name in chance.sample([*"A25TJQKX", "JH", "7D"], 3)}],
        "opening_flips": range(4),
        "flip_after_discard": FLIPS,
        "knock_early": [1, 2, 4],
        "last_turn": [False],
        **dict.fromkeys(["flip_as_turn", "negative_pairs", "blackjack"], (True,)),
        **dict.fromkeys(["joker_pair", "four_of_a_kind", "wolfpack", "knock_bonus", "low_bonus"], (-20, -4, 3)),
        **dict.fromkeys(["knock_penalty", "tie_penalty"], (5, 10, 25)),
    }
    keys = {key: chance.choice(values) for key, values in choices.items() if chance.random() < 0.3}
    if layout == "3x3":
        keys["lines"] = ["columns", *chance.sample(["rows", "diagonals"], chance.randint(0, 2))]
    return keys | {"layout": layout}


def random_table(seed, holes=1):
    chance = random.Random(seed)
    return fresh(chance.randint(2, 6), f"table {seed}", holes=holes, **random_rules(chance))


def random_play(game, seed):
    """Plays the game out, and yields before each move. It likes to discard, so that decks run out."""
    chance = random.Random(seed)
    while not game.over:
        if game.turn is None:
            game.next_hole()
            continue
        yield game
        moves = game.legal_moves()
        game.play(chance.choice(moves + [move for move in moves if move in "dx"] * 3))


def finished(record, seed=0):
    game = Game(record)
    for _ in random_play(game, seed):
        pass
    return game


def saved(game, **about):
    return Save(game, About(**about))


def with_unseen_cards_reshuffled(game, chance):
    record, view = game.record(), game.view(0)
    hole, size = record["holes"][-1], game.rules.layout.size
    pack = hole["shuffles"][0].split()
    unseen = [seat * size + slot for seat in range(len(game.seats)) for slot in view.face_down(seat)]
    if len(hole["shuffles"]) == 1:
        unseen += range(len(pack) - view.deck_size, len(pack))
    for place, card in zip(unseen, chance.sample([pack[place] for place in unseen], len(unseen))):
        pack[place] = card
    hole["shuffles"][0] = " ".join(pack)
    return record | {"seed": "another"}
