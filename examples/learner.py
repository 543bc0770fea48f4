"""A linear policy that learns by REINFORCE in the PettingZoo environment, against random play.

python examples/learner.py --game heroes --games 5000
"""

import argparse

import numpy as np

import kwoon
from kwoon.adapters.pettingzoo import PolicyBot, env

STEP_SIZE = 0.01


class Learner:
    def __init__(self, features, actions, rng):
        self.weights = np.zeros((actions, features))
        self.baseline = 0.0  # a running mean of the rewards
        self.rng = rng
        self.choices = []

    def chances(self, observation):
        legal = np.flatnonzero(observation["action_mask"])
        scores = self.weights[legal] @ observation["observation"]
        odds = np.exp(scores - scores.max())
        return legal, odds / odds.sum()

    def explore(self, observation):
        legal, chances = self.chances(observation)
        choice = self.rng.multinomial(1, chances)
        self.choices.append((observation["observation"], legal, choice - chances))
        return legal[choice.argmax()]

    def learn(self, reward):
        """Make the game's choices likelier if it went better than usual, and rarer if worse."""
        for features, legal, gradient in self.choices:
            self.weights[legal] += np.outer(
                STEP_SIZE * (reward - self.baseline) * gradient, features
            )
        self.baseline += 0.02 * (reward - self.baseline)
        self.choices.clear()

    def best(self, observation):
        legal, chances = self.chances(observation)
        return legal[chances.argmax()]


def train(game, games, seed):
    table, rng = env(game), np.random.default_rng(seed)
    features = table.observation_space("player_0")["observation"].shape[0]
    learner = Learner(features, table.action_space("player_0").n, rng)
    for number in range(games):
        table.reset(seed=seed if number == 0 else None)
        me = table.possible_agents[number % 2]
        for agent in table.agent_iter():
            observation, reward, terminated, truncated, _ = table.last()
            if terminated or truncated:
                if agent == me:
                    learner.learn(reward)
                table.step(None)
            elif agent == me:
                table.step(learner.explore(observation))
            else:
                legal = np.flatnonzero(observation["action_mask"])
                table.step(legal[rng.integers(len(legal))])
    return learner


def wins(learner, game, level, games):
    """How many ordinary matches the policy wins against one of Kwoon's bots, seats rotated."""
    rules, won = kwoon.load(game), 0
    ours = PolicyBot(learner.best)
    for number in range(games):
        match, seat, theirs = rules.start(seed=number), number % 2, kwoon.bot(level, seed=number)
        while match.actor is not None:
            bot = ours if match.actor == seat else theirs
            match.play(bot.choose(match.seat(match.actor)))
        won += match.winners == (seat,)
    return won


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="heroes", choices=["heroes", "powerup", "wuerfel"])
    parser.add_argument("--games", type=int, default=5000, help="to learn from")
    parser.add_argument("--trials", type=int, default=200, help="games to judge it by")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    learner = train(options.game, options.games, options.seed)
    for level in ("random", "pupil", "master"):
        won = wins(learner, options.game, level, options.trials)
        print(f"It beats {level} in {won} of {options.trials} games.")
