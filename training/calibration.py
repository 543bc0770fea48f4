"""Fits a network's chances to the games that the coach's chances are about: the grandmaster's.

A film's heroes gain by searching, and its foes do not. In a duel both sides gain alike, but a
network that has sparred with weaker opponents expects too much.
"""

import math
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

EFFORT = 0.2
# The share of a film's choices at which the coach is asked.
ASKED = 0.08
# Some inputs, and then the game's result.
Row = tuple[float, ...]


def calibrated(game: str, data: dict[str, Any], games: int) -> dict[str, Any]:
    """The network with the `slope` and `skill` of `Evaluation.chance`, and a new last bias."""
    if not games:
        return data
    if game == "film":
        # The coach's chance is a mean over rollouts, so a rough first fit leaves some error.
        return fitted_to_coach(fitted_to_coach(data, games // 4), games)
    ruleset = kwoon.load(game).ruleset
    model: Any = ruleset.search_model()
    model.evaluation.use(Network(data))
    slope, offset = _fit([_duel(ruleset, model, seed) for seed in range(games)])
    return _adjusted(data, offset, slope=slope)


def fitted_to_coach(data: dict[str, Any], films: int) -> dict[str, Any]:
    network, random = Network(data), Random(films)
    games = (Game(table("film", random)) for _ in range(films))
    scale, offset, skill = _fit([_film(film, network, seed) for seed, film in enumerate(games)])
    slope, skill = scale * network.slope, scale * network.skill + skill
    return _adjusted(data, offset, slope=round(slope, 4), skill=round(skill, 4))


def _adjusted(data: dict[str, Any], offset: float, **fit: float) -> dict[str, Any]:
    *hidden, last = data["layers"]
    last = last | {"biases": [last["biases"][0] + round(WEIGHT_ONE * offset / fit["slope"])]}
    return {"format": data["format"], **fit, "layers": [*hidden, last]}


def _fit(games: list[list[Row]]) -> list[float]:
    """The weights of a logistic regression, by Newton's method."""
    *columns, results = np.array([row for game in games for row in game]).T
    inputs, weights = np.array(columns), np.eye(len(columns))[0]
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
    """For some choices: the logit of the coach's chance, 1, the work left, and the result."""
    model: Any = game.ruleset.search_model()
    model.evaluation.use(network)
    match, rng, random, asked = game.start(seed), Rng(seed, "search"), Random(seed), []
    while isinstance(actor := match.actor, int):
        seat = match.seat(actor)
        if len(seat.moves) > 1 and model.clock(match.state()) and random.random() < ASKED:
            chance = Search(seat, model, rng, EFFORT / 2).appraise(())[0].win_chance
            chance = min(0.999, max(0.001, chance))
            work = model.evaluation.work_left(match.state())
            asked.append((math.log(chance / (1 - chance)), 1.0, work))
        match.play(lone_move(seat) or Search(seat, model, rng, EFFORT).best())
    return [(*inputs, model.result(match.state(), 0)) for inputs in asked]
