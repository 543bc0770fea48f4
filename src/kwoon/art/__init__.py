"""The cards' faces and backs and the dice, drawn once for the screen and the printer.

`to_svg` renders a drawing for the screen, and `kwoon.art.pdf.draw` for paper.
"""

from kwoon.art import backs, heroes, powerup, wuerfel
from kwoon.art.layout import Stock
from kwoon.art.model import Drawing
from kwoon.art.svg import to_svg
from kwoon.art.wuerfel import die_face
from kwoon.kernel.deck import Row
from kwoon.kernel.words import unknown

__all__ = ["Drawing", "card_back", "card_face", "die_face", "to_svg"]

_FACES = {"heroes": heroes.face, "powerup": powerup.face, "wuerfel": wuerfel.face}


def card_face(
    game_id: str,
    row: Row,
    *,
    width: float = 63,
    height: float = 88,
    low_ink: bool = False,
    safe: bool = False,
) -> Drawing:
    """The face of one card of a checked deck, `width` by `height` millimetres.

    `low_ink` leaves out the large areas of colour. `safe` keeps all ink 3 mm from the edge.
    """
    return _FACES[_known(game_id)](row, Stock(width, height, low_ink, safe))


def card_back(
    game_id: str,
    *,
    width: float = 63,
    height: float = 88,
    low_ink: bool = False,
    safe: bool = False,
) -> Drawing:
    """The back that all of a game's cards share. The options are those of `card_face`."""
    return backs.back(_known(game_id), Stock(width, height, low_ink, safe))


def _known(game_id: str) -> str:
    if game_id == "film":
        return "heroes"  # a film is fought with that game's cards
    if game_id not in _FACES:
        raise ValueError(unknown("game", game_id, _FACES))
    return game_id
