"""A timer for each table whose clock runs, whether or not the table is in memory."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from kwoon.match.table.state import TableSetup, TableState
from kwoon.web.tables.uptime import Uptime

# In seconds: how often the uptime is stored, which is the most that a crash gives a player back.
SAVE_FOR_MINUTES = 1
SAVE_FOR_DAYS = 60
RETRY = 30

log = logging.getLogger(__name__)


class Deadlines:
    def __init__(self, uptime: Uptime, expire: Callable[[str], Awaitable[None]]) -> None:
        """`expire` is given a table's id once its deadline has passed."""
        self._uptime = uptime
        self._expire = expire
        self._timers: dict[str, asyncio.TimerHandle] = {}
        # The tables whose clock is one of minutes.
        self._brisk: set[str] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        self._saver: asyncio.Task[None] | None = None

    def follow(self, table: str, setup: TableSetup, state: TableState) -> None:
        if timer := self._timers.pop(table, None):
            timer.cancel()
        if state.clock is None or (deadline := state.clock.deadline) is None:
            self._brisk.discard(table)
            return
        self._arm(table, deadline, deadline - self._uptime.now())
        if setup.minutes:
            self._brisk.add(table)
        if self._saver is None or self._saver.done():
            self._saver = asyncio.create_task(self._save_uptime())

    def close(self) -> None:
        for each in filter(None, (*self._timers.values(), *self._tasks, self._saver)):
            each.cancel()

    def _arm(self, table: str, deadline: float, wait: float) -> None:
        loop = asyncio.get_running_loop()
        self._timers[table] = loop.call_later(wait, self._ring, table, deadline)

    def _ring(self, table: str, deadline: float) -> None:
        if (wait := deadline - self._uptime.now()) > 0:  # The count has stood still meanwhile.
            self._arm(table, deadline, max(wait, 0.05))
            return
        # This is replaced once the table changes, and otherwise tries again.
        self._arm(table, deadline, RETRY)
        task = asyncio.create_task(self._try(table))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _try(self, table: str) -> None:
        try:
            await self._expire(table)
        except Exception as error:  # Its own message could name a hidden card.
            log.warning("A game whose time is up could not be ended: %s", type(error).__name__)

    async def _save_uptime(self) -> None:
        saved = self._uptime.now()
        while self._timers:
            await asyncio.sleep(SAVE_FOR_MINUTES)
            # If the count has stopped, the disk has failed, and this finds out when it works again.
            if self._brisk or self._uptime.stopped or self._uptime.now() >= saved + SAVE_FOR_DAYS:
                saved = self._uptime.now()
                await self._uptime.save()
