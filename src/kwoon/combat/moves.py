"""Moves as numbers, and those that a fighter's cards allow."""

from typing import Final

from mypy_extensions import i64

from kwoon.combat.blow import Blow
from kwoon.combat.cards import Card, CardSet
from kwoon.combat.fighter import Fighter
from kwoon.kernel.moves import Moves
from kwoon.kernel.pile import NO_KIND, Kinds, Pile

# A move is a verb, plus a card's kind (or a die's pips), plus `PARTNER` times one more than the
# kind of the movement card that joins it.
CARD: Final = 0xFF
PARTNER: Final = 0x100
VERB: Final = 0xF0000

PLAY: Final = 0x00000
TAKE: Final = 0x10000
END: Final = 0x20000
KEEP: Final = 0x30000
THROW_AWAY: Final = 0x40000
GET_UP: Final = 0x50000
ATTACK_FIRST: Final = 0x60000
DEFEND_FIRST: Final = 0x70000
DRAW_CARD: Final = 0x80000
ROLL: Final = 0x90000
# The next three verbs are left to games.
ACT: Final = 0xD0000
LOSE_CARD: Final = 0xE0000
REMOVE: Final = 0xF0000


def card_of(card_set: CardSet, move: i64) -> Card:
    return card_set.cards[move & CARD]


def partner_of(card_set: CardSet, move: i64) -> Card | None:
    place = (move >> 8) & CARD
    return card_set.cards[place - 1] if place else None


def pair(card: Card, movement: Card) -> i64:
    return PLAY + card.kind + PARTNER * (movement.kind + 1)


def add_attacks(fighter: Fighter, moves: Moves, target: i64) -> None:
    """`target` is added to each move, in a game where there is a choice of them."""
    hand, card_set = fighter.hand, fighter.card_set
    kind = hand.first(card_set.attack_kinds)
    while kind != NO_KIND:
        moves.add(PLAY + kind + target)
        _add_each(hand, card_set.joining_kinds, PLAY + kind + target + PARTNER, PARTNER, moves)
        kind = hand.after(kind, card_set.attack_kinds)


def add_guards(fighter: Fighter, blow: Blow, moves: Moves) -> None:
    """Add the legal answers to a blow. Each card in one must change the outcome or do more."""
    hand, card_set = fighter.hand, fighter.card_set
    if not hand.size or blow.sure:
        return
    unanswered = blow.outcome(None, None)
    kind = hand.first(card_set.defense_kinds)
    while kind != NO_KIND:
        card = card_set.cards[kind]
        alone = blow.outcome(card, None)
        if card.reacts or alone != unanswered:
            moves.add(PLAY + kind)
        if alone:
            _add_paired_guards(fighter, blow, card, alone, moves)
        kind = hand.after(kind, card_set.defense_kinds)
    kind = hand.first(card_set.movement_kinds)
    while kind != NO_KIND:
        movement = card_set.cards[kind]
        if movement.reacts or blow.outcome(movement, None) != unanswered:
            moves.add(PLAY + kind)
        kind = hand.after(kind, card_set.movement_kinds)


def _add_paired_guards(fighter: Fighter, blow: Blow, card: Card, alone: i64, moves: Moves) -> None:
    """`alone` is the blow's outcome against `card` with no movement card."""
    kind = fighter.hand.first(fighter.card_set.movement_kinds)
    while kind != NO_KIND:
        movement = fighter.card_set.cards[kind]
        both = blow.outcome(card, movement)
        if (both != alone or movement.reacts) and (
            card.reacts or both != blow.outcome(movement, None)
        ):
            moves.add(pair(card, movement))
        kind = fighter.hand.after(kind, fighter.card_set.movement_kinds)


def add_discards(fighter: Fighter, moves: Moves) -> None:
    _add_each(fighter.hand, fighter.card_set.kinds, THROW_AWAY, 1, moves)


def add_ways_up(fighter: Fighter, moves: Moves) -> None:
    _add_each(fighter.hand, fighter.card_set.riser_kinds, GET_UP, 1, moves)


def _add_each(hand: Pile, group: Kinds, move: i64, step: i64, moves: Moves) -> None:
    """Add `move` + `step` * kind, for each of the group's kinds that is in the hand."""
    kind = hand.first(group)
    while kind != NO_KIND:
        moves.add(move + step * kind)
        kind = hand.after(kind, group)
