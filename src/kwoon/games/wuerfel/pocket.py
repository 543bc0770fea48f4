"""What the static site needs for Würfel Kung Fu."""

from kwoon.games.wuerfel.vocabulary import FACES
from kwoon.web.pocket.extras import Extras

EXTRAS = Extras([f"/art/dice/{face}.svg" for face in FACES])
