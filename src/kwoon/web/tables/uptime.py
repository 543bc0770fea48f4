"""The time that the tables' clocks go by. It passes only while the server can store moves."""

import time
from contextlib import suppress

from kwoon.match.table.refusals import Refusal
from kwoon.web.tables.services import TableStore


class Uptime:
    def __init__(self, store: TableStore) -> None:
        self._store = store
        self._counted = store.uptime
        # None while the count stands still.
        self._since: float | None = time.monotonic()
        store.on_write = self._follow_disk

    @property
    def stopped(self) -> bool:
        return self._since is None

    def now(self) -> float:
        return self._counted + (0 if self._since is None else time.monotonic() - self._since)

    def skip_to(self, moment: float) -> None:
        """After a crash, a stored move may be later than the stored count."""
        self._counted += max(0, moment - self.now())

    async def save(self) -> None:
        with suppress(Refusal):
            await self._store.save_uptime(self.now())

    def _follow_disk(self, written: bool) -> None:
        if written == self.stopped:
            self._counted, self._since = self.now(), time.monotonic() if written else None
