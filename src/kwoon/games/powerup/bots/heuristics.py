"""The pupil's and master's heuristics. They score cards by effect, so custom cards work too."""

from typing import Final, cast, final

from mypy_extensions import i64

from kwoon.games.powerup.bots import special_cards
from kwoon.games.powerup.rules import cards
from kwoon.games.powerup.rules.cards import Card
from kwoon.games.powerup.rules.effect import X_HITS
from kwoon.games.powerup.rules.extras import Extras
from kwoon.games.powerup.rules.legal import has_fought
from kwoon.games.powerup.rules.moves import (
    HTH,
    PLAY,
    POWER_UP,
    THROW_AWAY,
    VERB,
    X,
    card_of,
    cost_of,
    partner_of,
    size_of,
)
from kwoon.games.powerup.rules.prices import most_x
from kwoon.games.powerup.rules.state import POWERED, THOUGHT, TURN, Duel, Fighter
from kwoon.kernel.moves import Moves
from kwoon.kernel.rng import Rng
from kwoon.kernel.state import Policy, State

# Scores are in hits.
DIE: Final = 3.5
CARD: Final = 1.5
URGENT: Final = 1000.0
# The power to keep for a defense, and the amount beyond which more is of little use.
RESERVE: Final = 4
PLENTY: Final = 14


def _use_of(power: i64) -> float:
    """The value of a store of power, with diminishing returns."""
    early = 0.45 * float(min(power, RESERVE)) + 0.3 * float(min(power, PLENTY))
    return early + 0.25 * float(min(power, 2 * PLENTY)) + 0.1 * float(power)


def _change(duel: Duel, fighter: Fighter, power: i64) -> float:
    if not power:
        return 0.0
    return _use_of(min(fighter.power + power, duel.setup.max_power)) - _use_of(fighter.power)


def _keep_value(card: Card) -> float:
    """The value of keeping a card when one must be discarded."""
    effect = card.effect
    if effect in (cards.BLOCK, cards.DODGE, cards.BLAST, cards.CHARGE, cards.CLASH):
        return 4.0
    if effect in (cards.TECHNIQUE, cards.KNOCK_BACK, cards.REFLECT, cards.STARE):
        return 3.0
    return 0.5 if effect == cards.DRAIN else 2.0


@final
class Master(Policy):
    def choose(self, state: State, moves: Moves, rng: Rng) -> i64:
        duel = cast(Duel, state)
        fighter = duel.fighters[duel.actor]
        best = moves.at(0)
        best_score = -1e9
        plain = duel.extras is None
        for run in range(moves.runs):
            move, length = moves.firsts[run], moves.lengths[run]
            if length > 1:
                move += max(1, min(length, sensible_x(duel, fighter, move))) - 1
            move_score = (
                _printed_score(duel, fighter, move) if plain else score(duel, fighter, move)
            )
            if move_score > best_score:
                best = move
                best_score = move_score
        return best


def sensible_x(duel: Duel, fighter: Fighter, move: i64) -> i64:
    """The X to consider, for a move given with an X of 1. It may be out of range."""
    card_set = duel.setup.card_set
    card = partner_of(card_set, move) or card_of(card_set, move)
    if card.pay >= X_HITS and duel.extras is not None:
        return _best_x(duel, duel.extras, move)
    if card.effect == cards.DRAIN:
        return (RESERVE - fighter.power) // card.amount
    if card.effect == cards.DEFLECT:
        return (duel.rolled + card.amount - 1) // card.amount
    spare = min((fighter.power - cost_of(duel, move)) // card.cost + 1, duel.setup.max_x)
    thrifty = (fighter.power - cost_of(duel, move) - RESERVE) // card.cost + 1
    if card.effect == cards.HEAL:
        wound = duel.setup.hits - fighter.hits
        return thrifty if duel.setup.overheal else min(thrifty, wound // (4 * card.amount))
    reach = size_of(card_set, move) + (spare - 1) * card.amount
    return spare if reach * 3 >= duel.fighters[1 - duel.actor].hits else thrifty


def _best_x(duel: Duel, extras: Extras, move: i64) -> i64:
    """For an X with a price of its own, values are tried in steps that grow by a quarter."""
    most = most_x(duel, extras, move, min(duel.setup.max_x, 1000))
    best: i64 = 1
    best_score = -1e9
    x: i64 = 1
    while x <= most:
        x_score = score(duel, duel.fighters[duel.actor], move + x - 1)
        if x_score > best_score:
            best = x
            best_score = x_score
        x = x + 1 if x == most else min(most, x + 1 + x // 4)
    return best


def score(duel: Duel, fighter: Fighter, move: i64) -> float:
    """A move's score. Passing scores 0."""
    if duel.extras is not None and move & VERB == THROW_AWAY:
        return _discard_score(duel, duel.extras, duel.setup.card_set.cards[move & X])
    if duel.extras is None or move & VERB > HTH:
        return _printed_score(duel, fighter, move)
    power = _change(duel, fighter, 5) / 5.0
    added = special_cards.added_score(duel, duel.extras, move, power)
    if move & VERB == PLAY and (card := card_of(duel.setup.card_set, move)).effect >= cards.ACTION:
        added += _change(duel, fighter, -cost_of(duel, move))
        if card.effect == cards.ACTION:
            return special_cards.action_score(duel, card, added, power, _power_up(duel, fighter))
        return added + special_cards.softening(duel, card, size_of(duel.setup.card_set, move))
    return added + _printed_score(duel, fighter, move)


def _discard_score(duel: Duel, extras: Extras, card: Card) -> float:
    keep = min(8.0, _keep_value(card) + special_cards.face_worth(card) / 3.0)
    held = duel.fighters[duel.actor].hand.count(card.kind)
    return float(held) - keep * special_cards.readiness(duel, extras, duel.actor, card)


def _printed_score(duel: Duel, fighter: Fighter, move: i64) -> float:
    card_set = duel.setup.card_set
    verb = move & VERB
    if verb == THROW_AWAY:
        return float(fighter.hand.count(move & X)) - _keep_value(card_set.cards[move & X])
    if verb == POWER_UP:
        return _power_up(duel, fighter)
    if verb not in (HTH, PLAY):
        return 0.0
    size = size_of(card_set, move)
    price = _change(duel, fighter, -cost_of(duel, move))
    if verb == HTH:
        # An extra attack is lost if it is not used.
        return price + _strike(duel, size, False) + (DIE if duel.extra_attacks else 0.0)
    card = card_of(card_set, move)
    if duel.phase != TURN:
        return price + _answer(duel, fighter, card, size)
    if card.effect >= cards.THINK:
        return price + _recover(duel, fighter, card, move & X, size)
    return price + _assault(duel, fighter, card, size)


def _power_up(duel: Duel, fighter: Fighter) -> float:
    dice: i64 = duel.power_dice()
    for card in duel.setup.card_set.power_phase:
        if card.effect == cards.CHARGE:
            dice += card.amount * fighter.hand.count(card.kind)
    return _change(duel, fighter, dice * 7 // 2)


def _strike(duel: Duel, dice: i64, energy: bool) -> float:
    """The damage to expect, given the defenses that the target may hold and can pay for."""
    target = duel.fighters[1 - duel.actor]
    lands = 1.0 - 0.04 * float(min(target.hand.size, 7)) if target.power else 1.0
    if target.exposed.size:
        for card in duel.setup.card_set.defenses:
            answers = card.effect <= cards.DODGE and card.stops(energy)
            if answers and target.exposed.count(card.kind) and card.cost <= target.power:
                lands = 0.4 / float(dice)
    damage = DIE * float(dice)
    return lands * (damage * 3.0 if damage >= float(target.hits) else damage)


def _assault(duel: Duel, fighter: Fighter, card: Card, size: i64) -> float:
    opponent = duel.fighters[1 - duel.actor]
    if card.effect == cards.BLAST:
        return _strike(duel, size, True)
    if card.effect == cards.BOOST:
        finishing = DIE * float(size) >= float(opponent.hits)
        return DIE * float(size) * (2.0 if finishing else 0.9) if not duel.extra_attacks else 0.0
    taken = CARD * float(min(size, opponent.hand.size))
    if card.effect == cards.KNOCK_BACK:
        return -1.0 if opponent.reeling else URGENT
    if card.effect == cards.STARE:
        return taken + (0.0 if duel.setup.stare_down_is_attack else _power_up(duel, fighter))
    return URGENT if fighter.power > RESERVE else -URGENT


def _recover(duel: Duel, fighter: Fighter, card: Card, x: i64, size: i64) -> float:
    if card.effect == cards.CHARGE:
        return _change(duel, fighter, size * 7 // 2)
    if card.effect == cards.THINK:
        room = max(0, duel.setup.hand_limit - fighter.hand.size)
        return 2.4 * float(min(size, room))
    # These close the attack phase, so they wait for the end of the turn.
    if duel.extra_attacks or not (has_fought(duel) or duel.did(POWERED | THOUGHT)):
        return -URGENT
    if card.effect == cards.HEAL:
        healed = DIE * float(size)
        wound = float(duel.setup.hits - fighter.hits)
        return (healed if duel.setup.overheal else min(healed, wound)) * 0.8
    return _change(duel, fighter, size) - float(x) if fighter.hits > 30 else -URGENT


def _answer(duel: Duel, fighter: Fighter, card: Card, size: i64) -> float:
    damage = DIE * float(duel.dice)
    if card.effect == cards.HOMING:
        return damage * 0.7
    if card.effect == cards.DEFLECT:
        saves_life = duel.rolled >= fighter.hits > duel.rolled - size
        return float(min(size, duel.rolled)) - CARD + (URGENT if saves_life else 0.0)
    if duel.dice * 5 >= fighter.hits:
        damage *= 10.0
    return damage * (1.7 if card.effect == cards.REFLECT else 1.0) - CARD


@final
class Pupil(Policy):
    """A weakened master: half of its moves are random, though always with the smallest X."""

    def __init__(self) -> None:
        self.master = Master()

    def choose(self, state: State, moves: Moves, rng: Rng) -> i64:
        if rng.chance(50):
            return moves.firsts[rng.below(moves.runs)]
        return self.master.choose(state, moves, rng)
