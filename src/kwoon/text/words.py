"""Small helpers for messages."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

QUOTED_LENGTH = 60
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
_BIDI_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# Unicode counts these as letters or symbols, but they are drawn as nothing.
_BLANKS = frozenset("\u115f\u1160\u2800\u3164\uffa0\U0001d159")
# These shape their neighbours, as in Persian, emoji and flags, and so belong inside a name.
_JOINERS = frozenset(["\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))])


def quote(value: object) -> str:
    """A short, printable form of untrusted input, for an error message."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    if isinstance(value, list | tuple | dict):
        return "a table" if isinstance(value, dict) else "a list"
    text = repr(value)
    return text if len(text) <= QUOTED_LENGTH else text[: QUOTED_LENGTH - 3] + "..."


def one_line(text: str) -> str:
    """The text on one line, with single spaces and no control or direction characters."""
    if text.isprintable():
        return " ".join(text.split())
    kept = (
        " " if unicodedata.category(letter) in _UNPRINTABLE or letter in _BIDI_OVERRIDES else letter
        for letter in text
    )
    return " ".join("".join(kept).split())


def in_lines(text: str) -> str:
    """Like `one_line`, but it keeps line breaks, with at most one empty line in a row."""
    return re.sub("\n{3,}", "\n\n", "\n".join(map(one_line, text.split("\n")))).strip()


def visible_name(text: str) -> str:
    """A name on one line, without its invisible characters. Empty if nothing of it can be seen."""
    kept = (
        " " if letter in _BLANKS else letter
        for letter in one_line(text)
        if unicodedata.category(letter) != "Cf" or letter in _JOINERS
    )
    words = "".join(kept).split()
    return " ".join(word for word in words if any(map(_is_drawn, word)))


def _is_drawn(letter: str) -> bool:
    return unicodedata.category(letter) not in ("Cf", "Mn", "Me")


def join(words: Iterable[str], last: str = "and") -> str:
    """`a, b and c`."""
    *most, final = list(words) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def count(number: int, one: str, many: str = "") -> str:
    """`1 die`, `2 dice`."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def nearest(word: object, known: Iterable[str], likeness: float = 0.6) -> str | None:
    if not isinstance(word, str):
        return None
    return next(
        iter(get_close_matches(word[:QUOTED_LENGTH].lower(), list(known), 1, likeness)), None
    )


def unknown(what: str, word: object, known: Iterable[str]) -> str:
    """A message for a word that is not one of `known`."""
    choices = list(known)
    guess = nearest(word, choices)
    advice = f"Did you mean {guess}?" if guess else f"Choose from {join(choices, 'or')}."
    return f"Unknown {what} {quote(word)}. {advice}"
