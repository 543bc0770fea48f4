"""The inks, and how a picture is thinned to save them."""

from dataclasses import replace

from kwoon.art.model import Group, Node, Text

PAPER = "#f3ead7"
INK = "#1d1a17"
VERMILION = "#c8372d"
INDIGO = "#27467a"
JADE = "#2f7d5b"
GOLD = "#d9a021"
WHITE = "#ffffff"
CREAM = "#fffaee"
SKIN = "#efc79b"
SUN = "#f7d46b"
SKY = "#8fc3e6"
WASH = "#a39a8a"


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def mix(colour: str, other: str, share: float) -> str:
    """`colour` with `share` of `other` stirred in."""
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def tint(colour: str, strength: float) -> str:
    """A wash of `colour` on the paper."""
    return mix(PAPER, colour, strength)


def thinned(node: Node) -> Node:
    """The same picture as line work over the palest of washes."""
    if isinstance(node, Group):
        return replace(node, children=tuple(map(thinned, node.children)))
    if isinstance(node, Text):
        return replace(node, fill=INK)
    if node.fill is None:
        return node
    pale = WHITE if node.fill in (PAPER, CREAM) else mix(node.fill, WHITE, 0.86)
    if node.stroke in (None, PAPER, CREAM):
        return replace(node, fill=pale, stroke=node.fill, width=1.8)
    return replace(node, fill=pale, width=min(node.width, 2.6))
