"""A bot's visit to a table: sitting down, playing, and getting up."""

import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace

from kwoon import catalog
from kwoon.match.game import Game
from kwoon.match.record import Fault
from kwoon.match.table.refusals import Refusal
from kwoon.match.table.seat_json import read_seat
from kwoon.own_bot import OwnBot
from kwoon.text.words import quote
from kwoon.web.client.connection import Json, Unreachable, ask, pushes
from kwoon.web.client.link import Link

# In seconds.
FIRST_PAUSE = 0.1
LONGEST_PAUSE = 3
GIVE_UP_AFTER = 600
GOODBYE_PATIENCE = 5

Tell = Callable[[str], None]


def take_seat(link: Link, name: str) -> Link:
    """The link to the bot's seat. Nothing is taken at a table where it could not play."""
    table = ask(link, "") if link.token else ask(link, "preview", {"invite": link.invite})
    match table:
        case {"game": str(game), "seats": [{"program": _}, *_]}:
            if game not in catalog.ids():
                raise ValueError(f"That table plays {quote(game)}, which is not installed here.")
        case _:
            raise ValueError("That server cannot seat a bot. It needs a newer Kwoon.")
    if not link.token:
        seated = ask(link, "join", {"invite": link.invite, "name": name, "program": True})
        return Link(link.origin, link.table, token=seated["token"])
    own = [table["seats"][seat]["bot"] for seat in table["yours"]]
    kept = [table["seats"][seat]["kept_bot"] for seat in table["can"]["return"]]
    if not all(own + kept):
        raise ValueError("That link is for a person's seat. A bot needs an invitation of its own.")
    return link


class Guest:
    def __init__(self, link: Link, bot: OwnBot, tell: Tell, rematch: bool) -> None:
        """`tell` is given the story and the news, a line at a time."""
        self.link = link
        self._bot = bot
        self._tell = tell
        self._rematch = rematch
        self._game: Game | None = None
        self._status = ""
        self._told = 0
        self._takebacks = 0
        # The seat's events so far, so that the server need only send the new ones.
        self._events: list[Json] = []
        # The last step that the bot was asked at, and its move, which may have to be sent again.
        self._answer = -1, ""
        self._lost_since: float | None = None

    def play(self) -> None:
        """Play until there is nothing more to play, over as many connections as it takes."""
        pause = FIRST_PAUSE
        while True:
            start = time.monotonic()
            try:
                if not self._follow():
                    return
            except Unreachable as error:
                now = time.monotonic()
                if self._lost_since is None:
                    self._tell(f"{error}. Trying again...")
                    self._lost_since = now
                elif now - self._lost_since > GIVE_UP_AFTER:
                    raise
                lasted = now - start > LONGEST_PAUSE
                pause = FIRST_PAUSE if lasted else min(2 * pause, LONGEST_PAUSE)
                time.sleep(pause)

    def leave(self, fault: Fault | None = None) -> str:
        """Give the seat up, so that no one waits for it. Returns the table's status.

        That is `unreachable` if the table could not be told, and empty if there was no seat.
        """
        try:
            state = ask(self.link, "", patience=GOODBYE_PATIENCE)
            for seat in state["yours"]:
                if state["status"] == "waiting":
                    ask(self.link, "resign", {}, GOODBYE_PATIENCE)
                elif state["status"] == "playing":
                    ask(self.link, "bot", {"seat": seat, "fault": fault}, GOODBYE_PATIENCE)
                elif state["can"]["rematch"]:
                    ask(self.link, "rematch", {"agree": False}, GOODBYE_PATIENCE)
        except Unreachable:
            return "unreachable"
        except Refusal:
            return ""
        return str(state["status"]) if state["yours"] or state["can"]["return"] else ""

    def _follow(self) -> bool:
        """Follow one table over one connection. True if a rematch is next."""
        with closing(pushes(self.link)) as states:
            for state in states:
                self._narrate(state)
                if state["status"] == "over" and self._rematch and state["rematch"]["table"]:
                    self._move_to(state["rematch"]["table"])
                    return True
                if not self._stays(state):
                    break
                try:
                    self._act(state)
                except Refusal as refusal:
                    # The table has changed meanwhile, and the next push says how.
                    if refusal.code not in ("stale", "seat", "not-now"):
                        raise
        return False

    def _stays(self, state: Json) -> bool:
        if state["status"] == "over":
            return self._rematch and bool(state["yours"])
        if state["status"] != "closed" and not (state["yours"] or state["can"]["return"]):
            raise ValueError("The bot no longer has a seat at that table.")
        return bool(state["status"] != "closed")

    def _act(self, state: Json) -> None:
        if state["can"]["return"]:
            ask(self.link, "return", {})
        elif state["status"] == "over":
            if state["yours"][0] not in state["rematch"]["wanted"]:
                ask(self.link, "rematch", {})
                self._tell("Waiting for a rematch. Press Ctrl-C to stop.")
        elif state["moves"] and not state["looking"]:
            self._move(state["step"])

    def _move(self, step: int) -> None:
        given = ask(self.link, f"seat?since={len(self._events)}")
        if given["step"] != step:
            return
        self._events = given["events"] = self._events + given["events"]
        if self._answer[0] != step:
            game = given["game"]
            self._game = self._game or catalog.make(game["id"], game["rules"], game["decks"])
            self._answer = step, self._bot.choose(read_seat(given, self._game))
        ask(self.link, "moves", {"step": step, "move": self._answer[1]})

    def _narrate(self, state: Json) -> None:
        if self._lost_since is not None:
            self._lost_since = None
            self._tell("Connected again.")
        if self._status and state["takebacks"] != self._takebacks:
            self._tell("A move was taken back.")
            self._told, self._events = state["told"], []
            self._bot.restart()
        if state["status"] != self._status and state["status"] == "waiting":
            self._tell("Waiting for the other seats to be taken.")
        if state["status"] == "closed":
            self._tell("The table was closed before the game began.")
        for line in state["story"]:
            if line["index"] >= self._told and line["text"]:
                self._tell(line["text"])
        self._status, self._takebacks = state["status"], state["takebacks"]
        self._told = state["told"]

    def _move_to(self, table: str) -> None:
        self.link = replace(self.link, table=table)
        self._game, self._status, self._told, self._answer = None, "", 0, (-1, "")
        self._events = []
        self._bot.restart()
        self._tell(f"The rematch begins. To watch it: {self.link.watch_url}")
