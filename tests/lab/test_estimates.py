"""The intervals hold the truth as often as they claim."""

import numpy as np
import pytest

from kwoon.lab.balance.estimates import Sums, effect, mean, share

RUNS = 400


def covered(figures, truth):
    return np.mean([figure["low"] <= truth <= figure["high"] for figure in figures])


def pairs(counts, out_of):
    return np.column_stack([counts, np.broadcast_to(out_of, len(counts))])


def test_replays_that_always_agree_count_as_one_game():
    luck = np.random.default_rng(1)
    runs = [Sums.of(pairs(4 * luck.binomial(1, 0.3, 150), 4)) for _ in range(RUNS)]
    assert 0.92 < covered(map(share, runs), 0.3) < 0.98
    assert 0.92 < covered(map(mean, runs), 0.3) < 0.98


def test_a_share_of_a_varying_number_of_copies():
    luck = np.random.default_rng(2)
    runs = []
    for _ in range(RUNS):
        drawn = luck.poisson(2, 150)
        runs.append(Sums.of(pairs(drawn * luck.binomial(1, 0.6, 150), drawn)))
    assert 0.92 < covered(map(share, runs), 0.6) < 0.98


def test_shared_luck_narrows_a_difference():
    luck = np.random.default_rng(3)
    runs = []
    for _ in range(RUNS):
        shared = luck.integers(100, size=100)
        runs.append(Sums.of(pairs(shared + luck.integers(3, size=100), 1), pairs(shared, 1)))
    differences = [effect(sums, [1, -1]) for sums in runs]
    assert 0.92 < covered(differences, 1) < 0.98
    assert all(difference["clear"] for difference in differences)


def test_twenty_equal_cards_seldom_show_a_clear_one():
    luck = np.random.default_rng(4)

    def alarms(among):
        cards = (Sums.of(pairs(luck.integers(-1, 2, 100), 1)) for _ in range(20))
        return any(effect(sums, [1], among)["clear"] for sums in cards)

    assert sum(alarms(20) for _ in range(100)) <= 10
    assert sum(alarms(1) for _ in range(100)) > 40


def test_what_never_happened_is_not_called_impossible():
    never = Sums.of([(0, 1)] * 100)
    assert share(never) == {"value": 0, "low": 0, "high": pytest.approx(0.037, abs=0.001)}
    assert effect(never, [1])["high"] > 0.02
    assert share(Sums.of([(0, 0)] * 100)) is None
