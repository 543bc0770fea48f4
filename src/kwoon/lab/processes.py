"""Starting and stopping Pebble's pools of processes, for the lab and the server."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing import resource_tracker
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import Any

from pebble import CONSTS, ProcessExpired, ProcessPool

# What Pebble raises when a process dies during a job, and before one.
WORKER_DIED = (ProcessExpired, BrokenExecutor)
# The niceness of a process that runs only when a core has nothing else to do.
IDLE = 19


class _Pool(ProcessPool):
    def schedule(self, *arguments: Any, **options: Any) -> Any:
        """Holds Ctrl-C back meanwhile, since the first job starts the processes.

        They inherit that. Otherwise one that is still loading would answer with a traceback.
        """
        if sys.platform == "win32":
            return super().schedule(*arguments, **options)
        resource_tracker.ensure_running()  # Starting it would let Ctrl-C through again.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            return super().schedule(*arguments, **options)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


class _NiceContext(SpawnContext):
    """Its processes have a low priority from their start, since loading takes them a second."""

    def __init__(self, niceness: int) -> None:
        self.Process = partial(_NiceProcess, niceness)  # type: ignore[assignment, misc]


class _NiceProcess(SpawnProcess):
    def __init__(self, niceness: int, **options: Any) -> None:
        super().__init__(**options)
        self._niceness = niceness

    def start(self) -> None:
        super().start()
        lower_priority(self._niceness, self.pid)


def process_pool(
    size: int, preload: object = None, setup: Callable[[], None] | None = None, niceness: int = 0
) -> ProcessPool:
    """Its processes all start with its first job, and call `setup` before it.

    Each unpickles `preload` as it starts, and so imports its modules. Pebble unpickles jobs under
    one lock, where the processes would do those imports one after another.
    """
    context = _NiceContext(niceness) if niceness else multiprocessing.get_context("spawn")
    return _Pool(size, initializer=_prepare_worker, initargs=[preload, setup], context=context)


@contextmanager
def polling_often() -> Iterator[None]:
    """For a short run. Pebble's threads then notice a stop within 10 ms and not 100."""
    usual, CONSTS.sleep_unit = CONSTS.sleep_unit, 0.01
    try:
        yield
    finally:
        CONSTS.sleep_unit = usual


def stop(*pools: ProcessPool) -> None:
    """End the pools' processes, even in the middle of a job. It takes up to 0.1 s."""
    for pool in pools:
        pool.stop()  # type: ignore[no-untyped-call]
    for pool in pools:
        pool.join()


def lower_priority(niceness: int, pid: int | None = None) -> None:
    """Of this process, by default. It is no fault if the system does not allow it."""
    import psutil

    with suppress(psutil.Error, OSError):
        process = psutil.Process(pid)
        if sys.platform == "linux" and niceness >= IDLE:
            # A nice process still finishes its turn on a core. This one gives way at once.
            os.sched_setscheduler(process.pid, os.SCHED_IDLE, os.sched_param(0))
        elif sys.platform != "win32":
            process.nice(max(niceness, process.nice()))
        else:
            process.nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)


def _prepare_worker(_preload: object, setup: Callable[[], None] | None) -> None:
    # Pebble's own handler is Python code, which cannot run until a compiled search returns.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if setup:
        setup()


def _exit_with_parent() -> None:
    """Pebble notices that the parent was killed only between jobs."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
