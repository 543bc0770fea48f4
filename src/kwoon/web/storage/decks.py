"""The saved decks and their reports, in SQLite. These calls block, so make them in a thread."""

import json
import logging
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from kwoon.kernel.pictures import named_by
from kwoon.match.table import tokens
from kwoon.match.table.refusals import Refusal
from kwoon.web.storage.database import connect
from kwoon.web.workshop import limits
from kwoon.web.workshop.draft import Draft, ready_made

FILE_NAME = "decks.sqlite3"
# The tester of a deck's own report. Anyone else's is kept apart, so that it replaces nothing.
OWNER = "owner"

# Script n takes a database from version n to n + 1. Add to the end, and never edit one.
MIGRATIONS = (
    """
    CREATE TABLE decks (
        id TEXT PRIMARY KEY,
        owner TEXT NOT NULL,
        game TEXT NOT NULL,
        title TEXT NOT NULL,
        revision INTEGER NOT NULL,
        updated REAL NOT NULL,
        glance TEXT NOT NULL,
        cards TEXT NOT NULL
    );
    CREATE INDEX decks_by_owner ON decks (owner);
    """,
    """
    ALTER TABLE decks ADD COLUMN rules TEXT NOT NULL DEFAULT '{}';
    ALTER TABLE decks ADD COLUMN card_keys TEXT NOT NULL DEFAULT '[]';
    ALTER TABLE decks ADD COLUMN saved_edits TEXT NOT NULL DEFAULT '{}';
    CREATE TABLE reports (
        id TEXT PRIMARY KEY,
        deck TEXT NOT NULL,
        tester TEXT NOT NULL,
        scale REAL NOT NULL,
        fingerprint TEXT NOT NULL,
        finished REAL NOT NULL,
        report TEXT NOT NULL,
        UNIQUE (deck, tester)
    );
    """,
    # The cards may be of deck format 2. `used` is when a picture last came, or left a deck.
    """
    CREATE TABLE pictures (
        id TEXT PRIMARY KEY,
        owner TEXT NOT NULL,
        at_table INTEGER NOT NULL,
        used REAL NOT NULL,
        size INTEGER NOT NULL,
        data BLOB NOT NULL
    );
    CREATE INDEX picture_sizes ON pictures (at_table, used, owner, size, id);
    CREATE TABLE deck_pictures (
        deck TEXT NOT NULL,
        picture TEXT NOT NULL,
        PRIMARY KEY (deck, picture)
    ) WITHOUT ROWID;
    """,
    # A digest of the address that it came from, or empty for this machine's.
    """
    ALTER TABLE decks ADD COLUMN address TEXT NOT NULL DEFAULT '';
    ALTER TABLE pictures ADD COLUMN address TEXT NOT NULL DEFAULT '';
    CREATE INDEX pictures_by_address ON pictures (address, size);
    """,
)
# The fields of a `Draft` that are stored as JSON.
_PACKED = ("cards", "rules", "card_keys", "saved_edits")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class KeptReport:
    """A finished balance test: a row of `reports`."""

    id: str
    deck: str
    tester: str
    scale: float
    # Of the cards and house rules that were tested.
    fingerprint: str
    finished: float
    report: dict[str, Any]


class DeckStore:
    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME

    @cached_property
    def ready(self) -> dict[str, Draft]:
        return ready_made()

    def find(self, deck: str, even_damaged: bool = False) -> Draft:
        """With `even_damaged`, a deck that cannot be read is given without its cards."""
        if deck in self.ready:
            return self.ready[deck]
        with database(self._path) as db:
            found = db.execute("SELECT * FROM decks WHERE id = ?", [deck]).fetchone()
        if found is None:
            raise Refusal("missing", "There is no such deck.")
        return _bare_draft(found) if even_damaged else _draft(found)

    def listing(self, owners: Sequence[str] | None) -> list[dict[str, Any]]:
        """The ready-made decks, then those of `owners`, or with None all, the newest first."""
        whose = "" if owners is None else f"WHERE owner IN ({', '.join('?' * len(owners))})"
        with database(self._path) as db:
            whole = " AND ".join(f"json_valid({name})" for name in _PACKED)
            query = f"SELECT id, game, title, updated, iif({whole}, glance, '') FROM decks {whose}"
            kept = db.execute(f"{query} ORDER BY updated DESC", owners or ()).fetchall()
        entries = [(d, None, d.summary()) for d in self.ready.values()]
        entries += [
            (Draft(deck, game, title, ()), updated, _glance(glance))
            for deck, game, title, updated, glance in kept
        ]
        return [
            {name: getattr(draft, name) for name in ("id", "game", "title", "about")}
            | {"ready": draft.id in self.ready, "updated": updated}
            | summary
            for draft, updated, summary in entries
        ]

    def add(self, draft: Draft, limited: bool, address: str = "") -> Draft:
        """Save a new deck, or return the one that has its id already.

        If `limited`, the limit on one browser's decks applies.
        """
        draft = replace(draft, revision=1)
        values = _values(draft) | {"address": address}
        with database(self._path) as db:
            db.execute("BEGIN IMMEDIATE")
            if found := db.execute("SELECT * FROM decks WHERE id = :id", values).fetchone():
                return _draft(found)
            counts = "SELECT count(*), total(owner = :owner), total(address = :address) FROM decks"
            total, own, from_there = db.execute(counts, values).fetchone()
            if total >= limits.MOST_DECKS:
                raise _full(f"The shelf holds at most {limits.MOST_DECKS:,} decks.")
            if limited and own >= limits.MOST_DECKS_EACH:
                raise _full(f"A browser keeps at most {limits.MOST_DECKS_EACH} decks here.")
            if address and from_there >= limits.MOST_DECKS_OF_AN_ADDRESS:
                most = limits.MOST_DECKS_OF_AN_ADDRESS
                raise _full(f"The browsers at one address keep at most {most} decks here.")
            _insert(db, "INSERT INTO decks", values)
            _use_pictures(db, draft.id, named_by(draft.cards))
        return draft

    def change(self, draft: Draft) -> Draft:
        """Save an edit. It is refused unless `draft.revision` is still the latest revision."""
        draft = replace(draft, revision=draft.revision + 1)
        values = _values(draft)
        columns = ", ".join(f"{name} = :{name}" for name in values)
        with database(self._path) as db:
            db.execute("BEGIN IMMEDIATE")
            query = f"UPDATE decks SET {columns} WHERE id = :id AND revision = :revision - 1"
            if changed := db.execute(query, values).rowcount:
                _use_pictures(db, draft.id, named_by(draft.cards))
        if not changed:
            raise Refusal("stale", "This deck has been changed in another window.")
        return draft

    def remove(self, deck: str) -> None:
        with database(self._path) as db:
            db.execute("BEGIN IMMEDIATE")
            db.execute("DELETE FROM decks WHERE id = ?", [deck])
            db.execute("DELETE FROM reports WHERE deck = ?", [deck])
            _use_pictures(db, deck, set())

    def keep_report(self, kept: KeptReport) -> None:
        """Replace the same tester's last report on this deck."""
        values = vars(kept) | {"report": json.dumps(kept.report)}
        with database(self._path) as db:
            db.execute("BEGIN IMMEDIATE")
            _insert(db, "REPLACE INTO reports", values)
            db.execute(
                "DELETE FROM reports WHERE id IN (SELECT id FROM reports WHERE tester != ?"
                " ORDER BY finished DESC LIMIT -1 OFFSET ?)",
                [OWNER, limits.MOST_REPORTS],
            )

    def copy_report(self, deck: str, tester: str, copy: str) -> None:
        """Give `copy` the last report on `deck`, unless it has one."""
        kept = self.last_report(deck, tester)
        if kept and not self.last_report(copy, OWNER):
            self.keep_report(replace(kept, id=tokens.new_token(), deck=copy, tester=OWNER))

    def last_report(self, deck: str, tester: str) -> KeptReport | None:
        return self._report("deck = ? AND tester = ?", deck, tester)

    def find_report(self, report: str) -> KeptReport:
        if kept := self._report("id = ?", report):
            return kept
        why = "A newer test has replaced it, or its deck was deleted."
        raise Refusal("missing", f"This balance report is not here. {why}")

    def _report(self, condition: str, *values: str) -> KeptReport | None:
        with database(self._path) as db:
            found = db.execute(f"SELECT * FROM reports WHERE {condition}", values).fetchone()
        with suppress(ValueError, TypeError):  # A damaged report is as good as none.
            return KeptReport(**{**found, "report": json.loads(found["report"])}) if found else None
        return None


@contextmanager
def database(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection that commits at the end of the block, or rolls back on an error."""
    try:
        with closing(connect(path, MIGRATIONS)) as db, db:
            db.row_factory = sqlite3.Row
            yield db
    except sqlite3.Error as error:
        log.error("%s failed: %s", path, error)
        raise Refusal("storage", f"The server cannot use {FILE_NAME}: {error}.") from None


def _use_pictures(db: sqlite3.Connection, deck: str, keys: set[str]) -> None:
    query = "SELECT picture FROM deck_pictures WHERE deck = ?"
    before = {key for (key,) in db.execute(query, [deck])}
    for key in before - keys:
        db.execute("DELETE FROM deck_pictures WHERE deck = ? AND picture = ?", [deck, key])
        db.execute("UPDATE pictures SET used = ? WHERE id = ?", [time.time(), key])
    db.executemany("INSERT INTO deck_pictures VALUES (?, ?)", [(deck, k) for k in keys - before])


def _values(draft: Draft) -> dict[str, object]:
    plain = {name: getattr(draft, name) for name in ("id", "owner", "game", "revision")}
    stored = replace(draft, cards=[draft.vocabulary.stored(card) for card in draft.cards])
    packed = {name: json.dumps(getattr(stored, name)) for name in _PACKED}
    glance = json.dumps(draft.summary())
    return plain | packed | {"title": draft.typed_title, "glance": glance, "updated": time.time()}


def _bare_draft(row: sqlite3.Row) -> Draft:
    plain = {name: row[name] for name in ("id", "owner", "game", "revision")}
    return Draft(typed_title=row["title"], cards=(), **plain)


def _draft(row: sqlite3.Row) -> Draft:
    try:
        packed = {name: json.loads(row[name]) for name in _PACKED}
    except (ValueError, TypeError):
        raise Refusal("damaged", "This deck's stored data is damaged. It can be deleted.") from None
    return replace(_bare_draft(row), **packed)


def _glance(text: str) -> dict[str, Any]:
    with suppress(ValueError, TypeError):
        return dict(json.loads(text))
    return {"damaged": True}


def _insert(db: sqlite3.Connection, command: str, values: dict[str, Any]) -> None:
    db.execute(f"{command} ({', '.join(values)}) VALUES (:{', :'.join(values)})", values)


def _full(limit: str) -> Refusal:
    return Refusal("too-large", f"{limit} Export one and delete it, to make room.")
