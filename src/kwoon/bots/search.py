"""The grandmaster's search, for any game: the best move, and each move's chance of winning."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean

from kwoon.bots.halving import FEWEST_DEALS, Candidate, Rollouts, SuccessiveHalving, gap
from kwoon.engine import IN_BROWSER
from kwoon.kernel.rng import Rng
from kwoon.kernel.ruleset import Ruleset
from kwoon.kernel.search_model import SearchModel
from kwoon.kernel.state import NOBODY, State
from kwoon.match import notation
from kwoon.match.notation import Plan
from kwoon.match.seat import Seat

# The budget's multiplier when only the best move is wanted, as that search can stop early.
TO_DECIDE = 3


@dataclass(frozen=True, slots=True)
class Appraisal:
    """A move's chance of winning against a strong opponent. A draw in a duel counts half."""

    move: str
    win_chance: float
    # The sampling error only. It is 0 where the chance is calculated exactly.
    standard_error: float
    # The value on each determinisation. All the moves of one `appraise` share them.
    samples: list[float] = field(default_factory=list, repr=False)
    # The rest of the plan that the move begins, such as a walk and the attack that it leads to.
    then: Plan = ()

    @property
    def plan(self) -> Plan:
        return (self.move, *self.then)

    def lead_over(self, other: "Appraisal") -> tuple[float, float]:
        """How much better this move is than another of the same `appraise`, and the standard error.

        The two met the same deals and dice, so this error is far below their own.
        """
        if not self.samples:
            return self.win_chance - other.win_chance, 0.0
        return gap(self.samples, other.samples)


class Search:
    """The search for one decision. It uses only what the seat knows."""

    def __init__(self, seat: Seat, model: SearchModel, rng: Rng, effort: float) -> None:
        if not seat.moves:
            raise ValueError(f"Seat {seat.number} has no move to choose: it is not to move.")
        self._ruleset = ruleset = seat.game.ruleset
        self._model = model
        self._effort = effort
        self._budget = round(model.rollouts * effort)
        # In a browser, rollouts that a network plays would take seconds. There it judges alone.
        self._glances = IN_BROWSER and model.rollout_policy() is model
        self._belief = ruleset.informed_belief(seat.number, seat.view, seat.events)
        self._state = self._belief.imagine(rng)
        self._rollouts = Rollouts(ruleset.referee, model, ruleset.players, rng)
        self._legal = ruleset.legal(self._state)

    def best(self) -> str:
        """The first move of the best plan."""
        plans = _unique(self._model.shortlist(self._state, self._legal, self._rollouts.rng))
        if all(plan[0] == plans[0][0] for plan in plans):
            best = plans[0]
        elif chances := self._solved(plans) or self._glanced(plans):
            best = plans[chances.index(max(chances))]
        elif self._model.trusts_policy and TO_DECIDE * self._budget < 2 * FEWEST_DEALS:
            best = plans[0]  # so few rollouts could not overrule it
        else:
            halving = SuccessiveHalving(self._rollouts, self._belief, plans)
            best = halving.decide(TO_DECIDE * self._budget)
        return self._ruleset.write(self._state, best[0])

    def appraise(self, also: Sequence[Plan]) -> list[Appraisal]:
        kept = [notation.find_plan(self._ruleset, self._state, plan) for plan in also]
        plans = _unique(self._model.plans(self._state, self._legal, self._rollouts.rng) + kept)
        if chances := self._solved(plans) or self._glanced(plans):
            pairs = zip(plans, chances, strict=True)
            found = [self._appraisal(plan, chance, 0.0, []) for plan, chance in pairs]
            return sorted(found, key=lambda one: -one.win_chance)
        halving = SuccessiveHalving(self._rollouts, self._belief, plans)
        halving.measure(self._budget, kept)
        leader = max(halving.remaining, key=lambda candidate: candidate.total)
        best, top = leader.values, self._chance_after(leader)
        found = [self._against(top, best, one.plan, one.values) for one in halving.candidates]
        return sorted(found, key=lambda one: (-one.win_chance, -len(one.samples)))

    def _chance_after(self, leader: Candidate) -> float:
        if self._ruleset.is_interval(self._state):
            return self._model.estimate(self._state, self._state.actor)
        chance, discount = fmean(leader.values), math.exp(-self._model.optimism)
        return chance * discount / (1 - chance * (1 - discount))

    def _solved(self, plans: list[list[int]]) -> list[float] | None:
        return self._model.solve_moves(self._state, [plan[0] for plan in plans], self._effort)

    def _glanced(self, plans: list[list[int]]) -> list[float] | None:
        if not self._glances:
            return None
        return self._model.glance(self._state, [plan[0] for plan in plans])

    def _against(
        self, top: float, best: list[float], plan: list[int], values: list[float]
    ) -> Appraisal:
        """Appraise a plan by its gap to the best, so one dropped early never ranks above it."""
        chance = top - max(0.0, gap(best, values)[0])
        error = gap(values, [0.0] * len(values))[1]
        return self._appraisal(plan, max(0.0, chance), error, values)

    def _appraisal(
        self, plan: list[int], chance: float, error: float, values: list[float]
    ) -> Appraisal:
        written = notation.write_plan(self._ruleset, self._state, plan)
        return Appraisal(written[0], chance, error, values, written[1:])


def _unique(plans: list[list[int]]) -> list[list[int]]:
    return [list(plan) for plan in dict.fromkeys(map(tuple, plans))]


def appraise(
    seat: Seat, rng: Rng, effort: float = 1.0, also: Sequence[str | Plan] = ()
) -> list[Appraisal]:
    """Appraise the candidate moves of a seat that is to move, best first, by what it knows.

    Those in `also` are always included, and are measured as closely as the best one. The seat is
    assumed to remember every card, so the result can reveal one that is face down.
    """
    plans = [(each,) if isinstance(each, str) else each for each in also]
    return Search(seat, seat.game.ruleset.search_model(), rng, effort).appraise(plans)


def win_chance(ruleset: Ruleset, state: State, seat: int, rng: Rng, effort: float = 1.0) -> float:
    """A seat's chance in any state. It reads the true hands, so use it only after the game."""
    model = ruleset.search_model()
    if state.actor == NOBODY:
        return model.result(state, seat)
    if (solved := model.solve(state, seat, effort)) is not None:
        return solved
    rollouts = Rollouts(ruleset.referee, model, ruleset.players, rng)
    values = []
    for _ in range(max(1, round(model.rollouts * effort / 4))):
        rollouts.next_sample()
        values.append(rollouts.value(state.copy(), seat, model.clock(state)))
        if model.reads_one_hand:
            values.append(1.0 - rollouts.value(state.copy(), 1 - seat, model.clock(state)))
    return fmean(values)
