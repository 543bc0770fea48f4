"""Running jobs on this machine's cores."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from itertools import chain, islice
from typing import Protocol, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

MOST_WORKERS = 61  # what Windows allows
LONGEST_STOP = 1.0  # seconds


class Workers(Protocol):
    def run(self, task: Callable[[Job], Result], jobs: Iterable[Job]) -> Generator[Result]:
        """Each job's result, in any order. Closing the generator stops the work."""


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_WORKERS)


def follow_parent() -> None:
    """Make a worker process leave Ctrl-C to its parent, and end when the parent does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def stop(pool: ProcessPoolExecutor) -> None:
    """End a pool's processes now, even in the middle of a job."""
    processes = list((pool._processes or {}).values())
    manager: object = pool._executor_manager_thread
    pool.shutdown(wait=False, cancel_futures=True)
    for process in processes:
        process.terminate()
    for process in processes:
        process.join()
    # The pool's own thread joins them too, and a process that it reaps counts as alive until then.
    if isinstance(manager, threading.Thread):
        manager.join(LONGEST_STOP)


class LocalWorkers:
    def __init__(self, count: int | None = None) -> None:
        self.count = cores() if count is None else count
        if not 1 <= self.count <= MOST_WORKERS:
            raise ValueError(f"workers must be from 1 to {MOST_WORKERS}, not {count}.")

    def run(self, task: Callable[[Job], Result], jobs: Iterable[Job]) -> Generator[Result]:
        waiting = iter(jobs)
        first = list(islice(waiting, 2))
        if self.count == 1 or len(first) < 2:
            yield from map(task, chain(first, waiting))
            return
        waiting = chain(first, waiting)
        context = multiprocessing.get_context("spawn")
        pool = ProcessPoolExecutor(self.count, context, initializer=follow_parent)
        running: set[Future[Result]] = set()
        try:
            # Only a few jobs are out at a time, so memory does not grow with the run.
            while running := running | {
                pool.submit(task, job) for job in islice(waiting, self.count * 2 - len(running))
            }:
                done, running = wait(running, return_when=FIRST_COMPLETED)
                yield from (future.result() for future in done)
        except BrokenExecutor:
            raise ValueError("A worker process ended in the middle of its games.") from None
        finally:
            stop(pool)
