import json

from tests.support import portable
from tests.support.micropython import on_micropython


def test_long_text_reads_and_writes_on_micropython_as_json_does():
    awkward = '\\"\\\\ é🏌\n\x01\\u0022' * 2000
    cases = [
        awkward,
        {"a": [1, None, {"b": awkward, awkward: [awkward + "\\"]}], "c": '"'},
        ["x" * 16_000, "y" * 16_001, "1" + " " * 16_000, "3" + " " * 15_999],
        [[], "é"] * 6000,
    ]
    expected = [[len(json.dumps(case, separators=(",", ":"), ensure_ascii=False)), case] for case in cases]
    assert on_micropython(portable.through_text, [[case] for case in cases]) == expected
