"""The examples run, and a missing extra is named."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def python(*arguments, check=True):
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=check)


def test_a_bot_of_ten_lines_is_entered_by_name():
    assert len((ROOT / "examples" / "own_bot.py").read_text().splitlines()) <= 10
    line = "simulate heroes --bots examples.own_bot:Brawler,random --games 60 --seed 1 --workers 1"
    result = json.loads(python("-m", "kwoon", *line.split(), "--json").stdout)
    assert result["wins"][0] > 45


def test_the_learner_improves_within_a_few_games():
    said = python("examples/learner.py", "--games", "150", "--trials", "40").stdout
    assert said.startswith("It beats random in ")
    assert int(said.split()[4]) > 28


@pytest.mark.parametrize("game", ["heroes", "powerup"])
def test_ismcts_plays_a_whole_duel(game):
    line = f"examples/ismcts.py --game {game} --level master --games 1 --simulations 2"
    assert python(*line.split()).stdout == "Game 1: master wins.\n"


@pytest.mark.parametrize(
    ("extra", "module"), [("gymnasium",) * 2, ("pettingzoo",) * 2, ("openspiel", "pyspiel")]
)
def test_without_its_extra_an_import_says_what_to_install(extra, module):
    program = f"import sys; sys.modules['{module}'] = None; import kwoon.adapters.{extra}"
    assert f"pip install 'kwoon[{extra}]'" in python("-c", program, check=False).stderr
