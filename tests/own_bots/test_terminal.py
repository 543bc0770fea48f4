"""One's own bot in the terminal."""

import json
import shlex

import psutil
import pytest

import kwoon
from kwoon.cli.review import _seats_flag
from tests.own_bots.helpers import DIARIST, MOODY

START = "play heroes --seed 1 --save game.json --seats"


def saved(notes):
    return json.loads((notes.folder / "game.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("mood", "message"),
    [
        ("raises", "raised KeyError: 'a secret card'"),
        ("hangs", "took more than 0.5 s over a move"),
        ("exits", "ended its process"),
        ("cheats", "chose 'fly away', which is not one of seat.moves: '"),
    ],
)
def test_a_failure_names_the_bot_and_saves_the_game(mood, message, notes, kwoon_command):
    notes.mood(mood)
    patience = "--move-time 0.5" if mood == "hangs" else ""
    status, out, err = kwoon_command(START, f"human,{MOODY}", patience, typed=["1"] * 9)
    assert status == 2
    assert f"The bot '{MOODY}' {message}" in err
    assert ('bots.py", line' in err) == (mood == "raises")
    assert f"--resume game.json --seats human,{MOODY}" in out
    assert saved(notes)["players"][1] == {"name": "Moody", "bot": MOODY}
    assert not psutil.pid_exists(notes.pid())


def test_undo_and_the_printed_command_each_make_a_new_bot(notes, kwoon_command):
    typed = [*["1"] * 6, "undo", *["1"] * 3, "quit"]
    out = kwoon_command(START, f"human,{DIARIST} --rule life=30", typed=typed).out
    assert "Diarist (bot)" in out
    before = saved(notes)
    assert kwoon_command(shlex.split(out.splitlines()[-1])[1:], typed=["1"] * 4).status == 0
    asked = [entry[0] for entry in notes.diary()]
    assert asked.count(0) == 3 < len(asked)
    assert saved(notes)["moves"][: len(before["moves"])] == before["moves"] != saved(notes)["moves"]


def test_a_save_never_imports_the_code_that_it_names(notes, kwoon_command):
    (notes.folder / "trap.py").write_text("open('sprung', 'w').close()")
    kwoon_command(START, "human,pupil", typed=[*["1"] * 4, "resign"])
    record = saved(notes)
    record["players"][1]["bot"] = "trap:Bot"
    (notes.folder / "game.json").write_text(json.dumps(record))
    status, _, err = kwoon_command("play --resume game.json --at 15")
    assert (status, "'trap:Bot'" in err, "--seats human,master" in err) == (2, True, True)
    assert kwoon_command("play --resume game.json --at 15 --seats human,master").status == 0
    assert kwoon_command("replay game.json").status == 0
    # A review prints commands to copy.
    assert _seats_flag(kwoon.replay(record), 0) == " --seats human,grandmaster"
    assert not (notes.folder / "sprung").exists()


def test_a_bot_that_cannot_be_loaded_shows_its_line_and_starts_no_game(notes, kwoon_command):
    (notes.folder / "broken.py").write_text("size = 1 / 0\n")
    status, _, err = kwoon_command(START, "human,broken:Bot")
    assert status == 2
    assert 'broken.py", line 1' in err
    assert "Cannot load the bot 'broken:Bot': division by zero" in err
    assert not (notes.folder / "game.json").exists()
