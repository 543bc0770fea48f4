"""The tutorial's code and commands run as they are printed, with fewer games."""

import re
from pathlib import Path

from tests.cli.running import kwoon_command

__all__ = ["kwoon_command"]

PAGE = (Path(__file__).parent.parent / "docs" / "writing-a-bot.md").read_text(encoding="utf-8")
# A fight of a few moves.
BRIEF = "--rule life=1 --rule hand=2 --games 2 --seed 1 --workers 1"


def blocks(language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", PAGE)


def test_the_bots_play_without_a_fault(kwoon_command, tmp_path):
    code = "\n\n".join(blocks("python")).replace("count=100", "count=2")
    (tmp_path / "mybots.py").write_text(code)
    commands = re.findall(r"(?m)^kwoon ((?:simulate|tournament) .*)", "".join(blocks("sh")))
    printed = ""
    for command in commands:
        status, out, err = kwoon_command(command, BRIEF)
        assert status == 0, err
        assert "forfeit" not in err
        printed += out
    assert set(re.findall(r"mybots:(\w+)", printed)) == set(re.findall(r"(?m)^class (\w+)", code))
