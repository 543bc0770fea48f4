"""What a seat observes, as one row of floats with named parts."""

from math import prod

import numpy as np
from numpy.typing import NDArray

from kwoon.adapters.actions import Draft
from kwoon.adapters.layout import Layout
from kwoon.kernel.encoding import Buffer, Field
from kwoon.kernel.state import State

Floats = NDArray[np.float32]


class Tensor:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.fields = layout.fields
        self._units = self._spread([field.unit for field in self.fields])
        self.size = len(self._units)
        self.low = self._spread([field.least for field in self.fields]) / self._units
        self.high = self._spread([field.most for field in self.fields]) / self._units

    def observe(self, state: State, seat: int, draft: Draft) -> Floats:
        buffer = Buffer(self.size)
        self.layout.observe(state, seat, draft, buffer)
        return self.scaled(buffer, np.asarray(buffer.numbers))

    def scaled(self, buffer: Buffer, numbers: NDArray[np.int32]) -> Floats:
        """A new array of the buffer's tensors. `numbers` views it, with a row for each."""
        tensors = numbers.astype(np.float32)
        for index, number in buffer.large.items():
            tensors.flat[index] = number
        tensors /= self._units
        return tensors

    def _spread(self, by_field: list[float]) -> Floats:
        sizes = [prod(field.shape) for field in self.fields]
        return np.repeat(np.array(by_field, np.float32), sizes)


def parts(row: Floats, fields: list[Field]) -> dict[str, Floats]:
    """Each field in its own shape, sharing the row's memory. `row` may be a batch of rows."""
    found, start = {}, 0
    for field in fields:
        stop = start + prod(field.shape)
        found[field.name] = row[..., start:stop].reshape(*row.shape[:-1], *field.shape)
        start = stop
    return found
