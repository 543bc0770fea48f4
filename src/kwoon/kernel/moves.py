"""A reusable list of legal moves."""

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr


@final
@mypyc_attr(acyclic=True)
class Moves:
    """Legal moves, stored as runs so that a large X costs nothing extra.

    A run is moves with consecutive numbers, such as one card with every X that can be paid.
    The list is refilled at each decision, so a playout does not allocate.
    """

    def __init__(self) -> None:
        self.firsts = vec[i64]([0] * 16)
        # Beyond the last run these are all 1, so adding one move need not write its length.
        self.lengths = vec[i64]([1] * 16)
        self.runs: i64 = 0
        self.size: i64 = 0

    def clear(self) -> None:
        if self.size != self.runs:
            self._reset_lengths()
        self.runs = 0
        self.size = 0

    def _reset_lengths(self) -> None:
        lengths = self.lengths
        for run in range(self.runs):
            lengths[run] = 1

    def add(self, move: i64) -> None:
        run = self.runs
        if run == len(self.firsts):
            self._grow()
        self.firsts[run] = move
        self.runs = run + 1
        self.size += 1

    def add_run(self, first: i64, length: i64) -> None:
        if length > 0:
            self.add(first)
            self.lengths[self.runs - 1] = length
            self.size += length - 1

    def _grow(self) -> None:
        self.firsts = append(self.firsts, 0)
        self.lengths = append(self.lengths, 1)

    def at(self, index: i64) -> i64:
        if self.size == self.runs:
            return self.firsts[index]
        run: i64 = 0
        while index >= self.lengths[run]:
            index -= self.lengths[run]
            run += 1
        return self.firsts[run] + index

    def length_of(self, first: i64) -> i64:
        """The length of the run that starts with this move, or 0 if there is none."""
        for run in range(self.runs):
            if self.firsts[run] == first:
                return self.lengths[run]
        return 0

    def spans(self) -> list[tuple[int, int]]:
        """Each run's first move and its length."""
        return [(self.firsts[run], self.lengths[run]) for run in range(self.runs)]

    def listed(self) -> list[int]:
        return [first + step for first, length in self.spans() for step in range(length)]
