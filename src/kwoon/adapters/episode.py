"""One game, played by numbered actions. The adapters are built on this."""

from collections.abc import Sequence
from typing import Any

from kwoon.adapters.actions import UNFINISHED, Actions, Draft, checked
from kwoon.adapters.history import History
from kwoon.adapters.layout import Layout
from kwoon.adapters.tensor import Floats, Tensor
from kwoon.bots.levels import Bot
from kwoon.kernel.encoding import reward
from kwoon.kernel.rng import Rng
from kwoon.kernel.state import CHANCE, NOBODY, State
from kwoon.match.game import Game
from kwoon.match.match import IllegalMove, Match
from kwoon.match.seat import Seat


class EncodedGame:
    """A game with its actions and its tensor laid out. It holds nothing of any episode."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.ruleset = game.ruleset
        self.encoding = game.ruleset.encoding()
        self.actions = Actions(game.ruleset, self.encoding)
        self.tensor = Tensor(Layout(self.encoding, self.actions, game.players))
        self.sides = len(game.ruleset.sides)
        self.opening = History.begin(game.ruleset)

    def __reduce__(self) -> tuple[object, tuple[Game]]:
        return EncodedGame, (self.game,)

    def __deepcopy__(self, memo: object) -> "EncodedGame":
        return self


class Episode:
    """A game in progress. Events are made only on demand, so rollouts do not pay for them."""

    def __init__(self, encoded: EncodedGame) -> None:
        self.encoded = encoded
        self.state: State = encoded.opening.state.copy()
        # The move of each step so far, chance's included, or `UNFINISHED`.
        self.steps: list[int] = []
        self.draft: Draft = ()
        self._options: dict[int, int] | None = None
        self._history = encoded.opening
        self._steps_in_history = 0

    def __deepcopy__(self, memo: object) -> "Episode":
        twin = object.__new__(Episode)
        twin.__dict__.update(self.__dict__)
        twin.state = self.state.copy()
        twin.steps = self.steps.copy()
        return twin

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        # The engine's own numbers may change with a release. The notation does not.
        moves = [entry.notation for entry in self.history().entries]
        return replayed, (self.encoded, moves, self.draft)

    def options(self) -> dict[int, int]:
        """The legal actions, or chance's outcomes, each with its move or `UNFINISHED`."""
        if self._options is None:
            if self.state.actor == CHANCE:
                self.odds()
            elif self.state.actor != NOBODY:
                self._options = self.encoded.actions.options(self.state, self.draft)
        return self._options or {}

    def odds(self) -> list[tuple[int, float]]:
        if self.state.actor != CHANCE:
            return []
        outcomes = self.encoded.actions.outcomes(self.state)
        self._options = {outcome: move for outcome, move, _ in outcomes}
        total = sum([weight for _, _, weight in outcomes])
        return [(outcome, weight / total) for outcome, _, weight in outcomes]

    def step(self, action: object) -> None:
        """Take an action, or raise `IllegalMove` and change nothing."""
        actions, options = self.encoded.actions, self.options()
        names = actions.outcome_names if self.state.actor == CHANCE else actions.names
        number = checked(action, options, names)
        move = options[number]
        self.draft = (*self.draft, number) if move == UNFINISHED else ()
        self._apply(move)

    def expect(self, action: int, move: int) -> None:
        """Declare this action legal, so that the next `step` skips listing the legal moves."""
        self._options = {action: move}

    def skip_to(self, state: State, steps: list[int], draft: Draft) -> None:
        """Take over a later position of this game, which was played elsewhere."""
        self.state, self.steps, self.draft, self._options = state, steps, draft, None

    def run_chance(self, rng: Rng) -> None:
        referee = self.encoded.ruleset.referee
        while self.state.actor == CHANCE:
            self._apply(referee.sample(self.state, rng))

    def observe(self, seat: int) -> Floats:
        return self.encoded.tensor.observe(self.state, seat, self.draft)

    def returns(self) -> list[float]:
        players, sides = self.encoded.ruleset.players, self.encoded.sides
        return [reward(self.state, seat, players, sides) for seat in range(players)]

    def history(self) -> History:
        if self._steps_in_history < len(self.steps):
            moves = [move for move in self.steps[self._steps_in_history :] if move != UNFINISHED]
            self._history = self._history.after(moves)
            self._steps_in_history = len(self.steps)
        return self._history

    def record(self) -> dict[str, Any]:
        return self._match().record()

    def ask(self, bot: Bot, intention: list[int]) -> int:
        """The bot's next action. Its whole move is kept in `intention` from call to call."""
        if self.state.actor < 0:
            raise ValueError("A bot has no action to choose: no player is to move.")
        taken = len(self.draft)
        if not taken:
            seat = self.seat()
            move = bot.choose(seat)
            if move not in seat.moves:
                raise IllegalMove(self.refusal(move))
            intention[:] = self.encoded.actions.spell(self.state, move)
        elif tuple(intention[:taken]) != self.draft:
            raise ValueError("A bot cannot finish a move that it did not begin.")
        return intention[taken]

    def refusal(self, move: str) -> str:
        """Why a move is not legal, in a player's words. Empty if it is."""
        try:
            self._match().play(move)
        except IllegalMove as error:
            return str(error)
        return ""

    def seat(self) -> Seat:
        """What a bot is given for the player who is to move."""
        ruleset, state = self.encoded.ruleset, self.state
        moves = [ruleset.write(state, move) for move in ruleset.legal(state).listed()]
        events = self.history().log.seen_by(state.actor)
        return Seat(state.actor, ruleset.view(state, state.actor), moves, events, self.encoded.game)

    def _match(self) -> Match:
        match = self.encoded.game.start(manual=True)
        for entry in self.history().entries:
            match.play(entry.notation)
        return match

    def _apply(self, move: int) -> None:
        self._options = None
        self.steps.append(move)
        if move != UNFINISHED:
            self.encoded.ruleset.referee.apply(self.state, move, None)
        if len(self.steps) >= self.encoded.encoding.longest and not self.state.ending:
            self.state.finish("limit", 0, None)


def replayed(encoded: EncodedGame, moves: Sequence[str], draft: Draft = ()) -> Episode:
    """The episode after these moves, chance's included."""
    episode, actions = Episode(encoded), encoded.actions
    for move in moves:
        by_chance = episode.state.actor == CHANCE
        for action in [actions.outcome(move)] if by_chance else actions.spell(episode.state, move):
            episode.step(action)
    for action in draft:
        episode.step(action)
    return episode
