"""Virtual environments and builds for `./play` and `./check`. Standard library only."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def run(*command: str | Path, cwd: Path = ROOT) -> None:
    """Run a command that reads nothing, and show its output only if it fails."""
    done = subprocess.run(
        command, cwd=cwd, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    if done.returncode:
        say(done.stdout.decode(errors="replace"))
        sys.exit(f"This failed: {' '.join(map(str, command))}")


def fingerprint(paths: Iterable[Path]) -> str:
    # An environment works only where it was made, and with the Python that made it.
    digest = hashlib.sha256(f"{ROOT} {sys.version}".encode())
    for path in sorted(paths):
        digest.update(path.as_posix().encode() + path.read_bytes())
    return digest.hexdigest()


@contextmanager
def unless_done(stamp: Path, wanted: str) -> Iterator[bool]:
    """Yields whether there is work to do, and stamps it only once it has succeeded."""
    needed = not stamp.exists() or stamp.read_text() != wanted
    yield needed
    if needed:
        stamp.write_text(wanted)


def prepare(folder: Path, pins: Path) -> Path:
    """The Python of an environment that holds exactly these pinned packages."""
    python = folder / "bin" / "python"
    with unless_done(folder / "pins.stamp", fingerprint([pins])) as needed:
        if needed:
            say(f"Installing the packages in {pins.relative_to(ROOT)}...")
            run(sys.executable, "-m", "venv", "--clear", folder)
            pip(python, "install", "--no-deps", "--no-compile", "-r", pins)
    return python


def pip(python: Path, *arguments: str | Path) -> None:
    run(python, "-m", "pip", "--disable-pip-version-check", *arguments)


def sources() -> list[Path]:
    package = (path for path in (ROOT / "src" / "kwoon").rglob("*") if path.is_file())
    kept = (path for path in package if path.suffix not in (".pyc", ".so", ".pyd"))
    return [*kept, ROOT / "pyproject.toml", ROOT / "setup.py"]


@contextmanager
def wheel(python: Path) -> Iterator[Path]:
    """Built from a copy, since a compiled module left in the checkout would hide later edits."""
    with tempfile.TemporaryDirectory() as scratch:
        project = Path(scratch, "project")
        for source in [*sources(), ROOT / "README.md"]:
            copy = project / source.relative_to(ROOT)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(source, copy)
        pip(python, "wheel", "--no-deps", "--no-build-isolation", "-w", scratch, project)
        yield next(Path(scratch).glob("*.whl"))
