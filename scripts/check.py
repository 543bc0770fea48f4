"""Linters, type checkers, and the tests: on the source, then on the compiled wheel.

With `--quick`, nothing is compiled and no browser is needed. `--all` adds the slowest of the
browser's tests. Other arguments go to pytest.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from environment import ROOT, install_built, install_node_modules, prepare, run, sources
from progress import say

FOLDER = ROOT / ".venv-check"
INSTALLED = FOLDER / "installed"
# xdist would leave the files with the fewest tests till last, and the browser's are the slowest.
PYTEST = ("-m", "pytest", "-q", "-n", "auto", "--dist", "loadfile", "--no-loadscope-reorder")
# The full check runs these on the compiled build alone, and `--quick` runs them on the source.
SLOW_WHEN_INTERPRETED = (
    "adapters",
    "art",
    "bots/test_grandmaster_tactics.py",
    "bots/test_learned.py",
    "cli",
    "coach",
    "decks",
    "film/test_command.py",
    "games/test_effect_previews.py",
    "games/test_every_game.py",
    "games/test_heroes_previews.py",
    "games/test_powerup_effect_previews.py",
    "games/test_powerup_previews.py",
    "games/test_skirmish_previews.py",
    "games/test_skirmish_reasons.py",
    "games/test_wuerfel_words.py",
    "lab",
    "own_bots",
    "plugin",
    "printing",
    "release",
    "terminal",
    "web",
)
# Tests in a browser are slow, so each runs on one build. These need little of the engine, and
# run on the source while it is being compiled.
WHILE_COMPILING = (
    "test_connection.py",
    "test_layout_checker.py",
    "test_layout_controls.py",
    "test_layout_hand.py",
    "test_leaving.py",
    "test_pages.py",
    "test_plain_board.py",
    "test_pocket.py",
    "test_practice.py",
    "test_profile.py",
    "test_tables.py",
    "test_workshop.py",
    "test_workshop_drafts.py",
)
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# Succeeds in a Python that can make an environment and compile the engine.
CAN_BUILD = "import ensurepip, sysconfig; open(sysconfig.get_path('include') + '/Python.h')"


def move_to_faster_python() -> None:
    """A Python built without optimisation, as pyenv's are, is slower than the system's."""
    system = Path(f"/usr/bin/python3.{sys.version_info.minor}")
    optimised = "--enable-optimizations" in (sysconfig.get_config_var("CONFIG_ARGS") or "")
    if optimised or "PYTHON" in os.environ or not system.exists():
        return
    if system.samefile(sys.executable):
        return
    if not subprocess.run([system, "-c", CAN_BUILD], capture_output=True).returncode:
        os.execv(system, [str(system), *sys.argv])


def install_from_debian(*packages: str) -> bool:
    if os.geteuid() or not shutil.which("apt-get"):
        return False
    say(f"Installing {' and '.join(packages)}...")
    run("apt-get", "update")
    run(
        "env",
        "DEBIAN_FRONTEND=noninteractive",
        "apt-get",
        "install",
        "-y",
        "--no-install-recommends",
        *packages,
    )
    return True


def install_programs(browser: bool) -> None:
    if not shutil.which("npm") and not install_from_debian("nodejs", "npm"):
        sys.exit("Checking the JavaScript needs Node and npm. Please install them.")
    install_node_modules()
    if browser and not has_browser():
        install_from_debian("chromium-headless-shell", "fonts-dejavu-core")


def has_browser() -> bool:
    return bool(os.environ.get("KWOON_CHROMIUM")) or any(map(shutil.which, BROWSERS))


def install_wheel(python: Path) -> None:
    shutil.rmtree(INSTALLED, ignore_errors=True)
    install_built(python, sources(), INSTALLED)


def passes(*command: str | Path, **settings: str) -> bool:
    say(f"== {' '.join(map(str, command)).replace(f'{FOLDER}/bin/', '')}")
    return not subprocess.run(command, cwd=ROOT, env=os.environ | settings).returncode


def ignoring(paths: Iterable[str]) -> list[str]:
    return [f"--ignore=tests/{path}" for path in paths]


def tests_on_source(quick: bool, chosen: str) -> list[str]:
    if quick:
        return ["-m", "not browser and not install"]
    in_browser = (path.name for path in ROOT.glob("tests/browser/test_*.py"))
    later = (f"browser/{name}" for name in in_browser if name not in WHILE_COMPILING)
    return ["-m", f"not install and ({chosen})", *ignoring((*SLOW_WHEN_INTERPRETED, *later))]


def main() -> None:
    move_to_faster_python()
    arguments = [argument for argument in sys.argv[1:] if argument not in ("--quick", "--all")]
    chosen = "thorough or not thorough" if "--all" in sys.argv else "not thorough"
    quick = "--quick" in sys.argv
    source = str(ROOT / "src")
    tools = FOLDER / "bin"
    # The tests start hundreds of Pythons, and each would compile every library that it imports.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # Optimising the engine's C takes minutes, which the tests do not win back.
    os.environ.setdefault("KWOON_OPT_LEVEL", "0")
    with ThreadPoolExecutor() as pool:
        programs = pool.submit(install_programs, browser=not quick)
        python = prepare(FOLDER, ROOT / "requirements" / "check.txt")
        compiled = None if quick else pool.submit(install_wheel, python)
        programs.result()
        if not (quick or has_browser()):
            run(python, "-m", "playwright", "install", "chromium")
        results = [
            passes(tools / "ruff", "check"),
            passes(tools / "ruff", "format", "--check"),
            passes(tools / "lint-imports", PYTHONPATH=source),
            passes(tools / "mypy"),
            passes("npx", "tsc"),
            passes("npx", "biome", "ci", "--error-on-warnings"),
        ]
        pytest = (str(python), *PYTEST, *arguments)
        on_source = (*pytest, *tests_on_source(quick, chosen))
        results.append(passes(*on_source, PYTHONPATH=source, KWOON_TESTED="interpreted"))
    if compiled:
        compiled.result()
        rest = (*pytest, "-m", chosen, *ignoring(f"browser/{name}" for name in WHILE_COMPILING))
        results.append(passes(*rest, PYTHONPATH=str(INSTALLED), KWOON_TESTED="compiled"))
    if not all(results):
        sys.exit("Some checks failed.")


if __name__ == "__main__":
    main()
