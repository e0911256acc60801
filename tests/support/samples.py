"""Samples that come in two sizes. `make test` runs a share, and `make test-slow` runs the rest."""

import pytest


def first(count, cases):
    """Parameters for every case. Those after the first `count` are marked slow."""
    cases = list(cases)
    values = [case if isinstance(case, tuple) else (case,) for case in cases[count:]]
    return cases[:count] + [pytest.param(*each, marks=pytest.mark.slow) for each in values]


def in_two_sizes(name, quick, full):
    """For a test that makes its own sample, and is given the size."""
    return pytest.mark.parametrize(name, first(1, [quick, full]))
