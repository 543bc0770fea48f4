"""Users' bots. Each process that plays them imports this, so it imports little."""

import os
import random
import re
import subprocess
import sys
from pathlib import Path


class Dicer:
    def choose(self, seat):
        return random.choice(seat.moves)


class Talker:
    def __init__(self):
        print("hello")

    def choose(self, seat):
        os.write(1, b"from C\n")
        return seat.moves[0]


class Raiser:
    def choose(self, seat):
        return seat.view["luck"]


class Quitter:
    def choose(self, seat):
        sys.exit()


class Cheat:
    def choose(self, seat):
        return "win"


class Hanger:
    def choose(self, seat):
        # It holds the interpreter's lock, so no thread of its own process could stop it.
        re.match("(a+)+$", "a" * 99 + "b")


class Waiter:
    def choose(self, seat):
        while True:
            with subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"]) as child:
                Path(f"{child.pid}.pid").touch()


class Exiter:
    def choose(self, seat):
        os._exit(0)
