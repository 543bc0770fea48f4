"""Tolerant, size-limited reading of people's files, and atomic writing."""

import codecs
import errno
import json
import math
import os
import re
import secrets
import stat
import sys
import time
import tomllib
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

DEEPEST = 20
# Far more than the largest deck has.
MOST_TOML_ITEMS = 30_000
# No write takes this long, so an older draft has lost its writer.
DRAFT_SECONDS = 60

_TOO_DEEP = f"It is nested deeper than the limit of {DEEPEST} levels."
_TOML_STRING_OR_COMMENT = re.compile(
    r'"""(?:[^"\\]++|\\.|"(?!""))*+(?:"{3,5})?'
    r"|'''(?:[^']++|'(?!''))*+(?:'{3,5})?"
    r'|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'[^'\n]*+'?|#[^\n]*+",
    re.DOTALL,
)
_LONG_DOTTED_KEY = re.compile(rf"(?:\.[^.,=\n]*+){{{DEEPEST + 1}}}")


def read_bytes(path: str | os.PathLike[str], limit: int) -> bytes:
    """The file's contents, or a `ValueError` that names it."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise ValueError(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > limit:
        size = f"{limit / 2**20:g} MB" if limit >= 2**20 else f"{limit / 2**10:g} KB"
        raise ValueError(f"{path} is larger than the limit of {size}.")
    return data


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or Windows-1252, with plain line ends."""
    from charset_normalizer import from_bytes  # slow to import

    # Left to its statistics, the library misreads short files such as {"name": "ÄÖÜ"}. With a
    # sample of one byte it takes the first encoding that fits, and only guesses a byte order.
    wide = b"\0" in data[:64]
    unmarked = ["utf_16_le", "utf_16_be"] if wide else ["utf_8", "cp1252"]
    match = from_bytes(
        data,
        cp_isolation=["utf_16", "utf_32", *unmarked],
        steps=1,
        chunk_size=32 if wide else 1,
        threshold=math.inf,
        preemptive_behaviour=False,
    ).best()
    if match is None or (data.startswith(codecs.BOM_UTF8) and not match.bom):
        raise ValueError("It is not text in UTF-8, UTF-16 or Windows-1252.")
    return str(match).lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def parse_json(text: str) -> object:
    """Strict JSON, no deeper than `DEEPEST`, with no key given twice."""
    if not text.strip():
        raise ValueError("It is empty.")
    try:
        document = _STRICT_JSON.decode(text)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise ValueError(f"It is not valid JSON ({where}): {error.msg}.") from None
    except RecursionError:
        raise ValueError(_TOO_DEEP) from None
    _check_depth(document)
    return document


def _unique_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"It gives {key[:60]!r} twice.")
        found[key] = value
    return found


def _whole_number(digits: str) -> int:
    if len(digits) > 100:
        raise ValueError("It holds a number of over 100 digits.")
    return int(digits)


# Pydantic's parser would silently let a repeated key replace the first.
_STRICT_JSON = json.JSONDecoder(object_pairs_hook=_unique_keys, parse_int=_whole_number)


def parse_toml(text: str) -> dict[str, Any]:
    """TOML no deeper than `DEEPEST`, with at most `MOST_TOML_ITEMS` keys and values."""
    # Checked first: tomllib takes quadratic time over a dotted key, and much memory for each key.
    syntax = _TOML_STRING_OR_COMMENT.sub("", text)
    if _LONG_DOTTED_KEY.search(syntax):
        raise ValueError(_TOO_DEEP)
    if sum(map(syntax.count, ".,=]}")) > MOST_TOML_ITEMS:
        raise ValueError(f"It has more than the limit of {MOST_TOML_ITEMS} keys and values.")
    try:
        # Text pasted from a page is often indented with non-breaking spaces.
        document = tomllib.loads(text.replace("\u00a0", " "))
    except tomllib.TOMLDecodeError as error:
        raise ValueError(f"It is not valid TOML: {str(error)[:200]}.") from None
    except ValueError:
        raise ValueError("It holds a number that is too long to read.") from None
    except RecursionError:
        raise ValueError(_TOO_DEEP) from None
    _check_depth(document)
    return document


def _check_depth(document: object) -> None:
    level: list[Any] = [[document]]
    for _ in range(DEEPEST + 1):
        groups = (each.values() if isinstance(each, dict) else each for each in level)
        level = [item for group in groups for item in group if isinstance(item, (dict, list))]
        if not level:
            return
    raise ValueError(_TOO_DEEP)


def write_whole(path: str | os.PathLike[str], data: bytes) -> None:
    """Replace the file in one step, so a failure or a power cut leaves the old one as it was."""
    try:
        try:
            old = Path(path).stat()
        except FileNotFoundError:
            old = None
        if old and not stat.S_ISREG(old.st_mode):
            Path(path).write_bytes(data)  # a pipe or a device cannot be replaced
        elif old and not os.access(path, os.W_OK):
            raise PermissionError(errno.EACCES, "It is read-only")
        else:
            _replace(Path(os.path.realpath(path)), data, old)
    except OSError as error:
        raise cannot_write(path, error) from None


def cannot_write(path: str | os.PathLike[str], error: OSError) -> ValueError:
    return ValueError(f"Cannot write {path}: {error.strerror or error}.")


def _replace(target: Path, data: bytes, old: os.stat_result | None) -> None:
    _clear_old_drafts(target.parent)
    # Not `tempfile`, whose files and folders are for their owner alone.
    draft = target.with_name(f".kwoon-{secrets.token_hex(8)}.draft")
    mode = stat.S_IMODE(old.st_mode) if old else 0o666
    try:
        if not _write_unnamed(draft, data, mode):
            with open(draft, "xb", opener=partial(os.open, mode=mode)) as file:
                _write_to_disk(file, data)
        if old:
            _copy_rights(old, draft)
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _write_unnamed(draft: Path, data: bytes, mode: int) -> bool:
    """On Linux a draft is named only once it is whole, so a kill before that leaves nothing."""
    if sys.platform != "linux":
        return False
    try:
        descriptor = os.open(draft.parent, os.O_TMPFILE | os.O_WRONLY, mode)
    except OSError:  # not on every file system
        return False
    with os.fdopen(descriptor, "wb") as file:
        _write_to_disk(file, data)
        with suppress(OSError):
            # Given any `src_dir_fd`, Python calls `linkat`, which follows the link in /proc.
            os.link(f"/proc/self/fd/{descriptor}", draft, src_dir_fd=descriptor)
            return True
    return False


def _write_to_disk(file: BinaryIO, data: bytes) -> None:
    file.write(data)
    file.flush()
    os.fsync(file.fileno())
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # There, `fsync` stops at the drive's own cache.
            fcntl.fcntl(file.fileno(), fcntl.F_FULLFSYNC)


def _copy_rights(old: os.stat_result, draft: Path) -> None:
    """As far as this user and this file system allow."""
    if sys.platform != "win32":
        for owner in (-1, old.st_uid):
            with suppress(OSError):
                os.chown(draft, owner, old.st_gid)
    with suppress(OSError):
        draft.chmod(stat.S_IMODE(old.st_mode))


def _clear_old_drafts(folder: Path) -> None:
    """Remove what killed writers left. A newer draft may still be in use."""
    with suppress(OSError):
        for draft in folder.glob(f".kwoon-{'[0-9a-f]' * 16}.draft"):
            if time.time() - draft.stat().st_mtime > DRAFT_SECONDS:
                draft.unlink()


def data_folder() -> Path:
    """Where tables, decks, saved games and each game's own files are kept."""
    import platformdirs

    return platformdirs.user_data_path("kwoon", appauthor=False)
