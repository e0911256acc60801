"""Every refusal has a code and plain details, which the manual lists."""

import ast
import json
import re
from pathlib import Path

import pytest

from golf.engine import BadRecord, Game, Rules
from golf.engine.rules import KEYS, conflicts
from tests.support.micropython import on_cpython, on_micropython
from tests.support.refusals import refusal
from tests.support.tables import finished, fresh, seats

ROOT = Path(__file__).parents[3]
PACK = Game(fresh()).record()["holes"][0]["shuffles"][0]
ONE_HOLE = finished(fresh(holes=1)).record()
TO_TARGET = finished(fresh(target=20)).record()
FLIPS = ["f1", "f2", "f3", "f4", "f5"]


def rules(**keys):
    return [fresh() | {"rules": keys}]


def record(**fields):
    return [fresh() | fields]


def hole(**fields):
    return record(holes=[fields])


CASES = [
    (rules(mulligan=1), "unknown_rule", {"given": "mulligan"}),
    (rules(holes=19), "rule_out_of_range", {"rule": "holes", "given": 19, "low": 1, "high": 18}),
    (rules(target=[5]), "rule_out_of_range", {"rule": "target", "given": [], "low": 20, "high": 500}),
    (
        rules(values={"K": 51}),
        "rule_out_of_range",
        {"rule": "values", "card": "K", "given": 51, "low": -50, "high": 50},
    ),
    (
        rules(opening_pattern="x" * 99),
        "rule_not_a_choice",
        {"rule": "opening_pattern", "given": "x" * 40 + "…", "choices": ["any", "column", "apart", "near"]},
    ),
    (rules(sweep=1), "rule_wrong_type", {"rule": "sweep", "given": 1, "wanted": "flag"}),
    (rules(lines=["rows"]), "rule_wrong_type", {"rule": "lines", "given": [], "wanted": "lines"}),
    (rules(values={"Z": 1}), "unknown_card_value", {"rule": "values", "given": "Z"}),
    (rules(lines=["columns", "rows"]), "line_needs_layout", {"rule": "lines", "mend": ["columns"], "line": "rows"}),
    (rules(layout="2x2", peeks=3), "opening_exceeds_hand", {"rule": "peeks", "mend": 2}),
    (
        rules(opening_pattern="column", peeks=1),
        "opening_exceeds_pattern",
        {"rule": "opening_pattern", "mend": "any", "opened": 3, "room": 2},
    ),
    (rules(swap_face_down=True), "endless_hole", {"rule": "knock_early", "mend": 6}),
    (rules(sweep=True, lines=[]), "sweep_needs_columns", {"rule": "sweep", "mend": False}),
    (rules(sweep=True, joker_pair=0), "sweep_excludes", {"rule": "joker_pair", "mend": None}),
    (rules(opening_flips=6), "opening_shows_all", {"rule": "opening_flips", "mend": 5}),
    (rules(sweep_on_top=True), "nothing_swept", {"rule": "sweep_on_top", "mend": False}),
    (rules(pack={"0": 20, "1": 20}, values={"K": 1}), "pack_excludes", {"rule": "values", "mend": {}}),
    (rules(pack={}), "pack_number_count", {"rule": "pack", "found": 0, "low": 2, "high": 20}),
    (rules(pack={"0": 20, "K": 20}), "pack_bad_number", {"rule": "pack", "given": "K", "low": -10, "high": 30}),
    (rules(pack=dict.fromkeys("1234567", 31)), "pack_too_large", {"rule": "pack", "found": 217, "limit": 216}),
    (rules(pack={"0": 11, "1": 11}), "pack_too_small", {"rule": "pack", "found": 22, "needed": 23, "seats": 2}),
    (record(seats=seats(8)), "too_few_decks", {"rule": "decks", "needed": 2, "seats": 8}),
    ([7], "not_a_record", {"given": 7}),
    (record(format="golf/2"), "newer_format", {"given": "golf/2"}),
    (record(seed=4), "wrong_type", {"field": "seed", "given": 4, "wanted": "text"}),
    (hole(shuffles=None), "wrong_type", {"field": "shuffles", "hole": 1, "given": None, "wanted": "list"}),
    (hole(wind=3), "unknown_key", {"field": "holes", "hole": 1, "given": "wind"}),
    (record(seats=[{"name": "A"}, {"name": "B", "bot": "ace"}]), "unknown_level", {"seat": 1, "given": "ace"}),
    (record(deals=["10H"]), "not_a_card", {"field": "deals", "hole": 1, "given": "10H"}),
    (hole(shuffles=[PACK[3:]]), "wrong_cards", {"hole": 1, "shuffle": 1, "card": PACK[:2], "found": 0, "wanted": 1}),
    (record(holes=[{}, {}]), "hole_after_unfinished", {"hole": 2}),
    ([TO_TARGET | {"holes": TO_TARGET["holes"] + [{}]}], "hole_after_target", {"hole": len(TO_TARGET["holes"]) + 1}),
    (record(notes=["x" * 1000] * 1001), "record_too_large", {"limit": 1_000_000}),
    (record(seats=seats(1)), "seat_count", {"found": 1, "low": 2, "high": 8}),
    (record(seats=[{"name": "x" * 41}] * 2), "name_too_long", {"field": "name", "seat": 0, "limit": 40}),
    (record(holes=[{}] * 10), "too_many_holes", {"found": 10, "limit": 9}),
    (hole(moves="d " * 5001), "too_many_moves", {"hole": 1, "limit": 5000}),
    (hole(shuffles=["AS " * 1001]), "too_many_cards", {"field": "shuffles", "hole": 1}),
    ([fresh(), "parse", "z"], "not_a_move", {"given": "z"}),
    (hole(moves="f0 f0"), "illegal_move", {"hole": 1, "move": 2, "given": "f0", "seat": 0, "legal": FLIPS}),
    ([*hole(moves="f0"), "play", "d"], "illegal_move", {"given": "d", "seat": 0, "legal": FLIPS}),
    ([ONE_HOLE, "play", "d"], "hole_over", {"given": "d"}),
    ([fresh(), "next_hole"], "hole_not_over", {}),
    ([ONE_HOLE, "next_hole"], "game_over", {}),
    ([fresh(), "put_back"], "nothing_to_put_back", {}),
    ([fresh(), "view", 2], "no_such_seat", {"given": 2}),
]
# JSON cannot carry these to MicroPython.
ON_CPYTHON = [
    (record(notes={1, 2}), "not_json", {}),
    (record(seed="\ud800"), "not_unicode", {"field": "seed"}),
    (rules(holes=float("nan")), "rule_out_of_range", {"rule": "holes", "given": "nan", "low": 1, "high": 18}),
]


@pytest.mark.parametrize(("run", "cases"), [(on_cpython, CASES + ON_CPYTHON), (on_micropython, CASES)])
def test_a_refusal_has_its_code_and_plain_details_and_says_the_same_english(run, cases):
    refusals = run(refusal, [call for call, _, _ in cases])
    assert refusals == [[code, details, refusal(*call)[2]] for call, code, details in cases]
    assert json.loads(json.dumps(refusals, allow_nan=False)) == refusals


def test_the_manual_lists_every_code_with_its_details():
    section = (ROOT / "docs/record.md").read_text("utf-8").split("### Refusals")[1].split("\n## ")[0]
    listed = {code: set(re.findall(r"\w+", names)) for code, names in re.findall(r"(?m)^\| `(\w+)` \|(.*?)\|", section)}
    typed = re.search(r"Code: TypeAlias = Literal(\[.*?\])", (ROOT / "golf/engine/errors.py").read_text("utf-8"), re.S)
    assert set(listed) == set(ast.literal_eval(typed[1])) - {""} == {code for _, code, _ in CASES + ON_CPYTHON}
    for _, code, details in CASES + ON_CPYTHON:
        assert listed[code] <= set(details) <= listed[code] | {"hole", "move", "seat", "card"}, code


def test_the_engine_makes_no_refusal_without_a_code():
    nodes = [node for path in (ROOT / "golf/engine").glob("*.py") for node in ast.walk(ast.parse(path.read_bytes()))]
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    refusals = [call for call in calls if ast.unparse(call.func) in ("GolfError", "BadRecord", "IllegalMove")]
    assert len(refusals) > 30
    assert [ast.unparse(call) for call in refusals if len(call.args) != 2] == []


@pytest.mark.parametrize("keys", [call[0]["rules"] for call, _, details in CASES if "mend" in details], ids=str)
def test_a_conflicts_mend_ends_it(keys):
    with pytest.raises(BadRecord):
        Rules(keys)
    (conflict,) = conflicts({key: default for key, (default, _) in KEYS.items()} | keys)
    rule, mend = conflict.details["rule"], conflict.details["mend"]
    assert Rules(keys | {rule: mend})[rule] == mend
