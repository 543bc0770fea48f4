"""Tune a game's rules of thumb by self-play, and rewrite its `weights.toml`.

python training/tune.py heroes --output src/kwoon/games/heroes/data/weights.toml
"""

import argparse
import sys
import tomllib
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from tables import table

from kwoon.bots.halving import Rollouts
from kwoon.games.heroes.bots.search_model import HeroesSearchModel
from kwoon.games.powerup.bots.search_model import PowerUpSearchModel
from kwoon.games.skirmish.bots.search_model import SkirmishSearchModel
from kwoon.kernel.playout import Playout
from kwoon.kernel.rng import Rng
from kwoon.kernel.ruleset import Ruleset
from kwoon.kernel.search_model import SearchModel
from kwoon.kernel.state import NOBODY, Policy, State
from kwoon.kernel.weights import Weights, trained

sys.path.append(str(Path(__file__).parent.parent / "benchmarks"))
from skirmish import charger

SEARCH_MODELS: dict[str, Callable[..., SearchModel]] = {
    "heroes": HeroesSearchModel,
    "powerup": PowerUpSearchModel,
    "skirmish": SkirmishSearchModel,
}
PAIRS = 40
# The rounds or turns for which a trial is played before the evaluation judges it.
HORIZONS = {"heroes": 2, "powerup": 24, "skirmish": 2}


def ticks(ruleset: Ruleset, model: SearchModel, playout: Playout) -> Iterator[State]:
    """One game's state at each tick of the clock, and last at its end."""
    state = ruleset.start(None)
    time = model.clock(state)
    while state.actor != NOBODY:
        ruleset.referee.apply(state, playout.next_move(state), None)
        if model.clock(state) > time or state.actor == NOBODY:
            time = model.clock(state)
            yield state.copy()


class Trial:
    """Compares two policies from the same positions, with common random numbers."""

    def __init__(self, ruleset: Ruleset, model: SearchModel, seed: int) -> None:
        self.rng = Rng(seed)
        self.model = model
        model.horizon = HORIZONS[ruleset.id]
        self.rollouts = Rollouts(ruleset.referee, model, ruleset.players, self.rng)
        self.sides = [ruleset.side(seat) for seat in range(ruleset.players)]
        self.rivals = [ruleset.policy("master"), model.quick_policy()]
        if ruleset.id == "skirmish":
            self.rivals += [charger(ruleset), model.quick_policy()]
        self.starts = [ruleset.start(None)] * 8
        for rival in self.rivals * (24 // len(self.rivals)):
            seated = self._seated(0, model.quick_policy(), rival)
            playout = Playout(ruleset.referee, seated, self.rng, self.rng)
            self.starts += list(ticks(ruleset, model, playout))[:-1][:100]

    def _seated(self, side: int, player: Policy, rival: Policy) -> list[Policy]:
        return [player if each == side else rival for each in self.sides]

    def lead(self, one: SearchModel, other: SearchModel, games: int) -> float:
        total = 0.0
        for number in range(games):
            start = self.starts[self.rng.below(len(self.starts))]
            turn, seat = divmod(number, len(set(self.sides)))
            rival = self.rivals[turn % len(self.rivals)]
            self.rollouts.next_sample()
            for sign, player in ((1, one.quick_policy()), (-1, other.quick_policy())):
                self.rollouts.playout.policies = self._seated(seat, player, rival)
                total += sign * self.rollouts.value(start.copy(), seat, self.model.clock(start))
        return total / games


def evolve(game: str, policy: Weights, options: argparse.Namespace) -> Weights:
    """An evolution strategy with mirrored steps, against `master` and against itself."""

    def model(values: np.ndarray) -> SearchModel:
        weights = dict(zip(policy, values.tolist(), strict=True))
        return SEARCH_MODELS[game](ruleset.setup, weights, trained(ruleset.manifest.package))

    random, tables = np.random.default_rng(options.seed), Random(options.seed)
    ruleset: Any
    centre = np.array(list(policy.values()))
    for generation in range(options.generations):
        ruleset = table(game, tables)
        trial = Trial(ruleset, model(centre), int(random.integers(2**62)))
        spread = 0.22 + 0.1 * np.abs(centre)
        steps = random.standard_normal((PAIRS, len(centre)))
        leads = np.array(
            [
                trial.lead(model(centre + step), model(centre - step), options.games)
                for step in steps * spread
            ]
        )
        rate = options.rate * (1 - 0.85 * generation / options.generations)
        centre += rate * spread * (leads @ steps) / PAIRS / (leads.std() + 1e-9)
    return dict(zip(policy, centre.tolist(), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description="Tune a game's rules of thumb by self-play.")
    parser.add_argument("game", choices=SEARCH_MODELS)
    parser.add_argument("--output", type=Path, required=True, help="read, and then rewritten")
    parser.add_argument("--generations", type=int, default=100)
    parser.add_argument("--games", type=int, default=100, help="for each trial of the policy")
    parser.add_argument("--rate", type=float, default=0.8)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    policy = tomllib.loads(options.output.read_text("utf-8"))["policy"]
    lines = ["# Written by training/tune.py.", "", "[policy]"]
    lines += [
        f"{name} = {value:.3f}" for name, value in evolve(options.game, policy, options).items()
    ]
    options.output.write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main()
