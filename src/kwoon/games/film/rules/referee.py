"""A film's fights. `combat` plays each round; this adds the team, the foe and what follows."""

from typing import Final, cast, final

from librt.vecs import append, vec
from mypy_extensions import i64

from kwoon.combat import moves as combat_moves
from kwoon.combat import rounds
from kwoon.combat.effects.passing_time import return_cards
from kwoon.combat.fighter import Fighter
from kwoon.combat.phases import ANSWER, INITIATIVE, TURN
from kwoon.games.film.rules import scenes
from kwoon.games.film.rules.moves import (
    DETAIL,
    OFFER_LESSON,
    PASS,
    ROAD,
    STYLE,
    TAG_IN,
    TAKE_LESSON,
    VERB,
    add_covers,
    add_legal,
    add_loans,
    kind_of,
)
from kwoon.games.film.rules.scenes import ask
from kwoon.games.film.rules.state import (
    BENCH_DRAW,
    COVER,
    FIGHT,
    FOE,
    LEND,
    NO_ONE,
    OFFER,
    RING,
    TAG,
    Film,
)
from kwoon.kernel.events import Log
from kwoon.kernel.moves import Moves
from kwoon.kernel.rng import Rng
from kwoon.kernel.state import CHANCE, NOBODY, Referee, State

# One foe move in this many is random. So every legal move is possible for a foe, and a record stays
# valid when a temperament is retuned.
RANDOM_MOVE_ODDS: Final = 30
# Temperaments draw no random numbers.
UNUSED_RNG: Final = Rng(0)


@final
class FilmReferee(Referee):
    def legal(self, state: State, moves: Moves) -> None:
        add_legal(cast(Film, state), moves)

    def outcomes(self, state: State) -> list[tuple[int, int]]:
        film = cast(Film, state)
        if film.phase == OFFER:
            return [(move, 1) for move in scenes.offerable(film)]
        if film.phase == BENCH_DRAW:
            return film.fighter(film.hero).deck.weights(combat_moves.DRAW_CARD)
        if film.fight.actor == CHANCE:
            return rounds.outcomes(film.fight)
        moves = _foe_moves(film)
        wanted = _foe_wants(film, moves)
        usual = 1 + (RANDOM_MOVE_ODDS - 1) * int(moves.size)
        return [(move, usual if move == wanted else 1) for move in moves.listed()]

    def sample(self, state: State, rng: Rng) -> i64:
        film = cast(Film, state)
        if film.phase == OFFER:
            offers = scenes.offerable(film)
            return offers[rng.below(len(offers))]
        if film.phase == BENCH_DRAW:
            return combat_moves.DRAW_CARD + film.fighter(film.hero).deck.pick(rng)
        if film.fight.actor == CHANCE:
            return rounds.sample(film.fight, rng)
        moves = _foe_moves(film)
        ticket = rng.below(moves.size * RANDOM_MOVE_ODDS)
        return moves.at(ticket) if ticket < moves.size else _foe_wants(film, moves)

    def apply(self, state: State, move: i64, log: Log | None) -> None:
        film = cast(Film, state)
        if film.fighting():
            _apply_in_fight(film, move, log)
            return
        verb = move & VERB
        if verb == STYLE:
            scenes.cast(film, move & DETAIL, log)
        elif verb == ROAD:
            scenes.vote(film, move & DETAIL, log)
        elif verb == OFFER_LESSON:
            scenes.offer(film, move, log)
        elif verb == TAKE_LESSON:
            scenes.take_lesson(film, move, log)
        begin_fight_if_set(film, log)


def begin_fight_if_set(film: Film, log: Log | None) -> None:
    """Begin the first round, if a scene has just been set."""
    if film.phase == FIGHT:
        _new_round(film, log)


def _foe_moves(film: Film) -> Moves:
    moves = Moves()
    rounds.add_legal(film.fight, moves)
    return moves


def _foe_wants(film: Film, moves: Moves) -> i64:
    return film.encounter().stages[film.stage].temperament.choose(film.fight, moves, UNUSED_RNG)


def _new_round(film: Film, log: Log | None) -> None:
    """Begin a round with a new hero or a new foe in the ring."""
    film.second = NO_ONE
    rounds.begin(film.fight, log)
    _go_on(film, log)


def _apply_in_fight(film: Film, move: i64, log: Log | None) -> None:
    if film.phase == FIGHT:
        if may_borrow(film, move):
            film.attack = move
            ask(film, LEND, film.second)
            return
        rounds.apply(film.fight, move, log)
        # After getting up, the hero faces the same decision, and help has already been declined.
        if move & combat_moves.VERB != combat_moves.GET_UP:
            _go_on(film, log)
    elif film.phase == COVER:
        _cover(film, move, log)
    elif film.phase == LEND:
        _lend(film, move, log)
    elif film.phase == TAG:
        _tag(film, move, log)
    else:
        film.fighter(film.hero).draw(kind_of(move), log)
        _deal_outside(film, log)


def _go_on(film: Film, log: Log | None) -> None:
    """Find who acts next, after a move in the fight."""
    fight = film.fight
    if fight.actor == NOBODY:
        _after_round(film, log)
    elif fight.phase == INITIATIVE and film.dealt != fight.round:
        film.dealt = fight.round
        _deal_outside(film, log)
    elif fight.phase == ANSWER and fight.actor == RING and _may_cover(film):
        ask(film, COVER, film.second)
    else:
        _let_fight_ask(film)


def _let_fight_ask(film: Film) -> None:
    ask(film, FIGHT, film.ring if film.fight.actor == RING else CHANCE)


def _deal_outside(film: Film, log: Log | None) -> None:
    outside = film.outside()
    if film.fight.rules.effects:
        heroes = vec[Fighter]([member.fighter for member in film.team])
        return_cards(append(heroes, film.fight.fighters[FOE]))
    for hero in outside:
        if film.fighter(hero).will_draw(film.fight.rules, log):
            film.hero = hero
            ask(film, BENCH_DRAW, CHANCE)
            return
    if outside:
        ask(film, TAG, film.ring)
    else:
        _let_fight_ask(film)


def _enter(film: Film, hero: i64) -> None:
    film.fighter(film.ring).down = False
    film.ring = hero
    film.fight.fighters[RING] = film.fighter(hero)


def _tag(film: Film, move: i64, log: Log | None) -> None:
    leaving = film.ring
    if move & VERB == TAG_IN:
        _enter(film, move & DETAIL)
    outside = film.outside()
    film.second = outside[film.fight.round % len(outside)]
    if log is not None:
        log.tell("tag", hero=film.ring, leaving=leaving, second=film.second)
    _let_fight_ask(film)


def _may_cover(film: Film) -> bool:
    if film.second == NO_ONE:
        return False
    moves = Moves()
    add_covers(film, moves)
    return moves.size > 0


def may_borrow(film: Film, move: i64) -> bool:
    """Whether this is a hero's attack with no movement card, and one could be lent."""
    fight = film.fight
    if (
        film.second == NO_ONE
        or move >= combat_moves.PARTNER
        or fight.phase != TURN
        or fight.actor != RING
        or combat_moves.card_of(fight.acting().card_set, move).rolls
    ):
        return False
    moves = Moves()
    add_loans(film, moves)
    return moves.size > 0


def _cover(film: Film, move: i64, log: Log | None) -> None:
    if log is not None:
        log.tell("pass" if move == PASS else "cover", hero=film.second)
    if move == PASS:
        _let_fight_ask(film)
        return
    helper = film.fighter(film.second)
    film.second = NO_ONE
    rounds.play(film.fight, helper, move, log)
    _go_on_after_help(film, log)


def _go_on_after_help(film: Film, log: Log | None) -> None:
    if film.fight.rules.effects:
        rounds.settle_effects(film.fight, log)
    _go_on(film, log)


def _lend(film: Film, move: i64, log: Log | None) -> None:
    fighter = film.fighter(film.ring)
    if move == PASS:
        if log is not None:
            log.tell("pass", hero=film.second)
        rounds.play(film.fight, fighter, film.attack, log)
    else:
        helper = film.fighter(film.second)
        card = combat_moves.card_of(fighter.card_set, film.attack)
        movement = combat_moves.card_of(helper.card_set, move)
        if log is not None:
            log.tell("lend", hero=film.second, card=movement.id)
        fighter.use(card)
        helper.use(movement)
        film.second = NO_ONE
        rounds.strike(film.fight, card, movement, log)
    _go_on_after_help(film, log)


def _after_round(film: Film, log: Log | None) -> None:
    fight = film.fight
    encounter = film.encounter()
    if fight.fighters[RING].life == 0:
        _hero_out(film, log)
    elif fight.fighters[FOE].life == 0 and film.stage + 1 < len(encounter.stages):
        film.stage += 1
        fight.fighters[FOE] = scenes.new_foe(film)
        if log is not None:
            log.tell("stage", stage=film.stage, life=fight.fighters[FOE].life)
        _new_round(film, log)
    elif fight.fighters[FOE].life == 0:
        _win_scene(film, log)
    elif fight.round < fight.rules.round_limit:
        rounds.begin(fight, log)
        _go_on(film, log)
    elif encounter.hold_out:
        _win_scene(film, log)
    else:
        scenes.end_film(film, "limit", log)


def _win_scene(film: Film, log: Log | None) -> None:
    scenes.win_scene(film, log)
    # With nothing to learn or vote on, the next scene is set at once.
    if not film.ending:
        begin_fight_if_set(film, log)


def _hero_out(film: Film, log: Log | None) -> None:
    outside = film.outside()
    if log is not None:
        log.tell("out", hero=film.ring, next=outside[0] if outside else None)
    if not outside:
        scenes.end_film(film, "defeat", log)
        return
    _enter(film, outside[0])
    if film.encounter().hold_out and film.fight.round >= film.fight.rules.round_limit:
        _win_scene(film, log)
    else:
        _new_round(film, log)
