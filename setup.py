"""Compiles the engine with mypyc. If that cannot be done, the same source runs interpreted."""

import os
import shutil
import sysconfig
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

SOURCE = Path("src", "kwoon")
# The modules that playouts and search run through: these, and the same parts of every game.
COMPILED = (
    *(f"kernel/{name}.py" for name in ("rng", "pile", "moves", "state", "playout", "encoding")),
    *(f"kernel/{name}.py" for name in ("search_model", "inference", "metrics", "rollouts")),
    *(f"kernel/{name}.py" for name in ("network", "evaluation", "learned_model", "self_play")),
    "bots/halving.py",
    *(f"adapters/{name}.py" for name in ("actions", "layout", "solo", "batch")),
    "combat/**/*.py",
    *(f"games/*/{part}.py" for part in ("rules/*", "bots/*", "metrics", "encoding")),
)
# mypyc's error handling makes even a one-line function look too large for GCC to inline.
# Clang ignores these flags.
INLINING = ("--param=max-inline-insns-auto=200", "--param=inline-unit-growth=100")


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

    found = (path for pattern in COMPILED for path in sorted(SOURCE.glob(pattern)))
    paths = [str(path) for path in found if path.name != "__init__.py"]
    # The compiler needs the engine's types only, and not the front ends' libraries.
    flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
    level = os.environ.get("KWOON_OPT_LEVEL", "2")
    built = mypycify([*flags, *paths], opt_level=level, debug_level="0", group_name="kwoon.engine")
    if os.name != "nt":
        for extension in built:
            extension.extra_compile_args = [*extension.extra_compile_args, *INLINING]
    return built


setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing})
