"""One's own bot at a table. It has a process to itself, so it can hang or crash and harm no one."""

import io
import os
import pickle
import sys
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import wait
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any

import psutil

from kwoon.bots.levels import TABLE_EFFORT, Bot
from kwoon.lab.named_bots import chose_illegally, load_bot
from kwoon.lab.processes import WORKER_DIED, lower_priority, process_pool, stop
from kwoon.match.seat import Seat
from kwoon.match.table.bot_failure import BotFailure
from kwoon.text.words import one_line, quote

# In seconds. Loading may take longer than a move, as when the bot reads a model.
LOAD_TIME = 120.0
SECONDS_BETWEEN_CHECKS = 0.05


class OwnBot:
    """One bot object, for one seat of one game. After a `BotFailure` it is of no more use."""

    def __init__(self, source: str, move_time: float) -> None:
        """`source` is imported, so it must come from the command line: never a file or request."""
        self.source = source
        self._move_time = move_time
        self._pool = process_pool(1)
        self._process: psutil.Process | None = None
        self._closed = False
        self._in_use = threading.RLock()

    def load(self) -> None:
        """Start the process and make the bot, unless that is done."""
        if not self._process:
            seconds = max(LOAD_TIME, self._move_time)
            self._process = psutil.Process(self._run("to load", seconds, _prepare))
            self._run("to load", seconds, _load, self.source)

    def choose(self, seat: Seat) -> str:
        """A legal move, or a `BotFailure`."""
        self.load()
        game = pickle.dumps(seat.game)
        move: str = self._run("over a move", self._move_time, _choose, self.source, seat, game)
        return move

    def restart(self) -> None:
        """Forget everything. The next move is made by a new bot in a new process."""
        if self._process:
            self.close()
            self._pool, self._process, self._closed = process_pool(1), None, False

    def close(self) -> None:
        """End its process, and any that it started. Another thread may be waiting for a move."""
        self._closed = True
        with self._in_use:
            with suppress(psutil.Error):
                for child in self._process.children(recursive=True) if self._process else ():
                    with suppress(psutil.Error):
                        child.kill()
            stop(self._pool)

    def _run(self, task: str, seconds: float, job: Callable[..., Any], *arguments: object) -> Any:
        who, deadline = _who(self.source), time.monotonic() + seconds
        with self._in_use, suppress(*WORKER_DIED):
            if self._alive():
                future = self._pool.schedule(job, arguments)
                while not wait([future], SECONDS_BETWEEN_CHECKS).done and self._alive():
                    if time.monotonic() > deadline:
                        slow = f"{who} took more than {seconds:g} s {task}."
                        raise BotFailure("timeout", f"{slow} To allow more, use --move-time.")
                if future.done():
                    return future.result()
        raise BotFailure("error", f"{who} ended its process.")

    def _alive(self) -> bool:
        """Pebble itself would replace a process that exits with status 0, and say nothing."""
        return not self._closed and (not self._process or self._process.is_running())


def _who(source: str) -> str:
    return f"The bot {quote(source)}"


# What follows runs in the bot's process.


def _prepare() -> int:
    # The process is ended without warning, which would lose what the bot has printed.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)
    return os.getpid()


@cache
def _bot(source: str) -> Bot:
    return load_bot(source, effort=TABLE_EFFORT)


# As in the library, `seat.game` is the same object at every move.
_game = cache(pickle.loads)


def _load(source: str) -> None:
    try:
        _bot(source)
    except ValueError as error:
        raise BotFailure("error", str(error), _trace(error.__context__)) from None
    except BaseException as error:  # such as a script's `sys.exit()`
        raise _raised(source, error) from None
    lower_priority(5)  # so that a busy bot does not slow the server down


def _choose(source: str, seat: Seat, game: bytes) -> str:
    legal = seat.moves.copy()
    try:
        move: object = _bot(source).choose(replace(seat, game=_game(game)))
    except BaseException as error:  # a user's code can raise anything
        raise _raised(source, error) from None
    if isinstance(move, str) and move in legal:
        return legal[legal.index(move)]  # plain text, if the bot's is NumPy's
    raise BotFailure("illegal", f"{_who(source)} {chose_illegally(move, legal)}")


def _raised(source: str, error: BaseException) -> BotFailure:
    cause = one_line(f"{type(error).__name__}: {error}").removesuffix(":")
    return BotFailure("error", f"{_who(source)} raised {cause}", _trace(error))


def _trace(error: BaseException | None) -> str:
    """The traceback from the bot's own code on. Empty if none of that ran."""
    frames = error.__traceback__ if error else None
    while frames and frames.tb_frame.f_globals.get("__name__", "").startswith(
        ("kwoon.", "importlib")
    ):
        frames = frames.tb_next
    return "".join(traceback.format_exception(None, error, frames)) if frames else ""
