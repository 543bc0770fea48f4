"""Kung Fu Heroes, by Pete Kautz."""

from kwoon.kernel.manifest import Manifest

MANIFEST = Manifest(
    __name__,
    id="heroes",
    title="Kung Fu Heroes",
    rules=".ruleset:Heroes",
    drawing=".terminal:HeroesDrawing",
    art=".art:ART",
    pieces=".printing:PIECES",
    routes=".routes:router",
    pocket=".pocket:EXTRAS",
    characters=".saved.characters:SAVED_HEROES",
)
