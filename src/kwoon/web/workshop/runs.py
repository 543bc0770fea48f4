"""The lab's long jobs, under way or stopped: a deck's balance test, or a game's own kind."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from kwoon.lab.workers import cores
from kwoon.match.table import tokens
from kwoon.match.table.refusals import Refusal
from kwoon.web.limits import Limits
from kwoon.web.rations import RATIONS
from kwoon.web.tables.job_pool import JobPool
from kwoon.web.workshop import limits

log = logging.getLogger(__name__)

Batch = TypeVar("Batch")
Result = TypeVar("Result")


@dataclass
class Run:
    # What is tested, such as a deck's id.
    subject: str
    tester: str
    scale: float
    # Which version of the subject it is.
    fingerprint: str
    id: str = field(default_factory=tokens.new_token)
    # Or done, cancelled, or failed.
    status: str = "running"
    done: int = 0
    games: int = 0
    # What a test of several stages is doing. `done` and `games` then count that stage.
    stage: str = ""
    message: str = ""
    # Only for a subject that the server does not store. It lasts until the server stops.
    report: Any = None
    address: str = field(default_factory=lambda: RATIONS.get().address)

    def begin_stage(self, stage: str, games: int) -> None:
        self.stage, self.done, self.games = stage, 0, games

    def advance(self, done: int, _games: int) -> None:
        self.done = done

    def to_json(self) -> dict[str, Any]:
        shown = ("id", "status", "scale", "done", "games", "message", "fingerprint", "report")
        return {name: getattr(self, name) for name in (*shown, "stage")}


class Runs:
    def __init__(self, server: Limits) -> None:
        size = min(cores(), limits.MOST_LAB_PROCESSES)
        self.job_pool = JobPool(
            size, 2 * size * limits.MOST_RUNNING, limits.LONGEST_RUN, server, long=True
        )
        # The oldest first.
        self._runs: dict[str, Run] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}

    def start(self, run: Run, work: Callable[[], Awaitable[None]]) -> None:
        """Start a run, replacing the same tester's last one of this subject.

        It is forgotten when its work is done, unless that leaves a report in it.
        """
        last = self.latest(run.subject, run.tester)
        others = [self._runs[each] for each in self._tasks if each != (last and last.id)]
        rations = RATIONS.get()
        rations.check_job_time()
        own = sum(each.address == run.address for each in others)
        if not rations.local and own >= limits.MOST_RUNNING_OF_AN_ADDRESS:
            raise Refusal(
                "too-fast", "Another test from your address is running. Wait for it to end."
            )
        if len(others) >= limits.MOST_RUNNING:
            raise Refusal("busy", "Too many balance tests are running. Try again soon.")
        if last:
            self.cancel(last)
            del self._runs[last.id]
        if len(self._runs) >= limits.MOST_REPORTS:
            del self._runs[next(each for each in self._runs if each not in self._tasks)]
        self._runs[run.id] = run
        self._tasks[run.id] = asyncio.create_task(self._run_to_end(run, work))

    def latest(self, subject: str, tester: str) -> Run | None:
        runs = self._runs.values()
        return next((run for run in runs if (run.subject, run.tester) == (subject, tester)), None)

    def cancel(self, run: Run) -> None:
        if task := self._tasks.pop(run.id, None):
            run.status = "cancelled"
            task.cancel()

    def forget(self, subject: str) -> None:
        for run in [run for run in self._runs.values() if run.subject == subject]:
            self.cancel(run)
            del self._runs[run.id]

    async def close(self) -> None:
        tasks = list(self._tasks.values())
        for run in self._runs.values():
            self.cancel(run)
        await asyncio.gather(*tasks, return_exceptions=True)
        self.job_pool.close()

    async def share_out(
        self,
        play: Callable[[Batch], Result],
        batches: Iterable[Batch],
        played: Callable[[Result], object],
    ) -> None:
        """Play the batches on all processes, and pass on each result, in any order."""
        waiting = iter(batches)

        async def work() -> None:
            for batch in waiting:
                played(await self.job_pool.run(play, batch))
                await asyncio.sleep(0)  # Another run may be waiting for the process.

        async with asyncio.TaskGroup() as group:
            for _ in range(self.job_pool.size):
                group.create_task(work())

    async def _run_to_end(self, run: Run, work: Callable[[], Awaitable[None]]) -> None:
        try:
            async with asyncio.timeout(limits.LONGEST_RUN):
                await work()
            run.status = "done"
            if run.report is None:
                del self._runs[run.id]
        except Exception as error:
            run.status, run.message = "failed", _reason(error)
        finally:
            self._tasks.pop(run.id, None)


def _reason(error: BaseException) -> str:
    if isinstance(error, BaseExceptionGroup):
        return _reason(error.exceptions[0])
    if isinstance(error, TimeoutError):
        minutes = limits.LONGEST_RUN / 60
        return f"The test was stopped after {minutes:g} minutes. The kwoon command has no limit."
    if isinstance(error, Refusal | ValueError):
        return str(error)
    log.error("A balance test failed.", exc_info=error)
    return "The server has hit a fault of its own. Its log says more."
