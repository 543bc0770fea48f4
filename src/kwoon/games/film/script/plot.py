"""Builds the `Plot` that the rules use from a script."""

from collections.abc import Mapping, Sequence

from kwoon.combat.blow import Blow
from kwoon.combat.cards import Card, CardSet
from kwoon.combat.edge import Edge
from kwoon.combat.fight import fight_between
from kwoon.combat.fighter import HouseRules, fresh_fighter
from kwoon.combat.lessons import MASTERED, FightingStyle
from kwoon.games.film.bots.temperament import FoePolicy, MasterCache
from kwoon.games.film.rules.moves import TAKE_LESSON, TEACHING
from kwoon.games.film.rules.state import (
    Encounter,
    Film,
    FoeStage,
    Plot,
    TeamMember,
    hero_identity,
)
from kwoon.games.film.script.format import Effects, Road, Script, Stage
from kwoon.games.film.script.sharing import shared_cards
from kwoon.games.heroes.saved.earned import taught
from kwoon.games.heroes.saved.hero import MOST_LESSONS, Hero
from kwoon.kernel.deck import Row
from kwoon.text.words import unknown

HAND = 5
# A fight that lasts this long leaves the film unfinished.
ROUND_LIMIT = 100
SIDES = ("heroes", "foe")


def road_of(script: Script, scene: int, roads: int) -> Road:
    """The road that a scene takes, given one bit for each scene."""
    choices = script.scenes[scene].roads
    return choices[roads >> scene & 1 if len(choices) > 1 else 0]


def story_effects(script: Script, scene: int, roads: int) -> Effects:
    """What the story and the team's size do to a fight, apart from its place."""
    effects = script.scenes[scene].effects.plus(road_of(script, scene, roads).effects)
    effects = effects.plus(Effects(foe=script.foe_edge))
    if scene == len(script.scenes) - 1:
        for earlier in range(scene):
            effects = effects.plus(road_of(script, earlier, roads).boon)
    return effects


def foe_life(stage: Stage, effects: Effects) -> int:
    return max(1, round(stage.life * (100 + effects.foe_life) / 100))


class PlotBuilder:
    def __init__(self, script: Script, cards: Mapping[str, Row]) -> None:
        self.script = script
        self.cards = cards
        self.masters = MasterCache()
        self._special = any(Card(0, row).special for row in cards.values())
        self._encounters: dict[tuple[int, int], Encounter] = {}

    def plot(self, players: int) -> Plot:
        script = self.script
        styles = []
        for key, style in script.styles.items():
            self._check_card(style.signature)
            improved = {card + MASTERED: 0 for card in style.deck if card + MASTERED in self.cards}
            styles.append(FightingStyle(key, self._card_set(style.deck | improved)))
        count = len(script.scenes)
        roads = [[road.id for road in scene.roads] for scene in script.scenes]
        if any(len(set(ids)) < len(ids) for ids in roads):
            raise ValueError("The two roads of a scene need different ids.")
        encounters = [
            [self._encounter(scene, taken) for taken in range(2**count)] for scene in range(count)
        ]
        return Plot(players, script.hero_life, script.rest, styles, roads, encounters, MOST_LESSONS)

    def _check_card(self, card: str | None) -> None:
        if card is not None and card not in self.cards:
            raise ValueError(unknown("card in the script", card, self.cards))

    def _card_set(self, copies: Mapping[str, int]) -> CardSet:
        for card in copies:
            self._check_card(card)
            self._check_card(card.removesuffix(MASTERED))
        if not any(copies.values()):
            raise ValueError("A deck in the script has no cards.")
        return shared_cards({**self.cards[card], "copies": n} for card, n in copies.items())

    def _encounter(self, scene: int, roads: int) -> Encounter:
        forks = sum(1 << n for n, each in enumerate(self.script.scenes) if len(each.roads) > 1)
        last = scene == len(self.script.scenes) - 1
        key = scene, roads & forks & (-1 if last else 1 << scene)
        if key not in self._encounters:
            self._encounters[key] = self._new_encounter(*key)
        return self._encounters[key]

    def _new_encounter(self, scene: int, roads: int) -> Encounter:
        road = road_of(self.script, scene, roads)
        effects = story_effects(self.script, scene, roads).plus(road.place.effects)
        sides = effects.plus(Effects().model_copy(update=dict.fromkeys(SIDES, effects.both)))
        self._check_card(road.foe.signature)
        stages = [
            FoeStage(
                self._card_set(stage.deck),
                foe_life(stage, effects),
                FoePolicy(self.masters, **stage.temperament.model_dump(exclude={"name", "tell"})),
            )
            for stage in road.foe.stages
        ]
        return Encounter(
            HouseRules(HAND, effects.hold_out or ROUND_LIMIT, effects=self._special),
            stages,
            Edge(sides.heroes),
            Edge(sides.foe),
            effects.hero_life,
            effects.heroes_down,
            effects.foe_down,
            effects.mirror,
            effects.hold_out > 0,
        )


def new_film(plot: Plot, cast: Sequence[Hero | None]) -> Film:
    """A film's opening state. A seat with no hero has the first style until it chooses one."""
    heroes = [*cast, *[None] * (plot.players - len(cast))]
    team = [_member(plot, seat, hero) for seat, hero in enumerate(heroes)]
    # A placeholder, which the first scene replaces.
    stand_in, rules = team[0].fighter, plot.encounters[0][0].rules
    idle = fight_between(rules, stand_in.copy(), stand_in.copy(), Blow())
    film = Film(plot, team, idle)
    film.uncast = sum(1 << seat for seat, hero in enumerate(heroes) if hero is None)
    return film


def _member(plot: Plot, seat: int, hero: Hero | None) -> TeamMember:
    style_ids = [style.id for style in plot.styles]
    if hero and hero.style not in style_ids:
        raise ValueError(unknown("style", hero.style, style_ids))
    number = style_ids.index(hero.style) if hero else 0
    style = plot.styles[number]
    cards, taken = taught(style, hero.lessons if hero else [])
    lessons = [TAKE_LESSON + TEACHING * teaching + kind for teaching, kind in taken]
    return TeamMember(
        number, fresh_fighter(hero_identity(seat), style.card_set, plot.hero_life, cards), lessons
    )
