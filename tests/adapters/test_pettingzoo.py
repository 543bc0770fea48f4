"""The PettingZoo environments."""

import random
from copy import deepcopy

import numpy as np
import pettingzoo
import pytest
from pettingzoo.test import api_test, seed_test

import kwoon
from kwoon.adapters.episode import EncodedGame
from kwoon.adapters.pettingzoo import KwoonEnv, PolicyBot, env
from kwoon.adapters.tensor import parts
from tests.games.variants import VARIANTS

GAMES = ("heroes", "powerup", "skirmish", "wuerfel")
# PettingZoo's advice for environments other than its own classics, which have the same shape.
ADVICE = ("Observation is not a NumPy array", "Observation space for each agent probably")
pytestmark = [pytest.mark.filterwarnings(f"ignore:{text}") for text in ADVICE]


def legal(table):
    return np.flatnonzero(table.observe(table.agent_selection)["action_mask"]).tolist()


def over(table):
    return any(table.terminations.values()) or any(table.truncations.values())


def wander(table, seed, steps=10**6):
    """Random actions, with a pause before each."""
    rng = random.Random(seed)
    table.reset(seed=seed)
    for _ in range(steps):
        if over(table):
            return
        yield
        table.step(rng.choice(legal(table)))


@pytest.mark.parametrize("name", VARIANTS)
def test_pettingzoos_own_tests_pass(name):
    api_test(KwoonEnv(VARIANTS[name]), num_cycles=200)
    seed_test(lambda: KwoonEnv(VARIANTS[name]), num_cycles=50)


@pytest.mark.parametrize("game", GAMES)
def test_seeds_matter(game):
    def opening(seed):
        table = env(game)
        table.reset(seed=seed, options={"unknown": True})
        return tuple(table.record()["moves"])

    assert opening(np.int64(1)) == opening(1)
    assert len({opening(seed) for seed in range(10)}) == 10


@pytest.mark.parametrize("name", VARIANTS)
def test_the_actions_reach_every_legal_move_and_no_other(name):
    def reached(table, position):
        for action in legal(table):
            twin = deepcopy(table, {id(table.game): table.game})
            twin.step(action)
            moves = twin.record()["moves"]
            yield from moves[position : position + 1] or reached(twin, position)

    table, whole = KwoonEnv(VARIANTS[name]), -1
    for _ in wander(table, 1, 25):
        record = table.record()
        if len(record["moves"]) > whole:
            whole = len(record["moves"])
            assert sorted(reached(table, whole)) == sorted(kwoon.replay(record).moves())


def test_an_x_of_three_digits_is_reached_digit_by_digit():
    deck = [{"name": "Mend", "copies": 20, "effect": "heal", "cost": 1}]
    table = env("powerup", deck=deck, power=400, overheal=True)
    table.reset(seed=1)
    for name in ("mend:", "digit 3", "digit 0", "last digit 7"):
        table.step(table.action_names.index(name))
    assert "mend:307" in table.record()["moves"]


@pytest.mark.parametrize("name", [name for name in VARIANTS if "wuerfel" not in name])
def test_an_observation_is_the_same_whatever_is_hidden(name):
    """A policy bot is given states that are imagined from its seat alone."""
    table, whole, seen = KwoonEnv(VARIANTS[name]), -1, []

    def policy(observation):
        seen.append(observation)
        return observation["action_mask"].argmax()

    bot = PolicyBot(policy)
    for _ in wander(table, 2, 60):
        record = table.record()
        if len(record["moves"]) > whole:
            whole, match = len(record["moves"]), kwoon.replay(record)
            seen.clear()
            bot.choose(match.seat(match.actor))
            real = table.observe(table.agent_selection)
            assert all(np.array_equal(real[part], seen[0][part]) for part in real)


@pytest.mark.parametrize("game", ["heroes", "powerup"])
def test_a_waiting_agent_sees_no_mask_and_no_half_made_move(game):
    table, before, whole = env(game), None, -1
    for _ in wander(table, 3, 200):
        (other,) = set(table.agents) - {table.agent_selection}
        observation, moves = table.observe(other), len(table.record()["moves"])
        assert not observation["action_mask"].any()
        assert moves > whole or np.array_equal(observation["observation"], before)
        before, whole = observation["observation"], moves


def test_the_fields_hold_what_the_view_shows():
    table = env("heroes", life=20)
    table.reset(seed=4)
    view = kwoon.replay(table.record()).view(1)
    fields = table.fields(table.observe("player_1")["observation"])
    assert fields["hand"].tolist() == [view["hand"].count(card) for card in table.card_ids]
    assert (fields["life"].tolist(), fields["seat"].tolist()) == ([1, 1], [0, 1])


def test_the_winner_is_rewarded_and_the_round_limit_truncates():
    table = env("heroes")
    list(wander(table, 5))
    (winner,) = kwoon.replay(table.record()).winners
    assert table.rewards == {f"player_{winner}": 1, f"player_{1 - winner}": -1}
    table = env("heroes", deck=[{"name": "Dodge", "copies": 10}])
    list(wander(table, 5))
    assert all(table.truncations.values())
    assert not any([*table.terminations.values(), *table.rewards.values()])


def test_an_illegal_action_is_explained_and_changes_nothing():
    table = pettingzoo.make("aec", "kwoon/heroes-v0", render_mode="ansi").unwrapped
    table.reset(seed=1)
    before = table.render()
    with pytest.raises(kwoon.IllegalMove, match=r"\(take\) is not legal.*attack-first"):
        table.step(table.action_names.index("take"))
    assert table.render() == before
    assert "initiative" in before.lower()


def test_a_number_beyond_32_bits_reaches_the_tensor():
    encoded = EncodedGame(kwoon.load("powerup"))
    state = encoded.opening.state.copy()
    state.fighters[1].power = 10 * 2**35
    row = encoded.tensor.observe(state, 0, ())
    assert parts(row, encoded.tensor.fields)["power"][1] == 2**35
