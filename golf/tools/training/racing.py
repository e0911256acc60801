"""Trains the networks of `golf.bots.race`. They are small enough to learn from the real player in the real engine.

A seat's *reward* is what each swap takes off its owner's expected score, less the luck of the draw before it, and
at the end the rules that compare hands. A network learns the rewards still to come, as a margin.
"""

import contextlib
import random
from collections import deque
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from tqdm import tqdm

from golf.bots import race, race_inputs
from golf.bots.by_columns import suits_columns
from golf.bots.by_loose_cards import ByLooseCards
from golf.bots.cast import Character
from golf.bots.move_values import MoveValues, ranked
from golf.bots.network import Network
from golf.bots.pack import UNSEEN
from golf.bots.skills import Skill
from golf.engine import Game, GolfError, Rules, View, house
from golf.engine.moves import DRAW
from golf.engine.record import new_record
from golf.engine.rules import FAILED_KNOCKS, FLIPS
from golf.engine.seats import Seat
from golf.engine.steps import finish
from golf.tools.training import weights
from golf.tools.training.compiling import Array

TURNS = {"four-card": 150_000, "family": 70_000}
SEATS = [2] * 9 + [3, 3, 4, 4, 4, 5, 6, 8]
NEURONS = 32
ROUNDS, ROUNDS_KEPT = 16, 9  # each round plays more turns than the last, and fits to the latest few
STEPS, BATCH, TOP_RATE, WEIGHT_DECAY = 3000, 256, 4e-3, 0.03
MOST_ERROR = 5.0  # units
TRACE = 0.7  # the share of a target that is what came later, and not what the network expected a turn later
LEANING = 0.4  # the spread of each seat's random leanings, by which the network meets unusual positions
TABLE_RULES = ("knock_penalty", "failed_knock", "knock_zero", "knock_bonus")

_EXPLORER = Skill(keeps_bargains=False)


def _random_keys(name: str, chance: random.Random) -> dict[str, Any]:
    keys = house.preset("four-card")
    if name == "family":
        keys["layout"] = chance.choice(["2x2"] * 6 + ["2x3"] * 4 + ["2x4", "3x3"])
        keys["lines"] = chance.choice([[], ["anywhere"], ["anywhere"], ["columns"], ["columns"]])
        keys["opening_pattern"], keys["knock_early"] = "any", 10
        if chance.random() < 0.5:
            keys |= {"swap_face_down": False, "knock_early": chance.choice([0, 0, 0, 2, 10]), "peeks": 0}
            keys["opening_flips"] = 2
        if chance.random() < 0.2:
            keys["flip_after_discard"] = chance.choice(FLIPS)
        keys["flip_as_turn"] = chance.random() < 0.06
    if chance.random() < (0.6 if name == "four-card" else 0.4):
        return keys
    choices: dict[str, list[Any]] = {
        "values": [{}, {"2": 2, "K": -2}, {"2": 2, "J": 11, "Q": 12}, {"2": 2, "K": 10, "J": 0}],
        "jokers": [2, 4],
        "peeks": [0, 1, 2],
        "opening_flips": [0, 1, 2],
        "knock_penalty": [5, 10, 10, 20],
        "failed_knock": list(FAILED_KNOCKS),
    }
    rare = {"knock_zero": True, "knock_bonus": -5, "last_turn": False, "open_last_turn": True, "knock_ties": True}
    keys |= {key: chance.choice(values) for key, values in choices.items() if chance.random() < 0.3}
    return keys | {key: value for key, value in rare.items() if chance.random() < 0.12} | {"opening_pattern": "any"}


def random_game(name: str, chance: random.Random) -> Game:
    """A hole at one of the tables that this network serves."""
    while True:
        seats = [Seat(name=str(seat)) for seat in range(chance.choice(SEATS))]
        with contextlib.suppress(GolfError):
            keys = house.with_enough_decks(_random_keys(name, chance) | {"holes": 1}, len(seats))
            if race.race_network_name(Rules(keys)) == name and not suits_columns(Rules(keys)):
                return Game(new_record(keys, seats, str(chance.random())))


@dataclass
class Sample:
    """A position that a seat left at the end of its turn. The amounts are margins still to come."""

    inputs: list[float]
    unit: float
    rough: float  # the estimate that the network corrects
    expected: float  # with its correction
    reward: float = 0.0  # from then until the seat's next sample


@dataclass
class Trail:
    """Each seat's samples from one hole."""

    seats: int
    samples: dict[int, list[Sample]] = field(default_factory=dict)

    def reward(self, seat: int, points: float) -> None:
        for other, samples in self.samples.items():
            samples[-1].reward += points if other == seat else -points / (self.seats - 1)

    def lessons(self) -> list[list[float]]:
        """Each is the inputs, and last the output that they should give."""
        lessons = []
        for samples in self.samples.values():
            later = 0.0
            for sample in reversed(samples):
                to_come = sample.reward + later
                lessons.append([*sample.inputs, (to_come - sample.rough) / sample.unit])
                later = TRACE * to_come + (1 - TRACE) * sample.expected
        return lessons


def _sample(position: ByLooseCards, asked: race.Race, after: View) -> Sample:
    """`position` is the one in which the turn's last move was chosen."""
    pack = position.odds.pack
    hand, discard = [pack.kind[card] for card in after.known[after.seat]], pack.kind[after.discards[-1]]
    if after.rules.open_last_turn and after.knocker is not None:
        hand = position.hand  # the rest was turned up too late to count
    score, loose, wants = position.weighed(hand)
    if after.knocker is None:
        own = asked.hand_inputs(score, loose, wants, len(after.face_down(after.seat)), position.stake(score))
        rough, expected = asked.roughly(own, discard), asked.still_to_come(own, discard)
    else:
        rough = position.ending.value(score, hand.count(UNSEEN), discard) - (position.rivals_score - score)
        expected, own = rough + asked.going_out(discard), {race_inputs.GOING_OUT: 1.0}
    inputs = asked.table_inputs() | asked.discard_inputs(discard) | own
    return Sample([inputs.get(row, 0.0) for row in range(race_inputs.ROWS)], pack.unit, rough, expected)


def play_hole(game: Game, network: Network, chance: random.Random) -> list[list[float]]:
    styles = [Character(haste=chance.gauss(0, LEANING), pile=chance.gauss(0, LEANING / 2)) for _ in game.seats]
    trail, drawing = Trail(len(styles)), None
    while (seat := game.turn) is not None:
        view = game.view(seat)
        if view.phase in ("opening", "peek"):
            game.play(chance.choice(view.legal_moves))
            continue
        position = ByLooseCards(view, _EXPLORER, network)
        values = finish(MoveValues(view, _EXPLORER, styles[seat], position=position).values())
        move, worth = ranked(values)[0], dict(values)
        if drawing is not None:
            trail.reward(seat, drawing - worth[move])
        drawing = worth[move] if move is DRAW else None
        if move.kind == "swap":
            trail.reward(seat, position.gain(move.slot, position.odds.pack.kind[view.held]))
        game.play(move.text)
        if game.turn != seat and position.race and (game.turn is not None or move.kind == "knock"):
            trail.samples.setdefault(seat, []).append(_sample(position, position.race, game.view(seat)))
    for lines in game.view(0).sheets:
        for line in lines:
            trail.reward(line.seat, -line.points if line.reason in TABLE_RULES else 0)
    return trail.lessons()


def fit(net: dict[str, Array], lessons: Array, steps: int, rate: float, generator: np.random.Generator) -> float:
    """Adam, with a rate that falls to nothing. Returns the mean squared error."""
    inputs, targets = lessons[:, :-1].clip(-race_inputs.MOST_AMOUNT, race_inputs.MOST_AMOUNT), lessons[:, -1]
    means, squares = ({key: np.zeros_like(value) for key, value in net.items()} for _ in range(2))
    for step in range(1, steps + 1):
        batch = generator.integers(len(lessons), size=BATCH)
        active = np.maximum(0, inputs[batch] @ net["rows"])
        errors = (targets[batch] - active @ net["out"]).clip(-MOST_ERROR, MOST_ERROR)
        gradients = {"rows": inputs[batch].T @ (np.outer(errors, net["out"]) * (active > 0)), "out": errors @ active}
        for key, gradient in gradients.items():
            means[key] += 0.1 * (gradient - means[key])
            squares[key] += max(0.001, 1 / step) * (gradient**2 - squares[key])
            change = means[key] / (np.sqrt(squares[key]) + 1e-3) - WEIGHT_DECAY * net[key]
            net[key] += rate * (1 - step / steps) * change
    return float(np.mean((targets - np.maximum(0, inputs @ net["rows"]) @ net["out"]) ** 2))


def trained(name: str, seed: int, effort: float, bar_position: int = 0) -> bytes:
    """A file of weights."""
    chance, generator = random.Random(seed), np.random.default_rng(seed)
    net = {
        "rows": generator.normal(0, weights.FIRST_SPREAD, (race_inputs.ROWS, NEURONS)),
        "out": np.resize([weights.FIRST_OUT, -weights.FIRST_OUT], NEURONS),
    }
    file = weights.written(net | {"out": net["out"] * 0})  # so the rough rule plays the first round
    rounds: deque[Array] = deque(maxlen=ROUNDS_KEPT)
    turns = TURNS[name] * effort
    with tqdm(total=round(turns), desc=name, unit=" turns", unit_scale=True, position=bar_position) as bar:
        for number in range(1, ROUNDS + 1):
            network = Network(file)
            lessons: list[list[float]] = []
            while len(lessons) < turns * number / sum(range(ROUNDS + 1)):
                lessons += play_hole(random_game(name, chance), network, chance)
            rounds.append(np.array(lessons))
            kept = np.concatenate(rounds)
            error = fit(net, kept, min(STEPS, len(kept) // 10), TOP_RATE, generator)
            file = weights.written(net)
            bar.set_postfix(error=f"{error:.2f}", refresh=False)
            bar.update(len(lessons))
    return file
