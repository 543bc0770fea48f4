"""The search model for the skirmish. On a turn it compares whole walks, not single steps."""

from typing import Final, cast, final

from mypy_extensions import i64

from kwoon.combat.moves import ACT, END, GET_UP, VERB
from kwoon.combat.phases import DRAW, GROUND_ROLL, ORDER, TURN
from kwoon.games.skirmish.bots.evaluation import SkirmishEvaluation
from kwoon.games.skirmish.bots.heuristics import Heuristics
from kwoon.games.skirmish.bots.planner import Plan
from kwoon.games.skirmish.bots.rivals import patience
from kwoon.games.skirmish.rules.legal import add_legal
from kwoon.games.skirmish.rules.moves import DASH, DASH_STEPS, STEP, is_attack, square_of
from kwoon.games.skirmish.rules.referee import apply
from kwoon.games.skirmish.rules.state import Skirmish, SkirmishSetup
from kwoon.kernel.moves import Moves
from kwoon.kernel.network import Network
from kwoon.kernel.rng import Rng
from kwoon.kernel.search_model import MOST_CANDIDATES, SearchModel
from kwoon.kernel.state import NOBODY, State
from kwoon.kernel.weights import Weights

# How many plans are searched: of those that end the turn, and of those that attack.
ENDINGS: Final = 5
ASSAULTS: Final = 4
# How many ways to open the attack are tried for the best of those. The next ones get fewer.
OPENINGS: Final = 6
USUAL_SQUARES: Final = 60


@final
class SkirmishSearchModel(SearchModel):
    def __init__(self, setup: SkirmishSetup, policy: Weights, network: Network) -> None:
        self.heuristics = heuristics = Heuristics(setup, policy)
        super().__init__(heuristics)
        self.evaluation = SkirmishEvaluation(setup, heuristics.ground, network)
        self.walker: State | None = None  # the rollout that is in the middle of a walk
        self.horizon = 1
        # The foes of a rollout answer less well than a grandmaster. This is a measured figure.
        self.optimism = 0.25
        # Planning a turn takes longer the more squares can be reached, so fewer are played.
        far = setup.steps + DASH_STEPS
        squares = min(len(setup.board.squares), 2 * far * (far + 1))
        self.rollouts = 2400 * USUAL_SQUARES // (setup.players * max(USUAL_SQUARES, squares))
        self.rollout_length = 30 * setup.players

    def choose(self, state: State, moves: Moves, rng: Rng) -> i64:
        """As the heuristics do, but without planning again at each step."""
        heuristics = self.heuristics
        if state is self.walker:
            if heuristics.route:
                return heuristics.route.pop(0)
            self.walker = None
            if (
                heuristics.quarry != NOBODY
                and not cast(Skirmish, state).acting().fighter.card_set.special
            ):
                skirmish = cast(Skirmish, state)
                attack = heuristics.best_attack(
                    skirmish, skirmish.figures[heuristics.quarry], moves
                )
                if attack != END:
                    return attack
        move = heuristics.choose(state, moves, rng)
        self.walker = state if move & VERB == STEP or move & VERB == DASH else None
        return move

    def opens_plan(self, state: State, move: i64) -> bool:
        return cast(Skirmish, state).phase == TURN and move & VERB in (STEP, DASH, GET_UP)

    def plans(self, state: State, moves: Moves, rng: Rng) -> list[list[int]]:
        skirmish = cast(Skirmish, state)
        plans = [self._completed(skirmish, [], rng)]
        if skirmish.phase == ORDER:
            return plans + [[move] for move in moves.listed()]
        if skirmish.phase == TURN and not skirmish.acting().fighter.down:
            plans += [[move] for move in moves.listed() if move & VERB == ACT]
            return plans + self._walks(skirmish, rng) + ([[END]] if patience(skirmish) else [])
        foe = self.heuristics.face(skirmish)
        scored = [(self.heuristics.score(skirmish, foe, move), move) for move in moves.listed()]
        best = sorted(scored, reverse=True)[:MOST_CANDIDATES]
        return plans + [self._completed(skirmish, [move], rng) for _, move in best]

    def _walks(self, state: Skirmish, rng: Rng) -> list[list[int]]:
        heuristics = self.heuristics
        heuristics.face(state)
        heuristics.survey(state)
        ranked = heuristics.planner.ranked()
        # Two searches could each wait for the other, so in the end they too must close in.
        endings = [plan for plan in ranked if plan.foe == NOBODY][
            : ENDINGS if patience(state) else 1
        ]
        assaults = [plan for plan in ranked if plan.foe != NOBODY][:ASSAULTS]
        # The planner reuses its plans, so all is read from them before it is asked again.
        routes = [self._route(plan) for plan in endings]
        raids = [(heuristics.planner.route(plan), int(plan.foe)) for plan in assaults]
        plans = [self._completed(state, route, rng) for route in routes]
        for rank, (route, foe) in enumerate(raids):
            openings = self._openings(_after(state, route), foe)[: max(1, OPENINGS >> rank)]
            plans += [[*route, attack] for attack in openings]
        return plans

    def _route(self, plan: Plan) -> list[int]:
        return self.heuristics.planner.route(plan) + ([] if plan.fetches else [END])

    def _openings(self, state: Skirmish, seat: int) -> list[int]:
        """The attacks on one foe, best first."""
        figure, foe, tactics = state.acting(), state.figures[seat], self.heuristics.tactics
        tactics.face(state, figure, foe)
        scored = [
            (tactics.attack(state, figure, foe, move), move)
            for move in _legal(state).listed()
            if is_attack(move) and square_of(move) == foe.place
        ]
        return [move for _, move in sorted(scored, reverse=True)]

    def _completed(self, state: Skirmish, start: list[int], rng: Rng) -> list[int]:
        """The moves, and the heuristics' next ones up to the end of the plan."""
        plan = start.copy()
        while not plan or self.opens_plan(state, plan[-1]):
            there = _after(state, plan)
            plan.append(self.heuristics.choose(there, _legal(there), rng))
        return plan

    def clock(self, state: State) -> i64:
        return cast(Skirmish, state).round

    def stream(self, state: State) -> i64:
        skirmish = cast(Skirmish, state)
        if skirmish.phase == DRAW:
            each = 12 // skirmish.setup.players
            held = skirmish.figures[skirmish.drawer].fighter.hand.size
            return skirmish.drawer * each + held % each
        return 12 + (skirmish.blow.striker & 1) if skirmish.phase == GROUND_ROLL else 14

    def result(self, state: State, seat: i64) -> float:
        """A win is split between the sides that share it, and a draw between all."""
        skirmish = cast(Skirmish, state)
        sides = skirmish.setup.sides()
        if not state.winners:
            return 1.0 / float(sides)
        winners: i64 = 0
        for side in range(sides):
            winners += state.winners >> side & 1
        return float(state.winners >> seat & 1) / float(winners)

    def estimate(self, state: State, seat: i64) -> float:
        """The network judges each side in turn. Its answers are scaled to add up to 1."""
        setup = cast(Skirmish, state).setup
        chances = [self.evaluation.chance(state, side) for side in range(setup.sides())]
        return chances[setup.side(seat)] / sum(chances, 0.0)


def _after(state: Skirmish, moves: list[int]) -> Skirmish:
    there = state.copy()
    for move in moves:
        apply(there, move, None)
    return there


def _legal(state: Skirmish) -> Moves:
    moves = Moves()
    add_legal(state, moves)
    return moves
