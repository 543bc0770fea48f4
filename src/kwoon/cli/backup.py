"""`kwoon backup` and `kwoon restore`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument

from kwoon.cli.serve import DataFolder
from kwoon.files import data_folder
from kwoon.text.words import count

if TYPE_CHECKING:
    from kwoon.web.storage.backup import Contents


def backup(
    file: Annotated[Path, Argument(metavar="FILE", help="The zip file to write.")],
    data: DataFolder = None,
) -> None:
    """Save the server's games, decks and pictures in one file. The server may be running."""
    from kwoon.web.storage.backup import back_up

    print(f"Saved {_words(back_up(data or data_folder(), file))} in {file}.")
    print("It holds every player's hidden cards, so only you can read it.")


def restore(
    file: Annotated[Path, Argument(metavar="FILE", help="A file that kwoon backup wrote.")],
    data: DataFolder = None,
) -> None:
    """Put a backup in place of the server's games, decks and pictures. Stop the server first."""
    from kwoon.web.storage import backup

    folder = data or data_folder()
    contents, aside = backup.restore(file, folder)
    print(f"Restored {_words(contents)} to {folder}.")
    if aside:
        print(f"What was there before is now in {aside}. Delete that once you are sure.")


def _words(contents: "Contents") -> str:
    return f"{count(contents.tables, 'game')} and {count(contents.decks, 'deck')}"
