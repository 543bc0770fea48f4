"""A backup: a zip file of the server's databases, which only its owner can read."""

import json
import os
import shutil
import sqlite3
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from kwoon.web.storage import decks, table_rows, tables
from kwoon.web.storage.database import version_of
from kwoon.web.storage.folder import DataLock

FORMAT = 1
MANIFEST = "kwoon-backup.json"
# The tables come first: each picture that they show is then in the copy of the decks.
DATABASES = {tables.FILE_NAME: table_rows.MIGRATIONS, decks.FILE_NAME: decks.MIGRATIONS}
_COUNTED = {tables.FILE_NAME: "sheets", decks.FILE_NAME: "decks"}
_SIDE_FILES = ("", "-wal", "-shm", "-journal")


@dataclass(frozen=True)
class Contents:
    tables: int
    decks: int


def back_up(folder: Path, file: Path) -> Contents:
    """It holds all that the server had acknowledged when this began, and does not hold it up."""
    present = [name for name in DATABASES if (folder / name).is_file()]
    if not present:
        raise ValueError(f"There are no games or decks in {folder}. Name their folder with --data.")
    if file.exists() and not _is_backup(file):
        raise ValueError(f"{file} exists, and is not a backup of Kwoon's. Choose another name.")
    with _explaining(f"Cannot back up {folder} to {file}"), _scratch(file.parent) as scratch:
        for name in present:
            # `mode=rw` makes no file if this one has gone meanwhile.
            with closing(
                sqlite3.connect(
                    f"{(folder / name).resolve().as_uri()}?mode=rw", uri=True, timeout=60
                )
            ) as db:
                db.execute("VACUUM INTO ?", [str(scratch / name)])
        contents, draft = _checked(scratch), scratch / "backup"
        draft.touch(0o600)
        with ZipFile(draft, "w", ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr(MANIFEST, json.dumps({"format": FORMAT, "databases": present}))
            for name in present:
                (scratch / name).chmod(0o600)
                archive.write(scratch / name, name)
        _move(draft, file)
    return contents


def restore(file: Path, folder: Path) -> tuple[Contents, Path | None]:
    """Also returns the folder to which the former databases were moved, if there were any."""
    if not _is_backup(file):
        cause = (
            "it is not a backup of Kwoon's, or is cut short" if file.exists() else "no such file"
        )
        raise ValueError(f"Cannot restore {file}: {cause}.")
    with closing(DataLock(folder)) as lock:
        if not lock.take():
            raise ValueError(f"Kwoon is running on {folder}. Stop it, and then restore.")
        with _explaining(f"Cannot restore {file}"), _scratch(folder) as scratch:
            names = _unpack(file, scratch)
            contents, aside = _checked(scratch), _set_aside(folder)
            for name in names:
                _move(scratch / name, folder / name)
    return contents, aside


def _is_backup(file: Path) -> bool:
    try:
        with ZipFile(file) as archive:
            return MANIFEST in archive.namelist()
    except (BadZipFile, IsADirectoryError, FileNotFoundError):
        return False


def _unpack(file: Path, scratch: Path) -> list[str]:
    with ZipFile(file) as archive:
        manifest = json.loads(archive.read(MANIFEST))
        if manifest["format"] != FORMAT:
            raise ValueError(f"a newer Kwoon wrote it (format {manifest['format']})")
        names = [name for name in DATABASES if name in manifest["databases"]]
        for name in names:
            (scratch / name).touch(0o600)
            with archive.open(name) as packed, (scratch / name).open("wb") as unpacked:
                shutil.copyfileobj(packed, unpacked)
    return names


def _checked(folder: Path) -> Contents:
    counts = dict.fromkeys(DATABASES, 0)
    for name in filter(lambda name: (folder / name).exists(), DATABASES):
        with closing(sqlite3.connect(folder / name)) as db:
            if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise ValueError(f"its {name} is damaged")
            if version_of(db, DATABASES[name]):
                counts[name] = db.execute(f"SELECT count(*) FROM {_COUNTED[name]}").fetchone()[0]
    return Contents(*counts.values())


def _set_aside(folder: Path) -> Path | None:
    """A journal that stayed behind would be replayed into the restored database."""
    names = (name + side for name in DATABASES for side in _SIDE_FILES)
    former = [folder / name for name in names if (folder / name).exists()]
    if not former:
        return None
    aside = Path(mkdtemp(prefix=time.strftime("before-restore-%Y-%m-%d-%H%M%S-"), dir=folder))
    for path in former:
        path.rename(aside / path.name)
    return aside


def _move(source: Path, target: Path) -> None:
    """In one step, once the file is on disk."""
    with source.open("rb+") as file:
        os.fsync(file.fileno())
    source.replace(target)


@contextmanager
def _scratch(parent: Path) -> Iterator[Path]:
    """A folder that only its owner can enter, on the same disk as where its files will go."""
    with TemporaryDirectory(prefix=".kwoon-", dir=parent) as folder:
        yield Path(folder)


@contextmanager
def _explaining(failure: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ValueError(f"{failure}: {error.strerror or error}.") from None
    except (BadZipFile, zlib.error, EOFError, LookupError, TypeError, json.JSONDecodeError):
        raise ValueError(f"{failure}: the file is damaged.") from None
    except (sqlite3.Error, ValueError) as error:
        raise ValueError(f"{failure}: {error}.") from None
