"""A game's manifest, which names the game and locates each of its parts."""

import sys
from contextlib import AbstractContextManager
from dataclasses import KW_ONLY, dataclass
from importlib import import_module
from pathlib import PurePath
from traceback import walk_tb
from typing import Any

from kwoon.text.words import one_line, quote


class BrokenGame(ValueError):
    """A game's own code has failed."""

    def __init__(self, headline: str, cause: str = "") -> None:
        """`headline` names the game and the place. `cause` may quote a hidden card."""
        super().__init__(headline, cause)
        self.headline = headline

    def __str__(self) -> str:
        return " ".join(self.args).strip()


class blaming(AbstractContextManager[None]):
    """Turns any exception into a `BrokenGame`, so one game's failure does not stop the others."""

    def __init__(self, game: str, what: str) -> None:
        self._game = game
        self._what = what

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        if isinstance(error, Exception | SystemExit) and not isinstance(error, BrokenGame):
            cause = one_line(f"{type(error).__name__}: {error}")[:400]
            headline = f"The game {quote(self._game)} {self._what}{_place(error)}."
            raise BrokenGame(headline, cause) from error


def _place(error: BaseException) -> str:
    """The last line that ran outside Kwoon and Python's own library."""
    for frame, line in reversed(list(walk_tb(error.__traceback__))):
        package = frame.f_globals.get("__name__", "").partition(".")[0]
        if package != "kwoon" and package not in sys.stdlib_module_names:
            return f" ({PurePath(frame.f_code.co_filename).name}, line {line})"
    return ""


@dataclass(frozen=True)
class Manifest:
    """A game's id and title, and where its parts are.

    A part is written `".module:Name"`, relative to `package`, and is imported when first needed.
    Only `rules` is required. Kwoon has a plain default for each of the others.
    """

    package: str
    _: KW_ONLY
    id: str
    title: str
    # A `Ruleset`, or a `kwoon.plugin.GameState`.
    rules: str
    # A `terminal.drawing.TerminalDrawing`.
    drawing: str = ""
    # An `art.style.CardArt`.
    art: str = ""
    # A `printing.pieces.Pieces`.
    pieces: str = ""
    # A FastAPI router with the game's own routes.
    routes: str = ""
    # A function for Typer, which becomes `kwoon ID`.
    command: str = ""
    # More functions for Typer, each a command under its own name. The game stays listed.
    tools: tuple[str, ...] = ()
    # A function of a match, which the terminal calls at the end in place of the review.
    after_game: str = ""
    # The id of the game whose decks it plays with. It then has none of its own in the workshop.
    cards_of: str = ""
    # A `decks.sources.Characters`: saved figures who can be named in place of a deck.
    characters: str = ""
    # A `web.pocket.extras.Extras`: what the static site needs of it beyond the usual.
    pocket: str = ""

    @property
    def listed(self) -> bool:
        """Whether lists of games include it. A game with its own command is started from there."""
        return not self.command

    def load(self, reference: str) -> Any:
        """One of the parts, or None for one that the game leaves out."""
        if not reference:
            return None
        module, _, name = reference.partition(":")
        with blaming(self.id, f"cannot load {quote(reference)}"):
            return getattr(import_module(module, self.package), name)
