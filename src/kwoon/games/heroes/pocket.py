"""What the static site needs for saved heroes."""

from kwoon.games.heroes.saved.earned import mastered_cards
from kwoon.games.heroes.styles import STYLES, style_deck
from kwoon.web.pocket.extras import Extras

EXTRAS = Extras(cards=lambda: [*mastered_cards(), *(it for s in STYLES for it in style_deck(s))])
