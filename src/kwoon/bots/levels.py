"""The built-in bots, by level."""

from numbers import Real
from typing import Protocol

from kwoon.bots.search import Search
from kwoon.engine import COMPILED, IN_BROWSER
from kwoon.kernel.levels import LEVELS
from kwoon.kernel.rng import Rng, choose_seed
from kwoon.kernel.ruleset import Ruleset
from kwoon.kernel.search_model import SearchModel
from kwoon.kernel.state import Policy
from kwoon.match.match import check_seed
from kwoon.match.seat import Seat
from kwoon.text.words import quote, unknown

MOST_EFFORT = 1000
# How much of a full search each level gets, if it searches at all.
SEARCH_SHARE = {"pupil": 0.01, "master": 0.1, "grandmaster": 1.0}
# What a search gets at a table. Without the compiled engine, a move still takes up to a second.
TABLE_EFFORT = 1.0 if COMPILED else 0.05 if IN_BROWSER else 0.1


class Bot(Protocol):
    """Anything that picks one of `seat.moves`."""

    def choose(self, seat: Seat) -> str: ...


def searches(ruleset: Ruleset, level: str) -> bool:
    return level == "grandmaster" or (level != "random" and not ruleset.has_heuristics)


def policy_of(ruleset: Ruleset, level: str) -> Policy:
    return Policy() if level == "random" else ruleset.policy(level)


def lone_move(seat: Seat) -> str | None:
    """The seat's move, if it has no choice."""
    if not seat.moves:
        raise ValueError(f"Seat {seat.number} has no move to choose: it is not to move.")
    return seat.moves[0] if len(seat.moves) == 1 else None


class BuiltInBot:
    """It caches its policy for the last ruleset, and keeps no state of any match."""

    def __init__(self, level: str, seed: int, effort: float) -> None:
        self._level = level
        self._effort = effort
        self._prepared: tuple[Ruleset, Policy] | None = None
        self.reseed(seed)

    def __getstate__(self) -> tuple[str, float, tuple[int, int, int, int]]:
        """Plain values, since compiled objects cannot be pickled. The policy is made again."""
        rng = self._rng
        return self._level, self._effort, (rng.a, rng.b, rng.c, rng.counter)

    def __setstate__(self, state: tuple[str, float, tuple[int, int, int, int]]) -> None:
        self._prepared = None
        self._rng = rng = Rng(0)
        self._level, self._effort, (rng.a, rng.b, rng.c, rng.counter) = state

    def reseed(self, seed: int) -> None:
        self._rng = Rng(seed, "bot")

    def choose(self, seat: Seat) -> str:
        if move := lone_move(seat):
            return move
        if self._level == "random":
            return seat.moves[self._rng.below(len(seat.moves))]
        ruleset = seat.game.ruleset
        policy = self._policy(ruleset)
        if isinstance(policy, SearchModel):
            return Search(seat, policy, self._rng, self._effort * SEARCH_SHARE[self._level]).best()
        state = ruleset.belief(seat.number, seat.view, seat.events).imagine(self._rng)
        return ruleset.write(state, policy.choose(state, ruleset.legal(state), self._rng))

    def _policy(self, ruleset: Ruleset) -> Policy:
        if self._prepared is None or self._prepared[0] is not ruleset:
            search = searches(ruleset, self._level)
            self._prepared = (
                ruleset,
                ruleset.search_model() if search else ruleset.policy(self._level),
            )
        return self._prepared[1]


def bot(level: str, seed: int | None = None, effort: float = 1.0) -> Bot:
    """A bot for any of the games. `effort` scales the amount of search, not a time limit."""
    if level not in LEVELS:
        raise ValueError(unknown("bot level", level, LEVELS))
    if not isinstance(effort, Real) or not 0 < float(effort) <= MOST_EFFORT:
        raise ValueError(f"effort must be above 0 and at most {MOST_EFFORT}, not {quote(effort)}.")
    return BuiltInBot(level, choose_seed(check_seed(seed)), float(effort))
