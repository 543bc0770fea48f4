"""Würfel Kung Fu, by Benjamin Schwer."""

from kwoon.kernel.manifest import Manifest

MANIFEST = Manifest(
    __name__,
    id="wuerfel",
    title="Würfel Kung Fu",
    rules=".ruleset:Wuerfel",
    drawing=".terminal:WuerfelDrawing",
    art=".art:ART",
    pieces=".printing:PIECES",
    routes=".routes:router",
    pocket=".pocket:EXTRAS",
)
