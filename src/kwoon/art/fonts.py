"""The typefaces. They ship with Matplotlib; other scripts come from the system's fonts."""

import os
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from kwoon.art.model import Face

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

FILES: dict[Face, str] = {
    "title": "STIXGeneralBol.ttf",
    "body": "STIXGeneral.ttf",
    "note": "STIXGeneralItalic.ttf",
    "numeral": "DejaVuSans-Bold.ttf",
}
_WIDEST_COVER = "DejaVuSans.ttf"


def _bundled(name: str) -> Path:
    # Finding the package, without importing it, saves half a second.
    spec = find_spec("matplotlib")
    if spec is None or spec.origin is None:
        raise RuntimeError("The cards take their fonts from Matplotlib, which is not installed.")
    return Path(spec.origin).parent / "mpl-data" / "fonts" / "ttf" / name


@cache
def _load(path: Path) -> "TTFont":
    from reportlab.pdfbase.ttfonts import TTFont

    return TTFont(f"kwoon-{path.stem}", str(path))


def font(face: Face) -> "TTFont":
    return _load(_bundled(FILES[face]))


def _has(candidate: "TTFont", letter: str) -> bool:
    return bool(candidate.face.charToGlyph.get(ord(letter)))


@lru_cache(maxsize=4096)
def measure(text: str, face: Face) -> float:
    """The width in ems. It is the same on every machine, so foreign letters are estimated."""
    widths = font(face).face.charWidths
    return sum(widths.get(ord(letter)) or _estimate(letter) for letter in text) / 1000


def _estimate(letter: str) -> float:
    if unicodedata.category(letter) in ("Mn", "Me", "Cf"):
        return 0
    return 1000 if unicodedata.east_asian_width(letter) in "WF" else 620


def system_folders() -> list[Path]:
    folders = ["/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"]
    folders += ["/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"]
    if windows := os.environ.get("WINDIR"):
        folders.append(f"{windows}/Fonts")
    return [Path(os.path.expanduser(folder)) for folder in folders]  # noqa: PTH111 (never raises)


@cache
def _system_files() -> list[Path]:
    files = (path for folder in system_folders() for path in folder.rglob("*.[tT][tT][fFcC]"))
    # Plain upright cuts have the shortest names.
    return sorted(files, key=lambda path: (len(path.name), path))


@cache
def _cover(path: Path) -> bytes:
    """One bit for each code point, set if the font draws it. A font that cannot embed has none."""
    from reportlab.pdfbase.ttfonts import TTFontFile

    try:
        glyphs = TTFontFile(str(path)).charToGlyph
    except Exception:  # A stranger's font can be damaged in any way.
        return b""
    bits = bytearray(max(glyphs, default=0) // 8 + 1)
    for code, glyph in glyphs.items():
        bits[code // 8] |= bool(glyph) << code % 8
    return bytes(bits)


def _fallbacks(letter: str) -> Iterator["TTFont"]:
    yield font("body")
    yield _load(_bundled(_WIDEST_COVER))
    index, bit = divmod(ord(letter), 8)
    for path in _system_files():
        cover = _cover(path)
        if index < len(cover) and cover[index] >> bit & 1:
            yield _load(path)


@lru_cache(maxsize=4096)
def font_for(letter: str, face: Face) -> "TTFont | None":
    """The best font on this machine that can print `letter`."""
    if _has(font(face), letter):
        return font(face)
    return next((each for each in _fallbacks(letter) if _has(each, letter)), None)
