"""A seat's chance of winning, from a network and a game's description of what the seat knows."""

import math
from abc import abstractmethod
from typing import Final

from mypy_extensions import i64

from kwoon.kernel.network import ONE, Inputs, Network
from kwoon.kernel.state import State

# A chance stays short of 0 and 1, so that a real win always scores more.
MOST_LOGIT: Final = 14.0


class Evaluation:
    """It is not thread-safe. A game fills in `background` and `position`."""

    def __init__(self, network: Network, players: int) -> None:
        # Each seat has its own, so that one position differs little from the one before.
        self.inputs = [Inputs(network) for _ in range(players)]
        self.surveyed: i64 = 0  # how many of the inputs are the background

    def use(self, network: Network) -> None:
        self.inputs = [Inputs(network) for _ in self.inputs]

    @abstractmethod
    def background(self, state: State, seat: i64, out: Inputs) -> None:
        """Put what is the same for all the moves of a decision, such as the cards not yet seen.

        It is read before the move, so a move that would show a card cannot give it away.
        """

    @abstractmethod
    def position(self, state: State, seat: i64, out: Inputs) -> None:
        """Put the rest of what the seat knows."""

    def survey(self, state: State, seat: i64) -> None:
        """Read the background."""
        out = self.inputs[seat]
        out.rewind(0)
        self.background(state, seat, out)
        self.surveyed = out.size

    def work_left(self, state: State) -> float:
        """How much there is still to gain by playing better, where no opponent can do the same."""
        return 0.0

    def logit(self, state: State, seat: i64) -> float:
        """The network's answer for a state that is the surveyed one, or that a move made of it."""
        out = self.inputs[seat]
        out.rewind(self.surveyed)
        self.position(state, seat, out)
        return out.logit()

    def after(self, state: State, seat: i64) -> float:
        """The same as a chance, which supposes that the network plays on with no search."""
        return _logistic(self.logit(state, seat))

    def size(self, state: State) -> i64:
        """How many inputs the game gives."""
        out = Inputs(self.inputs[0].network)
        self.background(state, 0, out)
        self.position(state, 0, out)
        return out.size

    def chance(self, state: State, seat: i64) -> float:
        """The seat's chance if the grandmaster plays on, who is better than the network alone."""
        self.survey(state, seat)
        return self._with_skill(state, seat, self.logit(state, seat))

    def adjusted(self, state: State, seat: i64, chance: float) -> float:
        """The same, from a chance that `after` gave."""
        if not 0.0 < chance < 1.0:
            return chance
        return self._with_skill(state, seat, math.log(chance / (1.0 - chance)))

    def _with_skill(self, state: State, seat: i64, logit: float) -> float:
        network = self.inputs[seat].network
        return _logistic(network.slope * logit + network.skill * self.work_left(state))


def _logistic(logit: float) -> float:
    return 1.0 / (1.0 + math.exp(-max(-MOST_LOGIT, min(MOST_LOGIT, logit))))


def at_least_one(expected: i64) -> i64:
    """The chance of at least one of a card, if so many are expected. Both are scaled by `ONE`."""
    # This is 1 - exp(-x), by the first terms of the series.
    terms = expected * (2 * ONE + expected)
    return ONE * terms // (2 * ONE * ONE + terms)


def lead(ahead: i64, left: i64) -> i64:
    """A lead as an input. It counts for less, the more that is `left` to be fought over."""
    return i64(ONE * float(ahead) / math.sqrt(float(left)))
