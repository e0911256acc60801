import json

import pytest

from golf.engine import Game
from golf.engine.errors import GolfError
from golf.engine.rules import Rules
from golf.features.scorepad import hands, sentences
from golf.features.scorepad.reading import read_pad
from golf.tools.cli import main
from tests.support.micropython import on_cpython, on_micropython
from tests.support.sites import ROOT
from tests.unit.features.scorepad import pads
from tests.unit.features.scorepad.pads import pad_data, pad_of

GOLDEN = ROOT / "tests/golden"
SAMPLES = json.loads((GOLDEN / "scorepads-1.json").read_text("utf-8"))["scorepads"]
TEN, TWENTY_ONE = "A 3 K 5 A K", "A 3 K 7 T K"


@pytest.mark.parametrize("run", [on_cpython, on_micropython])
def test_the_golden_pads_open_whole(run):
    assert [read_pad(data).data() for data in SAMPLES] == SAMPLES
    assert run(pads.outcome, [[data] for data in SAMPLES]) == [
        [[[-3, 12, 20], [27, 4, -2], [8, 0, 15]], "Zoë wins with 16!", ""],
        [[[22, 31]], "Ann is ahead by 9.", "Hole 2 needs a score for Ann and Bo."],
    ]


def test_golf_score_prints_pads_from_an_export_or_alone(capsys, tmp_path):
    assert main(["score", str(GOLDEN / "scorepads-1.json")]) == 0
    printed = capsys.readouterr().out
    assert "Gran   -3   27    8     32" in printed
    assert "Won by Zoë" in printed
    assert "Unfinished, at hole 2" in printed
    (tmp_path / "pad.json").write_text(json.dumps(SAMPLES[0]))
    assert main(["score", str(tmp_path / "pad.json"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out).items() >= {"totals": [32, 16, 33], "scorepad": True}.items()


def tapped_in(rules, hand):
    tapping = hands.Tapping(rules)
    while tapping.slot is not None:
        card = hand[tapping.slot]
        tapping.tap(card if card in ("XX", "--") else card[0])
        tapping.tap_suit(card[1])
    return tapping.entry()


def test_hands_tapped_in_score_as_they_did_in_the_golden_games():
    for line in (GOLDEN / "family.jsonl").read_text("utf-8").splitlines()[::3]:
        golden = json.loads(line)
        game = Game(golden["record"])
        view = game.view(0)
        hole = ([tapped_in(game.rules, hand) for hand in view.hands], view.knocker)
        assert pad_of(hole, names="ABCDEFGH"[: len(view.hands)], **game.rules.given()).scores() == golden["scores"][-1:]


@pytest.mark.parametrize(
    ("hole", "rules", "scores"),
    [
        (([TEN, 4], 0), {"knock_penalty": 10}, [20, 4]),
        (([TEN, 14], 1), {"knock_penalty": 10}, [10, 14]),
        (([TEN, 14], 0), {"knock_zero": True}, [0, 14]),
        (([TEN, 14], 0), {"failed_knock": "highest", "knock_ties": True}, [10, 14]),
        ([TWENTY_ONE, 21], {"blackjack": True}, [0, 21]),
        ([TEN, 10], {"tie_penalty": 5}, [15, 10]),
        ([TEN, 4], {"low_bonus": -3}, [10, 4]),
        ([21, 21], {"blackjack": True, "tie_penalty": 5, "knock_penalty": 10}, [21, 21]),
    ],
)
def test_a_typed_score_is_final_and_tapped_hands_are_set_against_it(hole, rules, scores):
    assert pad_of(hole, **rules).scores() == [scores]


@pytest.mark.parametrize(
    "rules", [{"knock_penalty": 5}, {"knock_bonus": -5}, {"knock_zero": True}, {"failed_knock": "double"}]
)
def test_who_went_out_is_asked_only_where_it_matters(rules):
    assert sentences.left_out(pad_of([TEN, 4], **rules)) == "Say who went out in hole 1."
    assert pad_of([TEN, 4], failed_knock="each", knock_ties=True).scores() == [[10, 4]]


def test_a_correction_can_end_a_game_or_open_it_again_and_loses_no_hole():
    pad = pad_of([10, 5], [10, 5], [10, 5], target=50)
    ended = pad.with_hole(0, pad.hole(0).with_entry(0, 40))
    assert (ended.totals(), ended.winners(), ended.holes_open()) == ([50, 10], [1], 3)
    assert "ended at hole 2" in sentences.left_out(ended)
    blanked = ended.with_hole(0, ended.hole(0).with_entry(0, None))
    assert sentences.left_out(blanked) == "Hole 1 needs a score for Ann. Later holes count once it is finished."
    again = blanked.with_hole(0, pad.hole(0))
    assert (again.totals(), again.over, again.holes_open()) == ([30, 15], False, 4)
    assert len(pad.with_hole(2, pad.hole(3)).holes) == 2


def test_new_rules_score_hands_again_and_keep_the_scores_of_those_that_do_not_suit():
    pad = pad_of([TEN, 4], ["A 3 3 5 A 4", 4])

    def under(**keys):
        return read_pad(pad.with_terms(pad.names, Rules(keys), "").data()).scores()

    assert under(values={"A": 11}) == [[30, 4], [37, 4]]
    assert under(values={"A": 11, "KH": -1}) == [[10, 4], [37, 4]]
    assert under(layout="2x2") == under(knock_penalty=10) == [[10, 4], [17, 4]]


def test_tapping_asks_for_a_suit_only_where_it_counts_and_can_be_taken_back():
    tapping = hands.Tapping(Rules({"values": {"KH": -1}, "sweep": True}))
    for card in ("5", "K"):
        tapping.tap(card)
    assert (tapping.entry(), tapping.rank) == ("5 ? ? ? ? ?", "K")
    tapping.tap_suit("H")
    tapping.tap("--")
    assert (tapping.entry(), tapping.slot) == ("5 KH -- ? ? --", 3)
    tapping.rub_out()
    assert (tapping.entry(), tapping.slot) == ("5 KH ? ? ? ?", 2)
    tapping.choose(0)
    tapping.tap("9")
    assert (tapping.entry(), tapping.slot) == ("9 KH ? ? ? ?", 2)
    for _ in range(3):
        tapping.rub_out()
    assert tapping.entry() is None


def test_the_standing_is_said_in_words():
    said = [sentences.standing(pad_of(*holes, names="ABC", holes=2)) for holes in ([], [[1, 1, 2]], [[0, 0, 0]])]
    assert said == ["Ready for the first hole.", "A and B are tied on 1.", "3 players are tied on 0."]
    assert sentences.standing(pad_of([7, None])) == "The first hole has begun."
    assert sentences.standing(pad_of([-2, -2], holes=1)) == "Ann and Bo share the win with −2!"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ([], "must be an object"),
        (pad_data() | {"format": "golf-scorepad/2"}, "newer"),
        (pad_data(names="ABCDEFGHIJKLM"), "2 to 12 names"),
        (pad_data(names=["A", 7]), "names. must be text"),
        (pad_data() | {"edits": {"a": "1"}}, '"edits"'),
        (pad_data(*[[1, 1]] * 100), "up to 99 holes"),
        (pad_data([1]), "one entry for each of the 2 names"),
        (pad_data([1, 2], [1, 2.5]), "Hole 2: a score must be a whole number"),
        (pad_data([1, True]), "a score must be"),
        (pad_data(([1, 2], 2)), '"out" must be a seat'),
        (pad_data([1, "A 2 3"]), "has 3 cards"),
        (pad_data([1, "A 2 3 4 5 Z"]), "not a card"),
        (pad_data([1, "-- 2 3 -- 5 6"]), "not a swept column"),
        (pad_data([1, TEN], values={"KH": -1}), "lacks a suit"),
    ],
)
def test_a_bad_pad_is_refused_by_cause(data, cause):
    with pytest.raises(GolfError, match=cause) as refusal:
        read_pad(data)
    assert refusal.value.code, "or the page cannot say it in the player's language"


@pytest.mark.parametrize("written", [12, 0, TEN])
def test_a_score_stands_until_a_whole_hand_takes_its_place(written):
    tapping = hands.Tapping(Rules({}), written)
    for _ in range(6):
        tapping.rub_out()
        assert tapping.entry() == written
    for card in TWENTY_ONE.split():
        assert tapping.entry() == written
        tapping.tap(card)
    assert tapping.entry() == TWENTY_ONE


SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "name", ["山田\u3000花子", "Mary\u00a0Ann", "דן\u200f", SCOTLAND, "\U0001fae9", "Jo\u00adanna"]
)
def test_golf_score_prints_a_name_as_it_is_written_but_for_what_steers_a_terminal(capsys, tmp_path, name):
    path = tmp_path / "pad.json"
    path.write_text(json.dumps(pad_data([1, 2], names=[name, "\u202eBo\x9b\u2028"])))
    main(["score", str(path)])
    printed = capsys.readouterr().out
    assert name in printed and "\\u202eBo\\x9b\\u2028" in printed
