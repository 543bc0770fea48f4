"""What surrounds a fighter: the landscape, and the marks of speed and impact."""

from math import atan2, degrees

from kwoon.art.model import Node, Path, Point
from kwoon.art.palette import CREAM, INK, SUN, VERMILION, tint
from kwoon.art.shapes import disc, flick, polar, polygon, star, stroke, swoosh

_PEAKS = (
    "M-190 0L-160-52Q-146-96-132-70L-118-44Q-106-66-96-42L-70-10L40-6L74-34Q86-62 98-40L108-28"
    "Q128-112 146-66L190 0Z"
)


def backdrop(colour: str) -> list[Node]:
    """A pale sun in a brushed ring, over far peaks."""
    sun = (0, -102)
    ring = swoosh(sun, 99, 98, 130, 450, 13) + swoosh(sun, 109, 106, 170, 300, 3)
    return [
        Path(_PEAKS, tint(INK, 0.08)),
        disc(sun, 92, tint(colour, 0.13)),
        Path(ring, tint(colour, 0.3)),
        Path(flick((-150, 3), (150, 1), 9) + flick((-70, 10), (110, 9), 3), tint(INK, 0.4)),
    ]


def burst(at: Point, size: float = 26) -> list[Node]:
    """Where a blow lands."""
    return [
        Path(star(at, size, size * 0.42, 9, 0.35), SUN, VERMILION, 3.5),
        disc(at, size * 0.24, CREAM),
    ]


def streaks(at: Point, length: float, angle: float, colour: str, spread: float = 13) -> Path:
    """Speed lines that trail from `at` towards `angle`."""
    lines = ""
    for lane, (lag, share) in enumerate(((0.15, 0.7), (0, 1), (0.25, 0.9), (0.1, 0.55))):
        start = polar(at, (lane - 1.5) * spread, angle + 90)
        lines += flick(polar(start, length * share, angle), polar(start, length * lag, angle), 4)
    return Path(lines, colour)


def arrow(colour: str, *points: Point, width: float = 11) -> Path:
    """A brushed arrow through `points`, with its head at the last."""
    (x0, y0), tip = points[-2:]
    heading = degrees(atan2(tip[1] - y0, tip[0] - x0))
    last = len(points) - 1
    shaft = stroke(*((x, y, width * (n / last) ** 0.6) for n, (x, y) in enumerate(points)))
    barbs = [polar(tip, width * 1.5, heading + turn) for turn in (0, 115, -115)]
    return Path(shaft + polygon(barbs), colour)


def rays(at: Point, inner: float, outer: float, colour: str, count: int = 12) -> Path:
    angles = (360 * (n + 0.5) / count for n in range(count))
    lines = (flick(polar(at, outer, angle), polar(at, inner, angle), 5) for angle in angles)
    return Path("".join(lines), colour)
