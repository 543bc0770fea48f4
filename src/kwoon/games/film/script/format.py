"""A film's script: plain data that holds all that is needed to play it again."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from kwoon.combat.edge import EDGES
from kwoon.games.heroes.saved.fields import Name, Part, Prose, Word
from kwoon.kernel.deck import MOST_KINDS
from kwoon.text.words import unknown

MOST_SCENES = 8


def _edge(amounts: dict[str, int]) -> dict[str, int]:
    for name in amounts:
        if name not in EDGES:
            raise ValueError(unknown("edge", name, EDGES))
    return amounts


Small = Annotated[int, Field(ge=-9, le=9)]
Edges = Annotated[dict[str, Small], AfterValidator(_edge)]
Life = Annotated[int, Field(ge=1, le=999)]
# Copies by card id.
Cards = Annotated[dict[Name, Annotated[int, Field(ge=0, le=99)]], Field(max_length=60)]
Look = Annotated[dict[Word, Word], Field(max_length=12)]


class Effects(Part):
    """How a place, a road or a twist changes a fight."""

    both: Edges = {}
    heroes: Edges = {}
    foe: Edges = {}
    # Percent.
    foe_life: Annotated[int, Field(ge=-80, le=300)] = 0
    hero_life: Small = 0
    heroes_down: bool = False
    foe_down: bool = False
    # The foe fights with the deck of the hero who starts in the ring.
    mirror: bool = False
    # The scene is won by lasting this many rounds.
    hold_out: Annotated[int, Field(ge=0, le=20)] = 0

    def plus(self, more: "Effects") -> "Effects":
        added = {name: value for name, value in vars(more).items() if value}
        sums = {name: _sum(getattr(self, name), value) for name, value in added.items()}
        return self.model_copy(update=sums) if sums else self


def _sum(one: Any, other: Any) -> Any:
    if isinstance(one, dict):
        return {name: one.get(name, 0) + other.get(name, 0) for name in one | other}
    return one or other if isinstance(one, bool) else one + other


class Temperament(Part):
    """How a foe's play differs from the master's heuristics."""

    name: Name
    tell: Prose
    first: Literal["always", "never", "wisely"] = "wisely"
    # Takes blows of this much damage or less without answering.
    ignores: Annotated[int, Field(ge=0, le=99)] = 0
    # Does not attack with fewer attack cards than this.
    hoards: Annotated[int, Field(ge=0, le=9)] = 0
    heavy_first: bool = False
    panics: bool = False
    stays_down: bool = False


class Stage(Part):
    style: Name
    deck: Cards
    life: Life
    temperament: Temperament
    # Told when a later stage begins.
    text: Prose = ""


class Foe(Part):
    name: Name
    look: Look = {}
    stages: Annotated[list[Stage], Field(min_length=1, max_length=3)]
    signature: Name | None = None
    # Told when the scene is won.
    exit: Prose = ""


class Place(Part):
    name: Name
    backdrop: Word
    effects: Effects
    # What the first heavy blow and the first fall do to `{name}` here.
    heavy: Prose = ""
    fall: Prose = ""


class Road(Part):
    """One way that a scene can go."""

    id: Word = "on"
    label: Prose = ""
    text: Prose
    place: Place
    foe: Foe
    effects: Effects = Effects()
    # Effects that apply in the last scene if this road was taken.
    boon: Effects = Effects()
    # Told by the scene that recalls this one.
    memory: Prose = ""
    # Told after a victory.
    epilogue: Prose = ""


class Scene(Part):
    heading: Name
    text: Prose = ""
    recalls: Annotated[int, Field(ge=0, lt=MOST_SCENES)] | None = None
    # These apply on either road, and are not shown at the vote.
    effects: Effects = Effects()
    # With two, the team votes.
    roads: Annotated[list[Road], Field(min_length=1, max_length=2)]


class Style(Part):
    name: Name
    blurb: Prose
    signature: Name
    # A card with no copies can be learnt.
    deck: Cards


class Script(Part):
    # That of the deck format which its cards need.
    format: Literal[1, 2] = 1
    title: Prose
    tagline: Prose
    villain: Name
    scenes: Annotated[list[Scene], Field(min_length=1, max_length=MOST_SCENES)]
    victory: Prose
    defeat: Prose
    hero_life: Life
    # Life regained between scenes.
    rest: Life
    # What every foe gains from the size of the team.
    foe_edge: Edges = {}
    styles: Annotated[dict[Word, Style], Field(min_length=1, max_length=12)]
    # Every card in the film, so that a record still replays after the styles change.
    cards: Annotated[list[dict[str, Any]], Field(max_length=MOST_KINDS)]
