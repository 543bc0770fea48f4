"""The OpenSpiel games."""

import pickle
import random

import pyspiel
import pytest

import kwoon
from kwoon.adapters import openspiel
from tests.games.variants import ODD_HEROES, VARIANTS

SHORT = {"heroes": {"life": 4}, "powerup": {"hits": 15}, "wuerfel": {"cards_to_win": 2}}


def loaded(name):
    game = VARIANTS[name]
    decks = [list(deck) for deck in game.ruleset.custom_decks]
    return openspiel.load(game.id, decks or None, **game.rules)


def wander(game, seed, steps):
    """One game of random actions, yielded before each decision."""
    state, rng = game.new_initial_state(), random.Random(seed)
    while steps and not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(rng.choices(*zip(*state.chance_outcomes(), strict=True))[0])
        else:
            yield state
            state.apply_action(rng.choice(state.legal_actions()))
            steps -= 1


@pytest.mark.parametrize("game", SHORT)
@pytest.mark.parametrize("short", [False, True])
def test_openspiels_own_test_passes_with_serialisation(game, short):
    registered = pyspiel.load_game(f"kwoon_{game}", SHORT[game] if short else {})
    pyspiel.random_sim_test(registered, num_sims=1 + short, serialize=True, verbose=False)


def test_a_saved_game_carries_its_cards():
    game = openspiel.load("heroes", deck=ODD_HEROES, life=5)
    *_, state = wander(game, 1, 6)
    text = pyspiel.serialize_game_and_state(game, state)
    for twin in (pyspiel.deserialize_game_and_state(text)[1], pickle.loads(pickle.dumps(state))):
        assert "twin-fang" in twin.get_game().card_ids
        assert (twin.record(), twin.history()) == (state.record(), state.history())


@pytest.mark.parametrize("game", SHORT)
def test_chance_has_the_odds_of_the_rules(game):
    state = openspiel.load(game).new_initial_state()
    odds = {state.action_to_string(action): odd for action, odd in state.chance_outcomes()}
    assert odds == pytest.approx(kwoon.load(game).start(manual=True).odds())


@pytest.mark.parametrize("name", VARIANTS)
def test_a_resampled_state_differs_only_in_what_the_player_cannot_see(name):
    sampler, differed = pyspiel.UniformProbabilitySampler(1, 0.0, 1.0), 0
    for number, state in enumerate(wander(loaded(name), 2, 60)):
        player = number % state.num_players()
        if number % 3:
            continue
        twin = state.resample_from_infostate(player, sampler)
        for reading in ("information_state_string", "observation_string", "observation_tensor"):
            assert getattr(twin, reading)(player) == getattr(state, reading)(player)
        assert kwoon.replay(twin.record()).view(player) == kwoon.replay(state.record()).view(player)
        differed += str(twin) != str(state)
    assert bool(differed) == ("wuerfel" not in name)


def test_two_deals_are_told_apart_only_by_the_player_who_holds_the_card():
    game, readings = openspiel.load("heroes"), []
    for card in ("dodge", "combo"):
        state = game.new_initial_state()
        state.apply_action(state.string_to_action(f"draw {card}"))
        readings.append(
            [(state.information_state_string(n), state.observation_tensor(n)) for n in (0, 1)]
        )
    assert all(one != other for one, other in zip(readings[0][0], readings[1][0], strict=True))
    assert readings[0][1] == readings[1][1]


def test_a_bad_rule_or_deck_is_named():
    with pytest.raises(ValueError, match="life"):
        pyspiel.load_game("kwoon_heroes", {"life": -1})
    with pytest.raises(ValueError, match="damaged"):
        pyspiel.load_game("kwoon_heroes", {"deck": "cards1:abc"})
