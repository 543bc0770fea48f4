"""The four things that a game gives to search: states, a referee, policies and beliefs."""

from abc import ABC, abstractmethod
from typing import Final

from mypy_extensions import i64, mypyc_attr

from kwoon.kernel.events import Log
from kwoon.kernel.moves import Moves
from kwoon.kernel.rng import Rng

# An actor is a seat's number or one of these.
CHANCE: Final = -1
NOBODY: Final = -2

DIE_SIDES: Final = 6


# With `ABC` as a base, mypyc would check at each read that a state's attribute has been set.
@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    """The full state of a game in progress, including hidden cards but no history."""

    def __init__(self) -> None:
        self.actor: i64 = CHANCE
        self.ending = ""
        self.winners: i64 = 0  # one bit for each seat

    @abstractmethod
    def copy(self) -> "State": ...

    def copy_from(self, other: "State") -> "State":
        """A copy of `other`, a state of the same ruleset. This state is given up for it.

        Write `spare = spare.copy_from(state)`. A game may reuse the objects, to save allocating.
        """
        return other.copy()

    def __deepcopy__(self, memo: object) -> "State":
        return self.copy()

    def copy_outcome(self, other: "State") -> None:
        self.actor = other.actor
        self.ending = other.ending
        self.winners = other.winners

    def finish(self, ending: str, winners: i64, log: Log | None) -> None:
        self.actor = NOBODY
        self.ending = ending
        self.winners = winners
        if log is not None:
            log.tell("end", ending=ending, winners=self.winning_seats())

    def winning_seats(self) -> tuple[int, ...]:
        bits = int(self.winners)
        return tuple([seat for seat in range(bits.bit_length()) if bits >> seat & 1])


@mypyc_attr(allow_interpreted_subclasses=True)
class Referee(ABC):
    """A game's rules. Moves are numbers here, and nothing is checked."""

    @abstractmethod
    def legal(self, state: State, moves: Moves) -> None:
        """Add the acting player's moves."""

    @abstractmethod
    def outcomes(self, state: State) -> list[tuple[int, int]]:
        """Chance's moves, each with its weight."""

    @abstractmethod
    def sample(self, state: State, rng: Rng) -> i64:
        """One of chance's moves, by weight."""

    @abstractmethod
    def apply(self, state: State, move: i64, log: Log | None) -> None:
        """Play a legal move. Events are made only if there is a log."""

    def play_chance(self, state: State, rng: Rng) -> None:
        """Sample and apply until it is not chance's move. A game may do the same more directly."""
        while state.actor == CHANCE:
            self.apply(state, self.sample(state, rng), None)


@mypyc_attr(allow_interpreted_subclasses=True)
class Policy:
    """Chooses among legal moves. This base class chooses at random.

    A policy reads only what the acting seat can know, so it chooses the same move in the true state
    as in any determinisation of it.
    """

    def choose(self, state: State, moves: Moves, rng: Rng) -> i64:
        return moves.at(rng.below(moves.size))


@mypyc_attr(allow_interpreted_subclasses=True)
class Belief(ABC):
    """All that one seat knows at its decision."""

    @abstractmethod
    def imagine(self, rng: Rng) -> State:
        """A determinisation: a state that fits the belief, with unseen cards dealt at random."""


def die_outcomes(first_move: i64) -> list[tuple[int, int]]:
    """The rolls 1 to 6, numbered from `first_move` + 1."""
    return [(first_move + pips, 1) for pips in range(1, DIE_SIDES + 1)]
