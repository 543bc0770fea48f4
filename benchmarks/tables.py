"""Many tables on loopback, beside a bare WebSocket echo; then what may go wrong under load.

    python benchmarks/tables.py
    python benchmarks/tables.py load --tables 100 --seconds 10

A person moves once a second at each table. A delay runs from when the move is due to the push's
arrival at the opponent. The exit status is 1 if a target is missed.
"""

import argparse
import asyncio
import json
import random
import statistics
import sys
import tempfile
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import uvloop
from load import mishaps
from load.clients import serve_command, started
from load.length import lengths
from load.neighbours import Neighbours
from load.steady import Load, bounce, play

from kwoon.engine import COMPILED
from kwoon.web.server import allow_many_sockets

PARTS = ("load", "neighbours", "length", "kills", "disk", "backup")
MOST_CPU_RATIO = 5
MOST_P99_MS = 100
MOST_MEGABYTES = 400
# For the delays beside noisy neighbours, and for a move's cost late in a game.
MOST_GROWTH = 2
# In a mishap, so many tables play as fast as they can.
BUSY_TABLES = 50


async def steady(options: argparse.Namespace, folder: Path, rng: random.Random) -> dict[str, Any]:
    report: dict[str, Any] = {"tables": options.tables}
    async with started(*serve_command(folder)) as server, asyncio.TaskGroup() as group:
        load, neighbours = Load(server, options.tables, rng), Neighbours(server, rng)
        if "neighbours" in options.parts:
            await neighbours.prepare()
        await load.start(group, partial(play, by_request=options.by_request))
        report["kwoon"] = ours = await load.measure(options.seconds)
        if "neighbours" in options.parts:
            disturbing = asyncio.create_task(neighbours.disturb())
            report["with_neighbours"] = await load.measure(options.seconds) | neighbours.done
            disturbing.cancel()
            with suppress(asyncio.CancelledError):
                await disturbing
        load.stopped = True
    report["push_bytes"] = size = int(statistics.mean(load.sizes))
    echo = Path(__file__).parent / "load" / "echo.py"
    async with started(str(echo)) as server, asyncio.TaskGroup() as group:
        load = Load(server, options.tables, rng)
        await load.start(group, lambda load, _: bounce(load, size))
        report["echo"] = peer = await load.measure(min(options.seconds, 30))
        load.stopped = True
    report["cpu_ratio"] = ratio = round(ours["cpu_ms_each"] / peer["cpu_ms_each"], 1)
    report["met"] = (
        ratio <= MOST_CPU_RATIO
        and ours["p99_ms"] < MOST_P99_MS
        and ours["megabytes"] < MOST_MEGABYTES
        and report.get("with_neighbours", ours)["p99_ms"] <= MOST_GROWTH * ours["p99_ms"]
    )
    return report


async def benchmark(options: argparse.Namespace, folder: Path) -> bool:
    rng, report = random.Random(options.seed), dict[str, Any]()
    if {"load", "neighbours"} & set(options.parts):
        report["load"] = await steady(options, folder / "load", rng)
    if "length" in options.parts:
        costs = await lengths(folder / "length", rng)
        report["length"] = costs | {"met": all(it["ratio"] <= MOST_GROWTH for it in costs.values())}
    trials = {
        "kills": lambda *given: mishaps.kills(*given, options.kills),
        "disk": mishaps.full_disk,
        "backup": mishaps.backup,
    }
    for name in filter(options.parts.__contains__, trials):
        counts = await trials[name](folder / name, mishaps.Players(BUSY_TABLES, rng))
        report[name] = counts | {"met": counts["acknowledged"] > 0 == counts["lost"]}
    print(json.dumps({"compiled": COMPILED} | report, indent=1))
    return all(part["met"] for part in report.values())


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(PARTS)}; all by default")
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--seconds", type=int, default=60, help="of each load")
    parser.add_argument(
        "--by-request", action="store_true", help="send the load's moves as programs do, by POST"
    )
    parser.add_argument("--kills", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1, help="of the players' choices")
    parser.add_argument(
        "--disk", help="a folder on the disk to store on; by default a temporary one"
    )
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"There is no part called {unknown.pop()}.")
    options.parts = options.parts or PARTS
    allow_many_sockets()
    with tempfile.TemporaryDirectory(dir=options.disk) as folder:
        sys.exit(0 if uvloop.run(benchmark(options, Path(folder))) else 1)


if __name__ == "__main__":
    main()
