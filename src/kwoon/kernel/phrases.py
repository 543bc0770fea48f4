"""Wording kept in `phrases/LANGUAGE.toml` beside a game, where a translator can find it."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from kwoon.kernel.words import join


@cache
def _load(package: str) -> dict[str, dict[str, Any]]:
    """Each language's phrases by `section.key`."""
    languages = {}
    for file in files(package).joinpath("phrases").iterdir():
        sections = tomllib.loads(file.read_text(encoding="utf-8"))
        languages[file.name.removesuffix(".toml")] = {
            f"{section}.{key}": phrase
            for section, phrases in sections.items()
            for key, phrase in phrases.items()
        }
    return languages


class Phrases:
    """A phrase that a language lacks is said in English."""

    def __init__(self, package: str, language: str) -> None:
        languages = _load(package)
        self._phrases = languages["en"] | languages.get(language, {})

    def __contains__(self, key: str) -> bool:
        return key in self._phrases

    def __call__(self, key: str, /, **values: object) -> str:
        """A phrase with `one` and `many` forms goes by the value `n`."""
        phrase = self._phrases[key]
        if isinstance(phrase, dict):
            phrase = phrase["one" if values["n"] == 1 else "many"]
        return str(phrase.format(**values))

    def variant(self, key: str, number: int, /, **values: object) -> str:
        """One of a list of ways to say a thing. Consecutive numbers never repeat one."""
        ways = self._phrases[key]
        return str(ways[number % len(ways)].format(**values))

    def join(self, words: list[str]) -> str:
        return join(words, self("word.and"))
