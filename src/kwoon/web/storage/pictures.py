"""The designers' own pictures, by id, in the decks' database. These calls block."""

import json
import sqlite3
import time
from collections.abc import Iterable
from pathlib import Path

from kwoon.kernel.pictures import Picture
from kwoon.match.table.refusals import Refusal
from kwoon.web.storage.decks import FILE_NAME, database
from kwoon.web.workshop import limits


class PictureStore:
    """It holds only a path, so a job's process can be given one."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME

    def load(self, keys: Iterable[str]) -> list[Picture]:
        """Those that are here. Cards are drawn with them for as long as the list is kept."""
        if not (keys := list(keys)):
            return []
        with database(self._path) as db:
            query = "SELECT data FROM pictures WHERE id IN (SELECT value FROM json_each(?))"
            return [Picture(data) for (data,) in db.execute(query, [json.dumps(keys)])]

    def add(
        self, pictures: Iterable[Picture], owner: str, limited: bool, address: str = ""
    ) -> None:
        """All or none. If `limited`, the limit on one browser's pictures applies."""
        if not (pictures := list(pictures)):
            return
        with database(self._path) as db:
            db.execute("BEGIN IMMEDIATE")
            _sweep(db, limits.KEEP_UNUSED_PICTURE)
            db.executemany(
                "INSERT INTO pictures VALUES (?, ?, 0, ?, ?, ?, ?)"
                " ON CONFLICT DO UPDATE SET used = excluded.used",
                [
                    (str(each), owner, time.time(), len(each.data), each.data, address)
                    for each in pictures
                ],
            )
            if _limit_passed(db, owner, limited, address):
                _sweep(db, limits.KEEP_UNUSED_PICTURE_WHEN_FULL)
            if limit := _limit_passed(db, owner, limited, address):
                advice = "A picture's room is free again a day after its last deck is deleted."
                raise Refusal("too-large", f"{limit} {advice}")

    def keep_for_table(self, keys: Iterable[str]) -> None:
        """A table's cards outlast the deck that they came from."""
        if keys := list(keys):
            with database(self._path) as db:
                query = "UPDATE pictures SET at_table = 1 WHERE NOT at_table AND id IN"
                db.execute(f"{query} (SELECT value FROM json_each(?))", [json.dumps(keys)])


def _sweep(db: sqlite3.Connection, age: float) -> None:
    """Delete what no deck has used for that long. Until then, Undo or a draft may bring it back."""
    db.execute(
        "DELETE FROM pictures WHERE NOT at_table AND used < ? AND id NOT IN"
        " (SELECT picture FROM deck_pictures)",
        [time.time() - age],
    )


def _limit_passed(db: sqlite3.Connection, owner: str, limited: bool, address: str) -> str:
    query = "SELECT total(size), total(size * (owner = ?)) FROM pictures"
    total, own = db.execute(query, [owner]).fetchone()
    if total > limits.MOST_PICTURE_BYTES:
        return f"This server keeps at most {limits.MOST_PICTURE_BYTES >> 20:,} MB of pictures."
    if limited and own > limits.MOST_PICTURE_BYTES_EACH:
        return f"A browser keeps at most {limits.MOST_PICTURE_BYTES_EACH >> 20} MB of pictures."
    query = "SELECT total(size) FROM pictures WHERE address = ?"
    most = limits.MOST_PICTURE_BYTES_OF_AN_ADDRESS
    if address and db.execute(query, [address]).fetchone()[0] > most:
        return f"The browsers at one address keep at most {most >> 20} MB of pictures."
    return ""
