"""sb3-contrib's MaskablePPO learns in the Gymnasium environment until it beats one of Kwoon's bots.

pip install '.[gymnasium]' sb3-contrib
python examples/maskable_ppo.py --game heroes --opponent pupil
"""

import argparse
import time

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import kwoon.adapters.gymnasium  # noqa: F401 (the import registers the games)

ENVS = 64
STEPS_BETWEEN_TRIALS = 2**15
TRIAL_GAMES = 500
FINAL_GAMES = 1000


def share_won(model, name, opponent, games, seed):
    """Plays so many games at once. Only each environment's first counts, be it short or long."""
    envs = gymnasium.make_vec(name, num_envs=games, opponent=opponent)
    observations, _ = envs.reset(seed=seed)
    playing, won = np.ones(games, bool), 0
    while playing.any():
        masks = envs.action_masks()
        actions, _ = model.predict(observations, action_masks=masks, deterministic=True)
        observations, rewards, terminated, truncated, _ = envs.step(actions)
        won += np.count_nonzero(playing & (rewards > 0))
        playing &= ~(terminated | truncated)
    return won / games


def train(name, opponent, target, most_steps, seed):
    # Stable-Baselines3 has vector environments of its own, which it makes from single ones.
    envs = make_vec_env(lambda: gymnasium.make(name, opponent=opponent), ENVS)
    model = MaskablePPO(
        "MlpPolicy", envs, learning_rate=2e-3, n_steps=64, batch_size=512, n_epochs=4, seed=seed
    )
    share = 0.0
    while share < target and model.num_timesteps < most_steps:
        model.learn(STEPS_BETWEEN_TRIALS, reset_num_timesteps=False)
        share = share_won(model, name, opponent, TRIAL_GAMES, seed + model.num_timesteps)
        print(f"After {model.num_timesteps:,} steps it wins {share:.1%}.", flush=True)
    return model


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="heroes")
    parser.add_argument("--opponent", default="pupil", help="a level, or module:Name")
    parser.add_argument("--target", type=float, default=0.75, help="the share of wins to stop at")
    parser.add_argument("--steps", type=int, default=2_000_000, help="stop after so many anyway")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--save", metavar="FILE", help="for MaskablePPO.load")
    options = parser.parse_args()
    torch.set_num_threads(1)  # the network is small
    name = f"kwoon/{options.game}-v0"
    model = train(name, options.opponent, options.target, options.steps, options.seed)
    print(f"That took {time.process_time():.0f} s of CPU time.")
    if options.save:
        model.save(options.save)
    # Neither training nor a trial has used these seeds.
    fresh = options.seed + model.num_timesteps + TRIAL_GAMES
    share = share_won(model, name, options.opponent, FINAL_GAMES, fresh)
    print(f"It beats {options.opponent} in {share:.1%} of {FINAL_GAMES:,} fresh games.")
