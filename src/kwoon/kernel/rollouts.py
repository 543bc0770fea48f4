"""The inner loops of `Seat.rollouts` and of an imagined match."""

from collections.abc import Callable
from typing import final

from mypy_extensions import i64

from kwoon.kernel.moves import Moves
from kwoon.kernel.playout import Playout
from kwoon.kernel.rng import Rng
from kwoon.kernel.state import CHANCE, Belief, Policy, Referee, State


@final
class MoveRollouts:
    """Games played to the end after one move, each from a determinisation of its own."""

    def __init__(
        self, referee: Referee, policies: list[Policy], belief: Belief, move: i64, rng: Rng
    ) -> None:
        self.referee = referee
        self.belief = belief
        self.move = move
        self.rng = rng
        self.dealer = rng.copy()
        self.bot_rng = rng.copy()
        self.playout = Playout(referee, policies, self.dealer, self.bot_rng)
        self.games: i64 = 0
        self.decisions: i64 = 0
        # How often each set of winners came up, as one bit for each seat.
        self.results: dict[int, int] = {}

    def play(self, games: i64) -> None:
        for number in range(self.games, self.games + games):
            # A game's deal depends on its number alone, so every move meets the same deals.
            self.dealer.branch(self.rng, 2 * number)
            self.bot_rng.branch(self.rng, 2 * number + 1)
            state = self.belief.imagine(self.dealer)
            self.referee.apply(state, self.move, None)
            self.decisions += 1 + self.playout.finish(state)
            self.results[state.winners] = self.results.get(state.winners, 0) + 1
        self.games += games


def play_chance(referee: Referee, state: State, rng: Rng, played: list[int]) -> None:
    """Play on until it is not chance's move, and add the moves to `played`."""
    while state.actor == CHANCE:
        move = referee.sample(state, rng)
        played.append(move)
        referee.apply(state, move, None)


def written_moves(
    referee: Referee, state: State, write: Callable[[State, int], str]
) -> dict[str, int]:
    """The acting player's moves, by their notation."""
    moves = Moves()
    referee.legal(state, moves)
    return {write(state, move): move for move in moves.listed()}
