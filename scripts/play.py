"""Installs Kwoon in `.venv-play` whenever the source has changed, then starts it."""

import os
import sys

from environment import ROOT, fingerprint, pip, prepare, say, sources, unless_done, wheel


def main() -> None:
    folder = ROOT / ".venv-play"
    python = prepare(folder, ROOT / "requirements" / "play.txt")
    with unless_done(folder / "kwoon.stamp", fingerprint(sources())) as needed:
        if needed:
            say("Building Kwoon. This takes a minute or two, and later starts are quick...")
            with wheel(python) as built:
                pip(python, "install", "--no-deps", "--force-reinstall", built)
    # -P keeps the current folder's modules from standing in for installed ones.
    os.execv(python, [str(python), "-P", "-m", "kwoon", *sys.argv[1:]])


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
