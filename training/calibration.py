"""Fits a network's chances to the games that the coach's chances are about: the grandmaster's.

A film's heroes gain by searching, and its foes do not. In a duel both sides gain alike, but a
network that has sparred with weaker opponents expects too much.
"""

from random import Random
from typing import Any

import numpy as np
from tables import table

import kwoon
from kwoon.bots.levels import lone_move
from kwoon.bots.search import Search
from kwoon.kernel.network import WEIGHT_ONE, Network
from kwoon.kernel.playout import Playout
from kwoon.kernel.rng import Rng
from kwoon.kernel.ruleset import Ruleset
from kwoon.kernel.state import NOBODY
from kwoon.match.game import Game

EFFORT = 0.25
Row = tuple[float, float, float]


def calibrated(game: str, data: dict[str, Any], games: int) -> dict[str, Any]:
    """The network with the `slope` and `skill` of `Evaluation.chance`. A duel's gets a new bias."""
    if not games:
        return data
    network, random = Network(data), Random(0)
    if game == "film":
        films = (Game(table(game, random)) for _ in range(games))
        slope, skill = _fit([_film(film, network, seed) for seed, film in enumerate(films)])
        return {"format": data["format"], "slope": slope, "skill": skill, "layers": data["layers"]}
    ruleset = kwoon.load(game).ruleset
    model: Any = ruleset.search_model()
    model.evaluation.use(network)
    slope, offset = _fit([_duel(ruleset, model, seed) for seed in range(games)])
    *hidden, last = data["layers"]
    last = last | {"biases": [last["biases"][0] + round(WEIGHT_ONE * offset / slope)]}
    return {"format": data["format"], "slope": slope, "layers": [*hidden, last]}


def _fit(games: list[list[Row]]) -> list[float]:
    """The two weights of a logistic regression, by Newton's method."""
    *columns, results = np.concatenate(games).T
    inputs, weights = np.array(columns), np.array([1.0, 0.0])
    for _ in range(10):
        chances = 1 / (1 + np.exp(-weights @ inputs))
        curve = (inputs * chances * (1 - chances)) @ inputs.T
        weights += np.linalg.solve(curve, inputs @ (results - chances))
    return list(weights.round(4).tolist())


def _duel(ruleset: Ruleset, model: Any, seed: int) -> list[Row]:
    """For each turn and seat of the printed game: the network's logit, 1, and the result."""
    state, rng, turns = ruleset.start(None), Rng(seed), {}
    playout = Playout(ruleset.referee, [model, model], rng, rng)
    while state.actor != NOBODY:
        for seat in (0, 1):
            if (model.clock(state), seat) not in turns:
                model.evaluation.survey(state, seat)
                turns[model.clock(state), seat] = model.evaluation.logit(state, seat)
        ruleset.referee.apply(state, playout.next_move(state), None)
    return [(logit, 1.0, model.result(state, seat)) for (_, seat), logit in turns.items()]


def _film(game: Game, network: Network, seed: int) -> list[Row]:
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
