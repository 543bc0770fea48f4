"""Text as rows of cells, in each of the ways that it might be meant."""

import re
from collections.abc import Iterator

from kwoon.decks.grid import Line
from kwoon.decks.headings import Headings
from kwoon.decks.limits import HEADER_WITHIN, MOST_COLUMNS

SEPARATORS = ",;\t|"
# What a spreadsheet would take for a formula, or this reader for a comment.
NEEDS_APOSTROPHE = re.compile(r"'*[=+\-@#/]")

_HINT = re.compile(r'\s*"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)
_ALIGNED_CELL = re.compile(r"\S+(?:[^\S\t]\S+)*")
_RULE = re.compile(r"[\s|:+=\-─━═┼│]*")
_ERROR = re.compile(r"#(?:N/A|[A-Z/0]{3,9}[!?])")
_LINE = re.compile(r"^.*$", re.MULTILINE)


def readings(headings: Headings, text: str) -> list[Iterator[Line]]:
    """The likeliest first. Each is read only as far as it is needed."""
    if hint := _HINT.match(text):
        return [_separated(text[hint.end() :], hint[1])]
    usual = [_separated(text, separator) for separator in SEPARATORS if separator in text]
    rare = [_separated(text, separator) for separator in ": " if separator in text]
    return [*usual, _aligned(headings, text), *rare]


def _separated(text: str, separator: str) -> Iterator[Line]:
    # The csv module either stops at a stray quotation mark or swallows the rows after it.
    mark = re.escape(separator)
    pad = "" if separator == " " else "[ \u00a0]*+"
    plain = r"(?:\\\||[^|\n])*+" if separator == "|" else rf"[^{mark}\n]*+"
    cell = re.compile(rf'(?:{pad}"((?:[^"]++|"")*+)"{pad}|({plain}))({mark}|\n|\Z)')
    blank = re.compile(rf"[{mark} \n]*\n")
    spare = re.compile(rf"[{mark} ]*+(?:\n|\Z)")
    position = number = 0
    while position < len(text):
        if skipped := blank.match(text, position):
            number += skipped[0].count("\n")
            position = skipped.end()
        number += 1
        line = Line(number, [])
        while found := cell.match(text, position):
            position = found.end()
            _add(line, found[1], found[2], separator)
            if found[3] != separator:
                break
            if len(line.cells) > MOST_COLUMNS:
                rest = spare.match(text, position)
                line.cells.append("" if rest else "more")
                position = rest.end() if rest else len(text)
                break
        if not _is_rule("".join(line.cells)):
            yield line


def _add(line: Line, quoted: str | None, plain: str, separator: str) -> None:
    if quoted is None:
        text = plain.replace("\\|", "|") if separator == "|" else plain
        if text.lstrip().startswith('"') and text.count('"') == 1:
            line.flaws[len(line.cells)] = "a quotation mark is opened and never closed."
    else:
        text = quoted.replace('""', '"')
        mark = re.escape(separator)
        if re.search(rf"\n[^\n{mark}]++{mark}[0-9]++{mark}", text):
            line.flaws[len(line.cells)] = "its quotation marks take in the rows below it."
    if _ERROR.fullmatch(text):
        line.flaws[len(line.cells)] = f"the spreadsheet showed the error {text} here."
        line.literal = line.literal or not any(line.cells)
    if text.startswith("'") and NEEDS_APOSTROPHE.match(text):
        text = text[1:]
        line.literal = line.literal or not any(line.cells)
    line.cells.append(text)


def _is_rule(text: str) -> bool:
    """A line drawn across a table."""
    return _RULE.fullmatch(text) is not None


def _aligned(headings: Headings, text: str) -> Iterator[Line]:
    """Columns kept apart by runs of tabs or spaces."""
    spans: list[tuple[int, int]] = []
    best = seen = 0
    for number, row in enumerate(_LINE.finditer(text), 1):
        if _is_rule(row[0]):
            continue
        pieces = list(_ALIGNED_CELL.finditer(row[0].expandtabs()))
        cells = _ALIGNED_CELL.findall(row[0])
        seen += 1
        score = headings.score(cells[:MOST_COLUMNS]) if seen <= HEADER_WITHIN else 0
        if score > best:
            best, spans = score, [piece.span() for piece in pieces]
        elif len(pieces) == len(cells) < len(spans) <= MOST_COLUMNS:
            cells = _under(spans, pieces) or cells
        yield Line(number, cells)


def _under(spans: list[tuple[int, int]], pieces: list[re.Match[str]]) -> list[str] | None:
    """A row with gaps, if each of its pieces stands under one heading and no other."""
    cells = [""] * len(spans)
    for piece in pieces:
        over = [n for n, (a, b) in enumerate(spans) if a < piece.end() and piece.start() < b]
        if len(over) != 1 or cells[over[0]]:
            return None
        cells[over[0]] = piece[0]
    return cells
