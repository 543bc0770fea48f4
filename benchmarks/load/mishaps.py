"""Kills, a full disk and a backup under load. Every acknowledged move must still be there."""

import asyncio
import random
import sys
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

import psutil
from websockets.exceptions import WebSocketException

import kwoon
from load.clients import (
    GAMES,
    Duel,
    Http,
    Page,
    Refused,
    Server,
    State,
    any_move,
    serve_command,
    started,
)

Counts = dict[str, int]
Mover = Callable[[Duel, State], Awaitable[None]]
# How the server's death shows.
LOST = (OSError, asyncio.IncompleteReadError, WebSocketException)


class Players:
    """Tables that play flat out, so that a mishap catches moves in flight.

    Every second one sends its moves over sockets, and the others by requests.
    """

    def __init__(self, tables: int, rng: random.Random) -> None:
        self.series: list[list[Duel]] = [[] for _ in range(tables)]
        self.rng = rng
        self.refusals = 0
        self._moved = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []

    @property
    def duels(self) -> list[Duel]:
        return [duel for series in self.series for duel in series]

    async def start(self, server: Server) -> None:
        self._tasks = [
            asyncio.create_task(self._play(server, GAMES[n % len(GAMES)], series, n % 2 == 0))
            for n, series in enumerate(self.series)
        ]
        await self.next_move()

    async def next_move(self) -> None:
        self._moved.clear()
        await asyncio.wait_for(self._moved.wait(), 60)

    async def finish(self) -> None:
        """Once the server has been killed."""
        await asyncio.gather(*self._tasks)

    async def _play(self, server: Server, game: str, series: list[Duel], sockets: bool) -> None:
        # By token.
        pages: dict[str, Page] = {}

        async def move(duel: Duel, state: State) -> None:
            chosen, token = any_move(state, self.rng), duel.tokens[state["actor"]]
            if not sockets:
                await duel.move(http, state, chosen)
                return
            if token not in pages:
                pages[token] = await Page.open(server, duel, state["actor"])
            await pages[token].move(duel, state["step"], chosen)

        with suppress(*LOST), closing(await Http.to(server)) as http:
            seat = 0
            while True:
                try:
                    seat = await self._step(http, game, series, seat, move)
                except Refused:
                    self.refusals += 1
                    await asyncio.sleep(0.05)

    async def _step(self, http: Http, game: str, series: list[Duel], seat: int, move: Mover) -> int:
        state = await http.ask(series[-1].path, token=series[-1].tokens[seat]) if series else None
        if not state or state["ending"] or state["step"] in series[-1].acknowledged:
            # A table that has lost moves is left as it is, so that they are counted at the end.
            series.append(await Duel.begin(http, game))
            return 0
        if state["actor"] == seat:
            await move(series[-1], state)
            self._moved.set()
        return int(state["actor"])


async def kills(folder: Path, players: Players, times: int) -> Counts:
    for kill in range(times):
        async with started(*serve_command(folder)) as server:
            await players.start(server)
            await asyncio.sleep(players.rng.uniform(0.1, 0.6))
        await players.finish()
        print(f"\rKilled {kill + 1} of {times}", end="\n" * (kill + 1 == times), file=sys.stderr)
    return {"kills": times, "refused": players.refusals} | await _check(folder, players.duels)


async def full_disk(folder: Path, players: Players) -> Counts:
    """No file of the server's may grow or be written, then they may, and then again not."""
    async with started(*serve_command(folder)) as server:
        await players.start(server)
        usual = server.process.rlimit(psutil.RLIMIT_FSIZE)
        for size in (2**16, usual[0], 2**16):
            await asyncio.sleep(1)
            server.process.rlimit(psutil.RLIMIT_FSIZE, (size, usual[1]))
            await asyncio.sleep(2)
            if size == usual[0]:
                await players.next_move()
    await players.finish()
    return {"refused": players.refusals} | await _check(folder, players.duels)


async def backup(folder: Path, players: Players) -> Counts:
    """The restored folder must hold what had been acknowledged when the backup began."""
    file, restored = folder / "backup.zip", folder / "restored"
    async with started(*serve_command(folder / "live")) as server:
        await players.start(server)
        await asyncio.sleep(5)
        before = [replace(duel, acknowledged=dict(duel.acknowledged)) for duel in players.duels]
        await _kwoon("backup", file, "--data", folder / "live")
        meanwhile = _count(players.duels) - _count(before)
    await players.finish()
    await _kwoon("restore", file, "--data", restored)
    return {"moves_meanwhile": meanwhile} | await _check(restored, before)


async def _kwoon(*arguments: object) -> None:
    command = (sys.executable, "-m", "kwoon", *map(str, arguments))
    child = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.DEVNULL)
    assert await child.wait() == 0


def _count(duels: list[Duel]) -> int:
    return sum(len(duel.acknowledged) for duel in duels)


async def _check(folder: Path, duels: list[Duel]) -> Counts:
    async with started(*serve_command(folder)) as server:
        with closing(await Http.to(server)) as http:
            lost = sum([await _lost(http, duel) for duel in duels])
    return {"acknowledged": _count(duels), "lost": lost}


async def _lost(http: Http, duel: Duel) -> int:
    """How many of the acknowledged moves the table's record lacks."""
    for token in duel.tokens:
        if not (await http.ask(duel.path))["ending"]:
            await http.ask(f"{duel.path}/resign", {}, token)
    steps = kwoon.replay(await http.ask(f"{duel.path}/record")).steps
    stored = dict(enumerate(step.move for step in steps if step.actor != kwoon.CHANCE))
    return sum(stored.get(step) != move for step, move in duel.acknowledged.items())
