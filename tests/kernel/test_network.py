import numpy as np
import pytest

from kwoon.kernel.network import (
    MOST_INPUT,
    MOST_INPUTS,
    MOST_UNIT,
    MOST_WEIGHT,
    ONE,
    WEIGHT_ONE,
    Inputs,
    Network,
)


def data(sizes, fill):
    shapes = zip(sizes, [*sizes[1:], 1], strict=True)
    layers = [
        {"weights": fill(shape).tolist(), "biases": fill(shape[1]).tolist()} for shape in shapes
    ]
    return {"format": 1, "layers": layers}


def in_floats(weights, values):
    signal = np.clip(np.array(values) / ONE, -MOST_INPUT, MOST_INPUT)
    for layer in weights["layers"]:
        total = (signal @ np.array(layer["weights"]) + layer["biases"]) / WEIGHT_ONE
        signal = total.clip(0, MOST_UNIT)
    return total[0]


def logit(inputs, values):
    inputs.rewind(0)
    for value in values:
        inputs.put(int(value))
    return inputs.logit()


@pytest.fixture
def random():
    return np.random.default_rng(1)


@pytest.fixture
def weights(random):
    return data([20, 32, 16], lambda shape: random.integers(-700, 700, shape))


def test_whole_numbers_give_what_floats_do(weights, random):
    inputs = Inputs(Network(weights))
    for values in random.integers(-1500, 1500, (50, 20)):
        assert logit(inputs, values) == pytest.approx(in_floats(weights, values), abs=0.01)


def test_an_answer_does_not_depend_on_the_positions_before(weights, random):
    network = Network(weights)
    used = Inputs(network)
    for values in random.integers(-2, 3, (50, 20)) * 600:
        for _ in range(30):  # positions that are put, and never asked about
            used.rewind(0)
            for value in random.integers(500, size=20):
                used.put(int(value))
        assert logit(used, values) == logit(Inputs(network), values)


@pytest.mark.parametrize("sign", [1, -1])
def test_the_largest_weights_and_inputs_do_not_overflow(sign):
    weights = data([MOST_INPUTS, 96, 16], lambda shape: np.full(shape, MOST_WEIGHT * WEIGHT_ONE))
    values = [sign * 10**12] * MOST_INPUTS
    assert logit(Inputs(Network(weights)), values) == in_floats(weights, values)


def test_weights_that_do_not_fit_are_refused(weights):
    with pytest.raises(ValueError, match="for 20 inputs, and the game gives 19"):
        logit(Inputs(Network(weights)), [1] * 19)
    with pytest.raises(ValueError, match="format 2"):
        Network(weights | {"format": 2})
