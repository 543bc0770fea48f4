"""Whether one play is clearly best in a position, by what its seat can know."""

from dataclasses import dataclass

from kwoon.bots.search import Appraisal, appraise
from kwoon.kernel.rng import Rng
from kwoon.match.match import Match
from kwoon.match.notation import Plan
from kwoon.match.puzzle import label_of

# How far every other play must lie behind the best, in the chance of winning.
CLEAR = 0.06
# A position is measured closely only if a quick search sees this much.
PROMISING = 0.075
QUICK_EFFORT = 0.1
# The lead must also be this many standard errors.
SURE = 4
# Every plan is tried on a few deals. Those that come near the best then meet many fresh ones.
FEW_DEALS = 30
MANY_DEALS = 400
MOST_PLANS = 150
FEWEST_PLAYS = 3


@dataclass(frozen=True)
class Solution:
    # The best plan, and the others of the same play that are not clearly worse.
    answers: list[Plan]
    best: Appraisal
    # The best of all other plays.
    rival: Appraisal


def first_guess(position: Match, rng: Rng) -> Plan | None:
    """The best plan, if it seems to stand out."""
    best, *others = appraise(position.seat(_actor(position)), rng, QUICK_EFFORT)
    label = label_of(position, best.plan)
    rival = next((one for one in others if label_of(position, one.plan) != label), None)
    return best.plan if rival and best.win_chance - rival.win_chance >= PROMISING else None


def solve(position: Match, rng: Rng) -> Solution | None:
    """Every legal plan is weighed, so that no good answer can be marked wrong."""
    if not (plans := every_plan(position)):
        return None
    labels = {plan: label_of(position, plan) for plan in plans}
    if len(set(labels.values())) < FEWEST_PLAYS:
        return None
    first = _measured(position, plans, FEW_DEALS, rng)
    near = [one for one in first if not _is_far_behind(first[0], one)]
    if len([one for one in near if first[0].lead_over(one)[0] < CLEAR / 2]) > sum(
        labels[one.plan] == labels[first[0].plan] for one in near
    ):
        return None
    near += [one for one in first if labels[one.plan] != labels[first[0].plan]][:1]
    best, *others = _measured(position, [one.plan for one in near], MANY_DEALS, rng)
    alike = [one for one in others if labels[one.plan] == labels[best.plan]]
    rivals = [one for one in others if one not in alike]
    if not all(lead >= max(CLEAR, SURE * error) for lead, error in map(best.lead_over, rivals)):
        return None
    answers = [best.plan, *(one.plan for one in alike if best.lead_over(one)[0] < CLEAR)]
    return Solution(answers, best, rivals[0])


def every_plan(position: Match) -> list[Plan] | None:
    """Of the walks that end alike, one is enough. None if there are too many to weigh."""
    model, seat = position.game.ruleset.search_model(), _actor(position)
    plans: list[Plan] = []
    opened: list[tuple[Match, Plan]] = [(position, ())]
    seen = set[str]()
    for match, begun in opened:
        for move in match.first_moves(MOST_PLANS + 1):
            if not model.opens_plan(match.state(), match.number_of(move)):
                plans.append((*begun, move))
                continue
            further = match.copy()
            further.play(move)
            if further.actor != seat or len(further.steps) > len(match.steps) + 1:
                return None  # A roll or a reply comes in the middle of this plan.
            if (view := repr(further.view(seat))) not in seen:
                seen.add(view)
                opened.append((further, (*begun, move)))
        if len(plans) > MOST_PLANS:
            return None
    return plans


def _measured(position: Match, plans: list[Plan], deals: int, rng: Rng) -> list[Appraisal]:
    """These plans, best first, each tried on about so many deals."""
    effort = deals * len(plans) / position.game.ruleset.search_model().rollouts
    found = appraise(position.seat(_actor(position)), rng, effort, plans)
    return [one for one in found if one.plan in plans]


def _is_far_behind(best: Appraisal, other: Appraisal) -> bool:
    lead, error = best.lead_over(other)
    return lead - SURE * error > CLEAR


def _actor(position: Match) -> int:
    assert isinstance(position.actor, int)
    return position.actor
