"""The tables that scripts are drawn from. The standard ones are in `tables/`."""

import os
import tomllib
from functools import cache
from importlib.resources import files as package_files
from typing import Annotated, Any, Literal

from pydantic import Field

from kwoon import files
from kwoon.film.script import (
    Cards,
    Edges,
    Effects,
    Life,
    Look,
    Name,
    Part,
    Prose,
    Temperament,
    Word,
    checked,
)

LARGEST_FILE = 2**20
Lines = Annotated[list[Prose], Field(min_length=1)]


class Villain(Part):
    name: Name
    look: Look = {}
    # For titles: "Revenge of the Iron Abbot".
    epithet: Name
    styles: Annotated[list[Word], Field(min_length=2, max_length=2)]
    temperaments: Annotated[list[Name], Field(min_length=2, max_length=2)]
    # A card, in the vocabulary of deck files.
    signature: dict[str, Any]
    entrance: Prose
    change: Prose
    downfall: Prose


class Henchman(Part):
    name: Name
    look: Look = {}
    style: Name
    deck: Cards
    # Percent of the usual, to make up for the deck.
    life: Annotated[int, Field(ge=20, le=300)] = 100
    temperament: Name
    entrance: Prose


class Location(Part):
    name: Name
    # As in "the road to the old teahouse".
    called: Name
    # For titles.
    word: Name
    backdrop: Word
    arrivals: Lines
    effects: Effects


class Twist(Part):
    heading: Name
    text: Prose
    # A henchman not yet met, the first one again, or someone of the twist's own.
    foe: Literal["new", "first"] | Henchman = "new"
    effects: Effects


class Wrong(Part):
    word: Name
    text: Prose
    tagline: Prose
    righted: Prose
    unrighted: Prose


class Choice(Part):
    id: Word
    label: Prose
    text: Prose
    memory: Prose
    effects: Effects = Effects()
    boon: Effects = Effects()


class Fork(Part):
    text: Prose
    choices: Annotated[list[Choice], Field(min_length=2, max_length=2)]


class Team(Part):
    hero_life: Life
    rest: Life
    foe_edge: Edges = {}
    # The foes' life in percent, by difficulty.
    foe_life: dict[Word, Life]


class Tables(Part):
    format: Literal[1] = 1
    villain: list[Villain] = []
    henchman: list[Henchman] = []
    place: list[Location] = []
    twist: list[Twist] = []
    wrong: list[Wrong] = []
    road: list[Fork] = []
    mercy: list[Fork] = []
    temperament: list[Temperament] = []
    # Cards that henchmen's decks may name, beside the original ones and the styles'.
    card: list[dict[str, Any]] = []
    title: list[Prose] = []
    promotion: list[Prose] = []
    team: list[Team] = []
    style: dict[Word, Prose] = {}

    def plus(self, more: "Tables") -> "Tables":
        lists = {
            name: value + getattr(more, name) for name, value in self if isinstance(value, list)
        }
        return self.model_copy(update=lists)


@cache
def standard() -> Tables:
    folder = package_files("kwoon.film").joinpath("tables")
    data: dict[str, Any] = {}
    for file in sorted(folder.iterdir(), key=lambda file: file.name):
        data |= tomllib.loads(file.read_text(encoding="utf-8"))
    return checked(Tables, data, "The film's tables")


def extended(path: str | os.PathLike[str]) -> Tables:
    """The standard tables, and the entries of a player's own file."""
    data = files.read_bytes(path, LARGEST_FILE)
    try:
        entries = tomllib.loads(files.decode(data))
    except (ValueError, RecursionError) as error:
        raise ValueError(f"{path} cannot be read as TOML: {error}") from None
    return standard().plus(checked(Tables, entries, str(path)))
