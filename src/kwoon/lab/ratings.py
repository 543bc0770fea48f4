"""Ratings on Elo's scale, by the Bradley–Terry model, with intervals by a Bayesian bootstrap."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import choix
import numpy as np
from numpy.typing import NDArray

AVERAGE = 1500
ELO_POINTS = 400 / math.log(10)
RESAMPLES = 1000
# Jeffreys's prior: half a win each way in every pairing. It keeps a perfect score's rating finite.
PRIOR = 0.5

Floats = NDArray[np.float64]


class Rating(NamedTuple):
    rating: float
    # The 95% interval.
    low: float
    high: float


def rate(
    players: int, results: Mapping[tuple[int, int], tuple[int, int, int]], anchors: Sequence[int]
) -> list[Rating]:
    """`results` has the first player's wins, draws and losses in each pairing.

    The `anchors` are the players whose mean rating is `AVERAGE`.
    """
    counts = np.array(list(results.values()), dtype=float) + np.array([PRIOR, 0, PRIOR])
    first, second = np.array(list(results)).T

    def fit(outcomes: Floats, start: Floats | None, tolerance: float) -> Floats:
        wins, draws, losses = outcomes.T
        scores = np.zeros((players, players))
        scores[first, second], scores[second, first] = wins + draws / 2, losses + draws / 2
        found = choix.ilsr_pairwise_dense(scores, 0, start, max_iter=10_000, tol=tolerance)
        return np.asarray(found - found[list(anchors)].mean())

    best = fit(counts, None, 1e-8)
    # Each game gets a random exponential weight, and so each count one from a gamma distribution.
    resampled = np.random.default_rng(0).gamma(counts, size=(RESAMPLES, *counts.shape))
    low, high = np.quantile([fit(each, best, 1e-3) for each in resampled], [0.025, 0.975], axis=0)
    figures = np.array([best, np.minimum(low, best), np.maximum(high, best)])
    return [Rating(*row) for row in (AVERAGE + ELO_POINTS * figures.T).round(1).tolist()]
