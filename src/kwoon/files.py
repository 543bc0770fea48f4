"""Reading files as people save them, and writing them so that nothing is lost."""

import codecs
import json
import os
import re
import tempfile
import tomllib
from pathlib import Path
from typing import Any

DEEPEST = 20
# Far more keys and values than the largest deck has.
MOST_MARKS = 30_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|([\[{])|([\]}])', re.DOTALL)
_TOML_TOKEN = re.compile(
    r'"""(?:[^"\\]++|\\.|"(?!""))*+(?:"{3,5})?'
    r"|'''(?:[^']++|'(?!''))*+(?:'{3,5})?"
    r'|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'[^'\n]*+'?|#[^\n]*+|([\[\]{}.,=])",
    re.DOTALL,
)


def read_bytes(path: str | os.PathLike[str], limit: int) -> bytes:
    """The file's contents, or a `ValueError` that names it."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise ValueError(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > limit:
        raise ValueError(f"{path} is larger than the limit of {limit / 2**20:g} MB.")
    return data


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or Windows-1252, with plain line ends."""
    encodings = [encoding for mark, encoding in _MARKS if data.startswith(mark)][:1]
    if not encodings and b"\0" in data[:64]:
        odd = data[1:64:2].count(0) >= data[0:64:2].count(0)
        encodings = ["utf-16-le" if odd else "utf-16-be"]
    for encoding in encodings or ["utf-8", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    raise ValueError("It is not text in UTF-8, UTF-16 or Windows-1252.")


def parse_json(text: str) -> object:
    """Strict JSON, no deeper than `DEEPEST`, with no key given twice."""
    if not text.strip():
        raise ValueError("It is empty.")
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        depth += {1: 1, 2: -1, None: 0}[token.lastindex]
        if depth > DEEPEST:
            raise ValueError(f"It is nested deeper than the limit of {DEEPEST} levels.")
    try:
        return json.loads(text, object_pairs_hook=_table, parse_int=_whole_number)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise ValueError(f"It is not valid JSON ({where}): {error.msg}.") from None


def _table(pairs: list[tuple[str, object]]) -> dict[str, object]:
    table: dict[str, object] = {}
    for key, value in pairs:
        if key in table:
            raise ValueError(f"It gives {key[:60]!r} twice.")
        table[key] = value
    return table


def _whole_number(digits: str) -> int:
    if len(digits) > 100:
        raise ValueError("It holds a number of over 100 digits.")
    return int(digits)


def parse_toml(text: str) -> dict[str, Any]:
    """No deeper than `DEEPEST`, and with at most `MOST_MARKS` keys and values."""
    _check_toml_size(text)
    try:
        # Text pasted from a page is often indented with non-breaking spaces.
        return tomllib.loads(text.replace("\u00a0", " "))
    except tomllib.TOMLDecodeError as error:
        raise ValueError(f"It is not valid TOML: {str(error)[:200]}.") from None
    except ValueError:
        raise ValueError("It holds a number that is too long to read.") from None


def _check_toml_size(text: str) -> None:
    """The parser recurses on brackets, and takes quadratic time over a dotted key."""
    depth = dots = marks = 0
    for token in _TOML_TOKEN.finditer(text):
        if mark := token[1]:
            depth += (mark in "[{") - (mark in "]}")
            dots = dots + 1 if mark == "." else 0
            marks += 1
        if max(depth, dots) > DEEPEST:
            raise ValueError(f"It is nested deeper than the limit of {DEEPEST} levels.")
        if marks > MOST_MARKS:
            raise ValueError(f"It has more than the limit of {MOST_MARKS} keys and values.")


def write_whole(path: str | os.PathLike[str], data: bytes) -> None:
    """Replace the file in one step, so a failure leaves the old one as it was."""
    target = Path(os.path.realpath(path))
    try:
        if target.exists() and not target.is_file():
            target.write_bytes(data)  # a pipe or a device cannot be replaced
            return
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".kwoon-") as folder:
            draft = Path(folder, "draft")
            draft.write_bytes(data)
            draft.replace(target)
    except OSError as error:
        raise ValueError(f"Cannot write {path}: {error.strerror}.") from None


def data_folder() -> Path:
    """Where tables, decks, saved games and heroes are kept."""
    import platformdirs

    return platformdirs.user_data_path("kwoon", appauthor=False)
