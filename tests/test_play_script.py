"""`./play`, in a small project whose pip and compiler are stand-ins."""

import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tests.web.helpers import eventually

ROOT = Path(__file__).parent.parent
pytestmark = [pytest.mark.install, pytest.mark.skipif(os.name == "nt", reason="needs a shell")]

MAIN = """
import importlib.metadata, json, sys
from kwoon import engine
games = sorted(entry.name for entry in importlib.metadata.entry_points(group="kwoon.games"))
print(json.dumps({"compiled": engine.COMPILED, "edit": engine.EDIT, "games": games}), flush=True)
if "stay" in sys.argv:
    input()
    import kwoon.late
"""
# A file named hold-STEP pauses that step, and one named fail-STEP breaks it.
PIP = """
import os, pathlib, shutil, sys, time
step = "build" if "--target" in sys.argv else pathlib.Path(sys.argv[-1]).name
with open("steps", "a") as steps:
    print(step, os.getpgrp(), os.nice(0), file=steps)
while os.path.exists(f"hold-{step}"):
    time.sleep(0.02)
if step == "build":
    target, project = map(pathlib.Path, sys.argv[-2:])
    shutil.copytree(project / "src", target)
    if not os.path.exists("fail-build"):
        with open(target / "kwoon" / "engine.py", "a") as engine:
            print("COMPILED = True", file=engine)
elif os.path.exists(f"fail-{step}"):
    sys.exit("no network")
"""
# The real `venv` takes seconds to install the real pip.
VENV = """
import os, shutil, sys, sysconfig
sys.path.remove(os.getcwd())
import venv
folder = sys.argv[-1]
venv.create(folder, symlinks=True, clear="--clear" in sys.argv)
site = sysconfig.get_path("purelib", "venv", {"base": folder})
shutil.copy("stand-in", f"{site}/pip.py")
"""


class Clone:
    def __init__(self, root):
        self.root = root
        self.folder = root / ".venv-play"
        shutil.copytree(ROOT / "scripts", root / "scripts")
        shutil.copytree(ROOT / "requirements", root / "requirements")
        for name in ("play", "pyproject.toml", "setup.py", "README.md"):
            shutil.copy(ROOT / name, root)
        (root / "src" / "kwoon").mkdir(parents=True)
        for name, text in {
            "src/kwoon/__init__.py": "from kwoon import catalog",
            "src/kwoon/catalog.py": "games = dict",
            "src/kwoon/late.py": "",
            "src/kwoon/__main__.py": MAIN,
            "stand-in": PIP,
            "venv.py": VENV,
            "steps": "",
        }.items():
            (root / name).write_text(text)
        self.edit(0)

    def edit(self, number):
        (self.root / "src/kwoon/engine.py").write_text(f"COMPILED = False\nEDIT = {number}\n")

    def start(self, *arguments, **settings):
        settings = {"PYTHON": sys.executable, "PYTHONPATH": "", "CC": "sh"} | settings
        settings |= {"PYTHONDONTWRITEBYTECODE": "1", "KWOON_INTERPRETED": ""}
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [self.root / "play", *arguments]
        return subprocess.Popen(
            command, env=os.environ | settings, text=True, process_group=0, **pipes
        )

    def play(self, **settings):
        out, err = self.start(**settings).communicate(timeout=120)
        assert out, err
        return json.loads(out)

    def steps(self, name):
        """The process group and the niceness of each run of that step."""
        rows = map(str.split, (self.root / "steps").read_text().splitlines())
        return [(int(group), int(nice)) for step, group, nice in rows if step == name]

    def builders(self):
        script = str(self.root / "scripts" / "engines.py")
        return [p for p in psutil.process_iter(["cmdline"]) if script in (p.info["cmdline"] or ())]

    def settle(self):
        eventually(lambda: not self.builders(), 300)


@pytest.fixture
def clone(tmp_path):
    made = Clone(tmp_path / "a clone")
    yield made
    for builder in made.builders():
        with suppress(ProcessLookupError):
            os.killpg(builder.pid, signal.SIGKILL)


def test_it_starts_before_the_build_and_never_uses_a_stale_or_broken_one(clone):
    hold = clone.root / "hold-build"
    hold.touch()
    assert not clone.play()["compiled"]
    eventually(lambda: clone.steps("build"), 300)
    assert not clone.play()["compiled"]
    eventually(lambda: len(clone.builders()) == 1, 300)
    ((group, niceness),) = clone.steps("build")
    assert niceness == 19

    os.killpg(group, signal.SIGKILL)
    clone.settle()
    assert not clone.play()["compiled"]
    eventually(lambda: len(clone.steps("build")) == 2, 300)
    clone.edit(1)
    hold.unlink()
    clone.settle()
    clone.edit(0)
    old = clone.start("stay")
    assert json.loads(old.stdout.readline())["compiled"]

    clone.edit(1)
    assert clone.play().items() >= {"compiled": False, "edit": 1}.items()
    clone.settle()
    assert clone.play().items() >= {"compiled": True, "edit": 1}.items()
    assert len(clone.steps("build")) == 3
    # The older engine stays for as long as it is in use.
    assert (old.communicate("\n")[1], old.returncode) == ("", 0)
    clone.edit(2)
    clone.play()
    clone.settle()
    assert len(list(clone.folder.glob("engines/*"))) == 1


def test_a_missing_or_failing_compiler_is_not_tried_at_every_start(clone):
    assert not clone.play(CC="no-such-compiler")["compiled"]
    clone.settle()
    assert not clone.steps("build")
    (clone.root / "fail-build").touch()
    for _ in range(2):
        assert not clone.play()["compiled"]
        clone.settle()
    assert len(clone.steps("build")) == 1
    assert "compiler failed" in (clone.folder / "build.log").read_text()

    (clone.root / "fail-build").unlink()
    os.utime(clone.folder / "build.failed", (0, 0))
    clone.play()
    clone.settle()
    assert clone.play()["compiled"]


def test_installing_survives_a_kill_a_failure_and_a_second_play_and_keeps_added_games(clone):
    plain = {"CC": "no-such-compiler"}
    hold, fail = clone.root / "hold-play.txt", clone.root / "fail-play.txt"
    hold.touch()
    killed = clone.start(**plain)
    eventually(lambda: clone.steps("play.txt"), 120)
    second = clone.start(**plain)
    assert "Waiting for another" in second.stderr.readline()
    fail.touch()
    os.killpg(killed.pid, signal.SIGKILL)
    killed.communicate()
    hold.unlink()
    assert "no network" in second.communicate()[1]
    fail.unlink()
    own = clone.play(**plain)["games"]
    assert "heroes" in own

    added = next(clone.folder.glob("lib/*/site-packages")) / "stairs-1.dist-info"
    added.mkdir()
    (added / "INSTALLER").write_text("pip")
    (added / "METADATA").write_text("Name: stairs\nVersion: 1\n")
    (added / "entry_points.txt").write_text("[kwoon.games]\nstairs = stairs:MANIFEST\n")
    (clone.root / "requirements" / "play.txt").write_text("newer==2\n")
    for _ in range(2):
        assert clone.play(**plain)["games"] == sorted([*own, "stairs"])
    assert len(clone.steps("play.txt")) == 4


def test_the_libraries_for_ratings_wait_for_the_first_tournament(clone):
    assert "scipy" not in (ROOT / "requirements" / "play.txt").read_text()
    for command, installs in [("games", 0), ("tournament", 1), ("tournament", 1)]:
        assert clone.start(command, CC="no-such-compiler").communicate(timeout=120)[0]
        assert len(clone.steps("tournament.txt")) == installs


def test_the_first_start_does_not_wait_for_the_compilers_packages():
    def names(pins):
        lines = (ROOT / "requirements" / pins).read_text().splitlines()
        return {line.partition("==")[0] for line in lines}

    assert {"mypy", "setuptools"} <= names("build.txt") - names("play.txt")
