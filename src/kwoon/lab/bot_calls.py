"""The lab's side of a call to a user's bot: whose code is running, and what it prints."""

import ctypes
import io
import os
import random
import sys
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from kwoon.text.words import one_line

Arguments = TypeVarTuple("Arguments")
Answer = TypeVar("Answer")

IDLE, LOADING, CHOOSING = range(3)
LONGEST_NAME = 1000


class Call(ctypes.Structure):
    """The latest call. It is in shared memory, to be read even if the process is stuck or gone."""

    _fields_ = (
        ("number", ctypes.c_longlong),
        ("activity", ctypes.c_int),
        ("pid", ctypes.c_longlong),
        ("bot", ctypes.c_wchar * LONGEST_NAME),
    )


_shared: Call | None = None


def is_own(name: str) -> bool:
    return ":" in name


def the_bot(name: str) -> str:
    return f"bot '{one_line(name)}'"


def announce_calls(call: Call) -> None:
    """Prepare a process that a watchdog watches through `call`."""
    global _shared
    _shared = call
    # Standard output is kept for the results, even from a bot's compiled code.
    os.dup2(2, 1)
    sys.stdout = _SignedOutput(call)


def call_bot(
    name: str, activity: int, code: Callable[[*Arguments], Answer], *arguments: *Arguments
) -> Answer:
    call = _shared
    if call is None or not is_own(name):
        return code(*arguments)
    call.number += 1
    call.pid, call.bot, call.activity = os.getpid(), name[:LONGEST_NAME], activity
    try:
        return code(*arguments)
    finally:
        call.activity = IDLE


def seed_bots(seed: str) -> None:
    """So that a bot which uses the `random` module plays the same on any worker."""
    if _shared is not None:
        random.seed(seed)


class _SignedOutput(io.TextIOWrapper):
    """Puts the bot's name before each line."""

    def __init__(self, call: Call) -> None:
        stream = io.BufferedWriter(io.FileIO(1, "w", closefd=False))
        super().__init__(stream, errors="backslashreplace", line_buffering=True)
        self._call = call
        self._line_begun = False

    def write(self, text: str, /) -> int:
        for line in text.splitlines(keepends=True):
            super().write(line if self._line_begun else f"[{self._call.bot}] {line}")
            self._line_begun = not line.endswith("\n")
        return len(text)
