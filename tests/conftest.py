import gc
import os

import pytest
from hypothesis import settings

from kwoon.engine import COMPILED

# As in the server: looking for cycles after every 700 new objects is slow.
gc.set_threshold(20_000)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_sessionstart(session):
    """`./check` says which build it means to test, and must not get the other in silence."""
    running = "compiled" if COMPILED else "interpreted"
    if os.environ.get("KWOON_TESTED", running) != running:
        pytest.exit(f"The engine under test is {running}.", returncode=1)


def pytest_collection_finish():
    """Modules and collected tests are never freed, and each full collection would walk them."""
    gc.freeze()


pytest.register_assert_rewrite("tests.games.variants")
