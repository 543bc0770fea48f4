import json
import subprocess
import sys
from pathlib import Path

import pytest

import kwoon
from kwoon.cli.simulate import interval
from kwoon.engine import COMPILED

EXAMPLE = Path(__file__).parents[1] / "games" / "conformance" / "heroes-example.json"


def test_version_names_the_build(kwoon_command):
    build = "compiled" if COMPILED else "interpreted"
    assert kwoon_command("--version").out == f"kwoon {kwoon.__version__} ({build} engine)\n"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("rules heros", "Did you mean heroes?"),
        ("rules heroes --rule lif=3", "'lif'"),
        ("rules heroes --rule life=0", "life must be a whole number from 1"),
        ("rules heroes --rule life", "life=VALUE"),
        ("rules heroes --rule life=3 --rule life=4", "two values"),
        ("rules heroes --deck nowhere.toml", "nowhere.toml"),
        ("replay nowhere.json", "nowhere.json"),
        ("replay .", "Cannot read"),
        ("play", "Name a game"),
        ("play heroes --seats human,wizard", "'wizard'"),
        ("play heroes --seats human", "2 seats, not 1"),
        ("play wuerfel --seats human,human --rule players=3", "3 seats, not 2"),
        ("play wuerfel --seats human,pupil,pupil,pupil,pupil", "from 2 to 4"),
        ("play heroes --names A,B,C", "3 names"),
        ("play heroes --names " + "A" * 41, "1 to 40 characters"),
        ("play heroes --pace nan", "--pace"),
        ("play heroes --seed x", "--seed"),
        ("play heroes --save no/such/folder.json", "Cannot write"),
        ("simulate heroes --games 0", "games must be"),
        ("simulate heroes --workers 0", "workers must be"),
        ("simulate heroes --effort 0", "effort must be"),
        ("simulate heroes --bots master,wizard", "'wizard'"),
    ],
)
def test_bad_input_names_its_cause(kwoon_command, command, cause):
    status, out, err = kwoon_command(command)
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize("game", ["heroes", "powerup", "wuerfel"])
def test_rules_list_every_card_and_house_rule_on_an_ascii_console(kwoon_command, game):
    status, out, _ = kwoon_command("rules", game, encoding="ascii")
    loaded = kwoon.load(game)
    assert status == 0
    assert all(card["name"] in out for card in loaded.cards().values())
    assert all(f"{rule}=" in out for rule in loaded.rules)
    assert max(map(len, out.splitlines())) <= 80


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_replay_of_the_rulebooks_example(kwoon_command, encoding):
    Path("game.json").write_text(EXAMPLE.read_text(), encoding, newline="\r\n")
    result = json.loads(kwoon_command("replay game.json --json").out)
    assert (result["winners"], result["ending"]) == ([], None)
    assert (result["view"]["life"], result["view"]["hand"]) == ([8, 9], [])
    told = kwoon_command("replay game.json").out
    assert all(words in told for words in ("Round 1.", "8/10", "9/10", "unfinished"))


@pytest.mark.parametrize("game", ["heroes", "powerup", "wuerfel"])
def test_replay_of_a_record_with_no_moves(kwoon_command, game):
    Path("game.json").write_text(json.dumps({"game": game, "moves": []}))
    assert "unfinished" in kwoon_command("replay game.json").out


def test_replay_names_the_move_that_is_wrong(kwoon_command):
    Path("game.json").write_text('{"game": "heroes", "moves": ["draw dodge", "take"]}')
    status, _, err = kwoon_command("replay game.json")
    assert status == 2
    assert "Move 2 of the record, 'take'" in err


def test_simulate_repeats_itself_and_counts_every_game(kwoon_command):
    command = "simulate wuerfel --bots master,random,pupil --games 12 --seed 4 --json"
    out = kwoon_command(command).out
    result = json.loads(out)
    assert out == kwoon_command(command).out
    assert len(result["wins"]) == 3
    assert sum(result["wins"]) + result["draws"] + result["unfinished"] == result["games"] == 12
    assert result["decisions"] > 12


def test_simulate_tells_people_the_seed_that_repeats_it(kwoon_command):
    out = kwoon_command("simulate heroes --games 10").out
    seed = out.splitlines()[0].split()[-1]
    assert "95% interval" in out
    assert kwoon_command("simulate heroes --games 10 --seed", seed).out == out


def test_intervals_are_wilsons():
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_a_closed_pipe_is_no_error_message():
    command = [sys.executable, "-m", "kwoon", "rules", "heroes"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
