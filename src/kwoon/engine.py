"""Which build of the engine is running."""

from kwoon.kernel import playout

VERSION = "1.0.0"
COMPILED = not (playout.__file__ or "").endswith(".py")
