"""Wording kept in a package's `text/LANGUAGE.toml`, and any `TOPIC.LANGUAGE.toml` beside it."""

import tomllib
from collections.abc import Callable
from copy import copy
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from kwoon.text.words import join


def _files(package: str) -> list[tuple[str, Traversable]]:
    """Each with its language."""
    folder = files(package).joinpath("text")
    found = sorted(folder.iterdir(), key=lambda file: file.name) if folder.is_dir() else []
    return [(file.name.split(".")[-2], file) for file in found if file.name.endswith(".toml")]


@cache
def languages(package: str = "kwoon") -> tuple[str, ...]:
    """Those that a package has wording in, English first."""
    found = {language for language, _ in _files(package)}
    return tuple(sorted(found, key=lambda language: (language != "en", language)))


@cache
def catalogue(package: str, language: str) -> dict[str, dict[str, Any]]:
    """One language's phrases, by section and key. Callers share it, so none may edit."""
    sections: dict[str, dict[str, Any]] = {}
    for file in (file for written_in, file in _files(package) if written_in == language):
        try:
            for section, phrases in tomllib.loads(file.read_text(encoding="utf-8")).items():
                sections.setdefault(section, {}).update(phrases)
        except tomllib.TOMLDecodeError as error:
            raise ValueError(f"text/{file.name} is not valid TOML: {error}.") from None
    return sections


def section_by_language(package: str, section: str) -> dict[str, dict[str, Any]]:
    """A section as each language has it, with no English filled in."""
    sections = {each: catalogue(package, each).get(section) for each in languages(package)}
    return {language: phrases for language, phrases in sections.items() if phrases}


@cache
def _flat(package: str, language: str) -> dict[str, Any]:
    return {
        f"{section}.{key}": phrase
        for section, phrases in catalogue(package, language).items()
        for key, phrase in phrases.items()
    }


@cache
def plural_rule(language: str) -> Callable[[Any], str]:
    """Gives the CLDR name of the form that a number takes: `one`, `few`, `other` and so on."""
    if language == "en":
        # Babel takes 50 ms to load, which every command would otherwise pay.
        return lambda n: "one" if abs(n) == 1 else "other"
    from babel import Locale

    return Locale.parse(language).plural_form


class Phrases:
    """A phrase that a language lacks is said in English."""

    def __init__(self, package: str, language: str) -> None:
        self._language = language
        self._own = _flat(package, language)
        self._phrases = _flat(package, "en") | self._own
        self._given: dict[str, object] = {}

    def over(self, base: "Phrases") -> "Phrases":
        """These phrases, and those of `base` that they lack, for a game built on another."""
        both = copy(self)
        both._own = {key: base._own[key] for key in base._own if key not in self} | self._own
        both._phrases = base._phrases | self._phrases
        return both

    def given(self, **values: object) -> "Phrases":
        """The same phrases, with these blanks filled wherever a call leaves them open."""
        filled = object.__new__(Phrases)  # `copy` takes several times as long
        vars(filled).update(vars(self), _given=self._given | values)
        return filled

    def __contains__(self, key: str) -> bool:
        return key in self._phrases

    def __call__(self, key: str, /, **values: object) -> str:
        """A phrase with plural forms goes by the value `n`, and falls back to `other`."""
        phrase: str | dict[str, str] = self._phrases[key]
        if isinstance(phrase, dict):
            form = plural_rule(self._language if key in self._own else "en")(values["n"])
            phrase = phrase[form if form in phrase else "other"]
        if not self._given:
            return phrase.format_map(values)
        return phrase.format_map(self._given | values if values else self._given)

    def get(self, key: str, otherwise: str) -> str:
        return self(key) if key in self else otherwise

    def variant(self, key: str, number: int, /, **values: object) -> str:
        """One of a list of ways to say a thing. Consecutive numbers never repeat one."""
        ways = self._phrases[key]
        return str(ways[number % len(ways)].format_map(self._given | values))

    def join(self, words: list[str]) -> str:
        return words[0] if len(words) == 1 else join(words, self("word.and"))


def language_of(tag: str | None) -> str:
    """`de` for `de-AT`, and English for a language that Kwoon does not speak."""
    language = (tag or "").partition("-")[0].lower()
    return language if language in languages() else "en"


@cache
def phrases_of(package: str, language: str) -> Phrases:
    return Phrases(package, language)


def shared_phrases(language: str) -> Phrases:
    """The wording that belongs to no game."""
    return phrases_of("kwoon", language)
