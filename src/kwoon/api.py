"""The functions that `import kwoon` gives."""

import os
from collections.abc import Mapping, Sequence
from typing import Any

from kwoon import catalog
from kwoon.match.game import Game
from kwoon.match.match import Match
from kwoon.match.record import Record
from kwoon.text.words import quote

# A deck file, the name of a ready-made deck or a saved character, or the cards themselves.
DeckSource = str | os.PathLike[str] | Sequence[Mapping[str, Any]]


def load(game: str, deck: DeckSource | Sequence[DeckSource] | None = None, **rules: object) -> Game:
    """A game with house rules as keywords. Where seats have their own, `deck` may be a list."""
    kind = catalog.playable(game)
    rules = dict(kind.with_files_read(rules))
    if deck is None:
        return catalog.make(game, rules)
    pair = isinstance(deck, list | tuple) and deck and not isinstance(deck[0], Mapping)
    sources: Any = deck if pair else [deck]
    decks: list[Sequence[object]] = []
    for source in sources:
        if isinstance(source, str | os.PathLike):
            from kwoon.decks.sources import find_deck  # slow to import

            decks.append(find_deck(kind, source).cards)
        elif isinstance(source, list | tuple):
            decks.append(source)
        else:
            raise ValueError(
                f"deck must be a file, a name or a list of cards, not {quote(source)}."
            )
    return catalog.make(game, rules, decks)


def replay(record: Mapping[str, Any]) -> Match:
    """A manual match, stopped after the record's last move."""
    return catalog.replay(Record.from_json(dict(record) if isinstance(record, Mapping) else record))
