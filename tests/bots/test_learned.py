"""The trained networks, with no search to cover for them."""

import json
import subprocess
import sys
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

import kwoon
from kwoon.kernel.network import Network
from kwoon.kernel.playout import Playout
from kwoon.kernel.resources import read_text
from kwoon.kernel.rng import Rng
from kwoon.kernel.state import NOBODY
from tests.games.effect_decks import random_deck
from tests.games.powerup_ideas import random_game

TRAIN = Path(__file__).parents[2] / "training" / "train.py"


def model_of(ruleset, network=None):
    model = ruleset.search_model()
    if network:
        model.evaluation.use(network)
    return model


def ruined(game):
    """The right numbers, joined to the wrong inputs."""
    data = json.loads(read_text(f"kwoon.games.{game}", "data/network.json"))
    Random(1).shuffle(data["layers"][0]["weights"])
    return Network(data)


def score(ruleset, games, network=None):
    """The network's share of the games against the master. In a film it plays every hero."""
    model, master, rng, results = model_of(ruleset, network), ruleset.policy("master"), Rng(1), []
    for number in range(games):
        seat, state = number % ruleset.players, ruleset.start(None)
        sides = map(ruleset.side, range(ruleset.players))
        policies = [model if side == ruleset.side(seat) else master for side in sides]
        Playout(ruleset.referee, policies, rng, rng).finish(state)
        results.append(model.result(state, seat))
    return fmean(results)


@pytest.mark.parametrize(
    ("game", "rules", "games", "bar"),
    [
        ("heroes", {}, 600, 0.6),
        ("powerup", {}, 100, 0.84),
        ("film", {"players": 2, "story": 3}, 60, 0.55),
    ],
)
def test_the_weights_play_well_and_ruined_ones_do_not(game, rules, games, bar):
    ruleset = kwoon.load(game, **rules).ruleset
    assert score(ruleset, games) > bar > score(ruleset, 20, ruined(game))


def test_the_skirmishs_weights_foresee_the_winner_and_ruined_ones_do_not():
    ruleset, rng = kwoon.load("skirmish").ruleset, Rng(1)
    models = model_of(ruleset), model_of(ruleset, ruined("skirmish"))
    playout, misses = Playout(ruleset.referee, [ruleset.policy("master")] * 2, rng, rng), []
    for _ in range(100):
        state, forecasts = ruleset.start(None), {}
        while state.actor != NOBODY:
            if state.round not in forecasts:
                forecasts[state.round] = [model.estimate(state, 0) for model in models]
            ruleset.referee.apply(state, playout.next_move(state), None)
        result = models[0].result(state, 0)
        misses += [[(each - result) ** 2 for each in both] for both in forecasts.values()]
    trained, spoilt = (fmean(column) for column in zip(*misses, strict=True))
    # Always saying 50% would score 0.25.
    assert trained < 0.2 < spoilt


def test_it_beats_the_master_with_cards_that_it_never_trained_on():
    decks = (kwoon.load("heroes", random_deck(seed)).ruleset for seed in range(12))
    assert fmean(score(ruleset, 200) for ruleset in decks) > 0.55
    assert fmean(score(random_game(seed).ruleset, 10) for seed in range(12)) > 0.55


def test_two_networks_do_not_wait_each_other_out():
    ruleset, rng = kwoon.load("heroes", life=2).ruleset, Rng(1)
    playout = Playout(ruleset.referee, [ruleset.search_model()] * 2, rng, rng)
    for _ in range(1000):
        playout.finish(state := ruleset.start(None))
        assert state.ending == "knockout"


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        ("heroes", {"deck": "secret-scrolls"}),
        ("heroes", {"deck": random_deck(1)}),
        ("powerup", {"deck": "golden-summit", "hits": 30}),
        ("film", {"players": 2, "story": 1}),
    ],
)
def test_no_move_is_rated_by_a_hidden_card(game, settings):
    table, rng, master = kwoon.load(game, **settings), Rng(1), kwoon.bot("master", 1)
    ruleset, model, match = table.ruleset, table.ruleset.search_model(), table.start(1)

    def ratings(state):
        model.rate(state, ruleset.legal(state))
        return list(model.chances)[: model.rated]

    while match.actor is not None:
        seat = match.seat(match.actor)
        if len(seat.moves) > 1 and seat.view["phase"] != "cast":
            imagined = ruleset.belief(seat.number, seat.view, seat.events).imagine(rng)
            assert ratings(imagined) == ratings(match.state())
        match.play(master.choose(seat))


def train(*arguments):
    return subprocess.run([sys.executable, TRAIN, *arguments], capture_output=True, text=True)


def test_a_little_training_teaches_something(tmp_path):
    done = train("heroes", "--generations", "12", "--examples", "4000", "--output", tmp_path)
    assert done.returncode == 0, done.stderr
    network = Network(json.loads((tmp_path / "heroes.json").read_text()))
    ruleset = kwoon.load("heroes").ruleset
    model, state = model_of(ruleset, network), ruleset.start(None)
    state.fighters[1].life = 2
    assert model.estimate(state, 0) > 0.6 > 0.4 > model.estimate(state, 1)


def test_a_best_response_cannot_replace_the_weights():
    assert "--best-response needs --output" in train("heroes", "--best-response").stderr


def test_winning_a_scene_does_not_lower_the_coachs_chance():
    changes, player = [], kwoon.bot("grandmaster", 1, 0.001)
    for story in range(10):
        match = kwoon.load("film", players=1 + story % 3, story=story, difficulty="hard").start(1)
        while match.actor is not None:
            before = match.seat(match.actor)
            match.play(player.choose(before))
            if before.view["phase"] == "fight" and match.view(0)["phase"] == "lesson":
                early, late = (
                    kwoon.advise(it, 1, 0.1)[0] for it in (before, match.seat(match.actor))
                )
                changes.append(late.chance - early.chance)
    assert len(changes) > 20
    assert fmean(changes) >= 0
    # A scene can be won at a higher cost than was to be expected, but that is luck, and rare.
    assert sum(change < -0.02 for change in changes) <= len(changes) // 20
