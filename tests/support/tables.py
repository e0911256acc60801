"""Records for tests: rigged by hand, or made at random from a seed."""

import contextlib
import json
import random

from golf.engine import Game, GolfError, Rules, house
from golf.engine.rules import FAILED_KNOCKS, FLIPS, PATTERNS, PLAYING_CARD_KEYS
from golf.session import fragments, links
from golf.store.saves import About, Save

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
PLAIN = "3 4 5 6 8 9"  # a hand of 35 with no pair
TWELVE_CARD = house.preset("twelve-card")
PLAY_NINE = {
    "layout": "2x4",
    "pack": {"-5": 4} | {str(number): 8 for number in range(13)},
    "flip_after_discard": "unless_last",
    "negative_pairs": True,
    "four_of_a_kind": -10,
    "six_of_a_kind": -5,
}
TURNOVER = PLAY_NINE | {"opening_flips": 7, "flip_as_turn": True, "last_turn": False}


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
    whole = set(rest)
    for card in wanted:
        if card in whole:
            rest.remove(card)
    top = [card if card in whole else rest.pop([c[0] for c in rest].index(card)) for card in wanted]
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


def random_family_rules(chance):
    """Any rules at all: private cards, sweeps and the rest, on top of `random_rules`."""
    choices = {
        "layout": ["2x2"],
        "lines": [[], ["anywhere"], ["columns", "rows"]],
        "peeks": [1, 2, 3],
        "opening_pattern": PATTERNS,
        "failed_knock": FAILED_KNOCKS,
        "six_of_a_kind": [-5, -15],
        **dict.fromkeys(
            ["swap_face_down", "sweep", "open_last_turn", "knock_ties", "knock_zero", "look_again"], (True,)
        ),
    }
    while True:
        keys = random_rules(chance) | {key: chance.choice(v) for key, v in choices.items() if chance.random() < 0.35}
        if keys.get("swap_face_down"):
            keys["knock_early"] = 10
        if keys.get("sweep"):
            keys = {k: v for k, v in keys.items() if k != "lines" and not k.endswith(("pair", "pairs", "kind", "pack"))}
        with contextlib.suppress(GolfError):
            return Rules(keys).given()


def random_family_table(seed, holes=1):
    chance = random.Random(seed)
    return fresh(chance.randint(2, 8), f"family {seed}", holes=holes, **random_family_rules(chance))


def random_numbered_table(seed, holes=1):
    """A pack of numbers, twelve cards or both, with any rules that go with them."""
    chance = random.Random(seed)
    while True:
        numbers = chance.sample(range(-10, 31), chance.choice([2, 3, 6, 12, 20]))
        strange = {str(number): chance.randint(1, min(40, 216 // len(numbers))) for number in numbers}
        pack = chance.choice([TWELVE_CARD["pack"], PLAY_NINE["pack"], strange, strange, None])
        keys = random_family_rules(chance) if chance.random() < 0.6 else dict(TWELVE_CARD)
        keys = {key: value for key, value in keys.items() if key not in PLAYING_CARD_KEYS}
        keys |= {"pack": pack, "lead": chance.choice(["rotate", "highest", "knocker"]), "holes": holes, "target": 0}
        keys |= {"sweep_on_top": chance.random() < 0.8} if keys.get("sweep") else {}
        keys |= {"layout": "3x4"} if not pack or chance.random() < 0.4 else {}
        keys |= {"opening_flips": chance.randint(4, 11)} if chance.random() < 0.15 else {}
        with contextlib.suppress(GolfError):
            record = fresh(chance.choice([2, 2, 3, 4, 8]), f"numbered {seed}", **keys)
            Game(record)
            return record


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


def with_unseen_cards_reshuffled(game, chance, seat=0):
    """The record of a game that differs only in cards which a seat has never seen. None if there is no telling."""
    record, view = game.record(), game.view(seat)
    hole = record["holes"][-1]
    if len(hole["shuffles"]) > 1 and game.rules.swap_face_down:
        return None
    pack = hole["shuffles"][0].split()
    if len(hole["shuffles"]) == 1:
        met = _places_met(record, seat)
    else:
        size = game.rules.layout.size
        met = set(range(len(pack))) - {
            owner * size + slot for owner, hand in enumerate(view.known) for slot, card in enumerate(hand) if not card
        }
    unseen = [place for place in range(len(pack)) if place not in met]
    for place, card in zip(unseen, chance.sample([pack[place] for place in unseen], len(unseen))):
        pack[place] = card
    hole["shuffles"][0] = " ".join(pack)
    return record | {"seed": "another"}


def _places_met(record, seat):
    """The places in the pack of the cards that a seat has seen: by the rules alone, not the engine's word."""
    rules, holes = Rules(record["rules"]), record["holes"]
    game = Game(record | {"holes": [*holes[:-1], holes[-1] | {"moves": ""}]})
    size, count = rules.layout.size, len(game.seats)
    hands = [list(range(owner * size, (owner + 1) * size)) for owner in range(count)]
    top = drawn = count * size
    met, held = {top}, None
    for move in holes[-1]["moves"].split():
        mover = game.turn
        game.play(move)
        if move == "d":
            held = drawn = drawn + 1
            met |= {held} if mover == seat or not rules.swap_face_down else set()
        elif move == "t":
            held = top
        elif move == "x":
            top = held
        elif move[0] == "s":
            top, hands[mover][int(move[1:])] = hands[mover][int(move[1:])], held
        elif move[0] == "l" and mover == seat:
            met.add(hands[mover][int(move[1:])])
        showing = game.view(seat).hands
        met |= {top} | {place for hand, faces in zip(hands, showing) for place, face in zip(hand, faces) if face}
    return met


def unpacked(fragment):
    return links.unpack(fragments.read(fragment)[1], json.loads)
