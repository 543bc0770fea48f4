"""The search model for Kung Fu Heroes."""

from typing import Final, cast, final

from mypy_extensions import i64

from kwoon.combat.fight import Fight
from kwoon.combat.moves import GET_UP, KEEP, TAKE, THROW_AWAY, VERB
from kwoon.combat.phases import ANSWER, DISCARD, DRAW, GROUND_ROLL, NO_MOVE
from kwoon.games.heroes.bots.evaluation import HeroesEvaluation
from kwoon.games.heroes.bots.quick_policy import QuickPolicy
from kwoon.games.heroes.rules.duel import DuelSetup, HeroesReferee
from kwoon.kernel.learned_model import LearnedModel
from kwoon.kernel.network import Network
from kwoon.kernel.search_model import duel_result
from kwoon.kernel.state import NOBODY, State
from kwoon.kernel.weights import Weights

PATIENT_ROUNDS: Final = 12


@final
class HeroesSearchModel(LearnedModel):
    def __init__(self, setup: DuelSetup, policy: Weights, network: Network) -> None:
        evaluation = HeroesEvaluation(setup, network)
        super().__init__(QuickPolicy(setup, policy), HeroesReferee(), evaluation)
        self.reads_one_hand = True
        self.horizon = 1
        self.rollouts = 450

    def settle(self, state: State, move: i64) -> bool:
        duel = cast(Fight, state)
        if duel.actor == NOBODY:
            return True
        if is_discarding(duel, move):
            self.referee.apply(duel, KEEP, None)
            return False
        if duel.phase == ANSWER and not duel.acting().hand.size:
            self.referee.apply(duel, TAKE, None)
        return True

    def stalls(self, state: State, move: i64) -> bool:
        """Keeping a full hand after a round in which no card was played."""
        duel = cast(Fight, state)
        if move != KEEP or duel.round < PATIENT_ROUNDS:
            return False
        return all(each.hand.size >= each.full_hand(duel.rules) for each in duel.fighters)

    def awaits_die(self, state: State) -> bool:
        return card_awaits_die(cast(Fight, state))

    def clock(self, state: State) -> i64:
        return cast(Fight, state).round

    def stream(self, state: State) -> i64:
        duel = cast(Fight, state)
        if duel.phase == DRAW:
            return duel.drawer * 6 + duel.fighters[duel.drawer].hand.size % 6
        return 12 + duel.blow.striker if duel.phase == GROUND_ROLL else 14

    def result(self, state: State, seat: i64) -> float:
        return duel_result(state, seat)


def is_discarding(fight: Fight, move: i64) -> bool:
    """Whether the move was one of the discards. Each is judged as if the rest were then kept."""
    return fight.phase == DISCARD and move & VERB in (THROW_AWAY, GET_UP)


def card_awaits_die(fight: Fight) -> bool:
    pause = fight.pause
    return pause is not None and pause.move != NO_MOVE
