"""Nothing of a match stays behind, so a server that runs for months does not grow."""

import gc
import sys
import tracemalloc

import pytest

import kwoon
from kwoon.match.frames import Framer


@pytest.mark.parametrize("name", ["heroes", "powerup", "wuerfel", "skirmish", "film"])
def test_a_match_that_was_shown_is_freed(name):
    def play():
        match = kwoon.load(name, **({"story": 1} if name == "film" else {})).start(1)
        bot = kwoon.bot("master", 1)
        for _ in range(12):
            Framer(match, match.actor).frame()
            match.play(bot.choose(match.seat(match.actor)))
        del match, bot
        gc.collect()
        sys._clear_type_cache()  # It keeps the names of up to 4,096 attributes.
        return tracemalloc.get_traced_memory()[0]

    play()
    tracemalloc.start()
    try:
        before = play()
        after = [play() for _ in range(3)][-1]
    finally:
        tracemalloc.stop()
    assert after - before < 2_000
