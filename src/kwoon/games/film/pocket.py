"""What the static site needs for films."""

from kwoon.games.film.script.writer import every_card
from kwoon.web.pocket.extras import Extras

EXTRAS = Extras(["/api/film"], every_card)
