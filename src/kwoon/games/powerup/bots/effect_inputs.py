"""What a network is told about special cards: those held, those in play, and what is due."""

from typing import Final, final

from mypy_extensions import i64

from kwoon.games.powerup.bots import effect_worth, special_cards
from kwoon.games.powerup.rules import attacks, effect
from kwoon.games.powerup.rules.cards import CardSet
from kwoon.games.powerup.rules.extras import Extras
from kwoon.games.powerup.rules.state import Duel
from kwoon.kernel.evaluation import lead
from kwoon.kernel.network import ONE, Inputs

INPUTS: Final = 20


def expected_damage(duel: Duel) -> i64:
    """The average damage of the pending attack, if no further card answers it."""
    damage, extras = 7 * duel.dice // 2, duel.extras
    if extras is None:
        return damage
    damage = attacks.strength(extras, damage) - 7 * extras.clash // 2
    damage = attacks.past_armor(duel, extras, 1 - duel.source, damage)
    return max(0, damage - duel.in_force(1 - duel.source, effect.SHIELD))


@final
class EffectInputs:
    def __init__(self, card_set: CardSet) -> None:
        self.special = [card for card in card_set.cards if card.special]
        self.faces = [special_cards.face_worth(card) for card in card_set.cards]

    def put(self, duel: Duel, seat: i64, out: Inputs) -> None:
        extras = duel.extras
        if extras is None:
            out.skip(INPUTS)
            return
        you, scale = duel.fighters[seat], 25 * (duel.fighters[0].hits + duel.fighters[1].hits + 10)
        ready = waiting = 0.0
        for card in self.special:
            if held := you.hand.count(card.kind):
                share = special_cards.readiness(duel, extras, seat, card)
                ready += share * self.faces[card.kind] * float(held)
                waiting += (1.0 - share) * float(held)
        out.flag(True)
        out.put(i64(ready * (ONE / 15.0)))
        out.put(i64(waiting * ONE))
        mine = special_cards.in_play_worth(duel, extras, seat) + _due(duel, extras, seat)
        theirs = special_cards.in_play_worth(duel, extras, 1 - seat) + _due(duel, extras, 1 - seat)
        out.put(lead(i64(4.0 * (mine - theirs)), 16 * scale))
        out.count(extras.clash if duel.source != seat else -extras.clash, 4)
        out.flag(extras.sure)
        _put_fighter(duel, extras, seat, mine, out)
        _put_fighter(duel, extras, 1 - seat, theirs, out)


def _put_fighter(duel: Duel, extras: Extras, seat: i64, worth: float, out: Inputs) -> None:
    out.put(i64(worth * (ONE / 20.0)))
    out.share(extras.charges[seat], 4)
    out.count(extras.owed[seat], 2)
    if not extras.in_play:
        out.skip(4)
        return
    dice = duel.in_force(seat, effect.MORE_DICE) - duel.in_force(seat, effect.FEWER_DICE)
    sharper = 7 * dice // 2 + duel.in_force(seat, effect.MORE_DAMAGE)
    out.count(sharper + 7 * duel.in_force(seat, effect.DOUBLE), 7)
    out.count(duel.in_force(seat, effect.ARMOR) + 7 * duel.in_force(seat, effect.IMMUNE), 4)
    out.flag(duel.in_force(seat, effect.NO_DEFENSE) > 0)
    out.flag(duel.in_force(seat, effect.NO_ATTACK) > 0)


def _due(duel: Duel, extras: Extras, seat: i64) -> float:
    """What a fighter's effects that have yet to happen are worth, in hits."""
    total = 0.0
    if extras.due or extras.waiting:
        damage, horizon = float(expected_damage(duel)), effect_worth.horizon_of(duel)
        for each in extras.due + extras.waiting:
            if each.owner == seat:
                size = effect_worth.mean_size(each, damage)
                turns = effect_worth.span(each.effect, horizon)
                worth = effect_worth.usual(each.effect, size, turns, effect_worth.POWER)
                total += worth * (effect_worth.chance(each.effect) if each.effect.waits else 1.0)
    return total
