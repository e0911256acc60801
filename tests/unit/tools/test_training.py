import gzip
import itertools
import json
from pathlib import Path

import numpy as np
import pytest

from golf.bots.inputs import network_name
from golf.bots.network import WEIGHT_ONE, Network
from golf.bots.odds import DOWN
from golf.bots.position import Position
from golf.bots.skills import SKILLS
from golf.engine import Game, Rules, house
from golf.tools.training import tables, valuing, weights
from golf.tools.training.__main__ import HOLES, train
from tests.support.tables import fresh, random_play


def read_back(text):
    """The trainer's form of written weights."""
    data, net = json.loads(text), weights.fresh(0)
    rows = np.frombuffer(bytes.fromhex(data["weights"]), np.uint8).reshape(net["rows"].shape) - 128.0
    net["rows"] = rows * np.array(data["scales"])[:, None] / WEIGHT_ONE
    net["out"] = np.where(np.arange(data["units"]) < data["adding"], 1, -1)
    return net


def swap_values(view, net, network):
    """The trainer's and the player's value of each swap."""
    position = Position(view, SKILLS["pro"], network)
    table, state = tables.table(view.rules, len(view.hands))[0], np.zeros(1, valuing.STATE)[0]
    kind = position.odds.pack.kind
    for seat, hand in enumerate(view.hands):
        state["hands"][seat, : len(hand)] = [kind[card] for card in hand]
    state["outs"], state["seat"] = position.odds.outs, view.seat
    for slot in range(view.rules.layout.size):
        valuing.survey(table, state, net)
        rest = valuing.leave_out(table, state, net, slot % view.rules.layout.width)
        held = kind[view.held]
        yield valuing.swapped(table, state, net, rest, slot, held, DOWN), position.swapped(slot, held)


def test_the_trainer_and_the_player_value_positions_alike():
    text = weights.written(weights.fresh(1))
    net, network, pairs = read_back(text), Network(text), []
    for record in (
        fresh(2),
        fresh(4, knock_penalty=10, knock_bonus=-5, flip_after_discard="always", jokers=2),
        fresh(6, layout="2x5", last_turn=False, values={"K": -4, "5": 12}, negative_pairs=True),
        fresh(3, layout="3x3", knock_early=2, flip_as_turn=True),
    ):
        views = (game.view(game.turn) for game in random_play(Game(record), 1))
        # The player also knows what a reshuffled deck holds, which the trainer leaves out.
        open_holes = itertools.takewhile(lambda view: view.deck_size and view.knocker is None, views)
        for view in filter(lambda view: view.held, open_holes):
            pairs += swap_values(view, net, network)
    trainer, player = zip(*pairs)
    assert len(pairs) > 1000
    assert player == pytest.approx(trainer, abs=0.05)  # the player rounds its inputs


def test_training_repeats_from_a_seed_and_learns_what_the_shipped_network_knows(tmp_path):
    def trained(seed, effort=0.0001):
        train("classic-2", seed, effort, tmp_path)
        return (tmp_path / "classic-2.json").read_text()

    def outlooks(network):
        games = (game for seed in range(20) for game in random_play(Game(fresh(seed=str(seed), holes=1)), seed))
        views = (game.view(game.turn) for game in games)
        playing = (view for view in views if view.phase == "draw" and view.knocker is None)
        return np.array([Position(view, SKILLS["pro"], network).unchanged(DOWN) for view in playing])

    def distance(text):
        return np.abs(outlooks(Network(text)) - outlooks(None)).mean()

    assert trained(1) == trained(1) != trained(2)
    assert distance(trained(1, effort=0.005)) < distance(weights.written(weights.fresh(1))) / 3


@pytest.mark.parametrize("name", HOLES)
def test_a_network_trains_on_the_tables_that_it_plays(name):
    trained_on = set(tables.tables(name, 1, 200)["seats"])
    for seats, keys in itertools.product(range(2, 7), [{"holes": 3}, {"jokers": 2}, {"layout": "3x3"}]):
        chosen = network_name(Rules(house.with_enough_decks(keys, seats)), seats)
        assert chosen in HOLES
        assert chosen != name or seats in trained_on


def test_the_weights_are_small():
    files = (Path(__file__).parents[3] / "golf/bots/weights").iterdir()
    assert len(gzip.compress(b"".join(path.read_bytes() for path in files))) < 60_000
