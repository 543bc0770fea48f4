"""Lessons: scripted openings from `lessons/GAME.toml`, in which the learner has seat 0."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from kwoon.web.words import PACKAGE, phrases

LEARNER = 0
OPPONENT = "pupil"

# One text in each language, English among them.
Text = Mapping[str, str]


@dataclass(frozen=True)
class Lesson:
    rules: Mapping[str, object]
    # Every move, chance's and the opponent's too.
    moves: Sequence[str]
    # What is said before a move of the learner's, by the move's position.
    texts: Mapping[int, Text]
    closing: Text

    def move_at(self, position: int) -> str | None:
        return self.moves[position] if position < len(self.moves) else None

    def page(self, position: int, language: str) -> dict[str, Any]:
        done = position >= len(self.moves)
        text = self.closing if done else self.texts.get(position)
        return {
            "text": text.get(language, text["en"]) if text else phrases(language)("lesson.watch"),
            "number": sum(taught <= position for taught in self.texts),
            "of": len(self.texts),
            "move": self.moves[position] if position in self.texts else None,
            "done": done,
        }


@cache
def find_lesson(game: str) -> Lesson | None:
    """`game` is an id from the catalog."""
    file = files(PACKAGE).joinpath("lessons", f"{game}.toml")
    if not file.is_file():
        return None
    data = tomllib.loads(file.read_text(encoding="utf-8"))
    moves: list[str] = list(data["opening"])
    texts = {}
    for step in data["step"]:
        texts[len(moves)] = step["text"]
        moves += [step["move"], *step.get("then", ())]
    return Lesson(data.get("rules", {}), moves, texts, data["closing"])
