"""The bots that play the lab's games: quick policies, and bots that are asked move by move."""

from collections.abc import Sequence
from dataclasses import dataclass

from kwoon.bots.levels import bot, policy_of
from kwoon.kernel.levels import LEVELS, POLICY_LEVELS
from kwoon.kernel.metrics import GameTrace, Observer, Simulator, outcome
from kwoon.kernel.ruleset import Ruleset
from kwoon.lab.bot_calls import is_own
from kwoon.lab.simulate import SimulationBatch, play_batch, play_match
from kwoon.lab.workers import Workers
from kwoon.match import notation
from kwoon.match.game import Game
from kwoon.text.words import unknown

STRONG = "grandmaster"
# The grandmaster's effort. It plays much as it does at a table, in a small part of the time.
EFFORT = 0.03
# The search model's quick policy. Reports have this name for it in their JSON.
ROLLOUT_POLICY = "rollout policy"
PILOT_GAMES = 8


def check_bot(name: str, effort: float = EFFORT) -> None:
    if not is_own(name) and name not in LEVELS:
        raise ValueError(
            f"{unknown('level for the lab', name, LEVELS)} Your own bot is written module:Name."
        )
    bot(STRONG, 0, effort)


def try_bot(game: Game, name: str, seed: int, workers: Workers) -> None:
    """Let a user's bot play one game, so that a fault shows before the masters' long run."""
    if is_own(name):
        batch = SimulationBatch(game, (name,) * game.players, seed, EFFORT, range(1))
        list(workers.run(play_batch, [batch]))


def is_quick(level: str) -> bool:
    return level in (*POLICY_LEVELS, ROLLOUT_POLICY)


def simulator(ruleset: Ruleset, seed: int, levels: Sequence[str]) -> Simulator:
    """`levels` are quick ones, by seat."""
    policies = [
        ruleset.search_model().quick_policy()
        if level == ROLLOUT_POLICY
        else policy_of(ruleset, level)
        for level in levels
    ]
    return Simulator(ruleset.referee, ruleset.metrics(), ruleset.start(None), policies, seed)


def observer(ruleset: Ruleset) -> Observer:
    seats = range(ruleset.players)
    sides, kinds = ([ruleset.side(n) for n in seats], [len(ruleset.cards(n)) for n in seats])
    return Observer(ruleset.referee, ruleset.metrics(), ruleset.write, sides, kinds)


def usual_decisions(ruleset: Ruleset, level: str) -> int:
    """The decisions in a game at a quick level, from a few trial games."""
    trials = simulator(ruleset, 0, [level] * ruleset.players)
    traces = (trials.watch(number, observer(ruleset)) for number in range(PILOT_GAMES))
    return max(1, sum(len(trace.leaders) for trace in traces) // PILOT_GAMES)


@dataclass(frozen=True)
class Players:
    """One bot in every seat."""

    level: str
    seed: int
    effort: float = EFFORT

    def winners(self, ruleset: Ruleset, numbers: range) -> list[int]:
        """One bit for each seat, or `UNFINISHED`."""
        if is_quick(self.level):
            return list(map(self.simulator(ruleset).winners, numbers))
        game, names = Game(ruleset), [self.level] * ruleset.players
        matches = (play_match(game, names, self.seed, number, self.effort) for number in numbers)
        return [outcome(match.state()) for match in matches]

    def traces(self, ruleset: Ruleset, numbers: range) -> list[GameTrace]:
        if not is_quick(self.level):
            return [self._trace_match(ruleset, number) for number in numbers]
        quick = self.simulator(ruleset)
        return [quick.watch(number, observer(ruleset)) for number in numbers]

    def simulator(self, ruleset: Ruleset) -> Simulator:
        return simulator(ruleset, self.seed, [self.level] * ruleset.players)

    def _trace_match(self, ruleset: Ruleset, number: int) -> GameTrace:
        names = [self.level] * ruleset.players
        match = play_match(Game(ruleset), names, self.seed, number, self.effort)
        state, watcher = ruleset.start(None), observer(ruleset)
        for step in match.steps:
            move = notation.find(ruleset, state, step.move)
            assert move is not None
            watcher.play(state, move)
        return watcher.finish(state)
