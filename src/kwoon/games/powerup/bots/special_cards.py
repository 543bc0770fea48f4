"""What special cards, and those in play, add to a move's score and to a fighter's prospects."""

from typing import Final

from mypy_extensions import i64

from kwoon.games.powerup.bots import effect_worth as worth
from kwoon.games.powerup.bots.effect_worth import CARD, DIE, LANDS, POWER
from kwoon.games.powerup.rules import attacks, cards, effect, prices
from kwoon.games.powerup.rules.cards import Card
from kwoon.games.powerup.rules.effect import Effect
from kwoon.games.powerup.rules.extras import Extras, Played
from kwoon.games.powerup.rules.happenings import effects_of, rider_of
from kwoon.games.powerup.rules.moves import HTH, VERB, X, cards_of, cost_of, size_of
from kwoon.games.powerup.rules.state import TURN, Duel

# A free action that is worth playing comes before anything that could close the turn.
FIRST: Final = 400.0
# An action is kept until it gives this share of what it usually would.
THRIFT: Final = 0.7
# The usual X, damage, charges and so on, by what an amount is multiplied by; and a fight's length.
_USUAL_FACTORS: Final = [1.0, DIE, 3.0, 7.0, 3.0, 3.0]
_USUAL_HORIZON: Final = 10
# What a fighter would have made of the part of the turn that an action uses up.
_FORGONE: Final = [0.0, 1.5, 5.0]
# Charges are of no use until they are spent, so spending one costs less than gaining one gives.
_SPENT_CHARGE: Final = 1.0


def face_worth(card: Card, power: float = POWER) -> float:
    """What a card's effects usually give beyond their price, with no table to look at."""
    total = 0.0
    longest = 0.0
    for each in card.effects:
        turns = worth.span(each, _USUAL_HORIZON)
        size = float(each.amount) * _USUAL_FACTORS[each.times]
        total += worth.chance(each) * worth.usual(each, size, turns, power)
        longest = max(longest, _turns_paid(each, _USUAL_HORIZON))
    total -= longest * _upkeep(card, power)
    paid = float(card.pay_amount) * (3.0 if card.pay >= effect.ALL_CHARGES else 1.0)
    if card.pay in (effect.HITS, effect.X_HITS):
        total -= paid
    elif card.pay != effect.FREE:
        total -= paid * (CARD if card.pay == effect.CARDS else power)
    if card.effect == cards.ACTION:
        total -= power * float(card.cost) + _FORGONE[card.instead_of]
    return max(0.0, total)


def _turns_paid(each: Effect, horizon: i64) -> float:
    if each.lasts == effect.DELAY:
        return float(each.turns)
    return worth.span(each, horizon) - (1.0 if each.counts_this_turn else 0.0)


def _upkeep(card: Card, power: float) -> float:
    return float(card.upkeep_amount) * (power if card.upkeep == "power" else 1.0)


def added_score(duel: Duel, extras: Extras, move: i64, power: float) -> float:
    """For a play or an HTH: its effects, its price besides power, and what is in play."""
    played = cards_of(duel.setup.card_set, move)
    lead = played[0].effect if move & VERB != HTH else cards.TECHNIQUE
    score = _changed_attack(duel, extras, move, lead)
    if not any(card.special for card in played):
        return score
    fighter = duel.fighters[duel.actor]
    damage = DIE * float(duel.dice) if duel.phase != TURN else 0.0
    if lead in (cards.TECHNIQUE, cards.BLAST):
        damage = DIE * float(size_of(duel.setup.card_set, move))
    spare = fighter.power - cost_of(duel, move)
    upkeep = 0.0
    for each in effects_of(duel, extras, move):
        card = duel.setup.card_set.cards[each.effect.kind]
        gain = worth.worth_now(duel, extras, each, damage, power, spare)
        if each.effect.does in (effect.PUNCH, effect.FIRE):
            for rider in rider_of(duel, extras, each):
                its_damage = DIE * worth.mean_size(each, damage)
                gain += worth.worth_now(duel, extras, rider, its_damage, power, 0)
        if card.upkeep_amount:
            turns = _turns_paid(each.effect, worth.horizon_of(duel))
            upkeep = max(upkeep, turns * _upkeep(card, power))
            gain *= 1.0 if _can_keep_up(duel, extras, card, spare) else 0.5
        score += gain
    hits = prices.hits_price(played, move & X)
    score -= float(hits) * (0.9 + 15.0 / float(fighter.hits - hits + 5))
    charges = prices.charges_price(played, move & X, extras.charges[duel.actor])
    return (
        score - upkeep - _SPENT_CHARGE * float(charges) - CARD * float(prices.cards_price(played))
    )


def _can_keep_up(duel: Duel, extras: Extras, card: Card, power: i64) -> bool:
    if card.upkeep == "charges":
        return extras.charges[duel.actor] >= card.upkeep_amount
    held = power if card.upkeep == "power" else duel.fighters[duel.actor].hits - 10
    return held >= 2 * card.upkeep_amount


def _changed_attack(duel: Duel, extras: Extras, move: i64, lead: i64) -> float:
    """How much more or less an attack is worth, to make or to stop, than its plain dice."""
    if not (extras.in_play or extras.bonus or extras.doubled):
        return 0.0
    size = size_of(duel.setup.card_set, move)
    if lead in (cards.TECHNIQUE, cards.BLAST):
        return _shift(duel, extras, size, lead == cards.BLAST)
    if lead == cards.BOOST and not duel.extra_attacks:
        return float(size) * _shift(duel, extras, 1, False)
    if lead in (cards.BLOCK, cards.DODGE):
        usual = duel.dice * 7 // 2
        whole = attacks.strength(extras, usual)
        return float(attacks.past_armor(duel, extras, duel.actor, whole) - usual)
    return 0.0


def _shift(duel: Duel, extras: Extras, dice: i64, energy: bool) -> float:
    seat = duel.actor
    damage = DIE * float(attacks.dice_with_effects(duel, seat, dice, energy))
    damage += float(duel.in_force_for(seat, effect.MORE_DAMAGE, energy))
    damage *= 2.0 if duel.in_force_for(seat, effect.DOUBLE, energy) else 1.0
    damage = max(0.0, damage - float(duel.in_force_for(1 - seat, effect.ARMOR, energy)))
    damage *= 0.0 if duel.in_force_for(1 - seat, effect.IMMUNE, energy) else 1.0
    lands = 1.0 if duel.in_force_for(1 - seat, effect.NO_DEFENSE, energy) else LANDS
    return lands * damage - LANDS * DIE * float(dice)


def action_score(duel: Duel, action: Card, gain: float, power: float, power_up: float) -> float:
    """`gain` is what playing it now gives beyond its whole price. `power_up` scores that move."""
    # One that uses up a part of the turn has to beat the other moves as well.
    thrift = THRIFT if action.instead_of == cards.NOTHING else 0.4 * THRIFT
    gain -= thrift * face_worth(action, power) + 0.05
    if action.instead_of == cards.NOTHING:
        return FIRST + gain if gain > 0.0 else -FIRST + gain
    leaves_power_up = action.instead_of == cards.THE_ATTACK and not (
        action.attacks_at_once or duel.setup.stare_down_is_attack
    )
    return gain + power_up if leaves_power_up else gain


def readiness(duel: Duel, extras: Extras, seat: i64, card: Card) -> float:
    """The share of its worth for which a card is kept: one that must wait clogs the hand."""
    if card.once and extras.used[seat].count(card.kind):
        return 0.0
    short = prices.charges_price([card], 1, 0) > extras.charges[seat]
    return (
        0.3 if short or not prices.is_so(duel, extras, seat, card.needs, card.needs_limit) else 1.0
    )


def softening(duel: Duel, card: Card, size: i64) -> float:
    """What a clash or a brace saves, and what a clash sends back."""
    damage = DIE * float(duel.dice)
    saved = DIE * float(size) if card.effect == cards.CLASH else min(float(size), damage)
    hits = float(duel.fighters[duel.actor].hits)
    saves_life = 1.3 * damage >= hits > damage - saved
    return saved * (5.0 if saves_life else 1.0) - 1.5


def in_play_worth(duel: Duel, extras: Extras, seat: i64) -> float:
    """What a fighter's cards in play still promise, in hits."""
    total = 0.0
    for each in extras.in_play:
        if each.owner == seat:
            total += worth.still_to_come(duel, each, POWER)
    for each in extras.cards_in_play():
        if each.owner == seat:
            total -= _upkeep_to_come(duel, each)
    return total


def _upkeep_to_come(duel: Duel, played: Played) -> float:
    turns = min((played.until - duel.turn) // 2, worth.horizon_of(duel))
    return worth.worth_of_turns(turns) * _upkeep(
        duel.setup.card_set.cards[played.effect.kind], POWER
    )
