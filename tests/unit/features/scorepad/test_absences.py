import json
import random

import pytest

from golf.engine.errors import GolfError
from golf.features.scorepad.kind import summarise
from golf.features.scorepad.reading import read_pad
from golf.tools.cli import main
from tests.support.micropython import on_cpython, on_micropython
from tests.support.samples import in_two_sizes
from tests.unit.features.scorepad import pads
from tests.unit.features.scorepad.pads import pad_data, pad_of

THREE = ["Ann", "Bo", "Cy"]


def seated(pad, names, gone=()):
    return read_pad(pad.with_terms(names, pad.rules, "", gone).data())


def played(pad, *entries):
    number = pad.hole_in_play()
    hole = pad.hole(number)
    for seat, entry in zip(hole.missing(), entries, strict=True):
        hole = hole.with_entry(seat, entry)
    return pad.with_hole(number, hole)


@pytest.mark.parametrize("run", [on_cpython, on_micropython])
def test_a_latecomer_starts_level_with_whoever_is_last(run):
    pad = played(seated(pad_of([10, 2], [1, 20], holes=3), THREE), 30, 5, 4)
    assert run(pads.outcome, [[pad.data()]]) == [[[[10, 2, 10], [1, 20, 12], [30, 5, 4]], "Cy wins with 26!", ""]]
    assert pad.with_hole(1, pad.hole(1).with_entry(1, 0)).totals() == [41, 7, 15]


def test_whoever_goes_home_keeps_their_scores_and_cannot_win(capsys, tmp_path):
    pad = played(seated(pad_of([-1, 5, 9], names=THREE, holes=2), THREE, [0]), 8, 3)
    assert (pad.totals(), pad.winners(), sum(summarise(pad).scores)) == ([-1, 13, 12], [2], 12)
    (tmp_path / "pad.json").write_text(pad.text())
    main(["score", str(tmp_path / "pad.json")])
    lines = capsys.readouterr().out.splitlines()
    assert (lines[1].split(), lines[-1]) == (["Ann", "-1", "-", "-1"], "Won by Cy")
    main(["score", "--json", str(tmp_path / "pad.json")])
    assert json.loads(capsys.readouterr().out)["away"] == [{"seat": 0, "from": 1}]


def test_a_score_for_the_hole_in_play_counts_before_its_owner_leaves():
    pad = played(seated(pad_of([1, None, None], names=THREE, holes=1), THREE, [0]), 5, 6)
    assert pad.winners() == [0]


def test_coming_back_costs_the_most_that_anyone_scored_but_does_not_end_the_game():
    pad = played(played(seated(pad_of([15, 0, 0], names=THREE, target=20), THREE, [0]), 7, 1), 1, 9)
    pad = seated(pad, THREE)
    assert (pad.totals(), pad.over) == ([25, 8, 10], False)
    assert played(pad, 0, 0, 0).winners() == [1]


def test_a_slip_in_the_players_can_be_taken_back():
    pad = pad_of([1, 2, 3], names=THREE)
    assert seated(seated(pad, THREE, [1]), THREE).data() == pad.data()
    assert seated(seated(pad, [*THREE, "Di"]), [*THREE, ""]).data() == pad.data()


def test_rules_compare_only_the_hands_that_were_played():
    data = pad_data(([None, "A 3 K 5 A K", 20], 1), names=THREE, knock_penalty=10, low_bonus=-5)
    assert read_pad(data | {"away": [{"seat": 0, "from": 0}]}).scores() == [[0, 5, 20]]


def test_a_hole_needs_two_players():
    with pytest.raises(GolfError, match="two players"):
        seated(pad_of([1, 2]), ["Ann", "Bo"], [0])


@pytest.mark.parametrize(
    "away",
    [
        {},
        [3],
        [{"seat": 3, "from": 1}],
        [{"seat": True, "from": 1}],
        [{"seat": 0, "from": 0}],
        [{"seat": 0, "from": 2, "until": 2}],
        [{"seat": 0, "from": 1}, {"seat": 0, "from": 2, "until": 3}],
        [{"seat": 0, "from": 1}, {"seat": 1, "from": 4}],
    ],
)
def test_absences_that_make_no_sense_are_refused(away):
    with pytest.raises(GolfError, match="away"):
        read_pad(pad_data([1, 2, 3], names=THREE) | {"away": away})


@in_two_sizes("runs", 10, 300)
def test_any_run_of_comings_goings_and_corrections_keeps_every_score_and_can_be_read_back(runs):
    for seed in range(runs):
        rng, pad = random.Random(seed), pad_of([1, 2, 3], names=THREE, holes=6)
        for step in range(40):
            if rng.random() < 0.25:
                names = pad.names + [f"P{step}"] * (len(pad.names) < 6 and rng.random() < 0.3)
                written = [[e for e in hole.entries if e is not None] for hole in pad.holes]
                try:
                    changed = pad.with_terms(names, pad.rules, "", rng.sample(range(len(pad.names)), rng.randrange(3)))
                except GolfError:
                    continue
                pad = changed
                assert [[e for e in hole.entries if e is not None] for hole in pad.holes] == written
            else:
                number = rng.choice([pad.holes_open() - 1] * 4 + [rng.randrange(pad.holes_open())])
                hole = pad.hole(number)
                seat = rng.choice(hole.missing() or hole.playing)
                pad = pad.with_hole(number, hole.with_entry(seat, rng.choice([None, *range(-2, 9)])))
            assert pads.outcome(pad.data())[0] == pad.scores()
            assert not set(pad.winners()) & set(pad.hole(max(0, len(pad.scores()) - 1)).away)
