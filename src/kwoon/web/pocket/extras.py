"""What a game adds to the static site."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from kwoon.kernel.deck import Row


@dataclass(frozen=True)
class Extras:
    # Its own addresses, under `/api/` or `/art/`, whose answers never change. Each becomes a file.
    addresses: Sequence[str] = ()
    # The cards that can turn up at its tables, beside those of the ready-made decks.
    cards: Callable[[], Iterable[Row]] = tuple
