"""Saved games. A save is a record with one more key, so every reader of records reads it."""

import json
import re
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path
from typing import Any

from kwoon import catalog, files
from kwoon.match.match import Match
from kwoon.match.record import LARGEST_FILE, Record, read_record, write_record

KEY = "terminal"


@dataclass
class Sitting:
    """A match, and what must outlast a reload so that it is no second try."""

    match: Match
    seed: int
    # People have had their look at the cards that were turned up after this many moves.
    looked: int = -1

    def to_json(self) -> dict[str, Any]:
        return self.match.record() | {KEY: {"seed": f"{self.seed:x}", "looked": self.looked}}


def load(path: Path, seed: int | None) -> tuple[Sitting, Record, bool]:
    """A game ready to go on, its record, and whether it was saved by a game in the terminal.

    Any other record goes on with `seed`, or else with luck that its own moves decide.
    """
    record = read_record(path)
    table: Any = files.parse_json(files.decode(files.read_bytes(path, LARGEST_FILE)))
    own = table.get(KEY)
    looked = -1
    if own is not None:
        seed, looked = _read_key(path, own)
    elif seed is None:
        seed = int.from_bytes(blake2b(json.dumps(record.moves).encode(), digest_size=16).digest())
    match = catalog.replay(record)
    match.deal(seed)
    return Sitting(match, seed, looked), record, own is not None


def _read_key(path: Path, own: object) -> tuple[int, int]:
    match own:
        case {"seed": str(seed), "looked": int(looked)} if re.fullmatch("-?[0-9a-f]{1,4000}", seed):
            return int(seed, 16), looked
    raise ValueError(f'{path} is damaged: its "{KEY}" must hold "seed" and "looked".')


def _saves() -> Path:
    return files.data_folder() / "saves"


def locate(path: Path) -> Path:
    """`last` is the newest game that saved itself, for whoever closed the window on it."""
    if path != Path("last") or path.exists():
        return path
    games = [game for game in _saves().glob("*.json") if _has_contents(game)]
    if not games:
        raise ValueError(f"No game has saved itself in {_saves()}.")
    return max(games, key=lambda game: game.stat().st_mtime_ns)


def _new_file(game: str) -> Path:
    """An empty file that is this game's alone, in the first folder that takes one."""
    for folder in (_saves(), Path(tempfile.gettempdir())):
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            for number in range(1, 100_000):
                path = folder / f"{game}-{time.strftime('%Y%m%d')}-{number}.json"
                with suppress(FileExistsError):
                    path.touch(exist_ok=False)
                    return path
    raise ValueError("No folder takes the saved game. Name a file for it with --save.")


class Saver:
    def __init__(self, path: Path | None = None) -> None:
        """`path` is a file that already holds this game."""
        self.path = path

    def move_to(self, path: Path, sitting: Sitting) -> str:
        """Save there from now on. Returns word of another game that had to make way, if any."""
        notice = ""
        if _has_contents(path) and not (self.path and self.path.resolve() == path.resolve()):
            notice = _make_way(path, sitting.match)
        write_record(path, sitting.to_json())
        self.path = path
        return notice

    def save(self, sitting: Sitting) -> Path:
        """Write the game, to a new file if the usual one no longer takes it."""
        if self.path:
            with suppress(ValueError):
                write_record(self.path, sitting.to_json())
                return self.path
        self.path = _new_file(sitting.match.game.id)
        write_record(self.path, sitting.to_json())
        return self.path


def _has_contents(path: Path) -> bool:
    try:
        return path.is_file() and path.stat().st_size > 0
    except OSError as error:
        raise ValueError(f"Cannot write {path}: {error.strerror}.") from None


def _make_way(path: Path, match: Match) -> str:
    try:
        old = read_record(path)
        catalog.playable(old.game)
    except ValueError:
        raise ValueError(f"{path} exists and is not a saved game. Choose another name.") from None
    if list(old.moves) == [step.move for step in match.steps[: len(old.moves)]]:
        return ""
    copy = _new_file(old.game)
    files.write_whole(copy, files.read_bytes(path, LARGEST_FILE))
    return f"The game that was in {path} is now in {copy}."
