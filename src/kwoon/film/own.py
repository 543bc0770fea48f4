"""A player's own additions to the tables."""

import os

from kwoon import files
from kwoon.film import lore
from kwoon.film.lore import Lore
from kwoon.film.script import checked
from kwoon.film.writer import write_script

LARGEST_FILE = 2**20


def read_tables(path: str | os.PathLike[str]) -> Lore:
    """Each entry is tried in a script, so a fault shows now and not in some later film."""
    data = files.read_bytes(path, LARGEST_FILE)
    try:
        entries = files.parse_toml(files.decode(data))
    except ValueError as error:
        raise ValueError(f"{path} cannot be read. {error}") from None
    own = checked(Lore, entries, str(path))
    if not any(own.tables().values()):
        raise ValueError(f"{path} adds nothing to the tables.")
    # What other entries refer to, tried first so that its faults are not blamed on them.
    shared: dict[str, object] = {"card": own.card, "temperament": own.temperament}
    _try(Lore().model_copy(update=shared), str(path))
    for name, table in own.tables().items():
        for number, entry in enumerate([] if name in shared else table, 1):
            _try(Lore().model_copy(update=shared | {name: [entry]}), f"{path}, {name} {number}")
    _try(own, str(path))
    return own


def _try(own: Lore, where: str) -> None:
    try:
        write_script(0, tables=lore.standard().plus(own), first=own)
    except ValueError as error:
        raise ValueError(f"{where}: {error}") from None
