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


def few_then_all(name, cases, few):
    """For a test that tours the screens in each case. `count` is how many to visit, or None for all."""
    cases = [case if isinstance(case, tuple) else (case,) for case in cases]
    return pytest.mark.parametrize(f"{name}, count", first(1, [(*cases[0], few)] + [(*case, None) for case in cases]))
