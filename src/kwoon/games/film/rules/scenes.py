"""A film between its fights: casting, votes, lessons, and the start and end of each scene."""

from librt.vecs import vec
from mypy_extensions import i64

from kwoon.combat.blow import Blow
from kwoon.combat.fight import Fight
from kwoon.combat.fighter import Fighter, fresh_fighter
from kwoon.combat.lessons import LESSONS, SHED
from kwoon.games.film.rules.moves import (
    DETAIL,
    OFFER_LESSON,
    TAKE_LESSON,
    TEACHING,
    kind_of,
    lesson_of,
)
from kwoon.games.film.rules.state import (
    CAST,
    FIGHT,
    FOE,
    LESSON,
    NO_ONE,
    OFFER,
    THE_FOE,
    VOTE,
    Film,
    TeamMember,
    hero_identity,
)
from kwoon.kernel.events import Log
from kwoon.kernel.state import CHANCE


def ask(film: Film, phase: i64, actor: i64) -> None:
    film.phase = phase
    film.actor = actor


def cast_on(film: Film, log: Log | None) -> None:
    """Ask the next hero without a style to choose one, or else open the first scene."""
    for hero in range(film.plot.players):
        if film.uncast >> hero & 1:
            ask(film, CAST, hero)
            return
    _open_scene(film, log)


def cast(film: Film, style_index: i64, log: Log | None) -> None:
    card_set = film.plot.styles[style_index].card_set
    fighter = fresh_fighter(
        hero_identity(film.actor), card_set, film.plot.hero_life, card_set.whole.copy()
    )
    film.team[film.actor] = TeamMember(style_index, fighter, [])
    film.uncast &= ~(1 << film.actor)
    if log is not None:
        log.tell("cast", hero=film.actor, style=film.plot.styles[style_index].id)
    cast_on(film, log)


def _open_scene(film: Film, log: Log | None) -> None:
    film.stage = 0
    film.votes = 0
    if log is not None:
        log.tell("scene", scene=film.scene)
    if len(film.plot.roads[film.scene]) > 1:
        ask(film, VOTE, 0)
    else:
        _set_scene(film, log)


def vote(film: Film, road: i64, log: Log | None) -> None:
    film.votes |= road << film.actor
    if log is not None:
        log.tell("vote", hero=film.actor, road=film.plot.roads[film.scene][road])
    if film.actor + 1 < film.plot.players:
        film.actor += 1
        return
    margin = 2 * int(film.votes).bit_count() - film.plot.players
    if margin > 0 or (margin == 0 and film.votes >> film.ring & 1):
        film.roads |= 1 << film.scene
    _set_scene(film, log)


def _set_scene(film: Film, log: Log | None) -> None:
    """Sets up the fight. The referee begins its first round."""
    encounter = film.encounter()
    for member in film.team:
        fighter = member.fighter
        fighter.life = max(1, min(fighter.most_life, fighter.life + encounter.hero_life))
        fighter.edge = encounter.hero_edge
        fighter.down = encounter.heroes_down
    # The hero who starts in the ring rotates with each scene.
    film.ring = film.scene % film.plot.players
    fighters = vec[Fighter]([film.fighter(film.ring), new_foe(film)])
    film.fight = Fight(encounter.rules, fighters, Blow())
    film.fight.fighters[FOE].down = encounter.foe_down
    film.dealt = 0
    film.second = NO_ONE
    film.phase = FIGHT
    if log is not None:
        life = tuple([member.fighter.life for member in film.team])
        road = film.roads >> film.scene & 1
        log.tell("fight", scene=film.scene, road=road, hero=film.ring, life=life)


def new_foe(film: Film) -> Fighter:
    encounter = film.encounter()
    stage = encounter.stages[film.stage]
    card_set = (
        film.style(film.scene % film.plot.players).card_set if encounter.mirror else stage.card_set
    )
    foe = fresh_fighter(THE_FOE, card_set, stage.life, card_set.whole.copy())
    foe.edge = encounter.foe_edge
    return foe


def end_film(film: Film, ending: str, log: Log | None) -> None:
    if log is not None:
        log.tell("finale", ending=ending)
        for moment in ("blow", "flurry", "escape", "rescue", "finish"):
            log.tell("credit", moment=moment)
    film.finish(ending, (1 << film.plot.players) - 1 if ending == "victory" else 0, log)


def win_scene(film: Film, log: Log | None) -> None:
    if log is not None:
        log.tell(
            "scene-won",
            scene=film.scene,
            hero=film.ring,
            held_out=film.fight.fighters[FOE].life > 0,
        )
    if film.scene + 1 == len(film.plot.roads):
        end_film(film, "victory", log)
        return
    for hero, member in enumerate(film.team):
        before = member.fighter.life
        member.fighter = fresh_fighter(
            member.fighter.identity, member.fighter.card_set, film.plot.hero_life, member.cards()
        )
        member.fighter.life = min(film.plot.hero_life, before + film.plot.rest)
        if log is not None:
            log.tell("rest", hero=hero, before=before, life=member.fighter.life)
    film.second = NO_ONE
    film.hero = 0
    _teach_on(film, log)


def offerable(film: Film) -> list[int]:
    """Chance's moves: what the next of the three lessons could be about."""
    member = film.team[film.hero]
    if len(member.lessons) >= film.plot.most_lessons:
        return []
    for lesson in range(lesson_of(film.offers[-1]) + 1 if film.offers else 0, SHED + 1):
        if kinds := film.style(film.hero).teachable(lesson, member.fighter.deck):
            return [OFFER_LESSON + TEACHING * lesson + kind for kind in kinds]
    return []


def _teach_on(film: Film, log: Log | None) -> None:
    while film.hero < film.plot.players:
        if offerable(film):
            ask(film, OFFER, CHANCE)
            return
        if film.offers:
            ask(film, LESSON, film.hero)
            return
        film.hero += 1
    film.scene += 1
    _open_scene(film, log)


def offer(film: Film, move: i64, log: Log | None) -> None:
    film.offers = [*film.offers, TAKE_LESSON + (move & DETAIL)]
    if log is not None:
        _tell_lesson(film, "offer", move, log)
    _teach_on(film, log)


def take_lesson(film: Film, move: i64, log: Log | None) -> None:
    member = film.team[film.hero]
    film.style(film.hero).teach(lesson_of(move), kind_of(move), member.fighter.deck)
    member.lessons = [*member.lessons, move]
    if log is not None:
        _tell_lesson(film, "lesson", move, log)
    film.offers = []
    film.hero += 1
    _teach_on(film, log)


def _tell_lesson(film: Film, kind: str, move: i64, log: Log) -> None:
    card = film.fighter(film.hero).card_set.ids[kind_of(move)]
    log.tell(kind, hero=film.hero, lesson=LESSONS[lesson_of(move)], card=card)
