"""Steps a second with observations, beside RLCard's Uno and PettingZoo's Leduc Hold'em.

The peers are the `benchmark` group of pyproject.toml. All play random legal actions, and the time
to choose them counts. A Gymnasium step includes forced moves and the replies of `master`.
"""

import random
import statistics
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import gymnasium
import numpy as np
import pettingzoo
import rlcard

import kwoon.adapters.gymnasium  # noqa: F401
from kwoon import catalog
from kwoon.adapters.pettingzoo import env
from kwoon.engine import COMPILED

ROUNDS = 5
SECONDS = 0.5
NUM_ENVS = 256


def aec_game(table: Any, rng: random.Random) -> int:
    steps = 0
    table.reset()
    for _ in table.agent_iter():
        observation, _, terminated, truncated, _ = table.last()
        if terminated or truncated:
            table.step(None)
        else:
            table.step(rng.choice(np.flatnonzero(observation["action_mask"]).tolist()))
            steps += 1
    return steps


def single_game(table: Any, rng: random.Random) -> int:
    steps, over, (_, info) = 0, False, table.reset()
    while not over:
        action = rng.choice(np.flatnonzero(info["action_mask"]).tolist())
        _, _, terminated, truncated, info = table.step(action)
        steps, over = steps + 1, terminated or truncated
    return steps


def random_actions(masks: Any, generator: np.random.Generator) -> Any:
    legal, rows = np.flatnonzero(masks.view(bool)), np.arange(0, masks.size + 1, masks.shape[1])
    # Where each game's actions begin in `legal`.
    bounds = legal.searchsorted(rows)
    firsts, counts = bounds[:-1], bounds[1:] - bounds[:-1]
    chosen = legal[firsts + (generator.random(len(masks)) * counts).astype(int)]
    return chosen - rows[:-1]


def vector_games(tables: Any, rng: random.Random) -> int:
    """A step that only begins a new game is not counted."""
    steps, over, (_, info) = 0, 0, tables.reset()
    generator = np.random.default_rng(rng.getrandbits(64))
    for _ in range(200):
        actions = random_actions(info["action_mask"], generator)
        _, _, terminated, truncated, info = tables.step(actions)
        steps, over = steps + NUM_ENVS - over, np.count_nonzero(terminated | truncated)
    return steps


def rlcard_game(table: Any, rng: random.Random) -> int:
    steps, (state, _) = 0, table.reset()
    while not table.is_over():
        state, _ = table.step(rng.choice(list(state["legal_actions"])))
        steps += 1
    return steps


def rate(play: Callable[[random.Random], int]) -> float:
    rng, steps, started = random.Random(1), 0, time.process_time()
    while (spent := time.process_time() - started) < SECONDS:
        steps += play(rng)
    return steps / spent


def main() -> None:
    players = {
        "uno": partial(rlcard_game, rlcard.make("uno")),
        "leduc_holdem": partial(aec_game, pettingzoo.make("aec", "classic/leduc_holdem")),
    }
    for game in [game for game, kind in catalog.games().items() if kind.has_encoding()]:
        name = f"kwoon/{game}-v0"
        players |= {
            f"{game}, PettingZoo": partial(aec_game, env(game)),
            f"{game}, Gymnasium": partial(single_game, gymnasium.make(name)),
            f"{game}, vector": partial(vector_games, gymnasium.make_vec(name, NUM_ENVS)),
        }
    rounds = [{name: rate(play) for name, play in players.items()} for _ in range(ROUNDS)]
    rates = {name: statistics.median(each[name] for each in rounds) for name in players}
    print(f"The engine is {'compiled' if COMPILED else 'interpreted'}. Medians, in CPU time.")
    for name, steps in rates.items():
        ratios = (f"{steps / rates[peer]:.2f} × {peer}" for peer in ("uno", "leduc_holdem"))
        print(f"{name:21} {steps:9,.0f} steps a second; {', '.join(ratios)}")


if __name__ == "__main__":
    main()
