"""Fits the network to a book of recent positions, with Adam."""

import numpy as np

from golf.tools.training import valuing as v
from golf.tools.training.valuing import MOST_INPUTS, NET, UNITS, Row, compiled

PAGES, BATCH = 1 << 16, 128
MOMENTUM, MEMORY, DAMPING, DECAY = 0.9, 0.999, 0.1, 0.003
MOST_ERROR = 6.0  # units; wild card values must not drown out the rest
FLOOR = np.float32(1e-9)  # keeps the averages of idle rows out of the slow, subnormal floats

LESSON = np.dtype(
    [
        ("target", np.float32),
        ("count", np.int32),
        ("rows", np.int16, MOST_INPUTS),
        ("amounts", np.float32, MOST_INPUTS),
    ]
)
LEARNER = np.dtype([("gradient", NET), ("mean", NET), ("square", NET), ("steps", np.int64), ("lessons", np.int64)])


@compiled
def note(state: Row, lesson: Row) -> None:
    lesson.count = state.count
    for index in range(state.count):
        lesson.rows[index], lesson.amounts[index] = state.rows[index], state.amounts[index]


@compiled
def add_gradient(state: Row, net: Row, gradient: Row, lesson: Row) -> float:
    state.count = lesson.count
    for index in range(state.count):
        state.rows[index], state.amounts[index] = lesson.rows[index], lesson.amounts[index]
    state.shared[:] = 0
    v.add_rows(state, net, 0, state.shared, state.hidden)
    error = np.float32(max(-MOST_ERROR, min(MOST_ERROR, lesson.target - v.output(state, net))))
    for unit in range(UNITS):
        state.partial[unit] = error * net.out[unit] * np.float32(state.hidden[unit] > 0)
        gradient.out[unit] += error * max(np.float32(0), state.hidden[unit])
    for index in range(state.count):
        row, amount = gradient.rows[state.rows[index]], state.amounts[index]
        for unit in range(UNITS):
            row[unit] += amount * state.partial[unit]
    return float(error * error)


@compiled
def adam(weights: Row, gradient: Row, mean: Row, square: Row, rate: float) -> None:
    for unit in range(UNITS):
        mean[unit] += np.float32(1 - MOMENTUM) * (gradient[unit] - mean[unit] + FLOOR)
        square[unit] += np.float32(1 - MEMORY) * (gradient[unit] * gradient[unit] - square[unit] + FLOOR)
        step = mean[unit] / (np.sqrt(square[unit]) + np.float32(DAMPING))
        weights[unit] += np.float32(rate) * (step - np.float32(DECAY) * weights[unit])
        gradient[unit] = 0


@compiled
def study(book: Row, state: Row, net: Row, learner: Row, rate: float) -> float:
    """Take one step on a batch from the book, and return its mean squared error."""
    squares, gradient, mean, square = 0.0, learner.gradient, learner.mean, learner.square
    for _ in range(BATCH):
        squares += add_gradient(state, net, gradient, book[np.random.randint(min(PAGES, learner.lessons))])
    for row in range(len(net.rows)):
        adam(net.rows[row], gradient.rows[row], mean.rows[row], square.rows[row], rate)
    adam(net.out, gradient.out, mean.out, square.out, rate)
    learner.steps += 1
    return squares / BATCH


def clear_idle_rows(net: Row, learner: Row) -> None:
    """An input that never came up still has its random weights, which would not pack."""
    net["rows"][learner["square"]["rows"].max(axis=1) < 10 * FLOOR] = 0
