"""OpenSpiel's information-set MCTS against one of Kwoon's bots, with the seats rotated.

python examples/ismcts.py --game heroes --level pupil --games 10
"""

import argparse

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import kwoon
from kwoon.adapters import openspiel


def searcher(game, simulations, seed, evaluator=None):
    rng = np.random.RandomState(seed)
    evaluator = evaluator or mcts.RandomRolloutEvaluator(random_state=rng)
    bot = ismcts.ISMCTSBot(game, evaluator, 2.0, simulations, random_state=rng)
    # Left to itself it resamples with no seed, and a run cannot be repeated.
    sampler = pyspiel.UniformProbabilitySampler(seed, 0.0, 1.0)
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, sampler))
    return bot


def duel(game, first, second, number):
    """The first bot's result: 1, 0 or -1. It takes seat 0 in the even-numbered games."""
    bots, state = [second, first] if number % 2 else [first, second], game.new_initial_state()
    dice = np.random.default_rng(number)
    while not state.is_terminal():
        if state.is_chance_node():
            outcomes, odds = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(dice.choice(outcomes, p=odds))
        else:
            state.apply_action(bots[state.current_player()].step(state))
    return state.returns()[number % 2]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="heroes", choices=["heroes", "powerup"])
    parser.add_argument("--level", default="pupil", help="of Kwoon's bot")
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--simulations", type=int, default=50, help="for each action")
    options = parser.parse_args()
    game = pyspiel.load_game(f"kwoon_{options.game}")
    for number in range(options.games):
        ours = openspiel.KwoonBot(kwoon.bot(options.level, seed=number))
        result = duel(game, searcher(game, options.simulations, number), ours, number)
        winner = "ISMCTS" if result > 0 else options.level if result < 0 else "no one"
        print(f"Game {number + 1}: {winner} wins.", flush=True)
