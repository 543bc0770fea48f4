"""What a move leads to, found by letting the referee play it on a copy of the duel.

A copy holds the hidden cards too, so only public facts may be read from it.
"""

from bisect import bisect_left

from kwoon.games.powerup.rules import attacks, effect, moves
from kwoon.games.powerup.rules.cards import Card
from kwoon.games.powerup.rules.in_play import out_of_the_deck
from kwoon.games.powerup.rules.legal import add_legal, may_open, may_power_up
from kwoon.games.powerup.rules.referee import make
from kwoon.games.powerup.rules.state import CARD_DRAW, CLASH_ROLL, CLOSED, DEFEND, SOFTEN, Duel
from kwoon.kernel.card_counting import without
from kwoon.kernel.events import Event, Log
from kwoon.kernel.moves import Moves
from kwoon.kernel.state import DIE_SIDES


def legal(duel: Duel) -> Moves:
    found = Moves()
    add_legal(duel, found)
    return found


def after(duel: Duel, move: int) -> Duel:
    """The duel once the move is made, before any die, draw, reply or further effect."""
    twin = duel.copy()
    make(twin, move, None)
    return twin


def events(duel: Duel, move: int) -> list[Event]:
    """What everyone would see of `after`."""
    log = Log(0)
    make(duel.copy(), move, log)
    return log.seen_by(None)


def rolled(duel: Duel, pips: int) -> Duel:
    """The duel once every die that waits to be rolled has shown these pips."""
    twin = duel.copy()
    twin.rolled += pips * (twin.pending - 1)
    twin.pending = 1
    make(twin, moves.ROLL + pips, None)
    return twin


def past_armor(duel: Duel, seat: int, whole: int) -> int:
    """How much of this damage gets past a fighter's armor and shields."""
    if duel.extras is None:
        return whole
    left = attacks.past_armor(duel, duel.extras, seat, whole)
    return max(0, left - duel.in_force(seat, effect.SHIELD))


def damage(duel: Duel, pips: int) -> int:
    """What the pending attack deals if its dice total this, and nothing is deflected."""
    whole = pips if duel.extras is None else attacks.strength(duel.extras, pips)
    return past_armor(duel, 1 - duel.source, whole)


def knocks_out(duel: Duel, seat: int, dealt: int) -> bool:
    return dealt >= duel.fighters[seat].hits and not duel.in_force(seat, effect.REVIVE)


def least_knockout(duel: Duel) -> int | None:
    """The least total of the pending attack's or clash's dice that ends the game, if any does."""
    if duel.extras is None:
        hits = duel.fighters[1 - duel.source].hits
        return hits if hits <= duel.dice * DIE_SIDES else None
    opposed, clash = duel.extras.opposed, duel.phase == CLASH_ROLL

    def fatal(total: int) -> bool:
        if clash:
            return knocks_out(duel, duel.source, past_armor(duel, duel.source, total - opposed))
        return knocks_out(duel, 1 - duel.source, damage(duel, total))

    totals = range((duel.extras.clash if clash else duel.dice) * DIE_SIDES + 1)
    least = bisect_left(totals, True, key=fatal)
    return least if least in totals else None


def total_to_knock_out(duel: Duel) -> int:
    """Like `least_knockout`, but a total out of the dice's reach if there is none."""
    least = least_knockout(duel)
    return duel.dice * DIE_SIDES + 1 if least is None else least


def is_plain(duel: Duel) -> bool:
    """Whether the pending attack deals just what its dice show."""
    return all(damage(duel, total) == total for total in (duel.dice, duel.dice * DIE_SIDES))


def draws(duel: Duel) -> int:
    """How many cards are about to be drawn with a card."""
    if duel.phase != CARD_DRAW:
        return 0
    return min(duel.pending, duel.deck.size + duel.discards.size)


def may_attack(duel: Duel) -> bool:
    """Whether the turn still has an attack in it, paid for or not."""
    fighter = duel.fighters[duel.active]
    if fighter.reeling or duel.in_force(duel.active, effect.NO_ATTACK):
        return False
    return may_open(duel, fighter) or (duel.extra_attacks > 0 and not duel.did(CLOSED))


def may_gain_power(duel: Duel) -> bool:
    return may_power_up(duel) and not duel.in_force(duel.active, effect.NO_POWER_UP)


def answers(duel: Duel) -> list[Card]:
    """The cards with which the seat that is asked can answer an attack or chase a dodge.

    An energy attack can also be answered after its dice.
    """
    card_set = duel.setup.card_set
    found = legal(duel).spans()
    if duel.phase == DEFEND and duel.energy:
        later = duel.copy()
        later.phase, later.rolled = SOFTEN, duel.dice
        found += legal(later).spans()
    return [moves.card_of(card_set, move) for move, _ in found if move & moves.VERB == moves.PLAY]


def possible_answers(duel: Duel) -> list[Card]:
    """The `answers` that the other seat cannot rule out, from the cards it has seen."""
    twin = duel.copy()
    asked, other = twin.fighters[twin.actor], twin.fighters[1 - twin.actor]
    if asked.hand.size > asked.exposed.size:
        seen = [twin.discards, other.hand]
        seen += [] if twin.extras is None else [out_of_the_deck(twin, twin.extras)]
        # The hand keeps its size, which a price in cards depends on.
        asked.hand.pretend(without(twin.setup.card_set.whole, seen))
    return answers(twin)
