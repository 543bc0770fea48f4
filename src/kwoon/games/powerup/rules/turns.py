"""The course of a duel: the deal, the turns, and chance's draws and dice."""

from mypy_extensions import i64

from kwoon.games.powerup.rules import attacks, in_play
from kwoon.games.powerup.rules.effect import LARGEST
from kwoon.games.powerup.rules.extras import Extras
from kwoon.games.powerup.rules.state import (
    CARD_DRAW,
    CLASH_ROLL,
    DAMAGE_ROLL,
    DEAL,
    DEFEND,
    EFFECT_ROLL,
    FIRST_HAND,
    HAND_LIMIT,
    HEAL_ROLL,
    HURT,
    POWER_ROLL,
    SOFTEN,
    STARED_DOWN,
    START_ROLL,
    STRATEGY_DRAW,
    TURN,
    Duel,
)
from kwoon.kernel.events import Log
from kwoon.kernel.state import CHANCE


def ask(duel: Duel, phase: i64, seat: i64) -> None:
    duel.phase = phase
    duel.actor = seat


def resume_turn(duel: Duel) -> None:
    ask(duel, TURN, duel.active)


def begin_duel(duel: Duel, log: Log | None) -> None:
    draw_cards(duel, DEAL, FIRST_HAND, log)


def _begin_turn(duel: Duel, seat: i64, log: Log | None) -> None:
    duel.turn += 1
    duel.active = seat
    duel.deeds = 0
    duel.extra_attacks = 0
    if log is not None:
        log.tell("turn", seat=seat, turn=duel.turn, reeling=duel.fighters[seat].reeling)
    if duel.extras is not None:
        in_play.start_turn(duel, duel.extras, log)
    draw_cards(duel, STRATEGY_DRAW, duel.setup.draws, log)


def end_turn(duel: Duel, log: Log | None) -> None:
    duel.fighters[duel.active].reeling = False
    if duel.extras is not None:
        in_play.end_turn(duel, duel.extras, log)
    if log is not None:
        log.tell("end-turn", seat=duel.active)
    if duel.turn >= duel.setup.turn_limit:
        duel.finish("limit", 0, log)
    else:
        _begin_turn(duel, 1 - duel.active, log)


def check_hand_limit(duel: Duel) -> None:
    over = duel.fighters[duel.active].hand.size > duel.setup.hand_limit
    ask(duel, HAND_LIMIT if over else TURN, duel.active)


def draw_cards(duel: Duel, phase: i64, cards: i64, log: Log | None) -> None:
    """`duel.drawer()` draws this many, or as many as there are."""
    ask(duel, phase, CHANCE)
    duel.pending = cards
    if cards and not duel.deck.size and duel.discards.size:
        _reshuffle(duel, log)
    if cards and duel.deck.size:
        return
    duel.pending = 0
    if phase == STRATEGY_DRAW:
        check_hand_limit(duel)
    elif phase == CARD_DRAW:
        resume_turn(duel)
    elif duel.active == 0:
        duel.active = 1
        draw_cards(duel, DEAL, FIRST_HAND, log)
    else:
        roll_dice(duel, START_ROLL, 2)


def _reshuffle(duel: Duel, log: Log | None) -> None:
    duel.discards.pour_into(duel.deck)
    if log is not None:
        ids = duel.setup.card_set.ids
        log.tell("reshuffle", cards=tuple(duel.deck.names(ids)))
        if duel.extras is not None:
            elsewhere = in_play.out_of_the_deck(duel, duel.extras).names(ids)
            log.amend("reshuffle", elsewhere=tuple(elsewhere))
        for seat, fighter in enumerate(duel.fighters):
            log.add_secret(seat, hand=tuple(fighter.hand.names(ids)))


def draw(duel: Duel, kind: i64, log: Log | None) -> None:
    duel.deck.remove(kind)
    seat = duel.drawer()
    duel.fighters[seat].hand.add(kind)
    if log is not None:
        log.tell("draw", seat=seat)
        log.add_secret(seat, card=duel.setup.card_set.ids[kind])
    draw_cards(duel, duel.phase, duel.pending - 1, log)


def strip(duel: Duel, phase: i64, cards: i64) -> None:
    """The fighter who is not `duel.drawer()` gives up this many cards, or all that they hold."""
    victim = 1 - duel.drawer()
    duel.pending = min(cards, duel.fighters[victim].hand.size)
    if duel.pending:
        ask(duel, phase, CHANCE if phase == STARED_DOWN else victim)
    else:
        resume_turn(duel)


def discern(duel: Duel, seat: i64, log: Log | None) -> None:
    opponent = duel.fighters[1 - seat]
    opponent.exposed = opponent.hand.copy()
    if log is not None:
        log.tell("discern", seat=seat)
        log.add_secret(seat, seen=tuple(opponent.hand.names(duel.setup.card_set.ids)))


def attack(duel: Duel, seat: i64, energy: bool, dice: i64, log: Log | None) -> None:
    duel.source = seat
    duel.energy = energy
    duel.dice = dice
    ask(duel, DEFEND, 1 - seat)
    if duel.extras is not None:
        attacks.declare(duel, duel.extras, log)


def roll_dice(duel: Duel, phase: i64, dice: i64) -> None:
    ask(duel, phase, CHANCE)
    duel.pending = dice
    duel.rolled = 0


def roll(duel: Duel, pips: i64, log: Log | None) -> None:
    duel.pending -= 1
    if duel.phase == START_ROLL:
        _roll_to_start(duel, pips, log)
        return
    duel.rolled += pips
    if log is not None:
        log.tell("roll", seat=roller(duel), pips=pips)
    if duel.pending:
        return
    if duel.phase == POWER_ROLL:
        _gain_power(duel, log)
    elif duel.phase == HEAL_ROLL:
        _heal(duel, log)
    elif duel.extras is None:
        _damage(duel, log)
    else:
        _rolled_with_effects(duel, duel.extras, log)


def roller(duel: Duel) -> i64:
    if duel.phase == DAMAGE_ROLL:
        return duel.source
    if duel.phase == EFFECT_ROLL and duel.extras is not None:
        return duel.extras.due[0].owner
    return 1 - duel.source if duel.phase == CLASH_ROLL else duel.active


def _damage(duel: Duel, log: Log | None) -> None:
    if log is not None:
        log.tell("damage", seat=duel.source, rolled=duel.rolled)
    if duel.energy:
        ask(duel, SOFTEN, 1 - duel.source)
    else:
        land(duel, 0, log)


def _rolled_with_effects(duel: Duel, extras: Extras, log: Log | None) -> None:
    if duel.phase == EFFECT_ROLL:
        extras.due[0] = extras.due[0].sized(min(LARGEST, extras.due[0].size * duel.rolled), 0)
        resume_turn(duel)
    elif duel.phase == CLASH_ROLL:
        if log is not None:
            log.tell("clash", seat=1 - duel.source, rolled=duel.rolled, against=extras.opposed)
        difference = extras.opposed - duel.rolled
        if difference < 0:
            duel.source = 1 - duel.source
        duel.rolled = attacks.past_armor(
            duel, extras, 1 - duel.source, max(difference, -difference)
        )
        land(duel, 0, log)
    elif extras.clash:
        extras.opposed = attacks.strength(extras, duel.rolled)
        if log is not None:
            log.tell("damage", seat=duel.source, rolled=extras.opposed)
        roll_dice(duel, CLASH_ROLL, extras.clash)
    else:
        whole = attacks.strength(extras, duel.rolled)
        duel.rolled = attacks.past_armor(duel, extras, 1 - duel.source, whole)
        _damage(duel, log)


def _roll_to_start(duel: Duel, pips: i64, log: Log | None) -> None:
    if log is not None:
        log.tell("roll", seat=1 - duel.pending, pips=pips)
    if duel.pending:
        duel.rolled = pips
        return
    winner: i64 = 0 if duel.rolled > pips else 1
    if log is not None:
        log.tell("start", winner=None if pips == duel.rolled else int(winner))
    if pips == duel.rolled:
        roll_dice(duel, START_ROLL, 2)
    else:
        _begin_turn(duel, winner, log)


def _gain_power(duel: Duel, log: Log | None) -> None:
    fighter = duel.fighters[duel.active]
    gained = duel.add_power(fighter, duel.rolled)
    if log is not None:
        log.tell("power", seat=duel.active, gained=gained, power=fighter.power)
    resume_turn(duel)


def _heal(duel: Duel, log: Log | None) -> None:
    fighter = duel.fighters[duel.active]
    before = fighter.hits
    fighter.hits += duel.rolled
    if not duel.setup.overheal:
        fighter.hits = min(fighter.hits, duel.setup.hits)
    if log is not None:
        log.tell("heal", seat=duel.active, rolled=duel.rolled, before=before, hits=fighter.hits)
    resume_turn(duel)


def land(duel: Duel, deflected: i64, log: Log | None) -> None:
    """The damage rolled, less what is deflected, comes off the target's hits."""
    seat = 1 - duel.source
    target = duel.fighters[seat]
    before = target.hits
    deflected = min(deflected, duel.rolled)
    damage = duel.rolled - deflected
    if duel.extras is not None:
        damage = attacks.past_shields(duel, duel.extras, seat, damage, log)
    target.hits = max(0, before - damage)
    if damage and seat != duel.active:
        duel.deeds |= HURT
    if log is not None:
        facts = {"damage": damage, "deflected": deflected, "energy": duel.energy}
        lost = before - target.hits
        log.tell("hit", seat=seat, before=before, hits=target.hits, **facts, lost=lost)
    resume_turn(duel)
    if duel.extras is not None:
        attacks.finish(duel, duel.extras, damage, log)
    if not target.hits:
        knock_out(duel, seat, log)


def knock_out(duel: Duel, seat: i64, log: Log | None) -> None:
    if duel.extras is not None:
        in_play.revive(duel, duel.extras, seat, log)
    if not duel.fighters[seat].hits:
        duel.finish("knockout", 2 >> seat, log)
