"""Servers as child processes, and clients light enough to leave the cores to them."""

import asyncio
import json
import os
import random
import sys
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

import orjson
import psutil
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

HOST = "127.0.0.1"
GAMES = ("heroes", "powerup", "wuerfel", "skirmish", "film")
State = dict[str, Any]


class Refused(RuntimeError):
    pass


@dataclass
class Server:
    process: psutil.Process
    port: int

    def megabytes(self) -> float:
        """Resident memory, with any processes that it has started."""
        return self._total(lambda each: each.memory_info().rss) / 1e6

    def cpu_seconds(self) -> float:
        """With that of its processes, too."""
        return self._total(lambda each: sum(each.cpu_times()[:4]))

    async def socket(self, path: str) -> ClientConnection:
        url = f"ws://{HOST}:{self.port}{path}"
        return await connect(url, compression=None, ping_interval=None, proxy=None, max_size=None)

    def _total(self, measure: Callable[[psutil.Process], float]) -> float:
        total = 0.0
        for each in (self.process, *self.process.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total += measure(each)
        return total


def serve_command(folder: object) -> tuple[str, ...]:
    return ("-m", "kwoon", "serve", "--no-browser", "--port", "0", "--data", str(folder))


@contextmanager
def _on_one_core() -> Iterator[None]:
    """Real clients are on other machines, so these must not take the server's core from it."""
    if sys.platform != "linux":
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


@asynccontextmanager
async def started(*arguments: str) -> AsyncIterator[Server]:
    """Python with these arguments, whose first line ends in its port. It is killed afterwards."""
    child = await asyncio.create_subprocess_exec(
        sys.executable, *arguments, stdout=asyncio.subprocess.PIPE
    )
    try:
        assert child.stdout
        port = int((await child.stdout.readline()).split(b":")[-1])
        with _on_one_core():
            yield Server(psutil.Process(child.pid), port)
    finally:
        with suppress(ProcessLookupError):
            child.kill()
        await child.wait()


class Http:
    """One kept-alive connection. A general client would cost more than the server does."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer

    @staticmethod
    async def to(server: Server) -> "Http":
        return Http(*await asyncio.open_connection(HOST, server.port))

    async def ask(self, path: str, body: object = None, token: str = "") -> Any:
        data = "" if body is None else json.dumps(body)
        bearer = f"Authorization: Bearer {token}\r\n" if token else ""
        head = f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nHost: {HOST}\r\n{bearer}"
        self._writer.write(f"{head}Content-Length: {len(data)}\r\n\r\n{data}".encode())
        headers = await self._reader.readuntil(b"\r\n\r\n")
        length = int(headers.split(b"content-length: ")[1].split(b"\r\n")[0])
        answer = orjson.loads(await self._reader.readexactly(length))
        if not headers.startswith(b"HTTP/1.1 200"):
            raise Refused(f"{path} was refused: {answer}")
        return answer

    def close(self) -> None:
        self._writer.close()


@dataclass
class Duel:
    """A table for two. The people at it play at random."""

    path: str
    # By seat. A bot has none.
    tokens: list[str]
    # The moves that the server has acknowledged, by step.
    acknowledged: dict[int, str] = field(default_factory=dict)

    @staticmethod
    async def begin(http: Http, game: str, other: str = "human", **more: object) -> "Duel":
        made = await http.ask("/api/tables", {"game": game, "seats": ["human", other], **more})
        duel = Duel(f"/api/tables/{made['id']}", [made["token"]])
        if other == "human":
            joined = await http.ask(f"{duel.path}/join", {"invite": made["invite"]})
            duel.tokens.append(joined["token"])
        return duel

    async def move(self, http: Http, state: State, move: str) -> None:
        body = {"step": state["step"], "move": move}
        await http.ask(f"{self.path}/moves", body, self.tokens[state["actor"]])
        self.acknowledged[state["step"]] = move


def any_move(state: State, rng: random.Random) -> str:
    return str(rng.choice(state["moves"]))


class Page:
    """One socket. Like the real page, it reports when it has seen revealed cards."""

    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.state: State = {"step": -1}
        self.size = 0
        # When the first push of each step came.
        self.arrived: dict[int, float] = {}
        # Why no later state is to be waited for.
        self._failure: Exception | None = None
        self._pushed = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    @staticmethod
    async def open(server: Server, duel: Duel, seat: int) -> "Page":
        socket = await server.socket(f"{duel.path}/socket")
        await socket.send(json.dumps({"token": duel.tokens[seat]}))
        return Page(socket)

    async def send(self, **message: object) -> None:
        await self.socket.send(orjson.dumps(message), text=True)

    async def until(self, wanted: Callable[[State], object]) -> State:
        async with asyncio.timeout(60):
            while self.state["step"] < 0 or not wanted(self.state):
                if failure := self._failure:
                    self._failure = failure if isinstance(failure, OSError) else None
                    raise failure
                self._pushed.clear()
                await self._pushed.wait()
        return self.state

    async def reach(self, step: int) -> None:
        if self.state["step"] < step:
            await self.until(lambda state: state["step"] >= step)

    async def move(self, duel: Duel, step: int, move: str) -> None:
        """As the real page sends it. The next state acknowledges it."""
        await self.send(type="move", step=step, move=move)
        await self.reach(step + 1)
        duel.acknowledged[step] = move

    async def close(self) -> None:
        self._reader.cancel()
        await self.socket.close()

    async def _read(self) -> None:
        with suppress(ConnectionClosed):  # The server is killed at the end.
            await self._read_all()
        self._failure = ConnectionError("The socket has closed.")
        self._pushed.set()

    async def _read_all(self) -> None:
        async for message in self.socket:
            state = orjson.loads(message)
            if state["type"] == "refused":
                self._failure = Refused(f"A move was refused: {state}")
                self._pushed.set()
            if state["type"] != "state":
                continue
            if state["step"] > self.state["step"]:
                self.arrived[state["step"]], self.size = time.perf_counter(), len(message)
                if state["showing"]:
                    await self.send(type="looked", step=state["step"])
            self.state = state
            self._pushed.set()


@dataclass
class Sitting:
    """A table with a page for each person."""

    duel: Duel
    pages: list[Page]

    @staticmethod
    async def begin(server: Server, game: str, other: str, **more: object) -> "Sitting":
        with closing(await Http.to(server)) as http:
            duel = await Duel.begin(http, game, other, **more)
        pages = [await Page.open(server, duel, seat) for seat in range(len(duel.tokens))]
        for page in pages:
            await page.reach(0)
        return Sitting(duel, pages)

    async def question(self) -> State | None:
        """The state of the person who is to move, once any bot is done. None at the end."""
        people = range(len(self.pages))
        state = await self.pages[0].until(lambda state: state["ending"] or state["actor"] in people)
        if state["ending"]:
            return None
        await self.pages[state["actor"]].reach(state["step"])
        return self.pages[state["actor"]].state

    async def play(self, state: State, move: str, http: Http | None = None) -> float:
        """When the push reached the other person, or against a bot the mover.

        The move goes over the socket, unless there is a connection for requests.
        """
        if http:
            await self.duel.move(http, state, move)
        else:
            await self.pages[state["actor"]].move(self.duel, state["step"], move)
        for page in self.pages:
            await page.reach(state["step"] + 1)
        told = self.pages[state["actor"] - 1]
        return told.arrived.get(state["step"] + 1) or time.perf_counter()

    async def close(self) -> None:
        await asyncio.gather(*(page.close() for page in self.pages))
