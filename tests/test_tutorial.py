"""The tutorial's code and commands run as they are printed, with fewer games."""

import re
import runpy
from pathlib import Path

import numpy as np

from tests.cli.running import kwoon_command

__all__ = ["kwoon_command"]

PAGE = (Path(__file__).parent.parent / "docs" / "writing-a-bot.md").read_text(encoding="utf-8")
# A fight of a few moves.
BRIEF = "--rule life=1 --rule hand=2 --rule round_limit=5 --games 2 --seed 1 --workers 1"
FEWER = {"count=100": "count=2", "range(20)": "range(2)", "GAMES = 256": "GAMES = 8"}


def blocks(language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", PAGE)


def test_the_bots_play_without_a_fault(kwoon_command, tmp_path, monkeypatch):
    monkeypatch.setattr("kwoon.lab.ratings.RESAMPLES", 10)
    code = "\n\n".join(blocks("python"))
    for printed, fewer in FEWER.items():
        assert printed in code
        code = code.replace(printed, fewer)
    (tmp_path / "mybots.py").write_text(code)
    runpy.run_path("mybots.py")["train"](batches=2)
    assert np.load("weights.npy").any()
    commands = re.findall(r"(?m)^kwoon ((?:simulate|tournament) .*)", "".join(blocks("sh")))
    shown = ""
    for command in commands:
        status, out, err = kwoon_command(command, BRIEF)
        assert status == 0, err
        assert "forfeit" not in err
        shown += out
    assert set(re.findall(r"mybots:(\w+)", shown)) == set(re.findall(r"(?m)^class (\w+)", code))
