import json

import pytest

from golf.engine.errors import GolfError
from golf.engine.rules import Rules
from golf.features.scorepad import terms, typed
from golf.store import rule_sets
from golf.store.settings import Settings
from tests.support.micropython import on_cpython, on_micropython
from tests.support.stores import Store
from tests.unit.features.scorepad import pads

either_interpreter = pytest.mark.parametrize("run", [on_cpython, on_micropython])
NOT_WHOLE = "Type a whole number like 12 or −3, or a sum like 12+10."
SCORES = {
    -3: ["-3", "−3", "–3", "—3", " - 3 ", "－３", "\u200e-3", "2-5", "2 + -5", "-٣"],
    12: ["12", "+12", "012", "12.0", "12,0", "12.", "\u00a012\n", "１２", "10+2", "12+"],
    0: ["0", "-0"],
    999: ["999"],
    None: ["", "  ", "+"],
    NOT_WHOLE: ["1 2", "1.5", "1,50", "twelve", "1e2", "1_0", "--3", "²", "K"],
    "Put a number after the minus sign.": ["−", "3-"],
    "A score must be from −999 to 999.": ["1000", "1,000", "-999-1", "9" * 50],
    "That is too long for a score.": ["1+" * 40],
}


@either_interpreter
def test_scores_are_read_as_people_type_them(run):
    wanted = {text: result for result, texts in SCORES.items() for text in texts}
    assert dict(zip(wanted, run(pads.typed_score, [[text] for text in wanted]))) == wanted


@either_interpreter
def test_the_keypad_takes_minus_before_or_after_and_replaces_an_old_score(run):
    cases = [
        ("", "− 1 2", "−12"),
        ("", "1 2 −", "−12"),
        ("", "3 − −", "3"),
        ("", "+ 8 + + 2 −", "8−2"),
        ("", "8 + − 2 −", "8+2"),
        ("", "1 2 rub-out", "1"),
        ("25", "7", "7"),
        ("25", "rub-out", ""),
        ("25", "−", "−25"),
        ("−25", "−", "25"),
        ("25", "− 3", "−3"),
        ("−25", "− 3", "−3"),
        ("25", "+ 1 0", "25+10"),
    ]
    assert run(pads.keyed, [case[:2] for case in cases]) == [case[2] for case in cases]


def test_names_are_tidied_and_blank_fields_skipped():
    assert typed.names(["  Mary\u00a0 Ann ", "", "<b>Bo", " "]) == ["Mary Ann", "<b>Bo"]
    assert len(typed.names(list("ABCDEFGHIJKL"))) == 12


@pytest.mark.parametrize(
    ("fields", "seats", "cause"),
    [
        (["Ann", ""], [], "2 to 12 names"),
        (list("ABCDEFGHIJKLM"), [], "2 to 12 names"),
        (["Ann", "ann "], [], "Two players are called “ann”"),
        (["Ann", "B" * 41], [], "up to 40 letters"),
        (["Ann", "Bo", ""], [0, 1, 2], "Every player with a score needs a name"),
        (["Ann", "\u3164"], [], "2 to 12 names"),
        (["Zoë", "ZOE\u0308"], [], "Two players are called"),
    ],
)
def test_bad_names_are_refused_by_cause(fields, seats, cause):
    with pytest.raises(GolfError, match=cause):
        typed.names(fields, seats)


def test_a_length_replaces_the_one_that_the_rules_came_with():
    rules = Rules({"target": 100, "jokers": 2})
    assert terms.with_length(rules, False, " 18") == Rules({"holes": 18, "jokers": 2})
    assert terms.with_length(rules, True, "50") == Rules({"target": 50, "jokers": 2})
    for is_to_target, text, cause in ((False, "19", "from 1 to 18"), (True, "", "from 20 to 500"), (True, "x", "20")):
        with pytest.raises(GolfError, match=cause):
            terms.with_length(rules, is_to_target, text)


def test_rules_are_offered_from_presets_kept_sets_the_table_and_the_last_pad():
    settings, table = Settings(Store(), json.loads), Rules({"blackjack": True, "holes": 3})
    rule_sets.keep(settings, rule_sets.RuleSet(name="Gran's", keys={"jokers": 2}))

    def first(on_table, pad):
        offered, number = terms.choices(settings, on_table, "", pad)
        assert Rules({"jokers": 2}) in [choice.rules for choice in offered if choice.name == "Gran's"]
        return offered[number]

    assert first(table, None).rules == table
    assert first(Rules({"holes": 3}), None).label == "Classic six-card"
    assert first(table, pads.pad_of(low_bonus=-3)).rules.low_bonus == -3
    assert first(table, pads.pad_of().with_terms(["A", "B"], Rules({"jokers": 2}), "Gran's")).label == "Gran's"
