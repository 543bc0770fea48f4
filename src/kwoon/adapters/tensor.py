"""What a seat observes, as one row of floats with named parts."""

from math import prod
from struct import Struct

import numpy as np
from numpy.typing import NDArray

from kwoon.adapters.actions import Actions, Draft
from kwoon.kernel.encoding import UNCAPPED, Encoding, Field, one_hot, which_seat
from kwoon.kernel.state import State

Floats = NDArray[np.float32]


class Tensor:
    """The game's own fields, then whose move it is, then the move that the seat is making."""

    def __init__(self, encoding: Encoding, actions: Actions, players: int) -> None:
        self._encoding = encoding
        self._actions = actions
        self._players = players
        self.fields = [*encoding.fields, Field("seat", (players,)), Field("to_move", (players,))]
        if actions.openers:
            self.fields += [
                Field("draft", (len(actions.openers),), UNCAPPED, private=True),
                Field("draft_x", (1,), UNCAPPED, unit=10, private=True),
            ]
        self._units = self._spread([field.unit for field in self.fields])
        # Twice as quick as any of NumPy's own ways to read a list.
        self._pack = Struct(f"{len(self._units)}f").pack
        self.low = self._spread([field.least for field in self.fields]) / self._units
        self.high = self._spread([field.most for field in self.fields]) / self._units

    def observe(self, state: State, seat: int, draft: Draft) -> Floats:
        """`draft` is the acting seat's, and no one else sees it."""
        numbers = self._encoding.observe(state, seat)
        numbers += one_hot(seat, self._players)
        numbers += which_seat(state.actor if state.actor >= 0 else None, seat, self._players)
        if self._actions.openers:
            play, x = self._actions.split(draft) if draft and state.actor == seat else ((), 0)
            numbers += [*map(play.count, self._actions.openers), x]
        row: Floats = np.frombuffer(self._pack(*numbers), np.float32) / self._units
        return row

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
