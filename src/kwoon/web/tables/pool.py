"""Processes for work that would hold up the event loop: bots, replays, the coach."""

import asyncio
from collections import deque
from collections.abc import Callable

from pebble import ProcessPool

from kwoon.lab.processes import WORKER_DIED, process_pool, stop
from kwoon.match.table.refusals import Refusal
from kwoon.web.rations import RATIONS
from kwoon.web.tables.services import Arguments, Result

# Seconds that a cancelled job gets to finish, which is cheaper than replacing its process.
GRACE = 0.7


class Pool:
    """The addresses that have jobs waiting take turns."""

    def __init__(self, size: int, most_queued: int, niceness: int = 0) -> None:
        self.most_queued = most_queued
        self.jobs = 0
        self._niceness = niceness
        # Pebble starts all of a pool's processes at once, so each worker is a pool of one.
        self._workers = [self._new_worker() for _ in range(size)]
        # Last in, first out: a second process starts only when the first is busy.
        self._free = list(range(size))
        # By address, with the one whose turn is next first.
        self._waiting: dict[str, deque[asyncio.Future[int]]] = {}

    @property
    def idle(self) -> bool:
        return len(self._free) == len(self._workers)

    def check_room(self) -> None:
        if self.jobs >= self.most_queued:
            raise Refusal("busy", f"The server has {self.jobs} jobs waiting. Try again soon.")

    async def run(self, task: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """`task` is a module-level function. Cancelling the call stops the work."""
        self.check_room()
        self.jobs += 1
        try:
            job = asyncio.create_task(self._run_on(await self._take_worker(), task, *arguments))
            try:
                return await asyncio.shield(job)
            except asyncio.CancelledError:
                asyncio.get_running_loop().call_later(GRACE, job.cancel)
                raise
        finally:
            self.jobs -= 1

    def close(self) -> None:
        stop(*self._workers)

    def _new_worker(self) -> ProcessPool:
        return process_pool(1, niceness=self._niceness)

    async def _take_worker(self) -> int:
        if self._free:
            return self._free.pop()
        given: asyncio.Future[int] = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(RATIONS.get().address, deque()).append(given)
        try:
            return await given
        except asyncio.CancelledError:
            if not given.cancelled():
                self._pass_on(given.result())
            raise

    def _pass_on(self, index: int) -> None:
        while self._waiting:
            address = next(iter(self._waiting))
            queue = self._waiting.pop(address)
            first = queue.popleft()
            if queue:
                self._waiting[address] = queue
            if not first.cancelled():
                first.set_result(index)
                return
        self._free.append(index)

    async def _run_on(
        self, index: int, task: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> Result:
        clock = asyncio.get_running_loop().time
        start = clock()
        try:
            if not self._workers[index].active:  # It was stopped, or it died between jobs.
                stop(self._workers[index])
                self._workers[index] = self._new_worker()
            return await asyncio.wrap_future(self._workers[index].schedule(task, arguments))
        except WORKER_DIED:
            raise Refusal("busy", "A bot's process ended. Try again.") from None
        except asyncio.CancelledError:
            await asyncio.to_thread(stop, self._workers[index])
            raise
        finally:
            RATIONS.get().job_seconds.spend(clock() - start)
            self._pass_on(index)
