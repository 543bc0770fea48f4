"""The network in floating point, and its gradient descent. Only training needs this."""

from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kwoon.kernel.network import FORMAT, MOST_UNIT, MOST_WEIGHT, ONE, WEIGHT_ONE

Array = NDArray[np.float32]
# Adam's two rates of forgetting.
MOMENTUM, SQUARES = 0.9, 0.995


class Learner:
    def __init__(self, sizes: list[int], random: np.random.Generator) -> None:
        """`sizes` are those of the inputs and of the hidden layers."""
        shapes = [shape for pair in pairwise([*sizes, 1]) for shape in (pair, pair[1:])]
        ends = np.cumsum([np.prod(shape) for shape in shapes])
        # One array holds all the numbers, so that a step is a few operations. The parts view it.
        self.numbers, self.slopes = np.zeros((2, ends[-1]), np.float32)
        self.parts, self.part_slopes = (
            [
                part.reshape(shape)
                for part, shape in zip(np.split(whole, ends[:-1]), shapes, strict=True)
            ]
            for whole in (self.numbers, self.slopes)
        )
        for weights in self.parts[:4:2]:
            weights[:] = random.normal(0, np.sqrt(1 / len(weights)), weights.shape)
        self.parts[1][:] = self.parts[3][:] = 0.2
        self.parts[4][:] = random.normal(0, 0.02, self.parts[4].shape)
        self.momentum, self.squares = np.zeros((2, ends[-1]), np.float32)
        self.steps = 0
        # Descent is much quicker on inputs that average 0. `data` folds this into the biases.
        self.centre = np.zeros(sizes[0], np.float32)

    def centre_on(self, centre: Array) -> None:
        """This changes no answer."""
        self.parts[1] += (centre - self.centre) @ self.parts[0]
        self.centre = centre

    def step(self, rows: NDArray[np.int16], targets: Array, rate: float) -> None:
        """One step of Adam on the cross-entropy."""
        layers = [rows * np.float32(1 / ONE) - self.centre]
        for weights, biases in zip(self.parts[:4:2], self.parts[1:4:2], strict=True):
            layers.append((layers[-1] @ weights + biases).clip(0, MOST_UNIT))
        logits = (layers[-1] @ self.parts[4] + self.parts[5]).clip(-30, 30)
        error = (1 / (1 + np.exp(-logits)) - targets[:, None]) / np.float32(len(rows))
        for depth in (2, 1, 0):
            np.matmul(layers[depth].T, error, out=self.part_slopes[2 * depth])
            error.sum(0, out=self.part_slopes[2 * depth + 1])
            if depth:
                error = error @ self.parts[2 * depth].T
                error *= (layers[depth] > 0) & (layers[depth] < MOST_UNIT)
        self.steps += 1
        self.momentum += (1 - MOMENTUM) * (self.slopes - self.momentum)
        self.squares += (1 - SQUARES) * (self.slopes**2 + 1e-16 - self.squares)
        # Without this, the momentum of an unused input sinks to subnormal floats, which are slow.
        self.momentum += 1e-20
        spread = np.sqrt(self.squares / (1 - SQUARES**self.steps)) + 1e-6
        self.numbers -= rate * (self.momentum / spread + 0.01 * self.numbers)
        self.numbers.clip(-MOST_WEIGHT, MOST_WEIGHT, out=self.numbers)

    def data(self) -> dict[str, Any]:
        """What `Network` reads."""
        parts = [*self.parts]
        parts[1] = parts[1] - self.centre @ parts[0]
        whole = [np.rint(part * WEIGHT_ONE).astype(int).tolist() for part in parts]
        layers = [{"weights": whole[at], "biases": whole[at + 1]} for at in (0, 2, 4)]
        return {"format": FORMAT, "layers": layers}

    def load(self, data: dict[str, Any]) -> None:
        """The reverse of `data`."""
        whole = [layer[part] for layer in data["layers"] for part in ("weights", "biases")]
        for part, numbers in zip(self.parts, whole, strict=True):
            part[:] = np.array(numbers) / WEIGHT_ONE
        self.centre[:] = 0
