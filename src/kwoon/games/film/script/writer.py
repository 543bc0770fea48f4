"""Draws a script from the tables."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeVar

from kwoon.combat.lessons import MASTERED
from kwoon.games.film.script.cards import brief
from kwoon.games.film.script.format import (
    Effects,
    Foe,
    Place,
    Road,
    Scene,
    Script,
    Stage,
    Style,
    Temperament,
)
from kwoon.games.film.script.sharing import shared_row
from kwoon.games.film.script.tables import (
    Choice,
    Fighter,
    Fork,
    Henchman,
    Location,
    OwnTables,
    Tables,
    Twist,
    standard,
)
from kwoon.games.heroes.saved.earned import mastered, mastered_cards
from kwoon.games.heroes.saved.fields import checked
from kwoon.games.heroes.styles import STYLES, style_deck
from kwoon.games.heroes.vocabulary import VOCABULARY
from kwoon.kernel.deck import Deck, Row, card_id
from kwoon.kernel.rng import Rng
from kwoon.text.words import quote, unknown

Entry = TypeVar("Entry")

DIFFICULTIES = ("easy", "normal", "hard")
# The life of each scene's foe at normal strength. The villain has this much in each of two stages.
BRAWL, ROAD, LIEUTENANT, TWIST, VILLAIN = 5.5, 7.0, 9.0, 7.0, 7.5
# How much tougher a sequel's foes are, in percent for each lesson that the heroes bring.
PER_LESSON = 5
SEQUELS = ("", " II", " III", " IV", " V", " VI", " VII", " VIII", " IX", " X")


def write_script(
    story: int,
    heroes: int = 1,
    difficulty: str = "normal",
    *,
    sequel: int = 0,
    lessons: float = 0,
    tables: Tables | None = None,
    first: OwnTables | None = None,
) -> Script:
    """One story number gives one plot, whatever the team. Only the foes' strength differs.

    Those entries of `tables` that are in `first` are drawn before any other.
    """
    tables = tables or standard()
    team = tables.team[heroes - 1]
    strength = team.foe_life[difficulty] * (100 + PER_LESSON * lessons) / 10_000
    writer = _Writer(tables, first or OwnTables(), Rng(story, "script"), strength)
    scenes = writer.scenes()
    wrong = writer.wrong
    numeral = SEQUELS[sequel] if sequel < len(SEQUELS) else f" {sequel + 1}"
    script = {
        "title": writer.say(writer.draw(tables.title)) + numeral,
        "tagline": writer.say(wrong.tagline),
        "villain": writer.villain.name,
        "scenes": scenes,
        "victory": writer.say(wrong.righted),
        "defeat": writer.say(wrong.unrighted),
        "hero_life": team.hero_life,
        "rest": team.rest,
        "foe_edge": team.foe_edge,
        "styles": {style: writer.style(style) for style in STYLES},
        "cards": [brief(card) for card in writer.used.values()],
    }
    script["format"] = VOCABULARY.format_of(tuple(writer.used.values()))
    return checked(Script, script, "The script")


def _by_id(deck: Deck) -> dict[str, Row]:
    return {card_id(card["name"]): card for card in deck}


@cache
def _style_cards(style: str) -> dict[str, Row]:
    return _by_id(style_deck(style))


@cache
def _mastered_cards(style: str) -> dict[str, Row]:
    return {key + MASTERED: mastered(card) for key, card in _style_cards(style).items()}


def _library(new_cards: Sequence[dict[str, Any]]) -> dict[str, Row]:
    library = _by_id(VOCABULARY.original)
    for style in STYLES:
        library |= _style_cards(style)
    for key, card in _by_id(VOCABULARY.deck(new_cards)).items():
        if key.removesuffix(MASTERED) in library:
            raise ValueError(f"There is already a card called {quote(card['name'])}.")
        library[key] = card
    return library


@cache
def _usual_library() -> dict[str, Row]:
    return _library(_new_cards(standard()))


def every_card() -> list[Row]:
    """All that a script from the standard tables may hold."""
    return [*_usual_library().values(), *mastered_cards()]


def deck_of(script: Script) -> Deck:
    """Its cards, checked. Those of the standard tables have passed already, which saves time."""
    rows, usual = {}, _usual_cards()
    for card in script.cards:
        written, row = usual.get(str(card.get("name")), (None, {}))
        if card == written:
            rows[row["name"]] = row
    if rows and len(rows) == len(script.cards):
        return tuple(rows.values())
    return tuple(map(shared_row, VOCABULARY.deck(script.cards)))


@cache
def _usual_cards() -> dict[str, tuple[Row | None, Row]]:
    """By name, each as a script holds it and as a deck does."""
    briefs = map(brief, every_card())
    return {card["name"]: (card, shared_row(VOCABULARY.card(card))) for card in briefs}


def _new_cards(tables: Tables) -> list[dict[str, Any]]:
    return [*tables.card, *(each.signature for each in tables.villain)]


def _edges(effects: Effects) -> set[str]:
    return {*effects.both, *effects.heroes, *effects.foe}


class _Writer:
    def __init__(self, tables: Tables, first: OwnTables, rng: Rng, strength: float) -> None:
        self.tables = tables
        self.rng = rng
        self.strength = strength
        self.first = {id(entry) for table in first.tables().values() for entry in table}
        self.drawn: set[int] = set()
        self.owed = 0.0
        self.villain = self.draw(tables.villain)
        self.wrong = self.draw(tables.wrong)
        self.library = _usual_library() if tables is standard() else _library(_new_cards(tables))
        self.signature = card_id(self.villain.signature["name"])
        self.used: dict[str, Row] = {}
        self.words = {
            "villain": self.villain.name,
            "epithet": self.villain.epithet,
            "wrong": self.wrong.word,
            "signature": self.library[self.signature]["name"],
        }

    def draw(self, table: Sequence[Entry], *wishes: Callable[[Entry], object]) -> Entry:
        """A random entry not yet used in this film.

        Each wish is a filter, applied if any passes.
        """
        fresh = [entry for entry in table if id(entry) not in self.drawn]
        for wish in (*wishes, lambda entry: id(entry) in self.first):
            fresh = list(filter(wish, fresh)) or fresh
        entry = fresh[self.rng.below(len(fresh))]
        self.drawn.add(id(entry))
        return entry

    def place(self, haunts: Sequence[str] = (), effects: Effects | None = None) -> Location:
        """A suitable place, if possible one whose edges do not overlap those of the story."""
        return self.draw(
            self.tables.place,
            lambda place: place.backdrop in haunts,
            lambda place: not (effects and _edges(effects) & _edges(place.effects)),
        )

    def say(self, text: str, **words: str) -> str:
        """Fill in the slots, and begin each sentence with a capital."""
        known = self.words | words

        def fill(slot: re.Match[str]) -> str:
            if slot[1] not in known:
                raise ValueError(unknown("slot", slot[1], known))
            return known[slot[1]]

        filled = re.sub(r"\{(\w*)\}", fill, text)
        return re.sub(r"(^|[.!?] )([a-z])", lambda start: start[1] + start[2].upper(), filled)

    def say_one(self, lines: Sequence[str], **words: str) -> str:
        return [self.say(line, **words) for line in lines][self.rng.below(len(lines))]

    def deck(self, copies: dict[str, int]) -> dict[str, int]:
        for card in copies:
            if card not in self.library:
                raise ValueError(unknown("card", card, self.library))
            self.used[card] = self.library[card]
        if not any(copies.values()):
            raise ValueError("A deck needs cards.")
        return copies

    def style(self, style: str) -> Style:
        cards = _style_cards(style)
        self.used |= _mastered_cards(style)
        return Style(
            name=style.title(),
            blurb=self.tables.style[style],
            signature=next(iter(cards)),
            deck=self.deck({key: card["copies"] for key, card in cards.items()}),
        )

    def stage(self, style: str, deck: dict[str, int], life: float, mood: str, text: str) -> Stage:
        """A foe's stage. Its life's rounding error carries over, so small changes still count."""
        exact = life * self.strength / 100 + self.owed
        rounded = max(2, round(exact))
        self.owed = exact - rounded
        stage = {"style": style, "deck": self.deck(deck), "life": rounded, "text": self.say(text)}
        return checked(Stage, stage | {"temperament": self.temperament(mood)}, "A foe")

    def temperament(self, name: str) -> Temperament:
        known = {temperament.name: temperament for temperament in self.tables.temperament}
        if name not in known:
            raise ValueError(unknown("temperament", name, known))
        return known[name]

    def foe(self, entry: Fighter, life: float, taught: bool = False) -> Foe:
        deck = entry.deck | ({self.signature: 1} if taught else {})
        foe = {
            "name": entry.name,
            "look": entry.look,
            "stages": [self.stage(entry.style, deck, life * entry.life, entry.temperament, "")],
            "signature": self.signature if taught else None,
            "exit": self.say(entry.exit, foe=entry.name),
        }
        return checked(Foe, foe, "A foe")

    def arch_foe(self) -> Foe:
        villain = self.villain
        stages = []
        for style, mood, text in zip(
            villain.styles, villain.temperaments, ("", villain.change), strict=True
        ):
            if style not in STYLES:
                raise ValueError(unknown("style", style, STYLES))
            cards = _style_cards(style).items()
            deck = {key: card["copies"] for key, card in cards if card["copies"]}
            deck[self.signature] = 2
            stages.append(self.stage(style.title(), deck, VILLAIN * villain.life, mood, text))
        foe = {"name": villain.name, "look": villain.look, "stages": stages}
        more = {"signature": self.signature, "exit": self.say(villain.downfall)}
        return checked(Foe, foe | more, "The villain")

    def road(
        self,
        where: Location,
        foe: Foe,
        lines: Sequence[Sequence[str]],
        choice: Choice | None = None,
    ) -> Road:
        """A road whose text joins one random line from each group in `lines`."""
        words = {"place": where.called, "at": where.at, "foe": foe.name}
        # A twist never tells the arrival lines, but their slots should still be checked.
        for arrival in where.arrivals:
            self.say(arrival, **words)
        mishaps = {key: self.say(getattr(where, key), name="{name}") for key in ("heavy", "fall")}
        place = {"name": where.name, "backdrop": where.backdrop, "effects": where.effects}
        road: dict[str, object] = {"place": checked(Place, place | mishaps, "A place"), "foe": foe}
        if choice:
            lines = [[choice.text], *lines]
            road |= {"id": choice.id, "effects": choice.effects, "boon": choice.boon}
            for key in ("label", "memory", "epilogue"):
                road[key] = self.say(getattr(choice, key), **words)
        road["text"] = " ".join(self.say_one(options, **words) for options in lines)
        return checked(Road, road, "A scene")

    def meeting(
        self, where: Location, who: Henchman, foe: Foe, choice: Choice | None = None
    ) -> Road:
        return self.road(where, foe, [where.arrivals, who.entrances], choice)

    def scene(self, heading: str, text: str, roads: list[Road], **more: object) -> Scene:
        scene = {"heading": heading, "text": self.say(text), "roads": roads}
        return checked(Scene, scene | more, "A scene")

    def scenes(self) -> list[Scene]:
        tables, villain = self.tables, self.villain
        twist = self.draw(tables.twist)
        # The scenes with the most constraints pick their places first.
        lair, trap = self.place(villain.places), self.place(twist.places, twist.effects)
        fork = self.draw(tables.road)
        ways = [self.place(choice.places, choice.effects) for choice in fork.choices]
        lieutenant, first = self.draw(tables.henchman), self.draw(tables.henchman)
        self.words |= {"first": first.name, "lieutenant": lieutenant.name}
        self.words |= {"lair": lair.called, "lair_word": lair.word}
        brawl = self.meeting(self.place(), first, self.foe(first, BRAWL))
        crossroads = self.crossroads(fork, ways)
        guard = self.meeting(self.place(), lieutenant, self.foe(lieutenant, LIEUTENANT, True))
        surprise = self.twist(twist, trap, first)
        finale = self.road(lair, self.arch_foe(), [lair.arrivals, [villain.entrance]])
        return [
            self.scene("The Brawl", self.wrong.text, [brawl]),
            crossroads,
            self.scene("The Lieutenant", self.draw(tables.promotion), [guard], recalls=1),
            surprise,
            self.scene("The Showdown", self.draw(tables.approach), [finale], recalls=3),
        ]

    def crossroads(self, fork: Fork, ways: Sequence[Location]) -> Scene:
        roads = []
        for choice, where in zip(fork.choices, ways, strict=True):
            guard = self.draw(self.tables.henchman)
            roads.append(self.meeting(where, guard, self.foe(guard, ROAD), choice))
        return self.scene("Two Roads", fork.text, roads)

    def twist(self, twist: Twist, where: Location, first: Henchman) -> Scene:
        mercy, entry = self.draw(self.tables.mercy), twist.foe
        if not isinstance(entry, Fighter):
            entry = first if entry == "first" else self.draw(self.tables.henchman)
        foe = self.foe(entry, TWIST)
        if entry is first:
            foe = foe.model_copy(update={"exit": ""})  # it was told in the first scene
        roads = [self.road(where, foe, [[twist.text]], choice) for choice in mercy.choices]
        return self.scene(twist.heading, mercy.text, roads, effects=twist.effects)
