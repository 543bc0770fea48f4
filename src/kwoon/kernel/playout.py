"""Playing on with no checks and no events: the inner loop of search and simulation."""

from typing import Final, final

from mypy_extensions import i64

from kwoon.kernel.moves import Moves
from kwoon.kernel.rng import Rng
from kwoon.kernel.state import CHANCE, NOBODY, Policy, Referee, State


@final
class Playout:
    def __init__(self, referee: Referee, policies: list[Policy], dealer: Rng, bot_rng: Rng) -> None:
        """`policies` are by seat. `dealer` makes chance's moves, and the policies use `bot_rng`."""
        self.referee: Final = referee
        self.policies = policies
        self.dealer: Final = dealer
        self.bot_rng: Final = bot_rng
        self.moves: Final = Moves()

    def finish(self, state: State) -> i64:
        """Play to the end, and count the players' decisions."""
        referee = self.referee
        decisions: i64 = 0
        while (actor := state.actor) != NOBODY:
            if actor == CHANCE:
                referee.play_chance(state, self.dealer)
            else:
                referee.apply(state, self._decide(state), None)
                decisions += 1
        return decisions

    def next_move(self, state: State) -> i64:
        if state.actor == CHANCE:
            return self.referee.sample(state, self.dealer)
        return self._decide(state)

    def _decide(self, state: State) -> i64:
        self.moves.clear()
        self.referee.legal(state, self.moves)
        if self.moves.size == 1:
            return self.moves.firsts[0]
        return self.policies[state.actor].choose(state, self.moves, self.bot_rng)


@final
class Series:
    """Numbered games. A seed and a number always give the same random streams."""

    def __init__(self, referee: Referee, start: State, policies: list[Policy], seed: int) -> None:
        self.start = start
        self.deals = Rng(seed, "deals")
        self.bot_rngs = Rng(seed, "whims")
        self.playout = Playout(referee, policies, Rng(0), Rng(0))
        self.decisions: i64 = 0  # in all the games that `play` has played

    def begin(self, number: i64) -> State:
        """A new game, for `playout` to play."""
        self.playout.dealer.branch(self.deals, number)
        self.playout.bot_rng.branch(self.bot_rngs, number)
        return self.start.copy()

    def play(self, number: i64) -> State:
        """The game's last state."""
        state = self.begin(number)
        self.decisions += self.playout.finish(state)
        return state

    def results(self, numbers: range) -> dict[tuple[str, int], int]:
        """How many of these games have each ending and set of winners."""
        results: dict[tuple[str, int], int] = {}
        for number in numbers:
            state = self.play(number)
            result = state.ending, int(state.winners)
            results[result] = results.get(result, 0) + 1
        return results
