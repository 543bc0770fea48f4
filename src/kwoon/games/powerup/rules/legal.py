"""Which moves are legal."""

from mypy_extensions import i64

from kwoon.games.powerup.rules.cards import (
    BLAST,
    BOOST,
    CHARGE,
    CLASH,
    HEAL,
    KNOCK_BACK,
    NOTHING,
    STARE,
    THE_ATTACK,
    THINK,
    Card,
)
from kwoon.games.powerup.rules.effect import CHEAPER, NO_POWER_UP
from kwoon.games.powerup.rules.extras import Extras
from kwoon.games.powerup.rules.moves import (
    CARD_SHIFT,
    END,
    HTH,
    PASS,
    POWER_UP,
    TAKE,
    THROW_AWAY,
    VERB,
    card_cost,
    hth_cost,
    joined,
    play,
)
from kwoon.games.powerup.rules.prices import most_x
from kwoon.games.powerup.rules.state import (
    ATTACKED,
    CHASE,
    CLOSED,
    DEFEND,
    HURT,
    POWERED,
    SOFTEN,
    STARED,
    THOUGHT,
    TURN,
    Duel,
    Fighter,
)
from kwoon.kernel.moves import Moves
from kwoon.kernel.pile import NO_KIND


def add_legal(duel: Duel, moves: Moves) -> None:
    fighter = duel.fighters[duel.actor]
    if duel.extras is None:
        _add_timely(duel, fighter, fighter.power, moves)
    else:
        _add_with_effects(duel, duel.extras, fighter, moves)


def _add_timely(duel: Duel, fighter: Fighter, power: i64, moves: Moves) -> None:
    """The moves that suit this moment, and whose printed costs `power` pays."""
    if duel.phase == TURN:
        if not duel.did(CLOSED):
            _add_attack_phase(duel, fighter, power, moves)
        _add_power_phase(duel, fighter, power, moves)
    elif duel.phase == DEFEND:
        _add_defenses(duel, fighter, power, moves)
    elif duel.phase == SOFTEN:
        for card in duel.setup.card_set.deflections:
            if fighter.holds(card):
                moves.add_run(play(card) + 1, min(duel.rolled, _most_x(duel, card, power)))
        moves.add(TAKE)
    elif duel.phase == CHASE:
        for card in duel.setup.card_set.homings:
            if _can_pay(fighter, card, power):
                moves.add(play(card))
        moves.add(PASS)
    else:
        kind = fighter.hand.first(duel.setup.card_set.kinds)
        while kind != NO_KIND:
            moves.add(THROW_AWAY + kind)
            kind = fighter.hand.after(kind, duel.setup.card_set.kinds)


def _add_with_effects(duel: Duel, extras: Extras, fighter: Fighter, moves: Moves) -> None:
    """Of the timely moves, those that no effect, condition or price rules out."""
    timely = Moves()
    if duel.phase == TURN:
        for card in duel.setup.card_set.actions:
            if fighter.holds(card) and may_act(duel, fighter, card):
                x: i64 = 1 if card.has_x else 0
                timely.add_run(play(card) + x, duel.setup.max_x if x else 1)
    _add_timely(duel, fighter, fighter.power + duel.in_force(duel.actor, CHEAPER), timely)
    for run in range(timely.runs):
        first = timely.firsts[run]
        if first & VERB <= HTH:
            moves.add_run(first, most_x(duel, extras, first, timely.lengths[run]))
        elif first == POWER_UP and duel.in_force(duel.actor, NO_POWER_UP):
            moves.add(END)
        else:
            moves.add(first)


def may_act(duel: Duel, fighter: Fighter, action: Card) -> bool:
    """Whether this is a moment of the turn for the action."""
    if action.attacks_at_once and (fighter.reeling or duel.did(CLOSED)):
        return False
    if action.instead_of == NOTHING:
        return True
    barred = fighter.reeling and duel.setup.stare_down_is_attack and action.instead_of == THE_ATTACK
    return not (barred or duel.did(ATTACKED | STARED | CLOSED))


def may_open(duel: Duel, fighter: Fighter) -> bool:
    """Whether the turn's opening attack can still be made."""
    return not (duel.did(ATTACKED | STARED | CLOSED) or fighter.reeling)


def has_fought(duel: Duel) -> bool:
    """Whether this turn was spent on fighting, which rules out powering up and thinking."""
    return duel.did(ATTACKED) or (duel.setup.stare_down_is_attack and duel.did(STARED))


def may_power_up(duel: Duel) -> bool:
    return not (has_fought(duel) or duel.did(POWERED | THOUGHT))


def _can_pay(fighter: Fighter, card: Card, power: i64) -> bool:
    return card.cost <= power and fighter.holds(card)


def _most_x(duel: Duel, card: Card, power: i64) -> i64:
    return min(power // card.cost, duel.setup.max_x) if card.cost else duel.setup.max_x


def _add_joined(
    duel: Duel, fighter: Fighter, move: i64, partners: list[Card], power: i64, moves: Moves
) -> None:
    """A play, alone and with each X that `power` pays for."""
    moves.add(move)
    for partner in partners:
        if fighter.holds(partner):
            moves.add_run(joined(move, partner) + 1, _most_x(duel, partner, power))


def _add_hth(duel: Duel, fighter: Fighter, move: i64, kind: i64, power: i64, moves: Moves) -> None:
    """`move` with every further set of the hand's techniques, from this kind on."""
    card_set = duel.setup.card_set
    while kind != NO_KIND:
        card = card_set.cards[kind]
        kind = fighter.hand.after(kind, card_set.technique_kinds)
        bigger = move
        left = power
        copies = fighter.hand.count(card.kind)
        while copies and left >= card.cost:
            copies -= 1
            left -= card.cost
            bigger += card.weight << CARD_SHIFT
            _add_joined(duel, fighter, bigger, card_set.strikes, left, moves)
            _add_hth(duel, fighter, bigger, kind, left, moves)


def _add_attack_phase(duel: Duel, fighter: Fighter, power: i64, moves: Moves) -> None:
    card_set = duel.setup.card_set
    extra = duel.extra_attacks > 0 and not fighter.reeling
    if (extra or may_open(duel, fighter)) and power >= hth_cost(duel):
        moves.add(HTH)
        technique = fighter.hand.first(card_set.technique_kinds)
        if technique != NO_KIND:
            _add_hth(duel, fighter, HTH, technique, power - hth_cost(duel), moves)
    kind = fighter.hand.first(card_set.attack_kinds)
    while kind != NO_KIND:
        card = card_set.cards[kind]
        kind = fighter.hand.after(kind, card_set.attack_kinds)
        if card.cost > power or not _timely(duel, fighter, card):
            continue
        left = power - card.cost
        if card.effect == BLAST:
            _add_joined(duel, fighter, play(card), card_set.bombs, left, moves)
        elif card.effect == BOOST:
            _add_joined(duel, fighter, play(card), card_set.images, left, moves)
        else:
            moves.add(play(card))


def _timely(duel: Duel, fighter: Fighter, card: Card) -> bool:
    if card.effect == BLAST:
        return may_open(duel, fighter)
    if card.effect == BOOST:
        return duel.did(ATTACKED)
    if card.effect == KNOCK_BACK:
        return duel.did(HURT)
    if card.effect == STARE:
        barred = fighter.reeling and duel.setup.stare_down_is_attack
        return not (barred or duel.did(ATTACKED | STARED))
    return True


def _add_power_phase(duel: Duel, fighter: Fighter, power: i64, moves: Moves) -> None:
    fought = has_fought(duel)
    if may_power_up(duel):
        moves.add(POWER_UP)
    card_set = duel.setup.card_set
    kind = fighter.hand.first(card_set.power_kinds)
    while kind != NO_KIND:
        card = card_set.cards[kind]
        kind = fighter.hand.after(kind, card_set.power_kinds)
        if card.cost > power:
            continue
        if card.effect == CHARGE:
            if duel.did(POWERED):
                moves.add(play(card))
        elif card.effect == THINK:
            if not (fought or duel.did(POWERED)):
                moves.add(play(card))
        else:
            moves.add_run(play(card) + 1, _most_recovery(duel, fighter, card, power))
    if fought or duel.did(POWERED | THOUGHT):
        moves.add(END)


def _most_recovery(duel: Duel, fighter: Fighter, card: Card, power: i64) -> i64:
    """The largest X of a heal or a drain."""
    if card.effect != HEAL:
        return min(fighter.hits - 1, duel.setup.max_x)
    if duel.setup.overheal or fighter.hits < duel.setup.hits:
        return _most_x(duel, card, power)
    return 0


def _add_defenses(duel: Duel, fighter: Fighter, power: i64, moves: Moves) -> None:
    card_set = duel.setup.card_set
    kind = fighter.hand.first(card_set.defense_kinds)
    while kind != NO_KIND:
        card = card_set.cards[kind]
        kind = fighter.hand.after(kind, card_set.defense_kinds)
        if card.stops(duel.energy) and card_cost(duel, card, 0) <= power:
            if card.effect == CLASH:
                _add_joined(duel, fighter, play(card), card_set.bombs, power - card.cost, moves)
            else:
                moves.add(play(card))
    moves.add(TAKE)
