"""The search model for Power Up."""

from typing import cast, final

from mypy_extensions import i64

from kwoon.games.powerup.bots.evaluation import PowerUpEvaluation
from kwoon.games.powerup.bots.quick_policy import QuickPolicy
from kwoon.games.powerup.rules.moves import PASS, TAKE
from kwoon.games.powerup.rules.referee import PowerUpReferee
from kwoon.games.powerup.rules.state import (
    CHASE,
    DAMAGE_ROLL,
    DEFEND,
    STARED_DOWN,
    Duel,
    PowerUpSetup,
)
from kwoon.kernel.learned_model import LearnedModel
from kwoon.kernel.network import Network
from kwoon.kernel.search_model import duel_result
from kwoon.kernel.state import NOBODY, State
from kwoon.kernel.weights import Weights


@final
class PowerUpSearchModel(LearnedModel):
    def __init__(self, setup: PowerUpSetup, policy: Weights, network: Network) -> None:
        evaluation = PowerUpEvaluation(setup, network)
        super().__init__(QuickPolicy(setup, policy), PowerUpReferee(), evaluation)
        self.reads_one_hand = True
        self.horizon = 1
        self.rollouts = 150

    def settle(self, state: State, move: i64) -> bool:
        duel = cast(Duel, state)
        asked = duel.actor != NOBODY and duel.phase in (DEFEND, CHASE)
        if asked and not duel.fighters[duel.actor].hand.size:
            self.referee.apply(duel, TAKE if duel.phase == DEFEND else PASS, None)
        return True

    def clock(self, state: State) -> i64:
        return cast(Duel, state).turn

    def stream(self, state: State) -> i64:
        duel = cast(Duel, state)
        use = duel.phase - STARED_DOWN + 2 if duel.phase >= STARED_DOWN else duel.phase & 1
        if duel.phase == DAMAGE_ROLL:
            return use * 2 + duel.source
        return min(use, 7) * 2 + duel.active

    def result(self, state: State, seat: i64) -> float:
        return duel_result(state, seat)
