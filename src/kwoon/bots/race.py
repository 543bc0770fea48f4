"""Moves tried against each other on the same imagined hands and the same luck."""

import math
from typing import Final, final

from mypy_extensions import i64

from kwoon.kernel.expert import STREAMS, Expert
from kwoon.kernel.playout import Playout
from kwoon.kernel.rng import Rng
from kwoon.kernel.state import CHANCE, NOBODY, Belief, Referee, State

LAPS: Final = 6
FEWEST_DEALS: Final = 12
# A move drops out when, at this many standard errors, it cannot gain `TRIFLE` on the leader.
CAUTION: Final = 1.8
TRIFLE: Final = 0.001
# The lead, in standard errors, that overrules the expert's own choice.
OVERRULE: Final = 0.7
# Some house rules make rollouts very long. Past this many moves each, a race plays fewer of them.
LONGEST: Final = 500


@final
class Rollouts:
    def __init__(self, referee: Referee, expert: Expert, players: int, rng: Rng) -> None:
        self.referee = referee
        self.expert = expert
        self.rng = rng
        self.luck = rng.copy()
        self.streams = [rng.copy() for _ in range(STREAMS)]
        self.started: i64 = 0  # one bit for each stream that this rollout has used
        self.played: i64 = 0
        self.playout = Playout(referee, [expert for _ in range(players)], rng, rng.copy())

    def change_luck(self) -> None:
        self.luck.branch(self.rng, self.rng.word())

    def value(self, state: State, seat: i64, since: i64) -> float:
        """Play `state` on to the horizon, counted from the clock's reading `since`."""
        expert = self.expert
        self.started = 0
        self.playout.whim.follow(self.luck)
        while state.actor != NOBODY:
            if expert.clock(state) - since >= expert.horizon:
                return expert.estimate(state, seat)
            if state.actor == CHANCE:
                move = self.referee.sample(state, self._stream(expert.stream(state)))
            else:
                move = self.playout.next_move(state)
            self.referee.apply(state, move, None)
            self.played += 1
        return expert.result(state, seat)

    def _stream(self, number: i64) -> Rng:
        stream = self.streams[number]
        if not self.started >> number & 1:
            self.started |= 1 << number
            stream.branch(self.luck, number + 1)
        return stream


@final
class Runner:
    def __init__(self, move: i64) -> None:
        self.move = move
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
class Race:
    """The first move is the expert's own choice. It stands unless another is shown to be better."""

    def __init__(self, rollouts: Rollouts, belief: Belief, moves: list[int]) -> None:
        self.rollouts = rollouts
        self.belief = belief
        self.runners = [Runner(move) for move in moves]
        self.field = self.runners.copy()

    def decide(self, budget: i64) -> i64:
        """Stop as soon as the choice is clear."""
        for lap in range(LAPS):
            self._lap(budget, lap)
            self.field = self._contenders(lap)
            if len(self.field) == 1:
                break
        return self._leader().move

    def measure(self, budget: i64, kept: list[int]) -> None:
        """Spend the whole budget, and try the moves in `kept` on every deal."""
        for lap in range(LAPS):
            self._lap(budget, lap)
            if lap < LAPS - 1:
                staying = self._contenders(lap) + self._ranked()[:2]
                self.field = [one for one in self.field if one in staying or one.move in kept]

    def _lap(self, budget: i64, lap: i64) -> None:
        rollouts = self.rollouts
        # Later laps are longer, so a clear decision costs little.
        share = budget * (lap + 1) * 2 // (LAPS * (LAPS + 1))
        stop = rollouts.played + share * LONGEST
        for deal in range(max(1 if lap else 2, share // len(self.field))):
            if deal >= 2 and rollouts.played > stop:
                return
            world = self.belief.imagine(rollouts.rng)
            since = rollouts.expert.clock(world)
            rollouts.change_luck()
            for runner in self.field:
                state = world.copy()
                rollouts.referee.apply(state, runner.move, None)
                value = rollouts.value(state, world.actor, since)
                runner.values.append(value)
                runner.total += value

    def _ranked(self) -> list[Runner]:
        return sorted(self.field, key=lambda runner: -runner.total)

    def _leader(self) -> Runner:
        best = self._ranked()[0]
        favourite = self.runners[0]
        if favourite not in self.field:
            return best
        lead, error = gap(best.values, favourite.values)
        sure = len(best.values) >= FEWEST_DEALS and lead > OVERRULE * error
        return best if sure else favourite

    def _contenders(self, lap: i64) -> list[Runner]:
        """Those who may still beat the leader. A wide field is also halved each lap."""
        leader = self._leader()
        room = max(3, len(self.runners) >> (lap + 1))
        contenders = []
        for place, runner in enumerate(self._ranked()):
            lead, error = gap(leader.values, runner.values)
            hopeful = len(runner.values) < FEWEST_DEALS or CAUTION * error - lead > TRIFLE
            if runner is leader or (hopeful and (place < room or runner is self.runners[0])):
                contenders.append(runner)
        return contenders
