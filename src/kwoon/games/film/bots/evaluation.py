"""What a network is told about a film: the team, the scenes to come, and the fight."""

import math
from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from kwoon.combat.cards import CardSet
from kwoon.combat.edge import Edge
from kwoon.games.film.bots.temperament import FoePolicy
from kwoon.games.film.rules.state import (
    COVER,
    FOE,
    LESSON,
    NO_ONE,
    OFFER,
    RING,
    Encounter,
    Film,
    FoeStage,
    TeamMember,
)
from kwoon.games.heroes.bots.card_inputs import PILE_TRAITS, CardInputs
from kwoon.games.heroes.bots.evaluation import put_fight
from kwoon.kernel.evaluation import Evaluation, lead
from kwoon.kernel.network import ONE, Inputs, Network
from kwoon.kernel.state import State

# What is said of a scene to come. The first is the life that it will cost, very roughly.
SCENE_INPUTS: Final = 37
FIGHT_INPUTS: Final = 165


@final
class Outlook:
    """The inputs that stay the same from one stage of a scene to the next."""

    def __init__(self, key: i64, later: list[float], setting: list[float], costs: list[int]):
        self.key = key
        self.later = vec[i64]([round(ONE * each) for each in later])
        self.setting = vec[i64]([round(ONE * each) for each in setting])
        self.costs = vec[i64](costs)  # the life that each later scene will cost


@final
class FilmEvaluation(Evaluation):
    """The heroes know the same and win together, so the seat makes no difference."""

    def __init__(self, players: int, network: Network) -> None:
        super().__init__(network, players)
        self.known_cards: dict[object, CardInputs] = {}
        self.outlooks: dict[int, Outlook] = {}
        self.outlook = Outlook(-1, [], [], [])
        # Each hero's average card, and the lessons and style that it was worked out for.
        self.averages = [vec[i64]() for _ in range(players)]
        self.averaged: list[TeamMember | None] = [None] * players

    def background(self, state: State, seat: i64, out: Inputs) -> None:
        """A move can change the hero, the foe or the scene, so only the plot stays the same."""
        plot = cast(Film, state).plot
        for players in range(i64(2), i64(5)):
            out.flag(plot.players >= players)
        out.count(plot.hero_life - 8, 4)
        out.count(plot.rest - 3, 3)

    def position(self, state: State, seat: i64, out: Inputs) -> None:
        film = cast(Film, state)
        outlook = self._outlook(film)
        for value in outlook.later:
            out.put(value)
        self._put_team(film, outlook, out)
        if not film.fighting():
            out.skip(FIGHT_INPUTS)
            return
        for value in outlook.setting:
            out.put(value)
        fight = film.fight
        hero, foe, encounter = fight.fighters[RING], fight.fighters[FOE], film.encounter()
        out.share(
            12, encounter.rules.round_limit + 1 - fight.round if encounter.hold_out else i64(999)
        )
        out.flag(film.phase == COVER)
        put_fight(fight, RING, out)
        cards = self._cards(hero.card_set)
        cards.put_unseen(hero.deck, None, out)
        cards.put_hand(hero, foe, out)
        self._cards(foe.card_set).put_unseen(foe.deck, foe.hand, out)
        self._put_outside(film, out)

    def work_left(self, state: State) -> float:
        """Skill adds up with the fighting to come, and luck only with its square root."""
        film = cast(Film, state)
        cost = _cost_to_finish(film)
        for later in self._outlook(film).costs:
            cost += max(0, later)
        return math.sqrt(float(cost) / float(film.plot.players))

    def _cards(self, card_set: CardSet) -> CardInputs:
        cards = self.known_cards.get(card_set)
        if cards is None:
            cards = self.known_cards[card_set] = CardInputs(card_set, card_set)
        return cards

    def _put_team(self, film: Film, outlook: Outlook, out: Inputs) -> None:
        plot, players = film.plot, film.plot.players
        life = standing = rested = lessons = i64(0)
        for hero in range(players):
            member = film.team[hero]
            life += member.fighter.life
            standing += i64(member.fighter.life > 0)
            rested += min(plot.hero_life, member.fighter.life + plot.rest)
            lessons += len(member.lessons)
            known = self.averaged[hero]
            if known is None or known.lessons is not member.lessons:
                self.averages[hero] = self._cards(member.fighter.card_set).mean(member.cards())
                self.averaged[hero] = member
        for trait in range(PILE_TRAITS):
            total: i64 = 0
            for average in self.averages:
                total += average[trait]
            out.put(8 * total // players)
        out.count(life, 6 * players)
        out.count(rested, 6 * players)
        out.count(standing, players)
        out.count(min(lessons, 12 * players), 4 * players)
        out.count(players - film.hero if film.phase in (OFFER, LESSON) else i64(0), players)
        cost = _cost_to_finish(film)
        out.share(cost, 3 * players)
        out.put(lead(life - cost, 4 * (life + cost + 2)) if film.fighting() else i64(0))
        # The life that would be left at the worst moment of the later scenes.
        left = rested - cost if film.fighting() else life
        least = left
        for later in outlook.costs:
            least = min(least, left - later)
            left = min(max(0, left - later) + plot.rest * players, plot.hero_life * players)
        out.count(least if len(outlook.costs) else i64(0), 6 * players)

    def _put_outside(self, film: Film, out: Inputs) -> None:
        """What the others could do in the ring, and what the second could do from outside."""
        best = life = force = guard = i64(0)
        for hero in range(film.plot.players):
            fighter = film.fighter(hero)
            if hero != film.ring and fighter.life:
                cards = self._cards(fighter.card_set)
                life = max(life, fighter.life)
                force += cards.force_of(fighter.hand)
                best = max(best, cards.force_of(fighter.hand))
                guard += cards.guard_of(fighter.hand)
        out.share(life, 6)
        out.put(best // 3)
        out.put(force // 6)
        out.put(guard // 4)
        out.flag(film.second != NO_ONE)
        helper = film.fighter(film.ring if film.second == NO_ONE else film.second)
        helps = i64(film.second != NO_ONE)
        out.put(helps * self._cards(helper.card_set).guard_of(helper.hand) // 2)
        out.flag(helps == 1 and helper.hand.first(helper.card_set.joining_kinds) >= 0)

    def _outlook(self, film: Film) -> Outlook:
        over = film.fighting() or film.phase in (OFFER, LESSON)
        key = ((film.roads * 64 + film.scene) * 64 + film.stage) * 2 + i64(over)
        if key != self.outlook.key:
            if key not in self.outlooks:
                self.outlooks[key] = self._new_outlook(film, key, film.scene + i64(over))
            self.outlook = self.outlooks[key]
        return self.outlook

    def _new_outlook(self, film: Film, key: i64, first: int) -> Outlook:
        """`first` is the first scene that has not begun. Both its roads count, half each."""
        plot = film.plot
        scenes = [
            _mean(
                [
                    self._scene(film, plot.encounters[scene][film.roads | road << scene])
                    for road in range(len(plot.roads[scene]))
                ]
            )
            for scene in range(first, len(plot.roads))
        ]
        later = [float(len(scenes) > count) for count in range(5)]
        # The next scene, those after it together, and always in the same place the finale.
        later += _sum(scenes[:-1][:1]) + _sum(scenes[1:-1]) + _sum(scenes[-1:])
        encounter = film.encounter()
        habits = _habits(encounter.stages[film.stage])
        counts = [2, encounter.rules.hand - 5, 2 * (len(encounter.stages) - film.stage - 1)]
        counts += [*_edge(encounter.hero_edge), *_edge(encounter.foe_edge)]
        setting = [0.5 * float(count) for count in counts] + habits
        costs = [round(6.0 * float(plot.players) * scene[0]) for scene in scenes]
        return Outlook(key, later, setting, costs)

    def _scene(self, film: Film, encounter: Encounter) -> list[float]:
        players, foe, hero = film.plot.players, encounter.foe_edge, encounter.hero_edge
        life = _foe_life(encounter, 0, 1)
        edges = [*_edge(foe), hero.hand, hero.mend, hero.footing, hero.initiative // 2]
        flags = [encounter.hold_out, encounter.heroes_down, encounter.foe_down, encounter.mirror]
        return [
            float(_cost(life, players) - encounter.hero_life * players) / float(6 * players),
            0.3 * float(encounter.hero_life),
            0.5 * float(encounter.rules.hand - 5),
            float(len(encounter.stages) - 1),
            _sharpness(hero),
            *[0.5 * float(amount) for amount in edges],
            *[float(flag) for flag in flags],
            *_mean([self._stage(stage) for stage in encounter.stages]),
        ]

    def _stage(self, stage: FoeStage) -> list[float]:
        cards = self._cards(stage.card_set)
        force, guard = float(6 * cards.force) / ONE - 4.0, float(6 * cards.guard) / ONE - 2.0
        falls, counters = float(6 * cards.average[4]) / ONE, float(6 * cards.average[9]) / ONE
        return [force, guard, falls, counters, *_habits(stage)]


def _habits(stage: FoeStage) -> list[float]:
    foe = cast(FoePolicy, stage.temperament)
    habits = [foe.heavy_first, foe.panics, foe.stays_down]
    habits += [foe.first == "always", foe.first == "wisely"]
    return [0.5 * float(foe.ignores), 0.5 * float(foe.hoards), *[float(each) for each in habits]]


def _mean(rows: list[list[float]]) -> list[float]:
    return [sum([row[at] for row in rows], 0.0) / len(rows) for at in range(len(rows[0]))]


def _sum(scenes: list[list[float]]) -> list[float]:
    return [sum([scene[at] for scene in scenes], 0.0) for at in range(SCENE_INPUTS)]


def _edge(edge: Edge) -> list[i64]:
    amounts = [edge.hand, edge.high, edge.low, edge.plain, edge.movement, edge.counter, edge.opener]
    amounts += [edge.prize, edge.crush, edge.fall_cost, edge.footing, edge.mend]
    return [*amounts, edge.initiative // 2]


def _sharpness(edge: Edge) -> float:
    """Roughly, the damage that an edge adds in a round."""
    rare = edge.movement + edge.counter + edge.crush + edge.plain - edge.fall_cost
    return float(10 * (edge.high + edge.low + edge.opener) + 6 * edge.prize + 3 * rare) / 20.0


def _foe_life(encounter: Encounter, stage: i64, round_number: i64) -> i64:
    """From this stage on. A foe who need only be outlasted has 2 for each round to go."""
    life: i64 = 0
    for later in range(stage, i64(len(encounter.stages))):
        life += encounter.stages[later].life
    rounds = encounter.rules.round_limit + 1 - round_number
    return min(life, 2 * rounds) if encounter.hold_out else life


def _cost_to_finish(film: Film) -> i64:
    """The life that the team will lose in the rest of this fight, very roughly."""
    if not film.fighting():
        return 0
    encounter, fight = film.encounter(), film.fight
    life = fight.fighters[FOE].life + _foe_life(encounter, film.stage + 1, fight.round)
    if encounter.hold_out:
        life = min(life, 2 * (encounter.rules.round_limit + 1 - fight.round))
    return _cost(life, film.plot.players)


def _cost(foe_life: i64, players: i64) -> i64:
    """The life that a team usually loses while it takes so much from a foe."""
    return foe_life * (5 + players) // 11
