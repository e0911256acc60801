import runpy
import sys

import pytest

from golf.tools import cache

STEP = "calls = []\ndef step(text):\n    calls.append(text)\n    return text.{}().encode()\n"


@pytest.fixture
def step_that(tmp_path, monkeypatch):
    """Writes a step's module, and loads it as a new build would."""
    monkeypatch.setattr(cache, "FOLDER", tmp_path / "cache")

    def load(method):
        (tmp_path / "steps.py").write_text(STEP.format(method))
        cache._tools.cache_clear()
        module = runpy.run_path(str(tmp_path / "steps.py"))
        return module["step"], module["calls"]

    return load


def test_a_step_runs_once_for_the_same_arguments(step_that):
    step, calls = step_that("upper")
    assert [cache.cached(step, text) for text in "aba"] == [b"A", b"B", b"A"]
    assert calls == ["a", "b"]


def test_a_step_runs_again_when_it_or_python_has_changed(step_that, monkeypatch):
    assert cache.cached(step_that("upper")[0], "Ab") == b"AB"
    assert cache.cached(step_that("lower")[0], "Ab") == b"ab"
    monkeypatch.setattr(sys, "version", "another")
    step, calls = step_that("lower")
    assert (cache.cached(step, "Ab"), calls) == (b"ab", ["Ab"])
