"""Charging the server's time to the address that asked for the work."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import asynccontextmanager
from types import coroutine
from typing import Any, ParamSpec, TypeVar

from kwoon.web.rations import RATIONS, Bucket

Given = ParamSpec("Given")
Result = TypeVar("Result")
# In seconds: about how long a piece of long work takes.
PIECE = 0.003
# After a piece, at most so many pauses as long. So even a server that is never idle gets on.
MOST_PAUSES = 9


@coroutine
def _metered(work: Coroutine[Any, Any, None], seconds: Bucket) -> Generator[Any, Any, None]:
    """Await the work, and charge for the time that it has the event loop, but not for its waits."""
    resume: Callable[[Any], Any] = work.send
    given = None
    while True:
        start = time.thread_time()
        try:
            awaited = resume(given)
        except StopIteration:
            return
        finally:
            seconds.spend(time.thread_time() - start)
        try:
            resume, given = work.send, (yield awaited)
        except BaseException as error:  # such as a cancellation, which is the work's to handle
            resume, given = work.throw, error


async def charged(work: Coroutine[Any, Any, None]) -> None:
    """Await the work at the expense of the address at hand."""
    rations = RATIONS.get()
    await (work if rations.local else _metered(work, rations.server_seconds))


class MeteredThreads(ThreadPoolExecutor):
    """For `asyncio.to_thread`. A thread shares the interpreter, and so takes the server's time."""

    def submit(
        self, work: Callable[Given, Result], /, *arguments: Given.args, **keywords: Given.kwargs
    ) -> Future[Result]:
        seconds = RATIONS.get().server_seconds

        def timed() -> Result:
            start = time.thread_time()
            try:
                return work(*arguments, **keywords)
            finally:
                seconds.spend(time.thread_time() - start)

        return super().submit(timed)


class SpareTime:
    """Long work that must be done on the event loop takes turns here, in short pieces."""

    def __init__(self, most_pauses: int = MOST_PAUSES) -> None:
        self._turn = asyncio.Lock()
        self._most_pauses = most_pauses

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """It is followed by a pause as long, and by more while the tables keep the loop busy."""
        async with self._turn:
            start = time.thread_time()
            yield
            used = time.thread_time() - start
            RATIONS.get().server_seconds.spend(used)
            since = _idle_clock()
            for _ in range(self._most_pauses):
                await asyncio.sleep(used)
                if _idle_clock() - since >= used / 2:
                    break

    async def last_of(self, steps: Iterator[Result]) -> Result:
        """Take all the steps, of which there is at least one."""
        last = next(steps)
        while True:
            async with self.turn():
                deadline = time.monotonic() + PIECE
                try:
                    last = next(steps)
                    while time.monotonic() < deadline:
                        last = next(steps)
                except StopIteration:
                    return last


def _idle_clock() -> float:
    return time.monotonic() - time.thread_time()
