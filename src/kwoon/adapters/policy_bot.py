"""A trained policy as one of Kwoon's bots."""

from collections.abc import Callable
from typing import Any, SupportsIndex

import numpy as np

from kwoon.adapters.actions import UNFINISHED, Draft, checked
from kwoon.adapters.episode import EncodedGame
from kwoon.adapters.tensor import Floats
from kwoon.bots.levels import lone_move
from kwoon.kernel.rng import Rng
from kwoon.match.seat import Seat

Observation = dict[str, Any]


class PolicyBot:
    """A policy from observations to actions, as a bot for any Kwoon match."""

    def __init__(self, policy: Callable[[Observation], SupportsIndex]) -> None:
        self._policy = policy
        self._encoded: EncodedGame | None = None

    def choose(self, seat: Seat) -> str:
        lone_move(seat)  # raises if the seat is not to move
        if self._encoded is None or self._encoded.game is not seat.game:
            self._encoded = EncodedGame(seat.game)
        encoded = self._encoded
        # Every determinisation gives the seat the same observation, so any one will do.
        state = encoded.ruleset.belief(seat.number, seat.view, seat.events).imagine(Rng(0))
        draft: Draft = ()
        while True:
            legal = encoded.actions.options(state, draft)
            row = encoded.tensor.observe(state, seat.number, draft)
            choice = self._policy(with_mask(encoded, row, legal))
            action = checked(choice, legal, encoded.actions.names)
            if legal[action] != UNFINISHED:
                return encoded.ruleset.write(state, legal[action])
            draft += (action,)


def with_mask(encoded: EncodedGame, row: Floats, legal: dict[int, int]) -> Observation:
    mask = np.zeros(len(encoded.actions.names), np.int8)
    for action in legal:
        mask[action] = 1
    return {"observation": row, "action_mask": mask}
