"""A steady load: clients that each act once a second."""

import asyncio
import gc
import random
import statistics
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import closing

from load.clients import GAMES, Http, Server, Sitting, any_move

Figures = dict[str, float]
# In seconds. At first all games are at their opening together, and code has yet to be loaded.
WARM_UP = 10


class Load:
    """Once all clients have connected, each acts once a second at a random offset."""

    def __init__(self, server: Server, clients: int, rng: random.Random) -> None:
        self.server, self.clients, self.rng = server, clients, rng
        self.delays: list[float] = []
        self.sizes: list[int] = []
        # With the bots'.
        self.moves = 0
        self.stopped = False
        self._ready = asyncio.Barrier(clients + 1)

    async def beats(self) -> AsyncIterator[float]:
        """Yields the time each action was due. Delays count from then, so a late start counts."""
        await self._ready.wait()
        due = time.perf_counter() + self.rng.random()
        while not self.stopped:
            await asyncio.sleep(due - time.perf_counter())
            yield min(due, time.perf_counter())
            due += 1

    async def start(
        self, group: asyncio.TaskGroup, client: Callable[["Load", int], Awaitable[None]]
    ) -> None:
        async def arrive(number: int) -> None:
            await asyncio.sleep(number / 100)
            await client(self, number)

        for number in range(self.clients):
            group.create_task(arrive(number))
        await self._ready.wait()
        await asyncio.sleep(WARM_UP)

    async def measure(self, seconds: int) -> Figures:
        # A collection in this process would be counted against the server.
        gc.disable()
        self.delays, self.moves, peak = [], 0, 0.0
        cpu = self.server.cpu_seconds()
        for _ in range(0, seconds, 5):
            await asyncio.sleep(min(5, seconds))
            peak = max(peak, await asyncio.to_thread(self.server.megabytes))
        cuts = statistics.quantiles([1000 * delay for delay in self.delays], n=100)
        return {
            "moves": self.moves,
            "p50_ms": round(cuts[49], 1),
            "p99_ms": round(cuts[98], 1),
            "megabytes": round(peak),
            "cpu_ms_each": round(1000 * (self.server.cpu_seconds() - cpu) / self.moves, 3),
        }


async def play(load: Load, number: int, by_request: bool = False) -> None:
    """Every third table is against a master, whose moves come on top of the person's."""
    game, other = GAMES[number % len(GAMES)], "human" if number % 3 else "master"
    with closing(await Http.to(load.server)) as http:
        sitting, counted = await Sitting.begin(load.server, game, other), 0
        async for due in load.beats():
            # A person cannot move before the bot has, and that wait is no delay.
            waits = sitting.pages[0].state["actor"] not in range(len(sitting.pages))
            while not (state := await sitting.question()):
                await sitting.close()
                sitting, counted = await Sitting.begin(load.server, game, other), 0
            start = time.perf_counter() if waits else due
            move = any_move(state, load.rng)
            arrived = await sitting.play(state, move, http if by_request else None)
            load.delays.append(arrived - start)
            load.sizes.append(sitting.pages[0].size)
            load.moves += state["step"] + 1 - counted
            counted = state["step"] + 1
        await sitting.close()


async def bounce(load: Load, size: int) -> None:
    # The second socket only idles, to match a table's two.
    async with await load.server.socket("/") as socket, await load.server.socket("/"):
        async for due in load.beats():
            await socket.send("x" * size)
            await socket.recv()
            load.delays.append(time.perf_counter() - due)
            load.moves += 1
