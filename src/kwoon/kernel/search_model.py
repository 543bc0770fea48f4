"""What a game may tell the search about itself. Every part has a default that suits any game."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from kwoon.kernel.moves import Moves
from kwoon.kernel.rng import Rng
from kwoon.kernel.state import Policy, State

STREAMS: Final = 16
ENDLESS: Final = 1 << 40
# Huge hands or decks can offer thousands of plays. Only so many are tried.
MOST_CANDIDATES: Final = 40


@mypyc_attr(allow_interpreted_subclasses=True)
class SearchModel(Policy):
    """Plays rollouts to the end with the given policy. It is not thread-safe."""

    def __init__(self, policy: Policy) -> None:
        self.policy = policy
        # Whether the policy's move is kept unless the search is confident of a better one.
        self.trusts_policy = True
        # The most rollouts for one decision, at an effort of 1.
        self.rollouts = 400
        # If rollouts take more moves than this on average, the search plays fewer of them.
        self.rollout_length: i64 = 500
        # A rollout stops once `clock` has advanced this much, and `estimate` scores the state.
        self.horizon: i64 = ENDLESS
        # Whether this is a duel in which `estimate` reads only the hand of the seat that it is for.
        self.reads_one_hand = False
        # By how much rollouts overrate the chance of the seat that is to move, in log odds.
        self.optimism = 0.0

    def choose(self, state: State, moves: Moves, rng: Rng) -> i64:
        return self.policy.choose(state, moves, rng)

    def quick_policy(self) -> Policy:
        """A strong policy that is about as quick as the master, for millions of games."""
        return self

    def rollout_policy(self) -> Policy:
        """Who plays every seat of a rollout."""
        return self

    def candidates(self, state: State, moves: Moves) -> list[int]:
        """The moves worth searching. A run of moves is reduced to its first, middle and last."""
        return [
            first + step
            for first, count in moves.spans()
            for step in sorted({0, count // 2, count - 1})
        ]

    def plans(self, state: State, moves: Moves, rng: Rng) -> list[list[int]]:
        """What the search compares, with the policy's own choice first. They may repeat.

        A plan is one move, or several that a seat makes with no roll, draw or reply between.
        """
        others = self.candidates(state, moves)
        stride = max(1, -(-len(others) // MOST_CANDIDATES))
        return [[move] for move in [self.choose(state, moves, rng), *others[::-stride][::-1]]]

    def shortlist(self, state: State, moves: Moves, rng: Rng) -> list[list[int]]:
        """Those of the plans that may be the best, for a search that need not measure the rest."""
        return self.plans(state, moves, rng)

    def opens_plan(self, state: State, move: i64) -> bool:
        """Whether the move is judged together with the seat's next, as a step is in a walk."""
        return False

    def clock(self, state: State) -> i64:
        return 0

    def stream(self, state: State) -> i64:
        """Which of `STREAMS` random streams serves this chance move.

        With one for each use of chance, a move that draws an extra card does not shift the dice, so
        two moves are compared on nearly the same random numbers.
        """
        return 0

    def result(self, state: State, seat: i64) -> float:
        """What a finished game is worth to a seat, from 0 to 1."""
        return 1.0 if state.winners >> seat & 1 else 0.0

    def estimate(self, state: State, seat: i64) -> float:
        """The seat's chance of winning at the horizon."""
        raise NotImplementedError

    def solve_moves(self, state: State, moves: list[int], effort: float) -> list[float] | None:
        """The actor's chance after each move, if the game calculates it and needs no rollouts."""
        return None

    def glance(self, state: State, moves: list[int]) -> list[float] | None:
        """The actor's chance after each move, if the game can tell it with no rollouts."""
        return None

    def solve(self, state: State, seat: i64, effort: float) -> float | None:
        """Like `solve_moves`, but one seat's chance in any unfinished state."""
        return None


def duel_result(state: State, seat: i64) -> float:
    """1 for a win, 0 for a loss, and 0.5 if no one wins."""
    return float(state.winners >> seat & 1) if state.winners else 0.5
