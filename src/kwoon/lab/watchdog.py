"""Running a user's bots in processes that can be ended, so that one which hangs holds no one up."""

import multiprocessing
import os
import threading
import time
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from multiprocessing.sharedctypes import RawValue
from typing import Any

import psutil

from kwoon.lab.bot_calls import IDLE, LOADING, Call, announce_calls, the_bot
from kwoon.lab.processes import WORKER_DIED, process_pool, stop
from kwoon.lab.workers import WORKER_ENDED, Job, LocalWorkers, Result, Workers

# In seconds. Loading may take longer than a move, as when the bot reads a model.
LOAD_TIME = 60.0
BETWEEN_CHECKS = 0.05
# A longer gap between checks means that the run was suspended, and is not counted against a bot.
LONGEST_GAP = 1.0
# How long a cluster's worker keeps a process for its next job.
KEPT_FOR = 3.0


@dataclass(frozen=True)
class Crash:
    """A bot hung or ended its process, and the job was lost."""

    bot: str
    message: str


def refuse(crash: Crash) -> None:
    raise ValueError(crash.message)


class WatchedProcess:
    """It starts with its first job, and takes one job at a time."""

    def __init__(self) -> None:
        self._renew()

    def begin(self, task: Callable[[Job], Result], job: Job) -> None:
        self.future: Future[Any] = self.pool.schedule(task, [job])
        self._checked, self._waited = time.monotonic(), 0.0

    def outcome(self, move_time: float) -> list[Any]:
        """The job's result or its `Crash`, or nothing while it runs."""
        call = self._call
        if self.future.done():
            with suppress(*WORKER_DIED):
                return [self.future.result()]
        # Pebble itself would replace a process that exits with status 0, and say nothing.
        if self.future.done() or (call.pid and not psutil.pid_exists(call.pid)):
            if call.activity == IDLE:
                raise ValueError(WORKER_ENDED)
            return [self._crash("ended its process.")]
        loading = call.activity == LOADING
        limit = max(LOAD_TIME, move_time) if loading else move_time
        if self._time_in_call() <= limit:
            return []
        slow = f"took more than {limit:g} s {'to load' if loading else 'over a move'}."
        return [self._crash(f"{slow} To allow more, use --move-time.")]

    def children(self) -> list[psutil.Process]:
        """The processes that its bots have started."""
        with suppress(psutil.Error):
            # If it has ended, its id may be another's by now.
            if self._call.pid and (process := psutil.Process(self._call.pid)).ppid() == os.getpid():
                return process.children(recursive=True)
        return []

    def _renew(self) -> None:
        self._call: Call = RawValue(Call)
        self._number = 0
        self.pool = process_pool(1, setup=partial(announce_calls, self._call))

    def _time_in_call(self) -> float:
        call, before, self._checked = self._call, self._checked, time.monotonic()
        if call.activity == IDLE or call.number != self._number:
            self._number, self._waited = call.number, 0.0
        else:
            self._waited += min(self._checked - before, LONGEST_GAP)
        return self._waited

    def _crash(self, what: str) -> Crash:
        name = self._call.bot
        end([self])
        self._renew()
        return Crash(name, f"The {the_bot(name)} {what}")


def end(processes: Sequence[WatchedProcess]) -> None:
    """Their children go last, since a bot that waits for one would go on and start another."""
    children = [child for process in processes for child in process.children()]
    stop(*(process.pool for process in processes))
    for child in children:
        with suppress(psutil.Error):
            child.kill()


class Watchdog:
    """Workers that tell `on_crash` of a bot that hangs or exits, and go on unless it raises.

    Its processes serve every run until `close`, since a bot may take long to load.
    """

    def __init__(self, workers: Workers, move_time: float) -> None:
        self.on_crash: Callable[[Crash], object] = refuse
        self._workers = workers
        self._move_time = move_time
        local = workers.count if isinstance(workers, LocalWorkers) else 0
        self._processes = [WatchedProcess() for _ in range(local)]

    def run(self, task: Callable[[Job], Result], jobs: Iterable[Job]) -> Generator[Result]:
        outcomes = (
            _watch(self._processes, self._move_time, task, iter(jobs))
            if self._processes
            else self._workers.run(partial(_on_cluster, self._move_time, task), jobs)
        )
        with closing(outcomes):
            for outcome in outcomes:
                if isinstance(outcome, Crash):
                    self.on_crash(outcome)
                else:
                    yield outcome

    def close(self) -> None:
        end(self._processes)


def _watch(
    processes: Sequence[WatchedProcess],
    move_time: float,
    task: Callable[[Job], Result],
    jobs: Iterator[Job],
) -> Generator[Result | Crash]:
    busy: list[WatchedProcess] = []
    while True:
        free = [process for process in processes if process not in busy]
        for process, job in zip(free, jobs, strict=False):
            process.begin(task, job)
            busy.append(process)
        if not busy:
            return
        wait([process.future for process in busy], BETWEEN_CHECKS, FIRST_COMPLETED)
        for process in busy.copy():
            for outcome in process.outcome(move_time):
                busy.remove(process)
                yield outcome


# On a cluster's worker: the processes that are between jobs, each with the timer that will end it.
_spare: dict[WatchedProcess, threading.Timer] = {}


def _on_cluster(move_time: float, task: Callable[[Job], Result], job: Job) -> Result | Crash:
    # Dask's workers are daemons, and Python lets no daemon start a process.
    multiprocessing.current_process().daemon = False
    try:
        process, timer = _spare.popitem()
        timer.cancel()
    except KeyError:
        process = WatchedProcess()
    try:
        outcome = next(_watch([process], move_time, task, iter([job])))
    except BaseException:
        end([process])
        raise
    _spare[process] = timer = threading.Timer(KEPT_FOR, _retire, [process])
    timer.start()
    return outcome


def _retire(process: WatchedProcess) -> None:
    """The next run then imports the bot afresh."""
    if _spare.pop(process, None):
        end([process])
