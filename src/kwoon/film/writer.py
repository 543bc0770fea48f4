"""Draws a script from the tables."""

import re
from collections.abc import Sequence
from typing import Any, TypeVar

from kwoon.film import lore
from kwoon.film.lessons import MASTERED, brief, mastered
from kwoon.film.lore import Choice, Henchman, Location, Tables
from kwoon.film.script import Foe, Place, Road, Scene, Script, Stage, Style, Temperament, checked
from kwoon.games.heroes.style import STYLES, style_deck
from kwoon.games.heroes.vocabulary import VOCABULARY
from kwoon.kernel.deck import Deck, Row, card_id
from kwoon.kernel.rng import Rng
from kwoon.kernel.words import unknown

Entry = TypeVar("Entry")

DIFFICULTIES = ("easy", "normal", "hard")
# Each scene's foe at normal strength. The villain has this much in each of two stages.
BRAWL, ROAD, LIEUTENANT, TWIST, VILLAIN = 6.0, 7.0, 9.0, 7.0, 7.0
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
) -> Script:
    """One story number gives one plot, whatever the team. Only the foes' strength differs."""
    tables = tables or lore.standard()
    team = tables.team[heroes - 1]
    strength = team.foe_life[difficulty] * (100 + PER_LESSON * lessons) / 10_000
    writer = _Writer(tables, Rng(story, "script"), strength)
    scenes = writer.scenes()
    wrong = writer.wrong
    script = {
        "title": writer.say(writer.draw(tables.title)) + SEQUELS[min(sequel, len(SEQUELS) - 1)],
        "tagline": writer.say(wrong.tagline),
        "villain": writer.villain.name,
        "scenes": scenes,
        "victory": writer.say(f"{writer.villain.downfall} {wrong.righted}"),
        "defeat": writer.say(wrong.unrighted),
        "hero_life": team.hero_life,
        "rest": team.rest,
        "foe_edge": team.foe_edge,
        "styles": {style: writer.style(style) for style in STYLES},
        "cards": [brief(card) for card in writer.used.values()],
    }
    return checked(Script, script, "The script")


def _by_id(deck: Deck) -> dict[str, Row]:
    return {card_id(card["name"]): card for card in deck}


class _Writer:
    def __init__(self, tables: Tables, rng: Rng, strength: float) -> None:
        self.tables = tables
        self.rng = rng
        self.strength = strength
        self.drawn: list[object] = []
        self.owed = 0.0
        self.villain = self.draw(tables.villain)
        self.wrong = self.draw(tables.wrong)
        self.words = {"villain": self.villain.name, "epithet": self.villain.epithet}
        self.words["wrong"] = self.wrong.word
        self.library = _by_id(VOCABULARY.original)
        for style in STYLES:
            self.library |= _by_id(style_deck(style))
        self.library |= _by_id(VOCABULARY.deck([*tables.card, self.villain.signature]))
        self.signature = card_id(self.villain.signature["name"])
        self.words["signature"] = self.library[self.signature]["name"]
        self.used: dict[str, Row] = {}

    def draw(self, table: Sequence[Entry]) -> Entry:
        """An entry that this film has not had yet."""
        fresh = [entry for entry in table if not any(entry is had for had in self.drawn)]
        entry = fresh[self.rng.below(len(fresh))]
        self.drawn.append(entry)
        return entry

    def say(self, text: str, **words: str) -> str:
        """Fill in the slots, and begin each sentence with a capital."""
        known = self.words | words

        def fill(slot: re.Match[str]) -> str:
            if slot[1] not in known:
                raise ValueError(unknown("slot in the tables", slot[1], known))
            return known[slot[1]]

        filled = re.sub(r"\{(\w*)\}", fill, text)
        return re.sub(r"(^|[.!?] )([a-z])", lambda start: start[1] + start[2].upper(), filled)

    def deck(self, copies: dict[str, int]) -> dict[str, int]:
        for card in copies:
            if card not in self.library:
                raise ValueError(unknown("card in the tables", card, self.library))
            self.used[card] = self.library[card]
        return copies

    def style(self, style: str) -> Style:
        cards = _by_id(style_deck(style))
        self.used |= {key + MASTERED: mastered(card) for key, card in cards.items()}
        deck = self.deck({key: card["copies"] for key, card in cards.items()})
        return Style(
            name=style.title(),
            blurb=self.tables.style[style],
            signature=next(iter(cards)),
            deck=deck,
        )

    def life(self, usual: float) -> int:
        """What rounding takes from one foe goes to the next, so small steps of strength count."""
        exact = usual * self.strength + self.owed
        life = max(2, round(exact))
        self.owed = exact - life
        return life

    def temperament(self, name: str) -> Temperament:
        known = {temperament.name: temperament for temperament in self.tables.temperament}
        if name not in known:
            raise ValueError(unknown("temperament", name, known))
        return known[name]

    def henchman(self, entry: Henchman, life: float, taught: bool = False) -> Foe:
        stage = Stage(
            style=entry.style,
            deck=self.deck(entry.deck | ({self.signature: 1} if taught else {})),
            life=self.life(life * entry.life / 100),
            temperament=self.temperament(entry.temperament),
        )
        signature = self.signature if taught else None
        return Foe(name=self.say(entry.name), look=entry.look, stages=[stage], signature=signature)

    def arch_foe(self) -> Foe:
        villain = self.villain
        stages = []
        for style, mood, text in zip(
            villain.styles, villain.temperaments, ("", villain.change), strict=True
        ):
            if style not in STYLES:
                raise ValueError(unknown("style", style, STYLES))
            copies = {key: card["copies"] for key, card in _by_id(style_deck(style)).items()}
            deck = self.deck({key: n for key, n in copies.items() if n} | {self.signature: 2})
            stage: dict[str, Any] = {"style": style.title(), "deck": deck, "text": self.say(text)}
            stages.append(
                Stage(**stage, life=self.life(VILLAIN), temperament=self.temperament(mood))
            )
        return Foe(
            name=self.say(villain.name), look=villain.look, stages=stages, signature=self.signature
        )

    def road(
        self, where: Location, foe: Foe, text: str, choice: Choice | None = None, **more: Any
    ) -> Road:
        """`text` may leave a slot for the `{arrival}`."""
        words = {"place": where.called, "foe": foe.name}
        words["arrival"] = self.say(where.arrivals[self.rng.below(len(where.arrivals))])
        if choice:
            text = f"{choice.text} {text}"
            more = {"id": choice.id, "effects": choice.effects, "boon": choice.boon} | more
            more |= {key: self.say(getattr(choice, key), **words) for key in ("label", "memory")}
        place = Place(name=where.name, backdrop=where.backdrop, effects=where.effects)
        return Road(text=self.say(text, **words), place=place, foe=foe, **more)

    def scenes(self) -> list[Scene]:
        tables = self.tables
        first, lieutenant = self.draw(tables.henchman), self.draw(tables.henchman)
        opening, lair = self.draw(tables.place), self.draw(tables.place)
        self.words |= {"first": first.name, "lieutenant": lieutenant.name}
        self.words |= {"lair": lair.called, "lair_word": lair.word}
        brawl = self.road(opening, self.henchman(first, BRAWL), f"{{arrival}} {first.entrance}")
        return [
            Scene(heading="The Brawl", text=self.say(self.wrong.text), roads=[brawl]),
            self.fork(),
            self.lieutenant(lieutenant),
            self.twist(first),
            Scene(
                heading=self.say(self.villain.name),
                recalls=3,
                roads=[self.road(lair, self.arch_foe(), f"{{arrival}} {self.villain.entrance}")],
            ),
        ]

    def fork(self) -> Scene:
        fork = self.draw(self.tables.road)
        roads = []
        for choice in fork.choices:
            guard = self.draw(self.tables.henchman)
            where = self.draw(self.tables.place)
            roads.append(
                self.road(
                    where, self.henchman(guard, ROAD), f"{{arrival}} {guard.entrance}", choice
                )
            )
        return Scene(heading="Two Roads", text=self.say(fork.text), roads=roads)

    def lieutenant(self, entry: Henchman) -> Scene:
        text = f"{{arrival}} {entry.entrance} {self.draw(self.tables.promotion)}"
        road = self.road(
            self.draw(self.tables.place), self.henchman(entry, LIEUTENANT, taught=True), text
        )
        return Scene(heading="The Lieutenant", recalls=1, roads=[road])

    def twist(self, first: Henchman) -> Scene:
        mercy, twist = self.draw(self.tables.mercy), self.draw(self.tables.twist)
        entry = twist.foe
        if not isinstance(entry, Henchman):
            entry = first if entry == "first" else self.draw(self.tables.henchman)
        where, foe = self.draw(self.tables.place), self.henchman(entry, TWIST)
        roads = [
            self.road(where, foe, twist.text, choice, effects=twist.effects.plus(choice.effects))
            for choice in mercy.choices
        ]
        return Scene(heading=twist.heading, text=self.say(mercy.text), roads=roads)
