"""Installs Kwoon's libraries in `.venv-play`, then starts it.

It runs straight from the checkout until a compiled copy of exactly this source is ready.
"""

import os
import sys
import tomllib

import engines
from engines import FOLDER
from environment import (
    ROOT,
    extend,
    fingerprint,
    lock,
    prepare,
    read,
    remove,
    site_packages,
    sources,
    unless_done,
)
from progress import say

COMMAND = '#!/bin/sh\nexec "$(dirname "$0")/../../play" "$@"\n'


def link_checkout() -> None:
    """Install the checkout in place, so that a game which depends on Kwoon finds it.

    `pip install -e` would do the same, but needs the build's packages and several seconds.
    """
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    site = site_packages(FOLDER)
    remove(site / "kwoon", *site.glob("kwoon-*.dist-info"))
    info = f"kwoon-{project['version']}.dist-info"
    files = {
        "kwoon.pth": f"{ROOT / 'src'}\n",
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: kwoon\nVersion: {project['version']}\n",
        f"{info}/entry_points.txt": "".join(
            f"[{group}]\n" + "".join(f"{name} = {target}\n" for name, target in entries.items())
            for group, entries in project["entry-points"].items()
        ),
        f"{info}/INSTALLER": "play\n",
    }
    files[f"{info}/RECORD"] = "".join(f"{name},,\n" for name in (*files, f"{info}/RECORD"))
    (site / info).mkdir()
    for name, text in files.items():
        (site / name).write_text(text)
    (FOLDER / "bin" / "kwoon").write_text(COMMAND)
    (FOLDER / "bin" / "kwoon").chmod(0o755)


def main() -> None:
    with lock(FOLDER / "setup.lock", waiting="Waiting for another ./play to finish installing..."):
        python = prepare(FOLDER, ROOT / "requirements" / "play.txt", keep_others=True)
        if sys.argv[1:2] == ["tournament"]:
            extend(FOLDER, ROOT / "requirements" / "tournament.txt")
        described = fingerprint(read([ROOT / "pyproject.toml"]))
        with unless_done(FOLDER / "kwoon.stamp", described) as needed:
            if needed:
                link_checkout()
    if not os.environ.get("KWOON_INTERPRETED"):
        version = fingerprint(sources())
        if engine := engines.claim(version):
            paths = (str(engine), os.environ.get("PYTHONPATH"))
            os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
        elif (news := engines.order(version)) and sys.stderr.isatty():
            say(news)
    # -P keeps the current folder's modules from standing in for installed ones.
    os.execv(python, [str(python), "-P", "-m", "kwoon", *sys.argv[1:]])


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"Kwoon cannot set itself up in {FOLDER}: {error}")
