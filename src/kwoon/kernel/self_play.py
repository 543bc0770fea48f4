"""Games that a search model plays against itself, kept as examples for its network to learn."""

from typing import Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from kwoon.kernel.evaluation import Evaluation
from kwoon.kernel.learned_model import LearnedModel
from kwoon.kernel.moves import Moves
from kwoon.kernel.rng import Rng
from kwoon.kernel.search_model import SearchModel
from kwoon.kernel.state import CHANCE, NOBODY, Policy, Referee, State

# A game that drags on teaches little, and is left at the network's own estimate.
MOST_DECISIONS: Final = 1500
FINE: Final = 1 << 20


@final
class Player:
    """A seat's model, and its examples in the game so far."""

    def __init__(self, model: Policy, evaluation: Evaluation | None, side: i64) -> None:
        """A seat with no `evaluation` only plays, and always its best."""
        self.model = model
        self.evaluation = evaluation
        self.side = side
        self.rows = vec[i64]()


@final
class SelfPlay:
    """An example is a seat's inputs after its move or at a tick of the clock, and a target.

    The target is TD(λ): a blend of the estimates that follow and the result. What a move made only
    to explore has cost is given back, so the targets are those of play that does not explore.
    """

    def __init__(self, referee: Referee, rng: Rng, trace: float, noise: float) -> None:
        """`trace` is λ. Up to `noise` is added to each move's chance, to vary the close choices."""
        self.referee = referee
        self.rng = rng
        self.trace = trace
        self.noise = noise
        self.legal = Moves()
        self.inputs = vec[i64]()  # row after row
        self.estimates = vec[float]()
        self.targets = vec[float]()  # until a game ends, what exploring has cost since each row

    def play(self, state: State, seats: list[Player], clock: SearchModel) -> None:
        time = clock.clock(state)
        decisions: i64 = 0
        while state.actor != NOBODY and decisions < MOST_DECISIONS:
            if state.actor == CHANCE:
                self.referee.apply(state, self.referee.sample(state, self.rng), None)
            else:
                self.referee.apply(state, self._move(state, seats), None)
                decisions += 1
            if state.actor != NOBODY and clock.clock(state) != time:
                time = clock.clock(state)
                for seat in range(i64(len(seats))):
                    player = seats[seat]
                    if (evaluation := player.evaluation) is not None:
                        self._keep(player, evaluation, seat, evaluation.chance(state, seat))
        for seat in range(i64(len(seats))):
            self._set_targets(state, seats[seat], seat, clock)

    def _move(self, state: State, seats: list[Player]) -> i64:
        moves, seat = self.legal, state.actor
        moves.clear()
        self.referee.legal(state, moves)
        if moves.size == 1:
            return moves.at(0)
        player = seats[seat]
        model, evaluation = player.model, player.evaluation
        if evaluation is None or not isinstance(model, LearnedModel):
            return model.choose(state, moves, self.rng)
        model.rate(state, moves)
        place = self._explore(model)
        cost = model.chances[model.best] - model.chances[place]
        for each in seats:
            if cost and len(each.rows):
                self.targets[each.rows[-1]] += cost if each.side == player.side else -cost
        move = model.moves[place]
        after, settled = model.afterstate(state, move)
        if settled and after.actor != NOBODY and not model.awaits_die(after):
            self._keep(player, evaluation, seat, evaluation.after(after, seat))
        return move

    def _explore(self, model: LearnedModel) -> i64:
        """The place of the move to play: one in fifty at random, and else one of the best."""
        if self.rng.chance(2):
            return self.rng.below(model.rated)
        chosen: i64 = 0
        most = -1.0
        for place in range(model.rated):
            chance = model.chances[place] + self.noise * float(self.rng.below(FINE)) / FINE
            if chance > most:
                chosen, most = place, chance
        return chosen

    def _keep(self, player: Player, evaluation: Evaluation, seat: i64, estimate: float) -> None:
        out = evaluation.inputs[seat]
        player.rows = append(player.rows, len(self.targets))
        self.inputs = extend(self.inputs, out.values[: out.size])
        self.estimates = append(self.estimates, estimate)
        self.targets = append(self.targets, 0.0)

    def _set_targets(self, end: State, player: Player, seat: i64, model: SearchModel) -> None:
        rows = player.rows
        if not len(rows):
            return
        target = model.result(end, seat) if end.actor == NOBODY else self.estimates[rows[-1]]
        for back in range(len(rows)):
            row = rows[len(rows) - 1 - back]
            target += self.targets[row]
            self.targets[row] = target
            target = self.trace * target + (1.0 - self.trace) * self.estimates[row]
        player.rows = vec[i64]()
