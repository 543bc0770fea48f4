"""Successive halving: try all moves, drop the worse ones, and try the rest some more.

All moves meet the same determinisations and dice (common random numbers), so few trials are needed.
"""

import math
from typing import Final, final

from mypy_extensions import i64

from kwoon.kernel.playout import Playout
from kwoon.kernel.rng import Rng
from kwoon.kernel.search_model import STREAMS, SearchModel
from kwoon.kernel.state import CHANCE, NOBODY, Belief, Referee, State

ROUNDS: Final = 6
FEWEST_DEALS: Final = 12
# A move drops out when, at this many standard errors, it cannot gain `LEAST_GAIN` on the leader.
CAUTION: Final = 1.8
LEAST_GAIN: Final = 0.001
# The lead, in standard errors, that overrules the model's own choice.
OVERRULE: Final = 0.7


@final
class Rollouts:
    def __init__(self, referee: Referee, model: SearchModel, players: int, rng: Rng) -> None:
        self.referee = referee
        self.model = model
        self.rng = rng
        self.sample_rng = rng.copy()
        self.streams = [rng.copy() for _ in range(STREAMS)]
        self.started: i64 = 0  # one bit for each stream that this rollout has used
        self.played: i64 = 0
        self.playout = Playout(referee, [model.rollout_policy()] * players, rng, rng.copy())

    def next_sample(self) -> None:
        self.sample_rng.branch(self.rng, self.rng.word())

    def value(self, state: State, seat: i64, since: i64) -> float:
        """Roll `state` out and score it for `seat`.

        The horizon counts from the clock at `since`.
        """
        model = self.model
        self.started = 0
        self.playout.bot_rng.copy_from(self.sample_rng)
        while state.actor != NOBODY:
            if model.clock(state) - since >= model.horizon:
                return model.estimate(state, seat)
            if state.actor == CHANCE:
                move = self.referee.sample(state, self._stream(model.stream(state)))
            else:
                move = self.playout.next_move(state)
            self.referee.apply(state, move, None)
            self.played += 1
        return model.result(state, seat)

    def _stream(self, number: i64) -> Rng:
        stream = self.streams[number]
        if not self.started >> number & 1:
            self.started |= 1 << number
            stream.branch(self.sample_rng, number + 1)
        return stream


@final
class Candidate:
    def __init__(self, plan: list[int]) -> None:
        self.plan = plan
        self.values: list[float] = []  # one for each deal, until it drops out
        self.total = 0.0


def gap(ahead: list[float], behind: list[float]) -> tuple[float, float]:
    """The mean difference over the deals that both were tried on, and its standard error."""
    deals: i64 = min(len(ahead), len(behind))
    total = 0.0
    squares = 0.0
    for deal in range(deals):
        difference = ahead[deal] - behind[deal]
        total += difference
        squares += difference * difference
    mean = total / float(deals)
    if deals < 2:
        return mean, 1.0
    return mean, math.sqrt(max(0.0, squares / float(deals) - mean * mean) / float(deals - 1))


@final
class SuccessiveHalving:
    """`plans[0]` is the model's own choice, and is kept unless another proves better."""

    def __init__(self, rollouts: Rollouts, belief: Belief, plans: list[list[int]]) -> None:
        self.rollouts = rollouts
        self.belief = belief
        self.candidates = [Candidate(plan) for plan in plans]
        self.remaining = self.candidates.copy()

    def decide(self, budget: i64) -> list[int]:
        """The best plan. It stops early once only one candidate is left."""
        for round_number in range(ROUNDS):
            self._play_round(budget, round_number)
            self.remaining = self._contenders(round_number)
            if len(self.remaining) == 1:
                break
        return self._leader().plan

    def measure(self, budget: i64, kept: list[list[int]]) -> None:
        """Spend the whole budget, and try the plans in `kept` on every deal."""
        for round_number in range(ROUNDS):
            self._play_round(budget, round_number)
            if round_number < ROUNDS - 1:
                staying = self._contenders(round_number) + self._ranked()[:2]
                self.remaining = [
                    one for one in self.remaining if one in staying or one.plan in kept
                ]

    def _play_round(self, budget: i64, round_number: i64) -> None:
        rollouts = self.rollouts
        # Later rounds are longer, so a clear decision costs little.
        share = budget * (round_number + 1) * 2 // (ROUNDS * (ROUNDS + 1))
        stop = rollouts.played + share * rollouts.model.rollout_length
        for deal in range(max(1 if round_number else 2, share // len(self.remaining))):
            if deal >= 2 and rollouts.played > stop:
                return
            world = self.belief.imagine(rollouts.rng)
            since = rollouts.model.clock(world)
            rollouts.next_sample()
            for candidate in self.remaining:
                state = world.copy()
                for move in candidate.plan:
                    rollouts.referee.apply(state, move, None)
                value = rollouts.value(state, world.actor, since)
                candidate.values.append(value)
                candidate.total += value

    def _ranked(self) -> list[Candidate]:
        return sorted(self.remaining, key=lambda candidate: -candidate.total)

    def _leader(self) -> Candidate:
        best = self._ranked()[0]
        favourite = self.candidates[0]
        if favourite not in self.remaining or not self.rollouts.model.trusts_policy:
            return best
        lead, error = gap(best.values, favourite.values)
        sure = len(best.values) >= FEWEST_DEALS and lead > OVERRULE * error
        return best if sure else favourite

    def _contenders(self, round_number: i64) -> list[Candidate]:
        """The candidates that may still beat the leader. A long list is also halved each round."""
        leader = self._leader()
        room = max(3, len(self.candidates) >> (round_number + 1))
        contenders = []
        for place, candidate in enumerate(self._ranked()):
            lead, error = gap(leader.values, candidate.values)
            hopeful = len(candidate.values) < FEWEST_DEALS or CAUTION * error - lead > LEAST_GAIN
            if candidate is leader or (
                hopeful and (place < room or candidate is self.candidates[0])
            ):
                contenders.append(candidate)
        return contenders
