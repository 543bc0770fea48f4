"""A small neural network in whole numbers, so that it gives one answer on every machine.

It has two hidden layers of ReLU6 units. The first is updated only for the inputs that have changed
since the last position, as in a chess engine's NNUE.
"""

from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

FORMAT: Final = 1
# What stands for 1.0 in an input, in a weight and in a hidden unit.
ONE: Final = 256
WEIGHT_ONE: Final = 2048
UNIT_ONE: Final = 512
# Within these limits, which are multiples of the above, no sum outgrows 32 bits.
MOST_INPUT: Final = 4
MOST_WEIGHT: Final = 3
MOST_UNIT: Final = 6
MOST_INPUTS: Final = 320
# A layer is worked out this many outputs at a time, and so has a multiple of it.
BLOCK: Final = 16

_HALF: Final = 1 << 31


@final
class Terms:
    """The inputs of a layer that count: their places, and their amounts."""

    def __init__(self, most: i64) -> None:
        self.places = vec[i64]([0] * most)
        self.amounts = vec[i64]([0] * most)
        self.size: i64 = 0

    def add(self, place: i64, amount: i64) -> None:
        size = self.size
        self.places[size] = place
        self.amounts[size] = amount
        self.size = size + 1


@final
class Layer:
    """Two outputs share each 64-bit word, so that one multiplication serves both."""

    def __init__(self, weights: list[list[int]], biases: list[int], one: int) -> None:
        """`weights` has a row for each input, and `one` stands for an input of 1.0."""
        self.words: i64 = len(biases) // 2
        self.weights = vec[i64]([word for row in weights for word in _paired(row)])
        self.biases = vec[i64](_paired([bias * one for bias in biases]))

    def add(self, terms: Terms, before: vec[i64], sums: vec[i64]) -> None:
        """Set `sums` to `before` plus the weighted terms."""
        weights, places, amounts, words = self.weights, terms.places, terms.amounts, self.words
        for first in range(0, words, 8):
            a, b, c, d = before[first], before[first + 1], before[first + 2], before[first + 3]
            e, f, g, h = before[first + 4], before[first + 5], before[first + 6], before[first + 7]
            for term in range(terms.size):
                at, amount = places[term] * words + first, amounts[term]
                a += amount * weights[at]
                b += amount * weights[at + 1]
                c += amount * weights[at + 2]
                d += amount * weights[at + 3]
                e += amount * weights[at + 4]
                f += amount * weights[at + 5]
                g += amount * weights[at + 6]
                h += amount * weights[at + 7]
            sums[first], sums[first + 1], sums[first + 2], sums[first + 3] = a, b, c, d
            sums[first + 4], sums[first + 5], sums[first + 6], sums[first + 7] = e, f, g, h


def _paired(numbers: list[int]) -> list[int]:
    return [numbers[at] + (numbers[at + 1] << 32) for at in range(0, len(numbers), 2)]


def _activate(sums: vec[i64], shift: i64, units: Terms) -> None:
    """ReLU6 of each sum, once `shift` has brought it to the scale of `UNIT_ONE`."""
    places, amounts = units.places, units.amounts
    place = size = i64(0)
    for word in sums:
        high = (word + _HALF) >> 32
        low, high = (word - (high << 32)) >> shift, high >> shift
        # An idle unit is overwritten by the next. A branch here would be hard to predict.
        places[size], amounts[size] = place, min(low, MOST_UNIT * UNIT_ONE)
        size += i64(low > 0)
        places[size], amounts[size] = place + 1, min(high, MOST_UNIT * UNIT_ONE)
        size += i64(high > 0)
        place += 2
    units.size = size


@final
class Network:
    """The weights, as `training/train.py` writes them. They never change, so threads share them."""

    def __init__(self, data: dict[str, Any]) -> None:
        if data["format"] != FORMAT:
            raise ValueError(f"These weights have format {data['format']}, and not {FORMAT}.")
        first, second, last = data["layers"]
        self.inputs: i64 = len(first["weights"])
        self.first = Layer(first["weights"], first["biases"], ONE)
        self.second = Layer(second["weights"], second["biases"], UNIT_ONE)
        self.last = vec[i64]([row[0] for row in last["weights"]])
        # See `Evaluation.chance`.
        self.slope: float = data.get("slope", 1.0)
        self.skill: float = data.get("skill", 0.0)
        self.bias: i64 = last["biases"][0] * UNIT_ONE


@final
class Inputs:
    """One position's inputs, which are put in order, and the network's answer to them."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.values = vec[i64]([0] * MOST_INPUTS)
        self.size: i64 = 0  # how many have been put
        self.changes = Terms(MOST_INPUTS + 1)
        self.first_sums = network.first.biases[:]
        self.second_sums = network.second.biases[:]
        self.units = Terms(2 * max(network.first.words, network.second.words) + 1)

    def put(self, value: i64) -> None:
        place = self.size
        self.size = place + 1
        before = self.values[place]
        if value != before:
            value = max(-MOST_INPUT * ONE, min(value, MOST_INPUT * ONE))
            self.values[place] = value
            self.changes.add(place, value - before)

    def rewind(self, size: i64) -> None:
        """Keep the first so many inputs. The rest are to be put again."""
        if self.changes.size > size:
            self._catch_up()
        self.size = size

    def skip(self, count: i64) -> None:
        for _ in range(count):
            self.put(0)

    def flag(self, is_so: bool) -> None:
        self.put(i64(is_so) * ONE)

    def count(self, count: i64, usual: i64) -> None:
        """Put a number, scaled so that `usual` is 1."""
        self.put(count * ONE // usual)

    def share(self, count: i64, half: i64) -> None:
        """Put a number that has no limit, on a scale from 0 to 2 where `half` is 1."""
        count = max(0, count)
        self.put(2 * ONE * count // (count + half))

    def _catch_up(self) -> None:
        self.network.first.add(self.changes, self.first_sums, self.first_sums)
        self.changes.size = 0

    def logit(self) -> float:
        """The log of the odds of winning."""
        network, units = self.network, self.units
        if self.size != network.inputs:
            raise ValueError(
                f"The weights are for {network.inputs} inputs, and the game gives {self.size}. "
                "Train them again with training/train.py."
            )
        self._catch_up()
        _activate(self.first_sums, 10, units)
        network.second.add(units, network.second.biases, self.second_sums)
        _activate(self.second_sums, 11, units)
        total = network.bias
        for unit in range(units.size):
            total += units.amounts[unit] * network.last[units.places[unit]]
        return float(total) / (WEIGHT_ONE * UNIT_ONE)
