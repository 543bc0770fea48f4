"""Moves as numbers, and what a play is made of."""

from typing import Final

from mypy_extensions import i64

from kwoon.games.powerup.rules.cards import (
    BLAST,
    BOOST,
    CLASH,
    DEFLECT,
    HEAL,
    REFLECT,
    Card,
    CardSet,
)
from kwoon.games.powerup.rules.effect import ALL_POWER, CHEAPER, DEARER, X_POWER
from kwoon.games.powerup.rules.state import ATTACKED, HTH_COST, Duel

# From the lowest bits: X (or a die's pips, or the kind drawn or discarded); one more than the kind
# of the X card that joins the play; the verb; the kind played, or an HTH's set of techniques.
X: Final = 0xFFFFFF
PARTNER_SHIFT: Final = 24
VERB: Final = 0xF << 32
CARD_SHIFT: Final = 36

PLAY: Final = 0 << 32
HTH: Final = 1 << 32
TAKE: Final = 2 << 32
PASS: Final = 3 << 32
POWER_UP: Final = 4 << 32
END: Final = 5 << 32
THROW_AWAY: Final = 6 << 32
DRAW_CARD: Final = 7 << 32
LOSE_CARD: Final = 8 << 32
ROLL: Final = 9 << 32


def play(card: Card) -> i64:
    return PLAY + (card.kind << CARD_SHIFT)


def joined(move: i64, partner: Card) -> i64:
    return move + ((partner.kind + 1) << PARTNER_SHIFT)


def card_of(card_set: CardSet, move: i64) -> Card:
    return card_set.cards[move >> CARD_SHIFT]


def partner_of(card_set: CardSet, move: i64) -> Card | None:
    place = (move >> PARTNER_SHIFT) & 0xFF
    return card_set.cards[place - 1] if place else None


def copies_in(move: i64, technique: Card) -> i64:
    """How many of this technique join an HTH."""
    return (move >> CARD_SHIFT) // technique.weight % (technique.copies + 1)


def cards_of(card_set: CardSet, move: i64) -> list[Card]:
    """Every card that a play or an HTH spends, in the order of its notation."""
    cards: list[Card] = []
    if move & VERB == HTH:
        for technique in card_set.techniques:
            cards += [technique] * copies_in(move, technique)
    elif move & VERB == PLAY:
        cards.append(card_of(card_set, move))
    partner = partner_of(card_set, move)
    return cards if partner is None else [*cards, partner]


def hth_cost(duel: Duel) -> i64:
    if duel.did(ATTACKED) and not duel.setup.extra_attacks_cost:
        return 0
    return HTH_COST


def card_cost(duel: Duel, card: Card, x: i64) -> i64:
    """The cost of a card that leads a play."""
    if card.effect == REFLECT:
        return card.cost * duel.dice
    return card.cost * x if card.effect in (HEAL, DEFLECT) else card.cost


def cost_of(duel: Duel, move: i64) -> i64:
    """All the power that a play or an HTH takes."""
    if move == HTH:
        return hth_cost(duel)
    cost = _printed_cost(duel, move)
    return cost if duel.extras is None else _with_effects(duel, move, cost)


def _with_effects(duel: Duel, move: i64, cost: i64) -> i64:
    seat = duel.actor
    if move & VERB == PLAY:
        card = card_of(duel.setup.card_set, move)
        if card.pay == ALL_POWER:
            return max(cost + 1, duel.fighters[seat].power)
        if card.pay == X_POWER:
            cost += card.pay_amount * (move & X)
    # What has a cost keeps one, or a card that draws could be played without end.
    return max(min(cost, 1), cost + duel.in_force(seat, DEARER) - duel.in_force(seat, CHEAPER))


def _printed_cost(duel: Duel, move: i64) -> i64:
    card_set = duel.setup.card_set
    partner = partner_of(card_set, move)
    cost: i64 = 0
    if partner is not None:
        cost = partner.cost * (move & X)
    if move & VERB == PLAY:
        return cost + card_cost(duel, card_of(card_set, move), move & X)
    for technique in card_set.techniques:
        cost += technique.cost * copies_in(move, technique)
    return cost + hth_cost(duel)


def size_of(card_set: CardSet, move: i64) -> i64:
    """A play's dice, attacks, cards or points: the amounts of all its cards, X included."""
    if move == HTH:
        return 1
    x = move & X
    partner = partner_of(card_set, move)
    size: i64 = 0
    if partner is not None:
        size = partner.amount * x
    if move & VERB == PLAY:
        card = card_of(card_set, move)
        return card.amount * x if x and partner is None else size + card.amount
    for technique in card_set.techniques:
        size += technique.amount * copies_in(move, technique)
    return size + 1


def dice_for(card_set: CardSet, move: i64) -> i64:
    """The dice of an attack, a clash or a healing. Each extra attack of a boost counts as one."""
    verb = move & VERB
    rolls = verb == PLAY and card_of(card_set, move).effect in (BLAST, BOOST, CLASH, HEAL)
    return size_of(card_set, move) if rolls or verb == HTH else 0
