"""Fits the network to samples of recent positions, with Adam. `learner` is a `LEARNER`."""

import numpy as np

from golf.tools.training.compiling import Array, Struct, compiled
from golf.tools.training.state import MOST_INPUTS, NEURONS
from golf.tools.training.valuing import NET, output, sum_inputs

SAMPLES_KEPT = 1 << 16  # the newest replaces the oldest
BATCH = 128
BETA_1, BETA_2, EPSILON, WEIGHT_DECAY = 0.9, 0.999, 0.1, 0.003  # as AdamW names them
MOST_ERROR = 6.0  # units; wild card values must not drown out the rest
FLOOR = np.float32(1e-9)  # keeps the averages of idle rows out of the slow, subnormal floats

# A position's inputs, and the output that they should give.
SAMPLE = np.dtype(
    [
        ("target", np.float32),
        ("input_count", np.int32),
        ("rows", np.int16, MOST_INPUTS),
        ("amounts", np.float32, MOST_INPUTS),
    ]
)
# For each weight: this batch's gradient, and the running means of the gradient and of its square.
LEARNER = np.dtype([("gradient", NET), ("mean", NET), ("square", NET), ("steps", np.int64), ("sample_count", np.int64)])


@compiled
def keep_inputs(state: Struct, sample: Struct) -> None:
    sample.input_count = state.input_count
    for index in range(state.input_count):
        sample.rows[index], sample.amounts[index] = state.rows[index], state.amounts[index]


@compiled
def add_gradient(state: Struct, net: Struct, gradient: Struct, sample: Struct) -> float:
    """Add the way that each weight should move to fit one sample, and return its squared error."""
    state.input_count = sample.input_count
    for index in range(state.input_count):
        state.rows[index], state.amounts[index] = sample.rows[index], sample.amounts[index]
    state.table_layer[:] = 0
    sum_inputs(state, net, 0, state.table_layer, state.layer)
    error = np.float32(max(-MOST_ERROR, min(MOST_ERROR, sample.target - output(state, net))))
    # The error flows back through each active neuron, and from there to the rows of the inputs.
    for neuron in range(NEURONS):
        state.neuron_errors[neuron] = error * net.out[neuron] * np.float32(state.layer[neuron] > 0)
        gradient.out[neuron] += error * max(np.float32(0), state.layer[neuron])
    for index in range(state.input_count):
        row, amount = gradient.rows[state.rows[index]], state.amounts[index]
        for neuron in range(NEURONS):
            row[neuron] += amount * state.neuron_errors[neuron]
    return float(error * error)


@compiled
def adam(weights: Array, gradient: Array, mean: Array, square: Array, rate: float) -> None:
    """Move one row of weights, and clear its gradient."""
    for neuron in range(NEURONS):
        mean[neuron] += np.float32(1 - BETA_1) * (gradient[neuron] - mean[neuron] + FLOOR)
        square[neuron] += np.float32(1 - BETA_2) * (gradient[neuron] * gradient[neuron] - square[neuron] + FLOOR)
        change = mean[neuron] / (np.sqrt(square[neuron]) + np.float32(EPSILON))
        weights[neuron] += np.float32(rate) * (change - np.float32(WEIGHT_DECAY) * weights[neuron])
        gradient[neuron] = 0


@compiled
def step(samples: Array, state: Struct, net: Struct, learner: Struct, rate: float) -> float:
    """Learn from one random batch, and return its mean squared error."""
    squared_errors, gradient, mean, square = 0.0, learner.gradient, learner.mean, learner.square
    for _ in range(BATCH):
        sample = samples[np.random.randint(min(SAMPLES_KEPT, learner.sample_count))]
        squared_errors += add_gradient(state, net, gradient, sample)
    for row in range(len(net.rows)):
        adam(net.rows[row], gradient.rows[row], mean.rows[row], square.rows[row], rate)
    adam(net.out, gradient.out, mean.out, square.out, rate)
    learner.steps += 1
    return squared_errors / BATCH


def clear_idle_rows(net: Struct, learner: Struct) -> None:
    """An input that never came up still has its random weights, which would not pack."""
    net["rows"][learner["square"]["rows"].max(axis=1) < 10 * FLOOR] = 0
