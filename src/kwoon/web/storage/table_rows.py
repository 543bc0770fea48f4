"""How a table is laid out in the database.

Its state is in `sheets`. An ordinary move only adds rows to `moves`, the last of which holds the
few fields of the state that have changed. If these are newer than the sheet, they count.
"""

import json
import sqlite3
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import orjson

from kwoon.match.table.state import StoredMove
from kwoon.web.storage.revision import Revision, revision_from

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
    # `ended` is when a table that is over last changed, and `timed` says that it has a clock going.
    """
    ALTER TABLE moves ADD COLUMN progress TEXT NOT NULL DEFAULT '';
    ALTER TABLE sheets ADD COLUMN ended INTEGER;
    ALTER TABLE sheets ADD COLUMN timed INTEGER NOT NULL DEFAULT 0;
    UPDATE sheets SET ended = json_extract(sheet, '$.updated') WHERE CASE WHEN json_valid(sheet)
        THEN json_extract(sheet, '$.ending') IS NOT NULL OR json_extract(sheet, '$.closed') END;
    CREATE INDEX sheets_by_end ON sheets (ended) WHERE ended IS NOT NULL;
    CREATE INDEX timed_sheets ON sheets (id) WHERE timed;
    CREATE TABLE uptime (id INTEGER PRIMARY KEY, seconds REAL NOT NULL);
    """,
)
# Each statement costs the store's thread a wait for the interpreter, so one inserts many rows.
ROWS_AT_ONCE = 100


class Rows(NamedTuple):
    """A revision, ready to be written. What it leaves as it was is None."""

    id: str
    first: bool
    setup: str | None
    sheet: tuple[str, int | None, bool] | None
    position: int
    moves: list[tuple[object, ...]]
    # How many characters it adds to the database.
    new_text: int


def rows_of(revision: Revision) -> Rows:
    table, state, first = revision.id, revision.state, revision.first
    setup = json.dumps(vars(revision.setup)) if first or revision.new_setup else None
    sheet, progress = None, ""
    if revision.only_moves:
        progress = orjson.dumps(state.progress()).decode()
    else:
        over = state.status in ("over", "closed")
        timed = bool(state.clock) and not over
        sheet = orjson.dumps(state.to_json()).decode(), state.updated if over else None, timed
    last = revision.position + len(revision.moves) - 1
    moves: list[tuple[object, ...]] = [
        (table, position, *move, progress if position == last else "")
        for position, move in enumerate(revision.moves, revision.position)
    ]
    size = sum([len(move.move) + len(move.narration.encode()) for move in revision.moves])
    size += len(progress) + len(setup or "") + (len(sheet[0]) if sheet and first else 0)
    return Rows(table, first, setup, sheet, revision.position, moves, size)


def write(db: sqlite3.Connection, batch: Sequence[Rows]) -> None:
    for rows in batch:
        if rows.setup:
            db.execute("REPLACE INTO setups VALUES (?, ?)", (rows.id, rows.setup))
        if rows.sheet:
            db.execute("REPLACE INTO sheets VALUES (?, 1, ?, ?, ?)", (rows.id, *rows.sheet))
            db.execute("DELETE FROM moves WHERE id = ? AND position >= ?", (rows.id, rows.position))
    moves = [move for rows in batch for move in rows.moves]
    for start in range(0, len(moves), ROWS_AT_ONCE):
        some = moves[start : start + ROWS_AT_ONCE]
        places = ", ".join(["(?, ?, ?, ?, ?, ?)"] * len(some))
        db.execute(f"INSERT INTO moves VALUES {places}", list(chain.from_iterable(some)))


def read(db: sqlite3.Connection, table: str, with_moves: bool) -> Revision | None:
    last = "SELECT progress FROM moves WHERE id = :id ORDER BY position DESC LIMIT 1"
    query = f"SELECT setup, sheet, ({last}) FROM sheets LEFT JOIN setups USING (id) WHERE id = :id"
    if (found := db.execute(query, {"id": table}).fetchone()) is None:
        return None
    query = "SELECT move, narration, chosen FROM moves WHERE id = ? ORDER BY position"
    moves = [StoredMove(*row) for row in db.execute(query, [table])] if with_moves else []
    return revision_from(table, found[0], found[1], moves, found[2])
