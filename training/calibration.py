"""Fits a network's chances to the games of a grandmaster that searches with it.

In a duel both sides gain by searching, and the chances stay true. A film's foes do not search.
"""

from random import Random
from typing import Any

import numpy as np
from tables import table

from kwoon.bots.levels import lone_move
from kwoon.bots.search import Search
from kwoon.kernel.network import Network
from kwoon.kernel.rng import Rng
from kwoon.match.game import Game

EFFORT = 0.25


def calibrated(game: str, data: dict[str, Any], games: int) -> dict[str, Any]:
    """The network with the `slope` and `skill` of `Evaluation.chance`, by logistic regression."""
    if not games:
        return data
    network, random = Network(data), Random(0)
    played = [_play(Game(table(game, random)), network, seed) for seed in range(games)]
    *columns, results = np.concatenate(played).T
    inputs, weights = np.array(columns), np.array([1.0, 0.0])
    for _ in range(10):  # Newton's method
        chances = 1 / (1 + np.exp(-weights @ inputs))
        curve = (inputs * chances * (1 - chances)) @ inputs.T
        weights += np.linalg.solve(curve, inputs @ (results - chances))
    slope, skill = weights.round(4).tolist()
    return {"format": data["format"], "slope": slope, "skill": skill, "layers": data["layers"]}


def _play(game: Game, network: Network, seed: int) -> list[tuple[float, float, float]]:
    """For each round: the network's logit, the work left, and the game's result."""
    model: Any = game.ruleset.search_model()
    evaluation, match, rng, rounds = model.evaluation, game.start(seed), Rng(seed, "search"), {}
    evaluation.use(network)
    while isinstance(actor := match.actor, int):
        seat = match.seat(actor)
        match.play(lone_move(seat) or Search(seat, model, rng, EFFORT).best())
        if match.actor is not None and model.clock(state := match.state()):
            evaluation.survey(state, 0)
            rounds[model.clock(state)] = evaluation.logit(state, 0), evaluation.work_left(state)
    return [(*inputs, model.result(match.state(), 0)) for inputs in rounds.values()]
