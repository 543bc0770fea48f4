"""A search model that judges each move by a learned evaluation of the state that it leads to."""

import math
from operator import itemgetter
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from kwoon.kernel.evaluation import Evaluation
from kwoon.kernel.moves import Moves
from kwoon.kernel.rng import Rng
from kwoon.kernel.search_model import MOST_CANDIDATES, SearchModel
from kwoon.kernel.state import NOBODY, Policy, Referee, State

# Of a longer run of moves, such as a card with every X, only some are tried.
SHORT_RUN: Final = 4
# Huge hands can offer thousands of runs. Only so many are tried, evenly spread.
MOST_RUNS: Final = 120


class LearnedModel(SearchModel):
    def __init__(self, quick: Policy, referee: Referee, evaluation: Evaluation) -> None:
        super().__init__(quick)
        self.referee = referee
        self.evaluation = evaluation
        self.spare: State | None = None
        # The moves that `rate` last tried, their chances, and the place of the best.
        self.moves = vec[i64]()
        self.chances = vec[float]()
        self.rated: i64 = 0
        self.best: i64 = 0
        # A move is searched if its chance is within this much of the best, in an even game.
        self.doubt = 0.05
        self.most_searched = 5

    def quick_policy(self) -> Policy:
        return self.policy

    def settle(self, state: State, move: i64) -> bool:
        """After a move, play on as far as is needed to compare it fairly with the others.

        Returns False if that meant choosing for the seat, which may then do better.
        """
        return True

    def stalls(self, state: State, move: i64) -> bool:
        """Whether the move is to be avoided, as both sides could go on making it for ever."""
        return False

    def awaits_die(self, state: State) -> bool:
        """Whether the state says too little until chance has moved."""
        return False

    def choose(self, state: State, moves: Moves, rng: Rng) -> i64:
        self.rate(state, moves)
        return self.moves[self.best]

    def rate(self, state: State, moves: Moves) -> None:
        self.evaluation.survey(state, state.actor)
        self.rated = self.best = 0
        best_run: i64 = 0
        stride = 1 + moves.runs // MOST_RUNS
        run = moves.runs - 1
        while run >= 0:
            first, length, known = moves.firsts[run], moves.lengths[run], self.rated
            if length <= SHORT_RUN:
                for step in range(length):
                    self._try(state, first + step)
            else:
                self._try(state, first)
                self._try(state, first + length // 4)
                self._try(state, first + length * 5 // 8)
                self._try(state, first + length - 1)
            if self.best >= known:
                best_run = run
            run -= stride
        if moves.lengths[best_run] > SHORT_RUN:
            self._refine(state, moves.firsts[best_run], moves.lengths[best_run])

    def _refine(self, state: State, first: i64, length: i64) -> None:
        """Look on either side of the best move of a run, in ever smaller steps."""
        step = (length + 5) // 6
        while step:
            move = self.moves[self.best]
            if move - step >= first:
                self._try(state, move - step)
            if move + step < first + length:
                self._try(state, move + step)
            step //= 2

    def afterstate(self, state: State, move: i64) -> tuple[State, bool]:
        """The state that a move is judged by, and what `settle` said. The next call reuses it."""
        spare = self.spare
        self.spare = after = state.copy() if spare is None else spare.copy_from(state)
        self.referee.apply(after, move, None)
        return after, self.settle(after, move)

    def _try(self, state: State, move: i64) -> None:
        place = self.rated
        if place == len(self.moves):
            self.moves, self.chances = append(self.moves, 0), append(self.chances, 0.0)
        after, _ = self.afterstate(state, move)
        chance = self._worth(after, state.actor)
        if self.stalls(state, move):
            chance *= 0.5
        self.moves[place], self.chances[place] = move, chance
        self.rated = place + 1
        if chance > self.chances[self.best]:
            self.best = place

    def _worth(self, state: State, seat: i64) -> float:
        if state.actor == NOBODY:
            return self.result(state, seat)
        if not self.awaits_die(state):
            return self.evaluation.after(state, seat)
        rolls = self.referee.outcomes(state)
        total = 0.0
        for roll, _ in rolls:
            after = state.copy()
            self.referee.apply(after, roll, None)
            total += self._worth(after, seat)
        return total / float(len(rolls))

    def _ranked(self, state: State, moves: Moves) -> list[tuple[float, int]]:
        """Each move's distance behind the best, and the move. The best comes first."""
        self.rate(state, moves)
        best = self.chances[self.best]
        behind = {int(self.moves[at]): best - self.chances[at] for at in range(self.rated)}
        return sorted([(gap, move) for move, gap in behind.items()], key=itemgetter(0))

    def plans(self, state: State, moves: Moves, rng: Rng) -> list[list[int]]:
        return [[move] for _, move in self._ranked(state, moves)[:MOST_CANDIDATES]]

    def shortlist(self, state: State, moves: Moves, rng: Rng) -> list[list[int]]:
        ranked = self._ranked(state, moves)[: self.most_searched]
        best = self.chances[self.best]
        # Near the end of the scale all gaps are small, and the network is less sure of them.
        doubt = self.doubt * 2.0 * math.sqrt(best * (1.0 - best))
        return [[move] for gap, move in ranked if gap <= doubt]

    def glance(self, state: State, moves: list[int]) -> list[float]:
        self.evaluation.survey(state, state.actor)
        self.rated = self.best = 0
        for move in moves:
            self._try(state, move)
        seat = state.actor
        return [self.evaluation.adjusted(state, seat, self.chances[at]) for at in range(self.rated)]

    def estimate(self, state: State, seat: i64) -> float:
        return self.evaluation.chance(state, seat)
