"""Bots by name: a level, or `module:name` for one's own."""

import importlib
import sys
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType
from typing import Any, cast

from kwoon.bots.levels import Bot, bot
from kwoon.kernel.levels import LEVELS
from kwoon.text.words import join, nearest, quote, unknown

MOVES_LISTED = 8


def load_bot(name: str, seed: int | None = None, effort: float = 1.0) -> Bot:
    """`module:name` is a bot, or a class or function that makes one with no arguments."""
    if ":" not in name:
        if name not in LEVELS and not nearest(name, LEVELS):
            raise ValueError(f"{unknown('bot level', name, LEVELS)} Name your own as module:Class.")
        return bot(name, seed, effort)
    module, _, attribute = name.partition(":")
    if module.endswith(".py") and Path(module).is_file():
        raise ValueError(f"Cannot load the bot {quote(name)}: leave out the .py.")
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        found = _named(importlib.import_module(module), attribute)
        made = found() if isinstance(found, type) or not hasattr(found, "choose") else found
    except Exception as error:  # a user's code can raise anything
        raise ValueError(f"Cannot load the bot {quote(name)}: {error}") from None
    if not callable(getattr(made, "choose", None)):
        raise ValueError(f"The bot {quote(name)} has no method choose(seat).")
    return cast(Bot, made)


def chose_illegally(move: object, legal: Sequence[str]) -> str:
    others = [f"{len(legal) - MOVES_LISTED} more"] if len(legal) > MOVES_LISTED else []
    allowed = join([*map(quote, legal[:MOVES_LISTED]), *others], "or")
    return f"chose {quote(move)}, which is not one of seat.moves: {allowed}."


def _named(module: ModuleType, name: str) -> Any:
    if hasattr(module, name):
        return getattr(module, name)
    guess = nearest(name, dir(module))
    advice = f" Did you mean {guess}?" if guess else ""
    raise LookupError(f"{module.__name__} has nothing called {quote(name)}.{advice}")
