"""Pouring text into the columns of pages."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from reportlab.lib.units import mm
from reportlab.platypus import Flowable

from kwoon.art.text import Box
from kwoon.printing.press import Press

GUTTER = 8


@dataclass
class TextPage:
    """Each flowable with its lower left corner, in points from the page's top left."""

    placed: list[tuple[Flowable, float, float]] = field(default_factory=list)

    def __call__(self, press: Press) -> None:
        for item, x, y in self.placed:
            item.drawOn(press.canvas, x, press.height * mm - y)


def pour(story: Sequence[Flowable], area: Box, columns: int = 1) -> list[TextPage]:
    """As many pages as the story needs."""
    waiting = deque(story)
    width = (area.width - GUTTER * (columns - 1)) / columns
    pages = []
    while waiting:
        page = TextPage()
        for column in range(columns):
            _fill(
                page, waiting, Box(area.x + column * (width + GUTTER), area.y, width, area.height)
            )
        pages.append(page)
    return pages


def squeeze(
    story: Callable[[float], Sequence[Flowable]], sizes: Sequence[float], area: Box, columns: int
) -> list[TextPage]:
    """The story at the first size of type that fits one page, or else at the last."""
    pages: list[TextPage] = []
    for size in sizes:
        pages = pour(story(size), area, columns)
        if len(pages) <= 1:
            break
    return pages


def _fill(page: TextPage, waiting: deque[Flowable], column: Box) -> None:
    width, room = column.width * mm, column.height * mm
    used = 0.0
    while waiting:
        item = waiting[0]
        gap = item.getSpaceBefore() if used else 0
        left = room - used - gap
        height = item.wrap(width, left)[1]
        heading = getattr(getattr(item, "style", None), "keepWithNext", False)
        # A heading needs room for a few lines under it.
        if height * (3.5 if heading else 1) > left:
            parts = [] if heading or left <= 0 else item.split(width, left)
            if len(parts) > 1:
                waiting.popleft()
                waiting.extendleft(reversed(parts))
                item = parts[0]
                height = item.wrap(width, left)[1]
            elif used:
                return
        waiting.popleft()
        used += gap + height
        page.placed.append((item, column.x * mm, column.y * mm + used))
        used += item.getSpaceAfter()
