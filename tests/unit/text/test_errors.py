import re
from pathlib import Path

import pytest

from golf.engine import Game, GolfError, errors
from golf.text.errors import say

CODES = re.findall(r'"(\w+)"', Path(errors.__file__).read_text().split("Literal[")[1].split("]")[0])
MANUAL = (Path(__file__).parents[3] / "docs/record.md").read_text()
SAMPLES = {"choices": ["a", "b"], "line": "rows", "given": "x", "rule": "holes", "field": "seats"}


@pytest.mark.parametrize("code", CODES)
def test_every_code_is_a_sentence_made_from_its_documented_details(code):
    details = re.findall(r"`(\w+)`", re.search(rf"\| `{code}` \|(.*?)\|", MANUAL)[1])
    said = say(GolfError("English prose", code, **{name: SAMPLES.get(name, 3) for name in details}))
    assert said.endswith(".") and "English prose" not in said and "{" not in said


def test_a_fault_inside_a_record_says_where_it_is():
    seats = [{"name": "Ann"}, {"name": "Bo"}]
    with pytest.raises(GolfError) as refused:
        Game({"format": "golf/1", "seed": "a", "seats": seats, "holes": [{"moves": "zz"}]})
    assert say(refused.value).endswith("“zz” at that moment. The trouble is at move 1 of hole 1.")


def test_an_error_without_a_code_speaks_for_itself():
    assert say(GolfError("That link is too long.")) == "That link is too long."
