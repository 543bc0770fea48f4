"""Deck files."""

import os
import tomllib

from kwoon import files
from kwoon.kernel.deck import Deck, Vocabulary

LARGEST_FILE = 2**20


def read_deck(vocabulary: Vocabulary, path: str | os.PathLike[str]) -> Deck:
    """A checked deck, or a `ValueError` that names the file and every fault."""
    data = files.read_bytes(path, LARGEST_FILE)
    try:
        return vocabulary.deck(tomllib.loads(files.decode(data)).get("card", []))
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None
