"""What the tests of deck files share."""

import io

import pytest
from openpyxl import Workbook

from kwoon import catalog
from kwoon.decks import DeckFileError, parse_deck

HEROES, POWERUP, WUERFEL = (catalog.find(g).vocabulary for g in ("heroes", "powerup", "wuerfel"))

ROWS = [
    ["name", "copies", "type", "high", "gets_up"],
    ["High Attack", 8, None, None, None],
    ["Dodge", 2, "defense", None, None],
    ["Grüner Kranich", 3, "attack", 2, True],
]
DECK = HEROES.deck(
    [
        {"name": "High Attack", "copies": 8},
        {"name": "Dodge", "copies": 2},
        {"name": "Grüner Kranich", "copies": 3, "type": "attack", "high": 2, "gets_up": True},
    ]
)


def table(separator=",", rows=ROWS):
    lines = (separator.join("" if cell is None else str(cell) for cell in row) for row in rows)
    return "\n".join(lines) + "\n"


def read(data, vocabulary=HEROES, filename="deck.csv"):
    return parse_deck(vocabulary, data.encode() if isinstance(data, str) else data, filename)


def refusal(data, vocabulary=HEROES, filename="deck.csv"):
    with pytest.raises(DeckFileError) as caught:
        read(data, vocabulary, filename)
    return caught.value


def workbook(rows=ROWS):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return book


def saved(book):
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()
