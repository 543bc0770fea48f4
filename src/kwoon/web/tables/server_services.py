"""What all the tables of one server share: its database and its processes."""

from collections.abc import Mapping
from pathlib import Path

from kwoon.lab.workers import cores
from kwoon.web.limits import Limits
from kwoon.web.metering import SpareTime
from kwoon.web.storage.tables import Store
from kwoon.web.tables.job_pool import JobPool
from kwoon.web.tables.own_bots import Offer, OwnBots
from kwoon.web.tables.pool import Pool
from kwoon.web.tables.uptime import Uptime

MOST_PROCESSES = 8


class ServerServices:
    def __init__(self, folder: Path, limits: Limits, bots: Mapping[str, Offer]) -> None:
        self.limits = limits
        self.store = Store(folder)
        self.uptime = Uptime(self.store)
        self.spare_time = SpareTime()
        self.own_bots = OwnBots(bots, limits.own_bots)
        # Each kind of job has processes of its own, so that none waits for a slower kind.
        size, most = min(cores(), MOST_PROCESSES), limits.queued_jobs
        self.bots = Pool(size, most)
        self.large_hands = JobPool(1, most, limits.longest_job, limits, long=True)
        self.hints = JobPool(size, most, limits.longest_job, limits, "hints and replays waiting")
        self.reviews = JobPool(
            max(1, size - 1), most, limits.longest_job, limits, "reviews waiting", long=True
        )

    async def close(self) -> None:
        for pool in (self.bots, self.large_hands, self.hints, self.reviews):
            pool.close()
        await self.own_bots.close()
        await self.uptime.save()
        await self.store.close()
