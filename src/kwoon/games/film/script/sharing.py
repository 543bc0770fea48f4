"""Cards that films have in common are kept once. A server holds hundreds of films at a time."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from kwoon.combat.cards import Card, CardSet
from kwoon.kernel.deck import Row

Fields = tuple[tuple[str, Any], ...]


def shared_row(row: Row) -> Row:
    """An equal row, which must not be changed."""
    return _row(tuple(row.items()))


def shared_card(kind: int, row: Row) -> Card:
    return _card(kind, tuple(row.items()))


def shared_cards(rows: Iterable[Row]) -> CardSet:
    return _card_set(tuple(shared_card(kind, row) for kind, row in enumerate(rows)))


@lru_cache(maxsize=2048)
def _row(fields: Fields) -> Row:
    return dict(fields)


@lru_cache(maxsize=4096)
def _card(kind: int, fields: Fields) -> Card:
    return Card(kind, _row(fields))


@lru_cache(maxsize=256)
def _card_set(cards: tuple[Card, ...]) -> CardSet:
    return CardSet(tuple(card.row for card in cards))
