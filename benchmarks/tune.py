"""Tune a duel's expert by self-play, and rewrite its `weights.toml`. Run it on a compiled install.

python benchmarks/tune.py heroes --generations 100 --output src/kwoon/games/heroes/weights.toml
"""

import argparse
import tomllib
from pathlib import Path

import numpy as np

import kwoon
from kwoon.games.heroes.expert import HeroesExpert
from kwoon.games.powerup.expert import PowerUpExpert
from kwoon.kernel.playout import Playout
from kwoon.kernel.rng import Rng
from kwoon.kernel.ruleset import Ruleset
from kwoon.kernel.state import NOBODY, Policy
from kwoon.kernel.weights import Weights

EXPERTS = {"heroes": HeroesExpert, "powerup": PowerUpExpert}
PAIRS = 40


def share_won(
    ruleset: Ruleset, player: Policy, rivals: list[Policy], games: int, seed: int
) -> float:
    """Seats and rivals rotate. An unfinished game counts as lost, so stalling never pays."""
    deals, dealer = Rng(seed, "deals"), Rng(0)
    tables = [
        Playout(ruleset.referee, seats, dealer, Rng(seed, "whims"))
        for rival in rivals
        for seats in ([player, rival], [rival, player])
    ]
    start = ruleset.start(None)
    wins = 0
    for number in range(games):
        dealer.branch(deals, number)
        state = start.copy()
        tables[number % len(tables)].finish(state)
        wins += state.winners >> number % 2 & 1
    return wins / games


def evolve(
    ruleset: Ruleset, policy: Weights, evaluation: Weights, options: argparse.Namespace
) -> Weights:
    """An evolution strategy with mirrored steps, against `master` and against itself."""

    def player(values: np.ndarray) -> Policy:
        weights = dict(zip(policy, values.tolist(), strict=True))
        return EXPERTS[ruleset.id](ruleset.setup, weights, evaluation).thumb

    random = np.random.default_rng(options.seed)
    master = ruleset.policy("master")
    centre = np.array(list(policy.values()))
    for generation in range(options.generations):
        rivals = [master, player(centre)]
        spread = 0.25 + 0.15 * np.abs(centre)
        pull = np.zeros_like(centre)
        for _ in range(PAIRS):
            step = random.standard_normal(len(centre))
            seed = int(random.integers(2**62))
            up, down = (
                share_won(
                    ruleset, player(centre + way * spread * step), rivals, options.games, seed
                )
                for way in (1, -1)
            )
            pull += step * (up - down) / PAIRS
        centre += options.rate * (1 - 0.8 * generation / options.generations) * spread * pull
        if generation % 10 == 9:
            print(f"{generation + 1}: {share_won(ruleset, player(centre), [master], 2000, 0):.1%}")
    return dict(zip(policy, centre.tolist(), strict=True))


def positions(ruleset: Ruleset, expert, games: int, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """The features at each tick of the clock in self-play, and a target for each.

    The target blends the estimates that follow with the result, as in TD(0.8).
    """
    playout = Playout(ruleset.referee, [expert, expert], Rng(seed, "deals"), Rng(seed, "whims"))
    rows, targets = [], []
    for _ in range(games):
        state = ruleset.start(None)
        estimates, time = [], expert.clock(state)
        while state.actor != NOBODY:
            if expert.clock(state) > time:
                time = expert.clock(state)
                rows.append(expert.features(state, 0))
                estimates.append(expert.estimate(state, 0))
            ruleset.referee.apply(state, playout.next_move(state), None)
        target, backwards = expert.result(state, 0), []
        for estimate in reversed(estimates):
            backwards.append(target)
            target = 0.8 * target + 0.2 * estimate
        targets += reversed(backwards)
    return np.array(rows), np.array(targets)


def fit(ruleset: Ruleset, policy: Weights, evaluation: Weights, games: int, seed: int) -> Weights:
    """Logistic regression by Newton's method. A feature that never varies keeps its weight."""
    expert = EXPERTS[ruleset.id](ruleset.setup, policy, evaluation)
    rows, targets = positions(ruleset, expert, games, seed)
    weights = np.array(list(evaluation.values()))
    for _ in range(8):
        chances = 1 / (1 + np.exp(-rows @ weights))
        curve = (rows.T * chances * (1 - chances)) @ rows + np.eye(len(weights))
        weights += 0.7 * np.linalg.solve(curve, rows.T @ (targets - chances))
    return dict(zip(evaluation, weights.tolist(), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description="Tune a duel's expert by self-play.")
    parser.add_argument("game", choices=EXPERTS)
    parser.add_argument("--output", type=Path, required=True, help="read, and then rewritten")
    parser.add_argument("--generations", type=int, default=100)
    parser.add_argument("--games", type=int, default=100, help="for each trial of the policy")
    parser.add_argument("--rate", type=float, default=15.0)
    parser.add_argument("--fits", type=int, default=4, help="passes over the evaluation")
    parser.add_argument("--fit-games", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    ruleset = kwoon.load(options.game).ruleset
    tables = tomllib.loads(options.output.read_text("utf-8"))
    policy = evolve(ruleset, tables["policy"], tables["evaluation"], options)
    evaluation = tables["evaluation"]
    for number in range(options.fits):
        evaluation = fit(ruleset, policy, evaluation, options.fit_games, options.seed + number)
    lines = ["# Written by benchmarks/tune.py."]
    for title, weights in (("policy", policy), ("evaluation", evaluation)):
        lines += ["", f"[{title}]", *(f"{name} = {value:.3f}" for name, value in weights.items())]
    options.output.write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main()
