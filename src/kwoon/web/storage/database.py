"""Opening a SQLite database, and bringing its schema up to date."""

import sqlite3
from collections.abc import Sequence
from functools import partial
from pathlib import Path


def connect(path: Path, migrations: Sequence[str]) -> sqlite3.Connection:
    """A connection that syncs each commit to disk. Any failure is a `sqlite3.Error`.

    Script n of `migrations` takes a database from version n to n + 1. Semicolons may only separate
    its statements.
    """
    try:
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)  # It holds secrets, such as the players' hands.
    except OSError as error:
        raise sqlite3.OperationalError(error.strerror) from error
    db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    # Damaged text would otherwise fail every query that meets its row.
    db.text_factory = partial(str, encoding="utf-8", errors="replace")
    try:
        db.execute("PRAGMA synchronous = FULL")
        # Without it, a sync on macOS stops at the drive's own cache. Other systems ignore it.
        db.execute("PRAGMA fullfsync = ON")
        if version_of(db, migrations) < len(migrations):
            _migrate(db, migrations)
    except sqlite3.Error:
        db.close()
        raise
    return db


def use_write_ahead_log(db: sqlite3.Connection) -> None:
    """Make each commit cost one sync. The setting is kept in the file."""
    try:
        db.execute("PRAGMA journal_mode = WAL")
    except sqlite3.OperationalError as error:
        # SQLite does not wait for this lock. The connection that holds it will switch the mode.
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise


def _migrate(db: sqlite3.Connection, migrations: Sequence[str]) -> None:
    with db:
        db.execute("BEGIN IMMEDIATE")
        # Another connection may have migrated it while this one waited for the lock.
        for script in migrations[version_of(db, migrations) :]:
            # `executescript` would commit first, and so give up the lock.
            for statement in script.split(";"):
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(migrations)}")


def version_of(db: sqlite3.Connection, migrations: Sequence[str]) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > len(migrations):
        raise sqlite3.DatabaseError(f"a newer Kwoon wrote it (version {version})")
    return version
