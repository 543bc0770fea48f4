"""Writes Kwoon as a static site, which needs no server and works offline."""

import argparse
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from environment import (
    ROOT,
    fingerprint,
    install_node_modules,
    lock,
    pip,
    prepare,
    read,
    remove,
    run,
    sources,
    unless_done,
)
from progress import say

FOLDER = ROOT / ".venv-site"
PINS = ROOT / "requirements" / "play.txt"
# Those of Kwoon's libraries that hosting a table needs, and theirs.
LIBRARIES = (
    *("annotated-doc", "annotated-types", "anyio", "babel", "fastapi", "librt", "mypy-extensions"),
    *("opentelemetry-api", "pydantic", "pydantic-core", "starlette", "typing-extensions"),
    "typing-inspection",
)
# These go with the version of Pyodide in package.json.
FOR_PYODIDE = ("--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32")


def python_with_libraries() -> Path:
    """The Python that runs this, if it has Kwoon already, as that of `./check` does."""
    if all(map(find_spec, ("kwoon", "fastapi", "reportlab"))):
        return Path(sys.executable)
    return prepare(FOLDER / "python", PINS)


def engine_files(python: Path) -> Path:
    """A folder with Pyodide, the libraries and Kwoon, packed for a browser."""
    libraries, engine = FOLDER / "libraries", FOLDER / "engine"
    recipe = read([PINS, ROOT / "package-lock.json", *ROOT.glob("scripts/*site*.*")])
    pins = fingerprint(read([PINS, Path(__file__).resolve()]))
    with unless_done(FOLDER / "libraries.stamp", pins) as needed:
        if needed:
            say("Fetching the libraries for browsers...")
            remove(libraries)
            options = ("--no-deps", "--no-compile", "--only-binary", ":all:", *FOR_PYODIDE)
            pip(python, "install", *options, "--target", libraries, "-c", PINS, *LIBRARIES)
    code = {path: text for path, text in sources().items() if "static" not in path.parts}
    with unless_done(FOLDER / "engine.stamp", fingerprint({**recipe, **code})) as needed:
        if needed:
            say("Packing the engine...")
            remove(engine)
            engine.mkdir()
            run("node", ROOT / "scripts" / "pack_site.mjs", ROOT, libraries, engine)
    return engine


def main() -> None:
    parser = argparse.ArgumentParser("scripts/site", description=__doc__)
    parser.add_argument("folder", help="where the site goes: a new folder, or an earlier site")
    parser.add_argument(
        "--deck",
        metavar="FILE",
        action="extend",
        nargs="+",
        default=[],
        help="a deck file of yours, to offer on the first page",
    )
    parser.add_argument("--source", metavar="URL", help="where visitors can get Kwoon itself")
    wish = parser.parse_args()
    if not shutil.which("npm"):
        sys.exit("Building the site needs Node and npm. Please install them.")
    with lock(FOLDER / "build.lock", waiting="Waiting for another build to finish..."):
        install_node_modules()
        python = python_with_libraries()
        options = [f"--deck={deck}" for deck in wish.deck]
        options += [f"--source={wish.source}"] if wish.source else []
        places = ("--", wish.folder, str(engine_files(python)))
        command = (str(python), "-P", "-m", "kwoon.cli.site", *options, *places)
        done = subprocess.run(command, env=os.environ | {"PYTHONPATH": str(ROOT / "src")})
    sys.exit(done.returncode)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
