"""The key to a game's icons."""

from collections.abc import Callable, Iterator, Sequence

from kwoon.art import heroes_icons, powerup
from kwoon.art.layout import ICON
from kwoon.art.model import Drawing, Node, Path, place
from kwoon.art.palette import INK
from kwoon.art.shapes import panel
from kwoon.art.symbols import symbol
from kwoon.art.wuerfel import points_medal
from kwoon.games.heroes.vocabulary import COLUMNS
from kwoon.games.wuerfel.vocabulary import SCHOOLS
from kwoon.kernel.deck import Row

Entry = tuple[list[Node], str]

_HEIGHTS = {"high": "a throw", "low": "a sweep", "any": "any fall"}


def icon_key(game_id: str, cards: Sequence[Row], size: float) -> list[Drawing]:
    """Icons of `size` millimetres, each with its meaning as its title."""
    return [
        Drawing(size, size, meaning, place(icon, size / 2, size / 2, size / ICON / 1.1))
        for icon, meaning in _KEYS[game_id](cards)
    ]


def _heroes(cards: Sequence[Row]) -> Iterator[Entry]:
    """Only the icons that these cards have."""
    labels = {column.name: column.label for column in COLUMNS}
    tables = heroes_icons.BLOW | heroes_icons.GUARD | heroes_icons.OTHER
    for name, icon in tables.items():
        values = sorted({card[name] for card in cards} - {0, "none"})
        if name in ("fall", "stops_fall"):
            verb = "Brings them down with" if name == "fall" else "Stops"
            yield from ((icon(value), f"{verb} {_HEIGHTS[value]}") for value in values)
        elif values:
            yield icon(values[0]), labels[name]
    yield heroes_icons.strikes_back(), "Then strikes back with what follows"


def _wuerfel(_cards: Sequence[Row]) -> Iterator[Entry]:
    yield from ((symbol(school), school.capitalize()) for school in SCHOOLS)
    yield symbol("dragon"), "Dragon: one counts as any symbol"
    yield [Path(panel(-38, -38, 76, 76, 16), None, INK, 4)], "Blank: counts as nothing"
    yield [place(points_medal({"points": 3}), scale=1.8)], "The points that a card scores"


_KEYS: dict[str, Callable[[Sequence[Row]], Iterator[Entry]]] = {
    "heroes": _heroes,
    "powerup": lambda _cards: iter(powerup.key()),
    "wuerfel": _wuerfel,
}
