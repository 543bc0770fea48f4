"""Which build of the engine is running."""

import sys

from kwoon.kernel import playout

VERSION = "1.0.0"
COMPILED = not (playout.__file__ or "").endswith((".py", ".pyc"))
IN_BROWSER = sys.platform == "emscripten"
