"""A server that offers bots, a bot that joins it, and what the bots have written down."""

import pickle
import threading
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from unittest.mock import patch

from kwoon.own_bot import OwnBot
from kwoon.web import address
from kwoon.web.app import create_app
from tests.web.helpers import Person, Site

DIARIST = "tests.own_bots.bots:Diarist"
DREAMER = "tests.own_bots.bots:Dreamer"
MOODY = "tests.own_bots.bots:Moody"


class Notes:
    def __init__(self, folder):
        self.folder = folder

    def mood(self, mood):
        (self.folder / "mood").write_text(mood)

    def pid(self):
        """The process in which `Moody` was last asked, if it was."""
        with suppress(FileNotFoundError, ValueError):
            return int((self.folder / "pid").read_text())

    def diary(self):
        """Since the last reading: how often the bot had been asked, its process, and the seat."""
        path, entries = self.folder / "diary", []
        with path.open("rb") as diary, suppress(EOFError):
            while True:
                entries.append(pickle.load(diary))
        path.unlink()
        return entries


def site_with(data, bots, port=0, move_time=60, **limits):
    offers = {name: partial(OwnBot, source, move_time) for name, source in bots.items()}
    listen = address.listen
    with (
        patch("tests.web.helpers.create_app", partial(create_app, bots=offers)),
        patch.object(address, "listen", lambda host, _: listen(host, port)),
    ):
        return Site(data, **limits)


def invite(site, game="heroes", seats=("human", "human"), **more):
    """The creator of a table that waits for guests, and its invitation."""
    wish = {"game": game, "seats": seats, **more}
    made = site.http.post("/api/tables", json=wish).raise_for_status().json()
    return Person(
        site, made["id"], made["token"]
    ), f"{site.url}/t/{made['id']}#invite={made['invite']}"


def meanwhile(work):
    """The work's future. Its thread cannot keep a failed run from ending."""
    future = Future()

    def run():
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


def play(person, moves):
    """Returns the state when the person is next to move."""
    for _ in range(moves):
        person.play(person.turn()["moves"][-1])
    return person.turn()


def story(person):
    return " ".join(line["text"] for line in person.state()["story"])
