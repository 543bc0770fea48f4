"""The server's own wording, from `phrases/`."""

from functools import cache
from importlib.resources import files

from kwoon.kernel.phrases import Phrases

PACKAGE = "kwoon.web"
LANGUAGES = frozenset(
    file.name.removesuffix(".toml") for file in files(PACKAGE).joinpath("phrases").iterdir()
)


def language_of(tag: str | None) -> str:
    """`de` for `de-AT`, and English for a language that Kwoon does not speak."""
    language = (tag or "").partition("-")[0].lower()
    return language if language in LANGUAGES else "en"


@cache
def phrases(language: str) -> Phrases:
    return Phrases(PACKAGE, language)


def say_or(language: str, key: str, otherwise: str) -> str:
    say = phrases(language)
    return say(key) if key in say else otherwise
