"""What the pages beside the cards share: margins, headings and a way to draw."""

from collections.abc import Sequence

from kwoon.art.layout import Stock, banner
from kwoon.art.model import Drawing, Node, place
from kwoon.art.palette import VERMILION
from kwoon.art.text import Box
from kwoon.printing.press import Press
from kwoon.printing.sheets import Sheet

MARGIN = 13
# Shapes are drawn in whole units, so a millimetre is too coarse for them.
UNITS = 4


def page_area(sheet: Sheet) -> Box:
    return Box(0, 0, *sheet.page).inset(MARGIN)


def in_units(box: Box) -> Box:
    """The box as its own drawing sees it."""
    return Box(0, 0, box.width * UNITS, box.height * UNITS)


def paint(press: Press, title: str, nodes: Sequence[Node], box: Box) -> None:
    """Nodes in `UNITS` from the corner of `box`."""
    press.put(Drawing(box.width, box.height, title, place(nodes, scale=1 / UNITS)), box.x, box.y)


def heading(press: Press, title: str, box: Box, low_ink: bool) -> None:
    """A title on a stroke of the brush, with a gap below it."""
    strip = in_units(box).top(box.height * UNITS * 0.75)[0]
    paint(press, title, banner(title, strip, VERMILION, Stock(low_ink=low_ink))[0], box)
