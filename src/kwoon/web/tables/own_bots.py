"""The bots of `kwoon serve --bot`. They are kept apart from the pool, so they cannot hold it up."""

import asyncio
import time
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor

from kwoon.match.seat import Seat
from kwoon.match.table.bot_failure import BotFailure
from kwoon.own_bot import OwnBot
from kwoon.web.tables.table import Table

# Makes a bot. Requests and stored tables hold only an offer's name, and so cannot name code.
Offer = Callable[[], OwnBot]
# A table, a seat at it, and the bot's name.
Place = tuple[Table, int, str]


class OwnBots:
    """Each seat keeps its bot from move to move."""

    def __init__(self, offers: Mapping[str, Offer], most: int) -> None:
        self.names = list(offers)
        self._offers = offers
        self._most = most
        # The bot that has waited longest comes first.
        self._idle: dict[Place, OwnBot] = {}
        self._thinking = 0
        self._room = asyncio.Semaphore(most)
        # A thread waits for each bot that thinks, and as many may be closing one.
        self._threads = ThreadPoolExecutor(2 * most, "own bot")

    async def think(self, table: Table, name: str, seat: Seat) -> tuple[str, float]:
        """A bot's move and the seconds that it took, or a `BotFailure`."""
        if name not in self._offers:
            raise BotFailure("missing", f"The server was started without --bot {name}=...")
        place, run = (table, seat.number, name), asyncio.get_running_loop().run_in_executor
        async with self._room:
            bot = self._idle.pop(place, None) or self._make(name)
            self._thinking += 1
            try:
                await run(self._threads, bot.load)
                start = time.monotonic()
                move = await run(self._threads, bot.choose, seat)
            except BaseException:  # a failure, or the turn was dropped
                self._threads.submit(bot.close)
                raise
            finally:
                self._thinking -= 1
            self._idle[place] = bot
        return move, time.monotonic() - start

    def dismiss(self, table: Table) -> None:
        """End the processes that wait at a table. One that thinks ends when its turn is dropped."""
        for place in [place for place in self._idle if place[0] is table]:
            self._end(place)

    async def close(self) -> None:
        """Every table has dismissed its bots, and dropped its turn."""
        while self._thinking:
            await asyncio.sleep(0)
        await asyncio.to_thread(self._threads.shutdown)

    def _make(self, name: str) -> OwnBot:
        if len(self._idle) + self._thinking >= self._most:
            self._end(next(iter(self._idle)))
        return self._offers[name]()

    def _end(self, place: Place) -> None:
        self._threads.submit(self._idle.pop(place).close)
