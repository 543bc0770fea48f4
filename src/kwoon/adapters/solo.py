"""Games as one agent meets them: chance, the other seats and forced actions play themselves."""

from collections.abc import Callable
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from kwoon.adapters.actions import UNFINISHED, Actions, Draft, Options
from kwoon.kernel.moves import Moves
from kwoon.kernel.rng import Rng
from kwoon.kernel.state import CHANCE, NOBODY, Policy, Referee, State

ANY_SEAT: Final = -1
ILLEGAL: Final = "illegal-action"
# So many games in a row may end before the agent's first choice.
MOST_DEALS: Final = 1000


@final
class SoloSetup:
    """What stays fixed from game to game."""

    def __init__(
        self, referee: Referee, start: State, actions: Actions, players: int, longest: int
    ) -> None:
        self.referee: Final = referee
        self.start = start
        self.actions: Final = actions
        self.players: i64 = players
        self.longest: i64 = longest
        # Games take turns, so one list serves them all and stays in the processor's cache.
        self.moves = Moves()


@final
class Solo:
    """One game after another. Between calls the agent has a choice, or the game is over."""

    def __init__(
        self, setup: SoloSetup, seat: i64, opponent: "Policy | Callable[[Solo], int]", seed: int
    ) -> None:
        """`seat` may be `ANY_SEAT`. `opponent` chooses the moves of all the other seats."""
        self._setup: Final = setup
        self._wanted_seat = seat
        self._policy: Final = opponent if isinstance(opponent, Policy) else None
        self._bot: Final = None if isinstance(opponent, Policy) else opponent
        self._moves: Final = setup.moves
        self.seed = seed
        self._seeded = Rng(seed, "solo")
        self.games: i64 = 0
        self.rng: Final = Rng(0)
        self.seat: i64 = 0
        self.state = setup.start.copy()
        # The first `length` of these are the steps of an `Episode`.
        self.steps = vec[i64]()
        self.length: i64 = 0
        self.draft: Draft = ()
        self.options: Final = Options()

    def reseed(self, seed: int) -> None:
        self.seed, self._seeded, self.games = seed, Rng(seed, "solo"), 0

    def deal(self) -> None:
        """Begin the next game that gives the agent a choice."""
        setup = self._setup
        for _ in range(i64(MOST_DEALS)):
            self.games += 1
            self.rng.branch(self._seeded, self.games)
            drawn = self.rng.below(setup.players)
            self.seat = drawn if self._wanted_seat == ANY_SEAT else self._wanted_seat
            self.state, self.length, self.draft = self._new_state(), 0, ()
            self.play_on()
            if self.state.actor != NOBODY:
                return
        raise ValueError(f"The agent had no choice to make in {MOST_DEALS} games in a row.")

    def _new_state(self) -> State:
        """Reused states stay in order in memory. But a bot tells games apart by their states."""
        start = self._setup.start
        return self.state.copy_from(start) if self._bot is None else start.copy()

    def act(self, action: i64) -> None:
        index = self.options.find(action)
        if index < 0:
            self.state.finish(ILLEGAL, 0, None)
        else:
            self._take(index)
        self.play_on()

    def play_on(self) -> None:
        """Play until the agent has a choice, and list its `options`."""
        state, referee, moves = self.state, self._setup.referee, self._moves
        actions = self._setup.actions
        while state.actor != NOBODY:
            if state.actor == CHANCE:
                self._apply(referee.sample(state, self.rng))
                continue
            moves.clear()
            referee.legal(state, moves)
            if state.actor != self.seat:
                self._apply(moves.at(0) if moves.size == 1 else self._reply())
                continue
            if moves.size == 1 and not actions.openers:
                self._apply(moves.at(0))
                continue
            actions.list_options(state, moves, self.draft, self.options)
            if self.options.size > 1:
                return
            self._take(0)

    def _reply(self) -> i64:
        if self._policy is not None:
            return self._policy.choose(self.state, self._moves, self.rng)
        assert self._bot is not None
        return self._bot(self)

    def _take(self, index: i64) -> None:
        move = self.options.move(index)
        if move == UNFINISHED:
            self.draft += (self.options.action(index),)
        elif self.draft:
            self.draft = ()
        self._apply(move)

    def _apply(self, move: i64) -> None:
        if self.length == len(self.steps):
            self.steps = append(self.steps, 0)
        self.steps[self.length] = move
        self.length += 1
        if move != UNFINISHED:
            self._setup.referee.apply(self.state, move, None)
        if self.length >= self._setup.longest and self.state.actor != NOBODY:
            self.state.finish("limit", 0, None)
