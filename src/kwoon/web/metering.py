"""Charging the server's time to the address that asked for the work."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Generator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import asynccontextmanager
from types import coroutine
from typing import Any, ParamSpec, TypeVar

from kwoon.web.rations import RATIONS, Bucket

Given = ParamSpec("Given")
Result = TypeVar("Result")


@coroutine
def metered(work: Coroutine[Any, Any, None], seconds: Bucket) -> Generator[Any, Any, None]:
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

    def __init__(self) -> None:
        self._turn = asyncio.Lock()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Each is followed by a pause as long, so all such work has half of the loop at most."""
        async with self._turn:
            start = time.thread_time()
            yield
            used = time.thread_time() - start
            RATIONS.get().server_seconds.spend(used)
            await asyncio.sleep(used)
