"""Running jobs on this machine's cores."""

import os
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from itertools import chain, islice
from typing import Protocol, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

MOST_WORKERS = 61  # what Windows allows
# The seconds that a user's bot may think about one move.
MOVE_TIME = 10.0
WORKER_ENDED = "A worker process ended in the middle of its games."


class Workers(Protocol):
    def run(self, task: Callable[[Job], Result], jobs: Iterable[Job]) -> Generator[Result]:
        """Each job's result, in any order. Closing the generator stops the work."""


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_WORKERS)


class LocalWorkers:
    def __init__(self, count: int | None = None) -> None:
        self.count = cores() if count is None else count
        if not 1 <= self.count <= MOST_WORKERS:
            raise ValueError(f"workers must be from 1 to {MOST_WORKERS}, not {count}.")

    def run(self, task: Callable[[Job], Result], jobs: Iterable[Job]) -> Generator[Result]:
        waiting = iter(jobs)
        first = list(islice(waiting, self.count))
        waiting = chain(first, waiting)
        if len(first) < 2:
            yield from map(task, waiting)
            return
        from kwoon.lab.processes import polling_often  # slow to import

        with polling_often():
            yield from self._share_out(task, waiting, len(first))

    def _share_out(
        self, task: Callable[[Job], Result], waiting: Iterator[Job], processes: int
    ) -> Generator[Result]:
        from kwoon.lab.processes import WORKER_DIED, process_pool, stop

        pool = process_pool(processes, preload=task)
        running: set[Future[Result]] = set()
        try:
            # `pool.map` would queue every job at once, and memory would grow with the run.
            while running := running | {
                pool.schedule(task, [job]) for job in islice(waiting, self.count * 2 - len(running))
            }:
                done, running = wait(running, return_when=FIRST_COMPLETED)
                yield from (future.result() for future in done)
        except WORKER_DIED:
            raise ValueError(WORKER_ENDED) from None
        finally:
            stop(pool)
