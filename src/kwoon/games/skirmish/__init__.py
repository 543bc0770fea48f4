"""Skirmish: Kwoon's own game of figures and terrain, fought with the cards of Kung Fu Heroes."""

from kwoon.kernel.manifest import Manifest

MANIFEST = Manifest(
    __name__,
    id="skirmish",
    title="Skirmish",
    rules=".ruleset:SkirmishRuleset",
    cards_of="heroes",
    characters="kwoon.games.heroes.saved.characters:SAVED_HEROES",
    drawing=".terminal.drawing:SkirmishDrawing",
    tools=(".terminal.command:maps",),
    art="kwoon.games.heroes.art:ART",
    pieces=".printing:PIECES",
    routes=".routes:router",
    pocket=".pocket:EXTRAS",
)
