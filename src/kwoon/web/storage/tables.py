"""The tables in SQLite. One thread does all the work, and queued writes share one commit."""

import asyncio
import json
import logging
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from kwoon.match.table.refusals import Refusal
from kwoon.match.table.state import StoredMove, TableSetup, TableState
from kwoon.web.storage.database import connect, use_write_ahead_log

FILE_NAME = "tables.sqlite3"
# Under load, each batch waits this many seconds for more writes, since a sync is costly.
GATHERING = 0.01

# Script n takes a database from version n to n + 1. Add to the end, and never edit one.
MIGRATIONS = (
    """
    CREATE TABLE setups (id TEXT PRIMARY KEY, setup TEXT NOT NULL);
    CREATE TABLE sheets (id TEXT PRIMARY KEY, revision INTEGER NOT NULL, sheet TEXT NOT NULL);
    CREATE TABLE moves (
        id TEXT NOT NULL,
        position INTEGER NOT NULL,
        move TEXT NOT NULL,
        narration TEXT NOT NULL,
        chosen INTEGER NOT NULL,
        PRIMARY KEY (id, position)
    ) WITHOUT ROWID;
    """,
    # The tables' JSON has more keys, which version 1 could not read. `TableState` fills them in.
    "",
    # Their cards may be of deck format 2.
    "",
    # Someone's own bot may hold a seat, or have one kept.
    "",
)

Result = TypeVar("Result")
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Revision:
    """A table's next revision. The first one makes the table."""

    id: str
    number: int
    setup: TableSetup
    state: TableState
    # These replace the moves from `position` on.
    position: int
    moves: Sequence[StoredMove]
    new_setup: bool = False


class Store:
    def __init__(self, folder: Path) -> None:
        path = folder / FILE_NAME
        try:
            self._db = connect(path, MIGRATIONS)
            use_write_ahead_log(self._db)
            self.tables: int = self._db.execute("SELECT count(*) FROM sheets").fetchone()[0]
        except sqlite3.Error as error:
            raise ValueError(f"Cannot keep the games in {path}: {error}.") from None
        self._thread = ThreadPoolExecutor(1, "store")
        self._waiting: list[tuple[Revision, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None

    async def save(self, revision: Revision) -> bool:
        """Returns once it is on disk. False if another server has changed the table meanwhile."""
        saved = asyncio.get_running_loop().create_future()
        self._waiting.append((revision, saved))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_waiting())
        return bool(await asyncio.shield(saved))

    async def load(self, table: str, with_moves: bool = True) -> Revision | None:
        """A table as it last stood, with all its moves."""
        return await self._run(lambda: self._read(table, with_moves))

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

    async def _write_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._write_batch(batch)
            if self._waiting or len(batch) > 1:
                await asyncio.sleep(GATHERING)

    async def _write_batch(self, batch: list[tuple[Revision, asyncio.Future[bool]]]) -> None:
        def transaction() -> list[bool]:
            self._db.execute("BEGIN IMMEDIATE")
            with self._db:
                return [self._write(revision) for revision, _ in batch]

        try:
            results = await self._run(transaction)
        except Exception as error:
            for _, saved in batch:
                saved.set_exception(error)
            return
        for (revision, saved), result in zip(batch, results, strict=True):
            self.tables += revision.number == 1
            saved.set_result(result)

    def _write(self, revision: Revision) -> bool:
        run, state = self._db.execute, json.dumps(revision.state.to_json())
        if revision.number == 1:
            run("INSERT INTO setups VALUES (?, ?)", (revision.id, json.dumps(vars(revision.setup))))
            run("INSERT INTO sheets VALUES (?, 1, ?)", (revision.id, state))
        elif not run(
            "UPDATE sheets SET revision = revision + 1, sheet = ? WHERE id = ? AND revision = ?",
            (state, revision.id, revision.number - 1),
        ).rowcount:
            return False
        elif revision.new_setup:
            run(
                "UPDATE setups SET setup = ? WHERE id = ?",
                (json.dumps(vars(revision.setup)), revision.id),
            )
        run("DELETE FROM moves WHERE id = ? AND position >= ?", (revision.id, revision.position))
        self._db.executemany(
            "INSERT INTO moves VALUES (?, ?, ?, ?, ?)",
            [(revision.id, n, *move) for n, move in enumerate(revision.moves, revision.position)],
        )
        return True

    def _read(self, table: str, with_moves: bool) -> Revision | None:
        found = self._db.execute(
            "SELECT revision, setup, sheet FROM sheets JOIN setups USING (id) WHERE id = ?", [table]
        ).fetchone()
        if found is None:
            return None
        query = "SELECT move, narration, chosen FROM moves WHERE id = ? ORDER BY position"
        moves = [StoredMove(*row) for row in self._db.execute(query, [table])] if with_moves else []
        setup, state = (
            TableSetup(**json.loads(found[1])),
            TableState.from_json(json.loads(found[2])),
        )
        return Revision(table, found[0], setup, state, 0, moves)
