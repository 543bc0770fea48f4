"""The server's worker processes."""

import asyncio
import multiprocessing
import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from kwoon.lab.processes import process_pool, stop
from kwoon.match.table.refusals import Refusal
from kwoon.web.limits import Limits
from kwoon.web.tables import pool as pools
from kwoon.web.tables.job_pool import JobPool
from kwoon.web.tables.pool import Pool


@pytest.fixture
def run():
    # In a thread of its own, since Playwright may be running a loop in this one.
    with ThreadPoolExecutor(1) as thread:
        runner = asyncio.Runner()
        yield lambda coroutine: thread.submit(runner.run, asyncio.wait_for(coroutine, 60)).result()
        thread.submit(runner.close).result()


@pytest.fixture
def pool(run):
    pool = Pool(2, 10)
    yield pool
    pool.close()


async def until(check):
    while not check():
        await asyncio.sleep(0.005)


def test_a_process_starts_only_when_the_others_are_busy(run):
    before = set(multiprocessing.active_children())
    pool = Pool(3, 10)

    async def processes_after(jobs):
        await asyncio.gather(*(pool.run(os.getpid) for _ in range(jobs)))
        return len(set(multiprocessing.active_children()) - before)

    assert [run(processes_after(jobs)) for jobs in (0, 1, 1, 2)] == [0, 1, 1, 2]
    pool.close()
    assert run(processes_after(0)) == 0


def test_cancelling_stops_one_job_and_no_other(run, pool):
    async def scenario():
        first = await pool.run(os.getpid)
        cancelled, other = (asyncio.create_task(pool.run(time.sleep, 600)) for _ in range(2))
        await until(lambda: pool.jobs == 2)
        cancelled.cancel()
        assert await pool.run(os.getpid) != first
        assert not psutil.pid_exists(first)
        assert not other.done()

    run(scenario())


def test_a_cancelled_job_that_ends_soon_keeps_its_process(run, pool, monkeypatch):
    monkeypatch.setattr(pools, "GRACE", 600)

    async def scenario():
        first = await pool.run(os.getpid)
        job = asyncio.create_task(pool.run(time.sleep, 0.3))
        await until(lambda: pool.jobs)
        job.cancel()
        await until(lambda: pool.idle)
        assert await pool.run(os.getpid) == first

    run(scenario())


def test_a_process_that_dies_in_a_job_is_reported_and_replaced(run, pool):
    with pytest.raises(Refusal, match="A bot's process ended"):
        run(pool.run(os._exit, 1))
    assert run(pool.run(abs, -1)) == 1


def test_a_process_that_dies_between_jobs_is_replaced(run, pool):
    worker = psutil.Process(run(pool.run(os.getpid)))
    worker.kill()
    # One job may be sent before the death is noticed.
    try:
        run(pool.run(abs, -1))
    except Refusal as refusal:
        assert "process ended" in str(refusal)  # noqa: PT017
    assert run(pool.run(abs, -1)) == 1


def test_the_workshop_stops_a_long_job(run):
    jobs = JobPool(1, 10, 0.1, Limits(niceness=0))
    with pytest.raises(Refusal, match=r"longer than the limit of 0\.1 s"):
        run(jobs.run(time.sleep, 600))
    jobs.close()


def test_the_workshops_idle_processes_end_and_start_again(run):
    jobs = JobPool(1, 10, 60, Limits(niceness=0, idle_process=0))
    worker = psutil.Process(run(jobs.run(os.getpid)))
    run(until(lambda: not worker.is_running()))
    assert run(jobs.run(abs, -1)) == 1
    jobs.close()


def test_an_idle_pool_sleeps_between_its_polls(run, pool, monkeypatch):
    sleeps, sleep, others = [], time.sleep, threading.enumerate()

    def noted(seconds):
        if threading.current_thread() not in others:
            sleeps.append(seconds)
        sleep(seconds)

    monkeypatch.setattr(time, "sleep", noted)
    run(pool.run(os.getpid))
    sleeps.clear()
    run(until(lambda: len(sleeps) > 2))
    assert min(sleeps) >= 0.1


def test_a_process_has_its_low_priority_while_it_is_still_loading():
    before = set(multiprocessing.active_children())
    pool = process_pool(1, niceness=15)
    pool.schedule(os.getpid)
    (child,) = set(multiprocessing.active_children()) - before
    niceness = psutil.Process(child.pid).nice()
    stop(pool)
    assert niceness == max(15, psutil.Process().nice())
