"""Heroes who outlive their film."""

import json
import os
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from kwoon import files
from kwoon.film.script import Name, Part, Prose, Word, checked

LARGEST_FILE = 2**18
# A hero who has had this many can learn no more.
MOST_LESSONS = 40


class Lesson(Part):
    kind: Literal["learn", "master", "shed"]
    card: Name


class Credit(Part):
    title: Prose
    story: int
    difficulty: Word


class Hero(Part):
    format: Literal[1] = 1
    name: Annotated[Name, Field(max_length=40)]
    style: Word
    lessons: Annotated[list[Lesson], Field(max_length=MOST_LESSONS)] = []
    films: Annotated[list[Credit], Field(max_length=1000)] = []


def read_hero(path: str | os.PathLike[str]) -> Hero:
    data = files.read_bytes(path, LARGEST_FILE)
    try:
        sheet = files.parse_json(files.decode(data))
    except ValueError as error:
        raise ValueError(f"{path} cannot be read as a hero. {error}") from None
    return checked(Hero, sheet, f"The hero in {path}")


def write_hero(path: Path, sheet: dict[str, Any]) -> None:
    hero = checked(Hero, sheet, "The hero")
    files.write_whole(
        path, (json.dumps(hero.model_dump(), ensure_ascii=False, indent=1) + "\n").encode()
    )
