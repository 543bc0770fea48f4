"""What a seat can work out from its view and events: imagined matches, and rollouts."""

import operator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple, SupportsIndex

from kwoon.kernel.events import Log
from kwoon.kernel.levels import LEVELS, POLICY_LEVELS
from kwoon.kernel.rng import Rng, choose_seed
from kwoon.kernel.rollouts import MoveRollouts
from kwoon.kernel.state import Policy
from kwoon.match.imagined import ImaginedMatch
from kwoon.match.match import check_seed
from kwoon.match.seat import Seat
from kwoon.text.words import join, quote, unknown

# Compiled code does not notice Ctrl-C, so it plays only so many games at a time.
GAMES_AT_ONCE = 250


class RolloutResult(NamedTuple):
    share: float
    decisions: int


class Knowledge:
    """Kept with its seat, since a search asks one seat many times."""

    def __init__(self, seat: Seat) -> None:
        if not seat.moves:
            raise ValueError(f"Seat {seat.number} cannot look ahead: it is not to move.")
        # A copy, since a cycle of references would keep each seat until the next collection.
        self.seat = replace(seat)
        self._ruleset = seat.game.ruleset
        self._belief = self._ruleset.belief(seat.number, seat.view, seat.events)
        self._policies = {"random": Policy()}

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return Knowledge, (self.seat,)

    @cached_property
    def past(self) -> Log:
        """The events so far. The other seats have none of this seat's secrets."""
        seat, retell = self.seat, self._ruleset.retell
        return Log.of(
            seat.events if other == seat.number else [retell(each, other) for each in seat.events]
            for other in (*range(seat.game.players), None)
        )

    def imagine(self, seed: int | None) -> ImaginedMatch:
        seed = choose_seed(check_seed(seed))
        rng = Rng(seed, "imagine")
        return ImaginedMatch(self, seed, self._belief.imagine(rng), rng)

    def rollouts(self, move: str, count: int, level: str, seed: int | None) -> RolloutResult:
        if not isinstance(count, SupportsIndex) or (count := operator.index(count)) < 1:
            raise ValueError(f"count must be a whole number from 1 up, not {quote(count)}.")
        ruleset, policies = self._ruleset, [self._policy(level)] * self._ruleset.players
        number = self._sample.number_of(move)
        rng = Rng(choose_seed(check_seed(seed)), "rollouts")
        games = MoveRollouts(ruleset.referee, policies, self._belief, number, rng)
        for done in range(0, count, GAMES_AT_ONCE):
            games.play(min(GAMES_AT_ONCE, count - done))
        won = sum(
            times * ruleset.share(winners, self.seat.number)
            for winners, times in games.results.items()
        )
        return RolloutResult(won / count, games.decisions)

    @cached_property
    def _sample(self) -> ImaginedMatch:
        """Any one will do for reading a move, since the seat has the same moves in all."""
        match = self.imagine(0)
        match.moves()
        return match

    def _policy(self, level: str) -> Policy:
        if level not in LEVELS:
            raise ValueError(unknown("level for rollouts", level, POLICY_LEVELS))
        if level not in POLICY_LEVELS:
            raise ValueError(
                f"The {level} searches, which is too slow for rollouts. "
                f"Choose {join(POLICY_LEVELS, 'or')}, or ask kwoon.advise(seat)."
            )
        if level not in self._policies:
            self._policies[level] = self._ruleset.policy(level)
        return self._policies[level]
