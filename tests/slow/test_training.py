import gzip
import itertools
import json
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from golf.bots import race_inputs
from golf.bots.by_columns import ByColumns
from golf.bots.inputs import network_name
from golf.bots.network import Network
from golf.bots.pack import SWEPT, UNSEEN, IndexedPack
from golf.bots.skills import SKILLS
from golf.engine import Game, Rules, house
from golf.tools.training import choosing, dealing, racing, selfplay, tables, valuing, weights
from golf.tools.training.__main__ import HOLES, NETWORKS, train
from golf.tools.training.compiling import blank, compiled
from golf.tools.training.state import NO_RANK, STATE
from tests.support.tables import TWELVE_CARD, fresh, random_play

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("training")]  # on one worker, which compiles the trainer once

WEIGHTS = Path(__file__).parents[2] / "golf/bots/weights"


def swap_values(view, net, network):
    """The trainer's and the player's value of each swap."""
    position = ByColumns(view, SKILLS["pro"], network)
    table, state = tables.table_for(view.rules, len(view.hands)), blank(STATE)
    kind, outs = position.odds.pack.kind, position.odds.outs
    for seat, hand in enumerate(view.hands):
        state["hands"][seat, : len(hand)] = [0 if kind[card] == SWEPT else kind[card] for card in hand]
    state["outs"][: len(outs)], state["seat"] = outs, view.seat
    for slot in position.slots:
        valuing.describe_table(table, state, net)
        rest = valuing.describe_hand_without(table, state, net, slot % view.rules.layout.width)
        held = kind[view.held]
        yield valuing.after_swap(table, state, net, rest, slot, held, NO_RANK), position.after_swap(slot, held)


def test_the_trainer_and_the_player_value_positions_alike():
    file = weights.written(weights.fresh(1))
    net, network, pairs = weights.read(file), Network(file), []
    for record in (
        fresh(2),
        fresh(4, knock_penalty=10, knock_bonus=-5, flip_after_discard="always", jokers=2),
        fresh(6, layout="2x5", last_turn=False, values={"K": -4, "5": 12}, negative_pairs=True),
        fresh(3, layout="3x3", knock_early=2, flip_as_turn=True),
        fresh(2, **TWELVE_CARD | {"target": 0}),
        fresh(4, **TWELVE_CARD | {"target": 0, "pack": {"-2": 30, "3": 40, "7": 40, "12": 40}}),  # sweeps often
    ):
        views = (game.view(game.turn) for game in random_play(Game(record), 1))
        # The player also knows what a reshuffled deck holds, which the trainer leaves out.
        open_holes = itertools.takewhile(lambda view: view.deck_size and view.knocker is None, views)
        for view in filter(lambda view: view.held, open_holes):
            pairs += swap_values(view, net, network)
    trainer, player = zip(*pairs)
    assert len(pairs) > 1000
    assert player == pytest.approx(trainer, abs=0.05)  # the player rounds its inputs


@compiled
def seed_the_trainer(seed):
    np.random.seed(seed)


def self_play(rules, seats, net):
    """Copies of the trainer's state and hole: after the deal, and after each turn until someone goes out."""
    table, state, hole = tables.table_for(rules, seats), blank(STATE), blank(dealing.HOLE)
    dealing.deal(table, state, hole)
    moments, gone_out = [(state.copy(), hole.copy())], False
    while not gone_out:
        gone_out = selfplay.play_turn(table, state, net, hole)
        moments.append((state.copy(), hole.copy()))
    return moments


def kinds(rules, cards):
    return [IndexedPack.of(rules).kind[card] for card in cards]


def turn_of(rules, before, after, seat):
    """The moves that the trainer made between two copies of its hole, and the kind that it drew, if any."""
    choice, drew = after["choice"], after["deck_size"] != before["deck_size"]
    if choice < choosing.FLIP:
        return (["d", f"s{choice}"], after["cards"][seat, choice]) if drew else (["t", f"s{choice}"], None)
    last = {choosing.STAND: [], choosing.KNOCK: ["k"]}.get(choice, [f"f{choice - choosing.FLIP}"])
    pile = before["discard_count"] if before["deck_size"] else 1
    thrown = after["discards"][pile if rules.sweep_on_top else after["discard_count"] - 1]
    return (["d", "x", *last], thrown) if drew else (last, None)


def stacked(rules, pile, top_kinds):
    """The pile as a record's shuffle, with cards of these kinds on top."""
    rest = list(pile)
    top = [rest.pop(kinds(rules, rest).index(kind)) for kind in top_kinds]
    return " ".join(top + rest)


def assert_same_cards(view, state, hole):
    rules = view.rules
    for hand, trainers in zip(view.hands, state["hands"]):
        for column in rules.layout.columns:
            showing, its = kinds(rules, [hand[slot] for slot in column]), trainers[list(column)].tolist()
            is_swept = rules.sweep and UNSEEN not in its and len(set(its)) == 1
            assert showing == ([SWEPT] * len(column) if is_swept else its)
    assert kinds(rules, view.discards) == hole["discards"][: hole["discard_count"]].tolist()
    assert view.deck_size == hole["deck_size"]
    in_sight = Counter(kinds(rules, itertools.chain(view.discards, *view.hands)))
    assert Counter(kinds(rules, rules.pack)) - in_sight == Counter(dict(enumerate(state["outs"])))


def replay(rules, seats, moments):
    """Make the trainer's moves in a real game, which refuses any that is illegal. Yields the shape of each turn."""
    (state, hole), size = moments[0], rules.layout.size
    turns = [turn_of(rules, a[1], b[1], number % seats) for number, (a, b) in enumerate(itertools.pairwise(moments))]
    draws = [kind for _, kind in turns if kind is not None]
    dealt = [*hole["cards"][:seats, :size].flat, hole["discards"][0]]
    pack = stacked(rules, rules.pack, dealt + draws[: hole["deck_size"]])
    game = Game(fresh(seats, **rules.given() | {"lead": "rotate"}) | {"holes": [{"shuffles": [pack], "moves": ""}]})
    for seat in range(seats):
        for slot in np.flatnonzero(state["hands"][seat, :size] != UNSEEN):
            game.play(f"f{slot}")
    for (moves, drawn), (state, hole) in zip(turns, moments):
        view = game.view(0)
        assert (view.phase, view.knocker, view.turns_played) == ("draw", None, hole["turns_played"])
        assert_same_cards(view, state, hole)
        if drawn is not None:
            if not view.deck_size:
                record, pile = game.record(), view.discards[:-1]
                record["holes"][0]["shuffles"].append(stacked(rules, pile, draws[: len(pile)]))
                game = Game(record)
                yield "reshuffle"
            draws.pop(0)
        for move in moves:
            yield from {event.kind for event in game.play(move)} & {"swept"}
        if game.view(0).phase == "flip":
            moves.append("p")
            game.play("p")
        yield "".join(move[0] for move in moves)
    assert game.view(0).knocker == (len(turns) - 1) % seats


def test_the_trainers_holes_are_holes_that_the_engine_would_play():
    seed_the_trainer(1)
    shapes = Counter()
    for name in HOLES:
        # An untrained network makes the moves that a good one never would.
        for net in (weights.read((WEIGHTS / f"{name}.bin").read_bytes()), weights.fresh(1)):
            for rules, seats in tables.mix(name, 1, 10 if name.startswith("classic") else 50):
                shapes.update(replay(rules, seats, self_play(rules, seats, net)))
    assert set(shapes) == {"ds", "ts", "dx", "dxf", "dxp", "f", "k", "reshuffle", "swept"}


def test_training_repeats_from_a_seed_and_learns_what_the_shipped_network_knows(tmp_path):
    def trained(seed, effort=0.0001):
        train("classic-2", seed, effort, tmp_path)
        return (tmp_path / "classic-2.bin").read_bytes()

    def outlooks(network):
        games = (game for seed in range(20) for game in random_play(Game(fresh(seed=str(seed), holes=1)), seed))
        views = (game.view(game.turn) for game in games)
        playing = (view for view in views if view.phase == "draw" and view.knocker is None)
        return np.array([ByColumns(view, SKILLS["pro"], network).unchanged(UNSEEN) for view in playing])

    def distance(file):
        return np.abs(outlooks(Network(file)) - outlooks(None)).mean()

    assert trained(1) == trained(1) != trained(2)
    assert distance(trained(1, effort=0.005)) < distance(weights.written(weights.fresh(1))) / 3


@pytest.mark.parametrize("name", HOLES)
def test_a_network_trains_on_the_tables_that_it_plays(name):
    trained_on = set(tables.tables_for(name, 1, 200)["seats"])
    for seats, keys in itertools.product(range(2, 7), [{"holes": 3}, {"jokers": 2}, {"layout": "3x3"}, TWELVE_CARD]):
        chosen = network_name(Rules(house.with_enough_decks(keys, seats)), seats)
        assert chosen in HOLES
        assert chosen != name or seats in trained_on


def test_the_weights_are_small():
    def packed(names):
        return len(gzip.compress(b"".join((WEIGHTS / f"{name}.bin").read_bytes() for name in names)))

    assert sorted(path.stem for path in WEIGHTS.iterdir()) == sorted(NETWORKS)
    assert packed(name for name in HOLES if name != "3x4") < 60_000
    assert packed(["3x4"]) < 18_000
    assert packed(racing.TURNS) < 3_500


@pytest.mark.parametrize("name", racing.TURNS)
def test_a_race_network_repeats_from_a_seed(name):
    first, again, other = (racing.trained(name, seed, 0.0001) for seed in (1, 1, 2))
    assert first == again != other
    assert len(json.loads(first.split(b"\n")[0])["scales"]) == race_inputs.ROWS


def test_a_race_network_learns_each_seats_share_of_the_rewards_to_come():
    trail = racing.Trail(3)
    for seat in (0, 1):
        trail.samples[seat] = [racing.Sample([], unit=1, rough=1, expected=0)]
    trail.reward(0, 4)
    trail.samples[0].append(racing.Sample([], unit=2, rough=0, expected=9))
    trail.reward(2, 2)
    later = racing.TRACE * -1 + (1 - racing.TRACE) * 9
    assert [target for (target,) in trail.lessons()] == pytest.approx([-1 / 2, 4 + later - 1, -2 - 1 - 1])


def test_fitting_finds_what_the_lessons_teach():
    generator = np.random.default_rng(1)
    inputs = generator.normal(size=(2000, 3))
    net = {"rows": generator.normal(0, 0.1, (3, 8)), "out": np.resize([0.4, -0.4], 8)}
    assert racing.fit(net, np.c_[inputs, np.abs(inputs[:, 0]) - inputs[:, 1]], 1000, 0.01, generator) < 0.01
