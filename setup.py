"""Compiles the engine with mypyc. If that cannot be done, the same source runs interpreted."""

import os
import shutil
import sysconfig
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

SOURCE = Path("src", "kwoon")
# The modules that playouts and search run through.
COMPILED = {
    "kernel": "gauge rng pile moves state playout expert hunch encoding",
    "film": "state moves scenes rules temperament policy memory expert",
    "bots": "race",
    "games/heroes": "gauge cards edge state moves events rules notation view memory policy"
    " outlook tactics tells expert encoding",
    "games/powerup": "gauge cards state moves legal turns rules notation view memory policy"
    " outlook tactics tells expert encoding",
    "games/wuerfel": "gauge dice state moves rules notation view memory policy"
    " odds foresight expert encoding",
}


class AllOrNothing(build_ext):
    """A part of the compiled modules cannot be imported without the rest."""

    def run(self) -> None:
        try:
            super().run()
        except Exception as error:  # each compiler fails in its own way
            print(f"Kwoon's engine was not compiled, and will run interpreted: {error}")
            for built in self.get_outputs():
                Path(built).unlink(missing_ok=True)
            self.extensions = []


def lacks_compiler() -> bool:
    """Windows names none, and there the build finds out."""
    named = (os.environ.get("CC") or sysconfig.get_config_var("CC") or "").split()
    return bool(named) and os.name != "nt" and not shutil.which(named[0])


def extensions() -> list[Extension]:
    if os.environ.get("KWOON_INTERPRETED") or lacks_compiler():
        return []
    from mypyc.build import mypycify

    paths = [
        str(SOURCE / folder / f"{module}.py")
        for folder, modules in COMPILED.items()
        for module in modules.split()
    ]
    # The compiler needs the engine's types only, and not the front ends' libraries.
    flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
    return mypycify([*flags, *paths], opt_level="2", debug_level="0", group_name="kwoon.engine")


setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing})
