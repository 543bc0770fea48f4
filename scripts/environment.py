"""Virtual environments and builds for `./play` and `./check`. Standard library only."""

import fcntl
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from progress import Progress, say

ROOT = Path(__file__).resolve().parent.parent

# Files' contents, by their paths from the root.
Snapshot = Mapping[Path, bytes]


def run(*command: str | Path, hear: Callable[[str], None] | None = None) -> None:
    """Run a command that reads nothing, and show its output only if it fails."""
    lines = []
    with subprocess.Popen(
        command,
        cwd=ROOT,
        # With this, pip would take packages found elsewhere as installed.
        env={name: value for name, value in os.environ.items() if name != "PYTHONPATH"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
        close_fds=False,  # A command that outlives this process keeps its locks.
    ) as process:
        for line in process.stdout or ():
            lines.append(line)
            if hear:
                hear(line)
    if process.returncode:
        sys.exit(f"{''.join(lines)}\nThis failed: {' '.join(map(str, command))}")


def pip(python: Path, *arguments: str | Path, hear: Callable[[str], None] | None = None) -> None:
    run(python, "-m", "pip", "--disable-pip-version-check", *arguments, hear=hear)


def read(paths: Iterable[Path]) -> Snapshot:
    return {path.relative_to(ROOT): path.read_bytes() for path in paths}


def fingerprint(files: Snapshot) -> str:
    # An environment works only where it was made, and with the Python that made it.
    digest = hashlib.sha256(f"{ROOT} {sys.version}".encode())
    for path, contents in sorted(files.items()):
        digest.update(os.fsencode(f"\0{path}\0{len(contents)}\0") + contents)
    return digest.hexdigest()[:20]


@contextmanager
def unless_done(stamp: Path, wanted: str) -> Iterator[bool]:
    """Yields whether there is work to do, and stamps it only once it has succeeded."""
    needed = not stamp.exists() or stamp.read_text() != wanted
    if needed:
        stamp.unlink(missing_ok=True)
    yield needed
    if needed:
        stamp.write_text(wanted)


@contextmanager
def lock(path: Path, waiting: str = "") -> Iterator[bool]:
    """Yields whether this process has the lock. Given words to say, it waits until it has.

    The system frees it when its holders end, however they end.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a") as file:
        os.set_inheritable(file.fileno(), True)
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            held = True
        except BlockingIOError:
            if held := bool(waiting):
                say(waiting)
                fcntl.flock(file, fcntl.LOCK_EX)
        yield held


def site_packages(folder: Path) -> Path:
    version = f"{sys.version_info.major}.{sys.version_info.minor}"
    return next(folder.glob(f"lib/*{version}*/site-packages"), folder / "lib" / "missing")


def remove(*paths: Path) -> None:
    for path in paths:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def prepare(folder: Path, pins: Path, keep_others: bool = False) -> Path:
    """The Python of an environment that holds these pinned packages."""
    python = folder / "bin" / "python"
    if not python.exists():  # The Python that it links to may have been uninstalled.
        remove(folder / "pins.stamp")
    with unless_done(folder / "pins.stamp", fingerprint(read([pins]))) as needed:
        if needed:
            with Progress(pins) as progress:
                _make_environment(folder, keep_others)
                _install(python, pins, progress)
    return python


def extend(folder: Path, pins: Path) -> None:
    """Add these pinned packages to a prepared environment."""
    with unless_done(folder / f"{pins.stem}.stamp", fingerprint(read([pins]))) as needed:
        if needed:
            with Progress(pins) as progress:
                _install(folder / "bin" / "python", pins, progress)


def _install(python: Path, pins: Path, progress: Progress) -> None:
    pip(python, "install", "--no-deps", "--no-compile", "-r", pins, hear=progress.hear)


def _make_environment(folder: Path, keep_others: bool) -> None:
    base = Path(sys.executable).resolve()
    if keep_others:
        site = site_packages(folder)
        # `venv` would keep its links to another Python, and a pip that names another folder.
        remove(*folder.glob("bin/python*"), *site.glob("pip"), *site.glob("pip-*.dist-info"))
        # pip writes INSTALLER after a package's files, and takes a half-written one as installed.
        remove(*(info for info in site.glob("*.dist-info") if not (info / "INSTALLER").exists()))
    run(base, "-m", "venv", *([] if keep_others else ["--clear"]), folder)


def install_node_modules() -> None:
    pins = fingerprint(read([ROOT / "package-lock.json"]))
    with unless_done(ROOT / "node_modules" / "pins.stamp", pins) as needed:
        if needed:
            run("npm", "ci", "--no-audit", "--no-fund")


def sources() -> Snapshot:
    """All that a build is made from, read once, so that a later edit cannot get into it."""
    named = ("pyproject.toml", "setup.py", "requirements/build.txt")
    files = dict(read(ROOT / name for name in named))
    for path in (ROOT / "src" / "kwoon").rglob("[!.]*"):
        if "__pycache__" not in path.parts and path.suffix not in (".so", ".pyd"):
            with suppress(IsADirectoryError, FileNotFoundError):
                files |= read([path])
    return files


def install_built(python: Path, files: Snapshot, target: Path) -> None:
    """Built from a copy, since a compiled module left in the checkout would hide later edits."""
    with tempfile.TemporaryDirectory() as project:
        for path, contents in {**files, **read([ROOT / "README.md"])}.items():
            copy = project / path
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(contents)
        options = ("--verbose", "--no-deps", "--no-build-isolation", "--target", target)
        pip(python, "install", *options, project, hear=_tell_if_not_compiled)


def _tell_if_not_compiled(line: str) -> None:
    if "error:" in line or "was not compiled" in line:
        say(line.strip())
