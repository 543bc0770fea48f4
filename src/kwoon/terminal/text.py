"""Text for any console, however few letters it has."""

import codecs
import io
import sys
import unicodedata

_PLAIN = {
    "→": "->", "←": "<-", "×": "x", "–": "-", "—": "-", "−": "-", "…": "~", "·": "-", "•": "*",
    "’": "'", "\u2018": "'", "“": '"', "”": '"', "±": "+-",
    "─": "-", "│": "|", "┌": "+", "┐": "+", "└": "+", "┘": "+", "█": "#", "░": ".", "▌": "|",
    "ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue", "ß": "ss",
}  # fmt: skip


def _nearest_ascii(letter: str) -> str:
    if unicodedata.combining(letter):
        return ""
    bare = unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()
    return _PLAIN.get(letter) or bare or "?"


def _transliterate(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(map(_nearest_ascii, error.object[error.start : error.end])), error.end


codecs.register_error("kwoon", _transliterate)


def fit(text: str, encoding: str) -> str:
    """The text as a console will show it, so that it can be measured."""
    return text.encode(encoding, "kwoon").decode(encoding)


def forgive_streams() -> None:
    """No letter, typed or printed, is an error."""
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, "kwoon"), (sys.stderr, "kwoon")):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != errors:
            stream.reconfigure(errors=errors)
