"""Which build of the engine is running."""

from kwoon.kernel import playout

COMPILED = not (playout.__file__ or "").endswith(".py")
