"""Film mode: Kwoon's own solo and team game, fought with the cards of Kung Fu Heroes."""

from kwoon.kernel.manifest import Manifest

MANIFEST = Manifest(
    __name__,
    id="film",
    title="Film mode",
    rules=".ruleset:FilmMode",
    drawing=".terminal:FilmDrawing",
    art="kwoon.games.heroes.art:ART",
    routes=".routes:router",
    pocket=".pocket:EXTRAS",
    command=".command:film",
    after_game=".roster:keep_survivors",
)
