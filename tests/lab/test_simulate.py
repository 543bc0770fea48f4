import json
import multiprocessing
import re
import sys
from multiprocessing.connection import wait

import numpy as np
import pytest

import kwoon
from kwoon.lab import simulate as lab
from kwoon.lab.named_bots import load_bot
from kwoon.lab.simulate import simulate
from kwoon.lab.workers import LocalWorkers

ONE = LocalWorkers(1)


class First:
    def choose(self, seat):
        return seat.moves[0]


class Cheat:
    def choose(self, seat):
        return "win"


@pytest.mark.parametrize("name", ["heroes", "powerup", "wuerfel"])
def test_the_levels_are_in_order(name):
    for better, worse in [("master", "pupil"), ("pupil", "random")]:
        wins = simulate(kwoon.load(name), [better, worse], 60, 1, workers=ONE).wins
        assert wins[0] > 2 * wins[1]


def test_one_seed_gives_one_tally_whatever_the_workers_and_batches(monkeypatch):
    game = kwoon.load("wuerfel", players=3)
    bots = ["master", "pupil", "pupil"]
    alone = simulate(game, bots, 50, 3, workers=ONE)
    monkeypatch.setattr(lab, "QUICK_BATCH", 7)
    monkeypatch.setenv("PYTHONHASHSEED", "123")
    assert simulate(game, bots, 50, 3, workers=LocalWorkers(2)) == alone
    assert sum(alone.wins) + alone.draws == alone.games == 50
    assert simulate(game, bots, 50, 4, workers=ONE) != alone


def test_seats_rotate():
    # The first to move wins at once, whoever they are.
    deck = [{"name": "Spark", "school": "flame", "symbols": 1, "points": 1}, {"name": "Flame"}]
    tally = simulate(kwoon.load("wuerfel", deck=deck), ["random", "master"], 10, 1, workers=ONE)
    assert tally.wins == [5, 5]


def test_a_game_with_no_end_is_unfinished_and_not_a_draw():
    game = kwoon.load("heroes", deck=[{"name": "Dodge"}], round_limit=2)
    tally = simulate(game, ["master", "random"], 5, 1, workers=ONE)
    assert (tally.unfinished, tally.draws) == (5, 0)


def test_a_users_bot_plays_and_its_mistakes_are_named():
    game = kwoon.load("heroes")
    assert sum(simulate(game, [f"{__name__}:First", "master"], 2, 1, workers=ONE).wins) == 2
    with pytest.raises(ValueError, match="Cheat' chose 'win'"):
        simulate(game, [f"{__name__}:Cheat", "master"], 2, 1, workers=ONE)
    with pytest.raises(ValueError, match="Cannot load the bot 'nowhere:bot'"):
        simulate(game, ["nowhere:bot", "master"], 2, 1, workers=ONE)


def test_cancelling_leaves_no_worker_running(monkeypatch):
    started = set()

    def cancel(_done):
        started.update(set(multiprocessing.active_children()) - before)
        raise KeyboardInterrupt

    before = set(multiprocessing.active_children())
    monkeypatch.setattr(lab, "QUICK_BATCH", 5)
    with pytest.raises(KeyboardInterrupt):
        simulate(
            kwoon.load("heroes"), ["random"] * 2, 10**9, 1, workers=LocalWorkers(2), progress=cancel
        )
    assert len(wait([worker.sentinel for worker in started], timeout=0)) == 2


def test_wins_are_also_counted_by_deck(kwoon_command, tmp_path):
    (tmp_path / "idle.csv").write_text("name,copies\nStand,5\n")
    line = "simulate heroes --deck idle.csv --deck original --games 10 --seed 1 --workers 1"
    figures = json.loads(kwoon_command(line, "--json").out)
    assert (figures["wins"], figures["deck_wins"]) == ([5, 5], [0, 10])
    assert re.search(r"deck 2 \(original\) wins +10 ", kwoon_command(line).out)
    # The last deck serves two seats, and a team's win counts once for it.
    tally = lab.Tally([0] * 4, deck_wins=[0, 0])
    tally.count(0, "knockout", 0b1010, 0, team=2)
    assert tally.deck_wins == [0, 1]


@pytest.mark.parametrize(
    ("name", "advice"),
    [("mine", "module:Class"), ("mine.py:Bot", "leave out the .py"), ("mine:bot", "mean Bot")],
)
def test_a_slip_in_a_bots_name_gets_advice(tmp_path, monkeypatch, name, advice):
    (tmp_path / "mine.py").write_text("class Bot:\n    choose = min\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "mine", raising=False)
    with pytest.raises(ValueError, match=advice):
        load_bot(name)


def test_effort_may_be_a_numpy_number():
    match = kwoon.load("heroes").start(1)
    seat = match.seat(match.actor)
    assert kwoon.advise(seat, 1, np.float32(0.125)) == kwoon.advise(seat, 1, 0.125)
