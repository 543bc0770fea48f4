"""How a table is laid out in the database.

Its state is in `sheets`. An ordinary move only adds rows to `moves`, the last of which holds the
few fields of the state that have changed. If these are newer than the sheet, they count.
"""

import json
import sqlite3
from collections.abc import Sequence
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
# After each statement the store's thread must wait for the interpreter, and holds up the tables
# when it has it. So a batch of revisions is written by one statement, and as one transaction.
_BATCHES = """
    PRAGMA temp_store = MEMORY;
    CREATE TEMP VIEW batch (setups, sheets, moves) AS SELECT NULL, NULL, NULL;
    CREATE TEMP TRIGGER write_batch INSTEAD OF INSERT ON batch BEGIN
        REPLACE INTO setups SELECT {0}, {1} FROM json_each(NEW.setups);
        REPLACE INTO sheets SELECT {0}, 1, {1}, {2}, {3} FROM json_each(NEW.sheets);
        DELETE FROM moves WHERE (id, position) IN (
            SELECT moves.id, position FROM json_each(NEW.sheets)
            CROSS JOIN moves ON moves.id = {0} AND position >= {4}
        );
        INSERT INTO moves SELECT {0}, {1}, {2}, {3}, {4}, {5} FROM json_each(NEW.moves);
    END;
""".format(*(f"json_extract(value, '$[{column}]')" for column in range(6)))


class Rows(NamedTuple):
    """A revision, ready to be written. Each list holds the rows that change."""

    id: str
    first: bool
    setups: list[tuple[str, str]]
    # With the position from which the table's moves are replaced.
    sheets: list[tuple[str, str, int | None, bool, int]]
    moves: list[tuple[object, ...]]

    def new_text(self) -> int:
        """Roughly how many bytes it adds to the database."""
        return len(orjson.dumps((self.setups, self.sheets * self.first, self.moves)))


def rows_of(revision: Revision) -> Rows:
    table, state, start = revision.id, revision.state, revision.position
    rows, progress = Rows(table, revision.first, [], [], []), ""
    if revision.first or revision.new_setup:
        rows.setups.append((table, json.dumps(vars(revision.setup))))
    if revision.only_moves:
        progress = orjson.dumps(state.progress()).decode()
    else:
        over = state.status in ("over", "closed")
        ended, timed = state.updated if over else None, bool(state.clock) and not over
        rows.sheets.append((table, orjson.dumps(state.to_json()).decode(), ended, timed, start))
    last = start + len(revision.moves) - 1
    for position, move in enumerate(revision.moves, start):
        rows.moves.append((table, position, *move, progress if position == last else ""))
    return rows


def prepare_for_writing(db: sqlite3.Connection) -> None:
    db.executescript(_BATCHES)


def writing(batch: Sequence[Rows]) -> tuple[str, list[str]]:
    """The statement that writes all of these or none, and its parameters."""
    setups = [row for rows in batch for row in rows.setups]
    sheets = [row for rows in batch for row in rows.sheets]
    moves = [row for rows in batch for row in rows.moves]
    given = [orjson.dumps(each).decode() for each in (setups, sheets, moves)]
    return "INSERT INTO batch VALUES (?, ?, ?)", given


def read(db: sqlite3.Connection, table: str, with_moves: bool) -> Revision | None:
    last = "SELECT progress FROM moves WHERE id = :id ORDER BY position DESC LIMIT 1"
    query = f"SELECT setup, sheet, ({last}) FROM sheets LEFT JOIN setups USING (id) WHERE id = :id"
    if (found := db.execute(query, {"id": table}).fetchone()) is None:
        return None
    query = "SELECT move, narration, chosen FROM moves WHERE id = ? ORDER BY position"
    moves = [StoredMove(*row) for row in db.execute(query, [table])] if with_moves else []
    return revision_from(table, found[0], found[1], moves, found[2])
