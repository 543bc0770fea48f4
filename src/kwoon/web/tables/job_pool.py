"""Processes for all that can wait for the moves. They have a low priority, and end when idle."""

import asyncio
from collections.abc import Callable
from contextlib import nullcontext

from kwoon.match.table.refusals import Refusal
from kwoon.web.limits import Limits
from kwoon.web.rations import RATIONS
from kwoon.web.tables.pool import Pool
from kwoon.web.tables.services import Arguments, Result


class JobPool:
    def __init__(
        self,
        size: int,
        most_jobs: int,
        timeout: float,
        limits: Limits,
        rationed: str = "",
        long: bool = False,
    ) -> None:
        """`rationed` is what its jobs are called, if one address may have only a few of them."""
        self.size = size
        self._limits = limits
        self._rationed = rationed
        self._niceness = limits.niceness * (2 if long else 1)
        self._pool = Pool(size, most_jobs, self._niceness)
        self._timeout = timeout
        self._idle_timer: asyncio.TimerHandle | None = None

    async def run(self, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """Cancelling the call stops the work."""
        rations, most = RATIONS.get(), self._limits.jobs_of_an_address
        if self._rationed:
            rations.check_job_time()
        try:
            with rations.holding(self._rationed, most) if self._rationed else nullcontext():
                async with asyncio.timeout(self._timeout):
                    return await self._pool.run(job, *arguments)
        except TimeoutError:
            limit = f"This takes longer than the limit of {self._timeout:g} s."
            raise Refusal("too-large", f"{limit} The kwoon command has no such limit.") from None
        finally:
            if self._idle_timer:
                self._idle_timer.cancel()
            loop = asyncio.get_running_loop()
            self._idle_timer = loop.call_later(self._limits.idle_process, self._end_idle_processes)

    def close(self) -> None:
        if self._idle_timer:
            self._idle_timer.cancel()
        self._pool.close()

    def _end_idle_processes(self) -> None:
        if self._pool.idle:
            # Closing waits for Pebble's threads, which would hold up every table.
            asyncio.get_running_loop().run_in_executor(None, self._pool.close)
            self._pool = Pool(self.size, self._pool.most_queued, self._niceness)
