"""What the static site needs for the skirmish."""

from kwoon.web.pocket.extras import Extras

EXTRAS = Extras(["/api/skirmish/ready-maps", "/api/skirmish/scenery-names"])
