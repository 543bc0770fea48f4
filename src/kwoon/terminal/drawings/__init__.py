"""How each game looks. A new game needs one module, and one line here."""

from kwoon.match.match import Match
from kwoon.terminal.drawings.base import Drawing
from kwoon.terminal.drawings.film import FilmDrawing
from kwoon.terminal.drawings.heroes import HeroesDrawing
from kwoon.terminal.drawings.powerup import PowerUpDrawing
from kwoon.terminal.drawings.wuerfel import WuerfelDrawing
from kwoon.terminal.pen import Pen

DRAWINGS: dict[str, type[Drawing]] = {
    "heroes": HeroesDrawing,
    "powerup": PowerUpDrawing,
    "wuerfel": WuerfelDrawing,
    "film": FilmDrawing,
}


def drawing_for(pen: Pen, match: Match) -> Drawing:
    return DRAWINGS[match.game.id](pen, match.game, match.players)
