"""The search model for film mode."""

from typing import Final, cast, final

from mypy_extensions import i64

from kwoon.combat.moves import KEEP, TAKE
from kwoon.combat.phases import ANSWER, DRAW, GROUND_ROLL, INITIATIVE
from kwoon.games.film.bots.evaluation import FilmEvaluation
from kwoon.games.film.bots.heuristics import FilmMaster
from kwoon.games.film.rules.moves import PASS
from kwoon.games.film.rules.referee import FilmReferee
from kwoon.games.film.rules.state import CAST, FIGHT, FOE, LEND, VOTE, Film
from kwoon.games.heroes.bots.search_model import card_awaits_die, is_discarding
from kwoon.kernel.learned_model import LearnedModel
from kwoon.kernel.moves import Moves
from kwoon.kernel.network import Network
from kwoon.kernel.rng import Rng
from kwoon.kernel.state import NOBODY, Policy, State

# What a scene counts for on the clock: more than any fight has rounds.
SCENE: Final = 1000


@final
class FilmSearchModel(LearnedModel):
    def __init__(self, players: int, network: Network) -> None:
        super().__init__(FilmMaster(), FilmReferee(), FilmEvaluation(players, network))
        self.horizon = 2
        self.rollouts = 600
        # This network tells moves apart less well than those of the duels, so more are searched.
        self.doubt = 0.1
        self.most_searched = 6

    def rollout_policy(self) -> Policy:
        """Many quick rollouts win more films than a few by the network."""
        return self.policy

    def choose(self, state: State, moves: Moves, rng: Rng) -> i64:
        """No style is preferred, so that films vary."""
        if cast(Film, state).phase == CAST:
            return moves.at(rng.below(moves.size))
        return super().choose(state, moves, rng)

    def plans(self, state: State, moves: Moves, rng: Rng) -> list[list[int]]:
        if cast(Film, state).phase == CAST:
            return [[self.choose(state, moves, rng)]]
        return super().plans(state, moves, rng)

    def shortlist(self, state: State, moves: Moves, rng: Rng) -> list[list[int]]:
        if cast(Film, state).phase == CAST:
            return self.plans(state, moves, rng)
        return super().shortlist(state, moves, rng)

    def settle(self, state: State, move: i64) -> bool:
        film = cast(Film, state)
        fight = film.fight
        if film.actor == NOBODY:
            return True
        if film.phase == VOTE and film.actor > 0:
            # A vote is judged as if those who are still to vote agreed with it.
            while film.phase == VOTE:
                self.referee.apply(film, move, None)
            return False
        if film.phase == LEND or (film.phase == FIGHT and is_discarding(fight, move)):
            self.referee.apply(film, PASS if film.phase == LEND else KEEP, None)
            return False
        foe_answers = film.phase == FIGHT and fight.phase == ANSWER and fight.actor == FOE
        if foe_answers and not fight.fighters[FOE].hand.size:
            self.referee.apply(film, TAKE, None)
        return True

    def awaits_die(self, state: State) -> bool:
        return card_awaits_die(cast(Film, state).fight)

    def clock(self, state: State) -> i64:
        """`SCENE` for each earlier scene, plus the fight's round, or half a scene after it."""
        film = cast(Film, state)
        if film.fighting():
            return film.scene * SCENE + film.fight.round
        return film.scene * SCENE + (SCENE // 2 if film.phase > VOTE else 0)

    def stream(self, state: State) -> i64:
        film = cast(Film, state)
        fight = film.fight
        if film.phase != FIGHT:
            return 15
        if fight.phase == DRAW:
            return fight.drawer * 6 + fight.fighters[fight.drawer].hand.size % 6
        return 12 if fight.phase == GROUND_ROLL else 13 if fight.phase == INITIATIVE else 14
