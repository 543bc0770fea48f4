"""One data folder has one server. The system frees its lock however that server ends."""

import json
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from kwoon.files import write_whole

LOCK = "server.lock"
# Where the server that holds the lock can be reached.
NOTICE = "server.json"
# In seconds: how long a server that has the lock may take to open its port, or to stop.
PATIENCE = 10


@dataclass(frozen=True)
class Running:
    url: str
    # Those of its command line that change what it serves.
    options: dict[str, object]


class DataLock:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = FileLock(folder / LOCK, blocking=False, mode=0o600)

    def take(self) -> bool:
        """False if another process has it."""
        try:
            self._folder.mkdir(0o700, parents=True, exist_ok=True)
            self._lock.acquire()
            (self._folder / NOTICE).unlink(missing_ok=True)
        except Timeout:
            return False
        except FileExistsError:
            raise ValueError(
                f"Cannot keep the games in {self._folder}: it is a file, not a folder."
            ) from None
        except OSError as error:
            raise ValueError(
                f"Cannot keep the games in {self._folder}: {error.strerror}."
            ) from None
        return True

    def take_or_find(self) -> Running | None:
        """The server that has the folder, or None once this process has it."""
        deadline = time.monotonic() + PATIENCE
        while not self.take():
            with suppress(OSError, ValueError, TypeError):
                return Running(**json.loads((self._folder / NOTICE).read_bytes()))
            if time.monotonic() > deadline:
                raise ValueError(f"Another kwoon command is using {self._folder}. Try again soon.")
            time.sleep(0.05)
        return None

    def announce(self, url: str, options: dict[str, object]) -> None:
        # On a full disk, the stored games can still be shown.
        with suppress(ValueError):
            write_whole(self._folder / NOTICE, json.dumps(vars(Running(url, options))).encode())

    def close(self) -> None:
        if self._lock.is_locked:
            with suppress(OSError):
                (self._folder / NOTICE).unlink()
            self._lock.release()
