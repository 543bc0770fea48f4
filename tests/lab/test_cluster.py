"""A real Dask scheduler and workers, on loopback only."""

import json
import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

import kwoon
from kwoon.lab import simulate as lab
from kwoon.lab.balance import balance, plan
from kwoon.lab.cluster import ClusterWorkers, choose_workers
from kwoon.lab.simulate import simulate
from kwoon.lab.workers import LocalWorkers

# Without both addresses, Dask listens on every interface.
LOOPBACK = ["--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard"]
ONE = LocalWorkers(1)


class Cluster:
    def __init__(self, folder):
        self.folder = folder
        self.processes = []
        self.file = folder / "scheduler.json"

    def start(self, role, *arguments):
        command = [sys.executable, "-m", "dask", role, "--scheduler-file", self.file]
        with (self.folder / f"{len(self.processes)}.log").open("w") as log:
            process = subprocess.Popen(
                [*command, *LOOPBACK, *arguments],
                stderr=log,
                cwd=Path(__file__).parents[2],
                env=os.environ | {"DASK_TEMPORARY_DIRECTORY": str(self.folder)},
            )
        self.processes.append(process)
        return process

    def worker(self):
        return self.start("worker", "--no-nanny", "--nthreads", "1")

    def wait_for(self, workers):
        from distributed import Client

        deadline = time.monotonic() + 60
        while not (self.file.exists() and self.file.read_text().rstrip().endswith("}")):
            assert time.monotonic() < deadline
            time.sleep(0.05)
        self.address = json.loads(self.file.read_text())["address"]
        with Client(self.address, set_as_default=False) as client:
            client.wait_for_workers(workers, timeout=60)

    def hosts(self):
        processes = (psutil.Process(process.pid) for process in self.processes)
        return {link.laddr.ip for process in processes for link in process.net_connections("inet")}


@pytest.fixture
def cluster(tmp_path):
    made = Cluster(tmp_path)
    yield made
    for process in made.processes:
        process.kill()
        process.wait()


@pytest.mark.cluster
def test_a_cluster_gives_the_same_figures_until_it_is_gone(cluster, monkeypatch, kwoon_command):
    """One story, since each process takes seconds to start."""
    scheduler = cluster.start("scheduler", "--port", "0")
    first, last = cluster.worker(), cluster.worker()
    cluster.wait_for(2)
    assert cluster.hosts() == {"127.0.0.1"}
    monkeypatch.setattr(lab, "QUICK_BATCH", 5)
    monkeypatch.setattr(plan.Plan, "batch_size", 2)

    duel = ("simulate", "heroes", "--games", "40", "--seed", "1", "--json")
    here = kwoon_command(*duel, "--workers", "1")
    assert kwoon_command(*duel, "--scheduler", cluster.address)[:2] == (0, here[1])

    bots = "master,tests.lab.bots:Dicer,tests.lab.bots:Exiter"
    contest = f"tournament heroes --bots {bots} --games 6 --seed 1 --json"
    here = kwoon_command(contest, "--workers", "1")
    assert kwoon_command(contest, "--scheduler", cluster.address)[:2] == (0, here[1])

    game = kwoon.load("wuerfel", [{"name": "Leaf Pupil", "points": 9}, {"name": "Flame Pupil"}])
    heard = []

    def kill_one(done, _total):
        heard.append(done)
        first.kill()

    workers = ClusterWorkers(cluster.address)
    report = balance(game, 40, 2, workers=workers, progress=kill_one)
    assert report == balance(game, 40, 2, workers=ONE)
    assert heard == list(range(2, 41, 2))

    def endless(progress):
        workers = ClusterWorkers(cluster.address, patience=1.5)
        simulate(game, ["master"] * 2, 10**9, 1, workers=workers, progress=progress)

    with pytest.raises(ValueError, match=r"has had no worker for 1\.5 s"):
        endless(lambda _done: last.kill())

    cluster.worker()
    cluster.wait_for(1)
    with pytest.raises(ValueError, match=r"scheduler at .* has gone"):
        endless(lambda _done: scheduler.kill())


@pytest.mark.cluster
def test_no_scheduler_is_said_plainly():
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        workers = ClusterWorkers(f"127.0.0.1:{silent.getsockname()[1]}", patience=0.3)
        with pytest.raises(ValueError, match=r"No Dask scheduler answers at 127\.0\.0\.1"):
            simulate(kwoon.load("heroes"), ["random"] * 2, 10, 1, workers=workers)


@pytest.mark.parametrize("name", ["simulate", "balance"])
def test_without_the_extra_it_says_what_to_install(name, monkeypatch, kwoon_command):
    monkeypatch.setitem(sys.modules, "distributed", None)
    status, _, error = kwoon_command(name, "heroes", "--scheduler", "tcp://127.0.0.1:1")
    assert status == 2
    assert "kwoon[cluster]" in error


@pytest.mark.parametrize("address", ["", "127.0.0.1", "inproc://127.0.0.1:1", "127.0.0.1:99999"])
def test_an_address_is_checked_before_dask_sees_it(address, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(ValueError, match="address is like"):
        choose_workers(None, address)


def test_workers_and_a_scheduler_exclude_each_other(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(ValueError, match="not both"):
        choose_workers(2, "tcp://127.0.0.1:1")


@pytest.mark.cluster
def test_a_scheduler_without_kwoon_is_said_plainly(cluster, kwoon_command):
    cluster.start(
        "scheduler", "--port", "0", "--preload", "import sys; sys.modules['kwoon'] = None"
    )
    cluster.worker()
    cluster.wait_for(1)
    status, _, error = kwoon_command("simulate heroes --games 4 --scheduler", cluster.address)
    assert (status, error.count("\n")) == (2, 1)
    assert "Install Kwoon" in error
