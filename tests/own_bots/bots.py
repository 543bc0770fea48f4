"""Bots that a user might write, good and bad. They report through the folder in `BOT_NOTES`."""

import os
import pickle
import random
import time
from pathlib import Path


def _notes():
    return Path(os.environ["BOT_NOTES"])


class Diarist:
    """Its moves depend on how many it has made. It writes down every seat that it is given."""

    def __init__(self):
        self.random = random.Random(1)
        self.asked = 0
        self.game = None

    def choose(self, seat):
        self.game = self.game or seat.game
        assert seat.game is self.game
        with (_notes() / "diary").open("ab") as diary:
            diary.write(pickle.dumps((self.asked, os.getpid(), seat)))
        self.asked += 1
        return self.random.choice(seat.moves)


class Dreamer(Diarist):
    """Its moves also depend on the games that it imagines."""

    def choose(self, seat):
        dream = seat.imagine(1).view(1 - seat.number), seat.rollouts(seat.moves[0], 2, seed=1)
        self.random.seed(f"{self.random.random()} {dream}")
        return super().choose(seat)


class Moody:
    """Does what the file `mood` says, and otherwise plays."""

    def choose(self, seat):
        mood = (_notes() / "mood").read_text()
        (_notes() / "pid").write_text(str(os.getpid()))
        if mood == "raises":
            raise KeyError("a secret card")
        if mood == "hangs":
            time.sleep(600)
        if mood == "exits":
            os._exit(0)
        return "fly away" if mood == "cheats" else seat.moves[0]
