"""A real server on loopback, in a thread, and people to sit at its tables."""

import asyncio
import json
import random
import threading
import time
from contextlib import contextmanager
from dataclasses import dataclass, replace

import httpx
from websockets.sync.client import connect

from kwoon.match.table import seating, tokens
from kwoon.match.table.state import StoredMove, TableSetup
from kwoon.web import address, server
from kwoon.web.app import create_app
from kwoon.web.http.guard import Guard
from kwoon.web.limits import Limits
from kwoon.web.storage.revision import Revision

SEED = 1
QUICK = Limits(pace=0, search_pace=0, niceness=0)
HAND = ["high-attack", "high-attack", "counter-hit-sweep", "high-defense", "dodge"]
ATTACKS = ["low-attack", "low-attack", "combo", "high-attack", "high-attack"]
DEFENSES = ["low-attack", "combo", "dodge", "high-defense", "counter-hit-sweep"]
ROW = ["flame-pupil", "leaf-grand-master", "waves-master", "leaf-pupil"]
# The row is dealt, and seat 0 has kept four blanks, so any challenge will be lost.
BLANKS = [*(f"draw {card}" for card in ROW), *["roll blank"] * 4, "keep blank blank blank blank"]


def heroes_opening(theirs=DEFENSES):
    """Seat 0 holds `HAND`, and is about to attack."""
    draws = [f"draw {card}" for card in (*HAND, *theirs)]
    return [*draws, "roll 5", "roll 4", "roll 2", "roll 1", "attack-first"]


def eventually(check, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
    return result


def refused(response):
    assert response.json()["message"]
    return response.status_code, response.json()["error"]


class Client:
    def __init__(self, url):
        self.url = url
        self.http = httpx.Client(base_url=url, trust_env=False, timeout=30, verify=False)

    def create(self, game="heroes", seats=("human", "human"), **more):
        """The creator, and then a guest for each other human seat."""
        response = self.http.post("/api/tables", json={"game": game, "seats": seats, **more})
        made = response.raise_for_status().json()
        host = Person(self, made["id"], made["token"])
        guests = [host.join(made["invite"]) for _ in range(seats.count("human") - 1)]
        return [host, *guests]


class Site(Client):
    def __init__(self, data, place=None, seed=SEED, **limits):
        self.data = data
        self._app = app = create_app(data, place, replace(QUICK, **limits), seed)
        self.registry = app.state.registry
        listener = address.listen(address.LOOPBACK, 0)
        super().__init__(address.url_of(*listener.getsockname()))
        self._server = server.configure(app)
        self._thread = threading.Thread(target=asyncio.run, args=[self._serve(listener)])
        self._thread.start()
        eventually(lambda: self._server.started)

    async def _serve(self, listener):
        self._loop = asyncio.get_running_loop()
        await self._server.serve([listener])

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(30)

    def stop(self):
        self.http.close()
        self._server.should_exit = True
        self._thread.join()

    def rations_of(self, address):
        layer = self._app.middleware_stack
        while not isinstance(layer, Guard):
            layer = layer.app
        return layer._book.of(address)

    def pass_time(self, seconds):
        """For the tables' clocks, whose timers then ring if they are due."""

        async def skip():
            uptime, deadlines = self.registry.services.uptime, self.registry._deadlines
            uptime.skip_to(uptime.now() + seconds)
            for stored in await self.registry.store.with_running_clocks():
                deadlines.follow(stored.id, stored.setup, stored.state)

        self.run(skip())

    def rig(self, game, moves, seats=("human", "human"), looks=False, seed=1, rules=None, **more):
        """People at a stored table whose first moves, chance's too, are these."""
        table, secrets = tokens.new_table_id(), [tokens.new_token() for _ in seats]
        state = seating.first_state(seats, [None] * len(seats), "en", secrets[0], looks)
        for seat in state.free:
            state = state.with_chairs([seat], device=tokens.digest(secrets[seat]), looks=looks)
        setup = TableSetup(game, rules or {}, more.pop("decks", ()), seed, **more)
        stored = [StoredMove(move, "", False) for move in moves]

        async def save():
            await self.registry.store.save(Revision(table, setup, state, 0, stored, first=True))
            loaded = await self.registry.find(table)
            await loaded.act(lambda host: host.change(host.state))

        self.run(save())
        return [Person(self, table, secrets[n]) for n, kind in enumerate(seats) if kind == "human"]


@dataclass
class Person:
    site: Client
    table: str
    token: str | None

    @property
    def spectator(self):
        return replace(self, token=None)

    def get(self, route="", **query):
        return self._ask("GET", route, params=query)

    def post(self, route, **body):
        return self._ask("POST", route, json=body)

    def state(self, **query):
        return self.get(**{"since": 0} | query).raise_for_status().json()

    def join(self, invite, **more):
        joined = self.spectator.post("join", invite=invite, **more).raise_for_status().json()
        return replace(self, token=joined["token"])

    def play(self, *moves, **more):
        for move in moves:
            self.post("moves", step=self.state()["step"], move=move, **more).raise_for_status()

    def turn(self):
        """The state once it is this person's move, or the game is over."""
        return eventually(lambda: ((s := self.state())["moves"] or s["ending"]) and s)

    @contextmanager
    def page(self, address=None, **hello):
        """An `address` is passed on as a proxy on this machine would."""
        url = f"{self.site.url.replace('http', 'ws')}/api/tables/{self.table}/socket"
        headers = {"x-forwarded-for": address} if address else {}
        with connect(url, proxy=None, max_queue=None, additional_headers=headers) as socket:
            page = Page(socket)
            page.send(token=self.token, **hello)
            yield page

    def _ask(self, method, route, **more):
        headers = {"authorization": f"Bearer {self.token}"} if self.token else {}
        path = f"/api/tables/{self.table}/{route}".rstrip("/")
        return self.site.http.request(method, path, headers=headers, **more)


class Page:
    def __init__(self, socket):
        self.socket = socket

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def next(self, wanted=lambda _: True):
        while not wanted(message := json.loads(self.socket.recv(20))):
            pass
        return message


def play_out(people, seed=1):
    """Play at random to the end, by polling. Returns the text of every state that was sent."""
    rng, sent = random.Random(seed), []

    def go_round():
        for person in people:
            while True:
                sent.append(person.get().text)
                state = json.loads(sent[-1])
                if not state["moves"]:
                    break
                move = rng.choice(state["moves"])
                person.post("moves", step=state["step"], move=move).raise_for_status()
        return state["ending"]

    eventually(go_round, 90)
    return sent
