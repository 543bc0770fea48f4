"""The Gymnasium environments."""

import pickle
import random
from copy import deepcopy
from functools import partial

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence

import kwoon
from kwoon.adapters import pettingzoo
from kwoon.adapters.episode import EncodedGame, replayed
from kwoon.adapters.gymnasium import PolicyBot
from tests.games.variants import VARIANTS

# House rules that keep the games short.
SHORT = {
    "heroes": {"life": 3},
    "powerup": {"hits": 15},
    "skirmish": {"map": ["1.o", ".*2"], "life": 2},
    "wuerfel": {"cards_to_win": 1, "players": 3},
}
# Gymnasium's advice on fields that have no cap, and on those that have only one value.
pytestmark = pytest.mark.filterwarnings("ignore:.*A Box observation space")


def make(game="heroes", **keywords):
    return gymnasium.make(f"kwoon/{game}-v0", **keywords).unwrapped


def variant(name, **keywords):
    ruleset = VARIANTS[name].ruleset
    return make(ruleset.id, deck=ruleset.custom_decks or None, **ruleset.chosen, **keywords)


def any_legal(mask, rng):
    return rng.choice(np.flatnonzero(mask).tolist())


def wander(env, seed, steps=10**6):
    """The observation, reward, termination, truncation and info of each step of a random game."""
    rng, (observation, info) = random.Random(seed), env.reset(seed=seed)
    yield observation, 0.0, False, False, info
    for _ in range(steps):
        yield (result := env.step(any_legal(env.action_masks(), rng)))
        if result[2] or result[3]:
            return


class Recorder:
    def __init__(self):
        self.seats = []

    def choose(self, seat):
        self.seats.append(seat)
        return seat.moves[-1]


@pytest.mark.parametrize("game", SHORT)
def test_gymnasiums_own_checks_pass(game):
    check_env(make(game, opponent="pupil"))


def test_every_game_with_an_encoding_is_registered():
    names = [spec.name for spec in gymnasium.registry.values() if spec.namespace == "kwoon"]
    assert sorted(names) == list(SHORT)


@pytest.mark.parametrize(
    ("game", "opponent"), [*((game, "pupil") for game in SHORT), ("heroes", "grandmaster")]
)
def test_a_seed_settles_a_run_of_games(game, opponent, monkeypatch):
    # So little search is quick, and leaves the grandmaster's moves to its luck.
    monkeypatch.setattr("kwoon.adapters.opponent.load_bot", partial(kwoon.bot, effort=0.01))

    def run(env, seed):
        list(wander(env, seed, 20))
        first = env.record()["moves"]
        env.reset()
        return first, env.record()["moves"]

    one, other = (make(game, opponent=opponent, **SHORT[game]) for _ in range(2))
    first, second = run(one, 1)
    assert len({tuple(moves) for moves in (first, second, *run(other, 2))}) == 4
    assert run(other, 1) == (first, second)


def test_games_differ_with_no_seed_and_a_numpy_seed_is_taken():
    one, other = make(), make()
    one.reset(), other.reset()
    assert one.record() != other.record()
    one.reset(seed=np.int64(3)), other.reset(seed=3, options={"unknown": True})
    assert one.record() == other.record()


@pytest.mark.parametrize("game", SHORT)
def test_the_vector_environment_plays_as_single_ones_do(game):
    ours, singles = (
        gymnasium.make_vec(f"kwoon/{game}-v0", 3, mode, opponent="pupil", **SHORT[game])
        for mode in (None, "sync")
    )
    assert type(ours) is not type(singles)
    assert ours.observation_space == singles.observation_space
    assert ours.action_space == singles.action_space
    rng, endings = random.Random(1), set()
    results = [(ours.reset(seed=7), singles.reset(seed=7))]
    for step in range(80):
        actions = [any_legal(mask, rng) for mask in ours.action_masks()]
        if step == 70:
            actions = ours.action_masks().argmin(axis=1)
        results.append((ours.step(actions), singles.step(actions)))
        endings |= set(results[-1][0][-1].get("ending", ()))
    assert endings > {None, "illegal-action"}
    chosen = np.array([True, True, True]), np.array([False, True, False])
    for flags, seeds in zip(chosen, ([5, None, 5], None), strict=True):
        pair = [env.reset(seed=seeds, options={"reset_mask": flags}) for env in (ours, singles)]
        assert np.array_equal(pair[0][0], pair[1][0])
    # They are compared only now, so an array that a later step overwrote would show.
    assert all(data_equivalence(*pair, exact=True) for pair in results)


@pytest.mark.parametrize("name", VARIANTS)
def test_the_agent_sees_pettingzoos_tensor_and_nothing_that_is_hidden(name):
    """A policy bot is shown a state that is imagined from its seat alone."""
    env, whole, shown = variant(name, opponent="random"), -1, []
    bot = PolicyBot(lambda seen: shown.append(seen) or seen["action_mask"].argmax())
    assert env.action_names == pettingzoo.KwoonEnv(env.game).action_names
    for observation, *_, info in wander(env, 2, 12):
        assert observation in env.observation_space
        record = env.record()
        if "ending" in info or len(record["moves"]) == whole:
            continue
        whole, match = len(record["moves"]), kwoon.replay(record)
        assert info.keys() == {"action_mask", "seat"}
        assert info["seat"] == match.actor
        assert info["action_mask"].sum() > 1
        shown.clear()
        bot.choose(match.seat(match.actor))
        # A forced first piece of a move is already taken, so the agent may be further on.
        first = next(seen for seen in shown if seen["action_mask"].sum() > 1)
        assert np.array_equal(observation, first["observation"])
        assert np.array_equal(info["action_mask"], first["action_mask"])
    assert shown


@pytest.mark.parametrize("game", SHORT)
def test_the_last_step_gives_pettingzoos_reward_and_tensor(game):
    env, rewards = make(game, opponent="random", **SHORT[game]), set()
    for seed in range(6):
        *earlier, (observation, reward, terminated, truncated, info) = wander(env, seed)
        episode = replayed(EncodedGame(env.game), env.record()["moves"])
        assert not any(step[1] for step in earlier)
        assert reward == episode.returns()[info["seat"]]
        assert (terminated, truncated, info["ending"]) == (True, False, episode.state.ending)
        assert np.array_equal(observation, episode.observe(info["seat"]))
        rewards.add(reward)
    assert min(rewards) < 0 < max(rewards)


def test_the_round_limit_truncates():
    *_, (_, *outcome, info) = wander(make(round_limit=1, life=100), 1)
    assert (*outcome, info["ending"]) == (0, False, True, "limit")


def test_the_seat_is_the_one_asked_for_or_is_drawn():
    def seats(seat):
        envs = gymnasium.make_vec("kwoon/wuerfel-v0", 20, opponent="random", players=3, seat=seat)
        return set(envs.reset(seed=1)[1]["seat"].tolist())

    assert (seats(0), seats(2), seats(None)) == ({0}, {2}, {0, 1, 2})


def test_a_stronger_level_wins_more():
    def won(level):
        env = make(opponent=level, life=5)
        return sum([*wander(env, seed)][-1][1] > 0 for seed in range(60))

    assert won("master") < won("random") - 10


def test_ones_own_bot_is_given_the_seat_that_a_match_gives():
    bot = Recorder()
    env = make(opponent=bot, seat=1, life=4)
    for seed in (1, 2):
        bot.seats.clear()
        list(wander(env, seed))
        match, expected = env.game.start(manual=True), []
        for move in env.record()["moves"]:
            if match.actor == 0 and len(match.moves()) > 1:
                expected.append(match.seat(0))
                assert move == match.moves()[-1]
            match.play(move)
        assert bot.seats == expected != []


def test_a_bot_is_entered_by_name():
    envs = gymnasium.make_vec("kwoon/heroes-v0", 2, opponent="examples.own_bot:Brawler")
    envs.reset(seed=1)
    for _ in range(10):
        observations, *_ = envs.step(envs.action_masks().argmax(axis=1))
    assert envs.fields(observations)["life"][:, 0].min() < 1


@pytest.mark.parametrize(
    ("choose", "error", "words"),
    [
        (lambda _: "fly", kwoon.IllegalMove, "opponent 'Recorder' chose 'fly'. 'fly' is not a"),
        (lambda _: 1 / 0, ZeroDivisionError, "raised by the opponent 'Recorder'"),
    ],
)
def test_a_bot_that_fails_is_named_and_stops_the_game(choose, error, words):
    bot = Recorder()
    bot.choose, env = choose, make(opponent=bot)
    with pytest.raises(error, match=words):
        list(wander(env, 1))
    with pytest.raises(ResetNeeded):
        env.step(0)


def test_an_action_that_the_mask_rules_out_loses():
    env = make()
    env.reset(seed=1)
    _, *outcome, info = env.step(env.action_masks().argmin())
    assert (*outcome, info["ending"]) == (-1, True, False, "illegal-action")
    assert env.action_masks().all()
    with pytest.raises(kwoon.IllegalMove, match="game is over"):
        env.step(0)


def test_a_game_that_would_give_the_agent_no_choice_is_dealt_again():
    deck = [{"name": "Jab", "copies": 9, "high": 1}]
    envs = gymnasium.make_vec("kwoon/heroes-v0", 30, deck=deck, life=1)
    observations, _ = envs.reset(seed=1)
    assert envs.fields(observations)["life"].all()
    with pytest.raises(ValueError, match="no choice to make"):
        make("wuerfel", turn_limit=1, players=4, seat=3, opponent="random").reset(seed=1)


@pytest.mark.parametrize("copy", [deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_in_the_same_way(copy):
    envs, rng = (
        gymnasium.make_vec("kwoon/powerup-v0", 8, opponent="random", power=40),
        random.Random(1),
    )
    observations, _ = envs.reset(seed=1)
    # Game 0 has ended on an illegal action, and another is in the middle of a move.
    while not (envs.action_masks()[0].all() and envs.fields(observations)["draft"][1:].any()):
        masks = envs.action_masks()
        observations, *_ = envs.step([masks[0].argmin(), *(any_legal(m, rng) for m in masks[1:])])
    twin = copy(envs)
    for _ in range(20):
        actions = [any_legal(mask, rng) for mask in envs.action_masks()]
        assert data_equivalence(envs.step(actions), twin.step(actions), exact=True)


def test_the_picture_is_the_agents():
    env = make(seat=1, render_mode="ansi")
    env.reset(seed=1)
    assert "hand 1" in env.render()
    assert "hand 0" not in env.render()


@pytest.mark.parametrize(
    ("keywords", "words"),
    [
        ({"opponent": "mastr"}, "master"),
        ({"opponent": Recorder}, "an object with a method choose"),
        ({"opponent": "nowhere:Bot"}, "nowhere"),
        ({"seat": 2}, "no seat 2: they are 0 to 1"),
        ({"lif": 3}, "life"),
        ({"num_envs": 0}, "num_envs must be"),
        ({"render_mode": "film"}, "render mode"),
    ],
)
def test_a_bad_argument_is_explained(keywords, words):
    with pytest.raises(ValueError, match=words):
        gymnasium.make_vec("kwoon/heroes-v0", **keywords)


@pytest.mark.parametrize(
    ("actions", "words"),
    [([0], r"shape \(2,\), not \(1,\)"), ([0, 999], "no action 999"), ([0.5, 0], "whole number")],
)
def test_what_is_no_action_is_refused_and_changes_nothing(actions, words):
    envs = gymnasium.make_vec("kwoon/heroes-v0", 2)
    with pytest.raises(ResetNeeded):
        envs.step([0, 0])
    masks = envs.reset(seed=1)[1]["action_mask"]
    with pytest.raises(ValueError, match=words):
        envs.step(actions)
    assert not envs.step(masks.argmax(axis=1))[2].any()
