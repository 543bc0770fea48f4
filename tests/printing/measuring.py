"""Measurements of a finished PDF, in points from a page's top left corner."""

import io

import pypdfium2
from pypdf import PdfReader

from kwoon.printing import Options, kit

MM = 72 / 25.4


def printed_kit(game, sheet, **options):
    return Pdf(*kit(game, Options(sheet, **options)))


class Pdf:
    def __init__(self, data, warnings=()):
        self.data, self.warnings = data, warnings
        self.reader = PdfReader(io.BytesIO(self.data))
        self.pages = self.reader.pages

    def _marks(self, number):
        page, x, y = self.pages[number], 0, 0
        height, saved = float(page.mediabox.height), []
        for operands, operator in page.get_contents().operations:
            if operator == b"q":
                saved.append((x, y))
            elif operator == b"Q":
                x, y = saved.pop()
            elif operator == b"cm":
                assert operands[:4] == [1, 0, 0, 1]
                x, y = x + operands[4], y + operands[5]
            yield operator, operands, x, height - y

    def boxes(self, number):
        """The left, top, width and height of each drawing on a page."""
        found = []
        for operator, operands, x, y in self._marks(number):
            if operator == b"Do":
                *_, width, height = self.pages[number]["/Resources"]["/XObject"][operands[0]][
                    "/BBox"
                ]
                found.append((x, y - height, width, height))
        return found

    def lines(self, number):
        ends = [(x + o[0], y - o[1]) for op, o, x, y in self._marks(number) if op in (b"m", b"l")]
        return list(zip(ends[::2], ends[1::2], strict=True))

    def text(self, number):
        page = pypdfium2.PdfDocument(self.data)[number % len(self.pages)]
        return " ".join(page.get_textpage().get_text_bounded().split())

    def grey(self, number, scale=1):
        page = pypdfium2.PdfDocument(self.data)[number]
        return page.render(scale=scale, grayscale=True).to_pil().convert("L")
