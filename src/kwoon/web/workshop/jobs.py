"""The jobs for the workshop's processes. They import this module, so it avoids the web stack."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, TypeVarTuple

from kwoon import catalog
from kwoon.decks import OtherGameError, deck_bytes, read
from kwoon.decks.card_pictures import picture_files
from kwoon.decks.folders import Folder
from kwoon.kernel.deck import Deck
from kwoon.kernel.pictures import Picture
from kwoon.match.game import Game
from kwoon.web.storage.pictures import PictureStore
from kwoon.web.workshop.faces import face_address
from kwoon.web.workshop.limits import LARGEST_ZIP

if TYPE_CHECKING:
    from kwoon.lab.balance import Report

REPORT_STYLE = "/api/balance/report.css"

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")


class _Exported(Folder):
    """It has no files, but knows the pictures that were exported from this server."""

    def __init__(self, store: PictureStore) -> None:
        super().__init__()
        self._store = store

    def kept(self, key: str) -> Picture | None:
        return next(iter(self._store.load([key])), None)


def with_pictures(
    store: PictureStore, keys: set[str], job: Callable[[*Arguments], Result], *arguments: *Arguments
) -> Result:
    """Run a job that draws or writes cards, with their pictures at hand."""
    _held = store.load(keys)
    return job(*arguments)


def keep_picture(upload: Path, keep: Callable[[list[Picture]], None]) -> str:
    from kwoon.decks.picture_file import read_picture

    picture = read_picture(upload.read_bytes())
    keep([picture])
    return picture


def read_file(
    game: str,
    upload: bytes | Path,
    filename: str,
    store: PictureStore,
    keep: Callable[[list[Picture]], None],
) -> tuple[str, Deck, list[str]]:
    """The game that the file turns out to be for, its deck, and the notices."""
    data, notices = upload if isinstance(upload, bytes) else upload.read_bytes(), []
    try:
        reading = read(catalog.find(game).vocabulary, data, filename, _Exported(store))
    except OtherGameError as error:
        game, kind = error.game, catalog.find(error.game)
        reading = read(kind.vocabulary, data, filename, _Exported(store))
        notices = [f"It is a deck for {kind.manifest.title}, so it is kept with that game's decks."]
    keep([picture for _, picture in picture_files(reading.deck)])
    lines = (notice.line("", reading.unit) for notice in reading.notices)
    return game, reading.deck, [*notices, *(line[0].upper() + line[1:] for line in lines)]


def write_file(game: str, deck: Deck, suffix: str) -> bytes:
    return deck_bytes(catalog.find(game).vocabulary, deck, suffix)


def print_kit(game: Game, options: dict[str, Any]) -> tuple[bytes, tuple[str, ...]]:
    from kwoon.printing import Options, kit

    return kit(game, Options(**options))


def zip_pictures(game: Game, order: dict[str, str]) -> tuple[bytes, list[str], list[str]]:
    """The zip file, what to know about it, and warnings."""
    from kwoon.printing.images import Export, read_order, zipped

    export = Export(game, read_order(**order))
    return zipped(export, LARGEST_ZIP), export.notes, list(export.warnings)


def report_page(report: "Report", theme: str, alone: bool) -> bytes:
    """If `alone`, the page embeds its style and pictures, which the server's CSP would block."""
    from kwoon.lab.balance.page import Links, render

    return render(report, theme, None if alone else Links(REPORT_STYLE, face_address)).encode()
