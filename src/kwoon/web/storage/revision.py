"""A table on its way to or from a store."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from pydantic import TypeAdapter

from kwoon.match.table.clock import Clock
from kwoon.match.table.refusals import Refusal
from kwoon.match.table.state import PROGRESS, StoredMove, TableSetup, TableState

DAMAGED = "This table's stored data is damaged, so it cannot be opened."


@dataclass(slots=True)
class Revision:
    id: str
    setup: TableSetup
    state: TableState
    # These replace the moves from `position` on.
    position: int = 0
    moves: Sequence[StoredMove] = ()
    # The store does not have this table yet.
    first: bool = False
    new_setup: bool = False
    # As in a `Change`.
    only_moves: bool = False


def revision_from(
    table: str, setup: str, sheet: str, moves: Sequence[StoredMove], progress: str = ""
) -> Revision:
    """A stored table, from its JSON. `progress` counts if it is newer than the sheet."""
    try:
        fixed, fields = TableSetup(**json.loads(setup)), json.loads(sheet)
        if progress and (values := json.loads(progress))[0] > fields["step"]:
            fields |= zip(PROGRESS, values, strict=True)
        state = TableState.from_json(fields)
        _check(fixed, state)
    except (ValueError, TypeError, LookupError, AttributeError):
        raise Refusal("damaged", DAMAGED) from None
    return Revision(table, fixed, state, moves=moves)


def _check(setup: TableSetup, state: TableState) -> None:
    """JSON that parses may still hold nonsense, which must not get as far as a list or a timer."""
    _types().validate_python((vars(setup), state.to_json()))
    seats, clock = range(len(state.chairs)), state.clock or Clock((0,) * len(state.chairs))
    named = (state.actor or 0, *state.winners, *state.resigned, *clock.running)
    if len(clock.left) != len(seats) or not all(seat in seats for seat in named):
        raise ValueError(DAMAGED)
    # This fails for text that only looks like a number, which Pydantic lets pass.
    math.fsum((*clock.left, setup.minutes, setup.days, state.step))


@cache
def _types() -> TypeAdapter[tuple[TableSetup, TableState]]:
    return TypeAdapter(tuple[TableSetup, TableState])
