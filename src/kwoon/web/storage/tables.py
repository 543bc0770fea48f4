"""The tables in SQLite. One thread does all the work, and queued writes share one commit."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable, Container, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import islice
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple, TypeVar

from kwoon.match.table.refusals import Refusal
from kwoon.web.rations import RATIONS
from kwoon.web.storage import table_rows
from kwoon.web.storage.database import connect, use_write_ahead_log
from kwoon.web.storage.revision import Revision
from kwoon.web.storage.table_rows import MIGRATIONS, Rows

FILE_NAME = "tables.sqlite3"
# While many tables move, syncs are this many seconds apart. They are costly, and moves that are
# told one after another cost less each. With few tables no move waits.
BETWEEN_SYNCS = 0.025
MANY_TABLES = 3
CLEARED_AT_ONCE = 20

Result = TypeVar("Result")
log = logging.getLogger(__name__)


class _Write(NamedTuple):
    game: str
    rows: Rows
    saved: asyncio.Future[None]


class Store:
    def __init__(self, folder: Path) -> None:
        path = folder / FILE_NAME
        try:
            self._db = db = connect(path, MIGRATIONS)
            use_write_ahead_log(db)
            table_rows.prepare_for_writing(db)
            self.tables: int = db.execute("SELECT count(*) FROM sheets").fetchone()[0]
            self.uptime: float = db.execute("SELECT total(seconds) FROM uptime").fetchone()[0]
        except sqlite3.Error as error:
            raise ValueError(f"Cannot keep the games in {path}: {error}.") from None
        # It is told after each write whether that worked.
        self.on_write: Callable[[bool], None] = lambda _: None
        self._thread = ThreadPoolExecutor(1, "store")
        self._waiting: list[_Write] = []
        # When each table that was written a moment ago was.
        self._lately: dict[str, float] = {}
        self._writer: asyncio.Task[None] | None = None

    def save(self, revision: Revision) -> asyncio.Future[None]:
        """It is done once the revision is on disk."""
        rows, saved = table_rows.rows_of(revision), asyncio.get_running_loop().create_future()
        if not (rations := RATIONS.get()).local:
            rations.stored_bytes.spend(rows.new_text())
        self._waiting.append(_Write(revision.setup.game, rows, saved))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_waiting())
        return saved

    async def save_uptime(self, seconds: float) -> None:
        await self._write(lambda: self._db.execute("REPLACE INTO uptime VALUES (1, ?)", [seconds]))

    async def load(self, table: str, with_moves: bool = True) -> Revision | None:
        """A table as it last stood, with all its moves."""
        return await self._run(lambda: table_rows.read(self._db, table, with_moves))

    async def with_running_clocks(self) -> list[Revision]:
        """Without their moves. Any that is damaged is left out."""

        def read() -> list[Revision]:
            found = []
            for (table,) in self._db.execute("SELECT id FROM sheets WHERE timed").fetchall():
                with suppress(Refusal):
                    found.append(table_rows.read(self._db, table, with_moves=False))
            return [each for each in found if each]

        return await self._run(read)

    async def clear_out(self, before: float, spared: Container[str]) -> int:
        """Delete some of the tables that ended before then. Returns how many."""

        def delete() -> int:
            query = "SELECT id FROM sheets WHERE ended < ?"
            old = (row for row in self._db.execute(query, [before]) if row[0] not in spared)
            tables = list(islice(old, CLEARED_AT_ONCE))
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                for name in ("moves", "sheets", "setups"):
                    self._db.executemany(f"DELETE FROM {name} WHERE id = ?", tables)
            return len(tables)

        deleted = await self._write(delete)
        self.tables -= deleted
        return deleted

    async def close(self) -> None:
        if self._writer:
            await self._writer
        await self._run(self._db.close)
        self._thread.shutdown()

    async def _run(self, work: Callable[[], Result]) -> Result:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except sqlite3.Error as error:
            log.error("The database failed: %s", error)
            raise Refusal("storage", f"The server cannot use its database: {error}.") from None

    async def _write(self, work: Callable[[], Result]) -> Result:
        try:
            result = await self._run(work)
        except Refusal:
            self.on_write(False)
            raise
        self.on_write(True)
        return result

    async def _write_waiting(self) -> None:
        while self._waiting:
            start = time.monotonic()
            # Tables of one game are told one after another, while its code is in the CPU's cache.
            batch, self._waiting = sorted(self._waiting, key=attrgetter("game")), []
            await self._write_batch(batch)
            if self._is_busy(batch, start):
                await asyncio.sleep(start + BETWEEN_SYNCS - time.monotonic())

    def _is_busy(self, batch: Sequence[_Write], now: float) -> bool:
        if len(batch) >= MANY_TABLES:
            return True
        recent = {it: at for it, at in self._lately.items() if now - at < 2 * BETWEEN_SYNCS}
        self._lately = recent | {each.rows.id: now for each in batch}
        return len(self._lately) >= MANY_TABLES

    async def _write_batch(self, batch: Sequence[_Write]) -> None:
        try:
            statement = table_rows.writing([each.rows for each in batch])
            await self._write(lambda: self._db.execute(*statement).close())
        except Exception as error:
            if len(batch) > 1:
                # One table's damaged rows must not cost the others their moves.
                for each in batch:
                    await self._write_batch([each])
            elif not batch[0].saved.done():
                batch[0].saved.set_exception(error)
            return
        for _, rows, saved in batch:
            self.tables += rows.first
            if not saved.done():
                saved.set_result(None)
