import pytest

from golf.tools.least_text import floored


@pytest.mark.parametrize(
    ("written", "built"),
    [
        ("font-size:.7rem", "font-size:max(var(--least-text),.7rem)"),
        ("font-size:min(1em,4vw + 1px)!important", "font-size:max(var(--least-text),min(1em,4vw + 1px))!important"),
        ("font:1rem/1.35 var(--text)", "font:max(var(--least-text),1rem)/1.35 var(--text)"),
        ("font:italic 600 100% serif", "font:italic 600 max(var(--least-text),100%) serif"),
        ("font:600 calc(var(--a) / 2) / 1 serif", "font:600 max(var(--least-text),calc(var(--a) / 2)) / 1 serif"),
        ("font:inherit", "font:inherit"),
        ("--largest-font:3cqh;font-weight:700", "--largest-font:3cqh;font-weight:700"),
    ],
)
def test_every_font_size_gets_the_floor(written, built):
    assert floored(f"a{{{written}}}b{{top:0;{written};left:0}}") == f"a{{{built}}}b{{top:0;{built};left:0}}"


@pytest.mark.parametrize("written", ["font-size:smaller", "font:600 small serif", "font-size:0"])
def test_a_size_that_cannot_be_raised_fails_the_build(written):
    with pytest.raises(ValueError, match="needs a length"):
        floored(f"a{{{written}}}")
