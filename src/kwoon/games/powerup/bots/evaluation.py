"""What a network is told about a duel of Power Up. A card counts by its effect and its numbers."""

import math
from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from kwoon.games.powerup.bots.effect_inputs import EffectInputs, expected_damage
from kwoon.games.powerup.bots.features import OUTLETS, face_value, rate
from kwoon.games.powerup.rules import cards
from kwoon.games.powerup.rules.legal import may_open, may_power_up
from kwoon.games.powerup.rules.state import (
    ATTACKED,
    CARD_DRAW,
    CHASE,
    CLOSED,
    DAMAGE_ROLL,
    DEFEND,
    HAND_LIMIT,
    HEAL_ROLL,
    HURT,
    KNOCKED_BACK,
    POWER_ROLL,
    POWERED,
    STARED_DOWN,
    STRATEGY_DRAW,
    Duel,
    Fighter,
    PowerUpSetup,
)
from kwoon.kernel.evaluation import Evaluation, at_least_one, lead
from kwoon.kernel.network import ONE, Inputs, Network
from kwoon.kernel.pile import NO_KIND, Pile
from kwoon.kernel.state import State

EFFECTS: Final = 21
# By effect, the `face_value` of a usual card, so that such a card counts as 1.
_USUAL: Final = [
    2.0, 2.1, 1.6, 2.1, 4.4, 2.1, 2.3, 3.2, 2.6, 3.3, 2.0, 2.0, 1.5, 1.9, 4.5, 3.6, 2.1, 1.0,
    1.0, 3.0, 2.0,
]  # fmt: skip
# The effects in the other hand that matter most to a plan.
_FEARED: Final = [
    cards.BLOCK, cards.DODGE, cards.DEFLECT, cards.REFLECT, cards.STRIKE, cards.IMAGES, cards.BOMB,
    cards.HEAL, cards.BOOST, cards.BLAST, cards.STARE, cards.KNOCK_BACK,
]  # fmt: skip
# Those of which one card is enough to decide a duel.
_DECISIVE: Final = [
    cards.IMAGES, cards.BOOST, cards.BOMB, cards.DODGE, cards.STARE, cards.KNOCK_BACK, cards.HEAL,
]  # fmt: skip
NEVER: Final = 1 << 40


@final
class PowerUpEvaluation(Evaluation):
    def __init__(self, setup: PowerUpSetup, network: Network) -> None:
        super().__init__(network, 2)
        self.card_set = card_set = setup.card_set
        self.effects = vec[i64]([card.effect for card in card_set.cards])
        self.faces = vec[i64](
            [round(ONE * min(3.0, face_value(it) / _USUAL[it.effect])) for it in card_set.cards]
        )
        # The hits that an outlet deals or heals for `ONE` power.
        self.rates = vec[i64](
            [round(ONE * rate(it)) if it.effect in OUTLETS else i64(0) for it in card_set.cards]
        )
        flurries = [self.rates[card.kind] for card in card_set.images]
        self.best_flurry: i64 = max([*flurries, i64(0)])
        self.feared = vec[i64](_FEARED)
        self.decisive = vec[i64](_DECISIVE)
        self.sums = vec[i64]([0] * EFFECTS)
        # By decisive effect, the chance that the opponent holds it.
        self.held = vec[i64]([0] * EFFECTS)
        self.next_flurry: i64 = 0  # the chance that one of the next ten cards is for a flurry
        self.special = EffectInputs(card_set)
        self.seen: i64 = 0  # how many of the opponent's cards were known before the move

    def _clear(self) -> None:
        for effect in range(EFFECTS):
            self.sums[effect] = 0

    def _add(self, pile: Pile, sign: i64) -> None:
        kinds = self.card_set.kinds
        kind = pile.first(kinds)
        while kind != NO_KIND:
            self.sums[self.effects[kind]] += sign * pile.count(kind) * self.faces[kind]
            kind = pile.after(kind, kinds)

    def background(self, state: State, seat: i64, out: Inputs) -> None:
        duel = cast(Duel, state)
        setup, foe, sums = duel.setup, duel.fighters[1 - seat], self.sums
        self.seen = foe.exposed.size
        self._clear()
        self._add(foe.exposed, 1)
        for effect in self.feared:
            out.put(min(sums[effect], 2 * ONE))
            self.held[effect] = ONE * i64(sums[effect] > 0)
        # The deck and the hidden part of the other hand are known only together.
        self._clear()
        self._add(foe.exposed, -1)
        self._add(foe.hand, 1)
        self._add(duel.deck, 1)
        unseen = 2 + duel.deck.size + foe.hand.size - foe.exposed.size
        for effect in self.feared:
            out.put(10 * sums[effect] // unseen)
        self._put_likely_held(duel, foe, out)
        out.flag(setup.overheal)
        out.flag(setup.extra_attacks_cost)
        out.flag(setup.stare_down_is_attack)
        out.count(setup.hand_limit - 7, 3)
        out.count(setup.draws - 1, 1)
        out.count(setup.power_dice - 2, 1)
        out.share(4, min(setup.max_x, 4096))
        out.share(20, min(setup.max_power, 1 << 14))
        out.count(max(0, 16 - (setup.turn_limit - duel.turn)), 8)
        # The more cards the opponent has had to choose from, the better is the hand.
        out.share(duel.turn, 10)
        out.share(duel.turn, 60)
        out.share(duel.deck.size, 60)

    def _put_likely_held(self, duel: Duel, foe: Fighter, out: Inputs) -> None:
        """A good card is kept, so it may be any of the cards that the opponent has ever drawn."""
        limit, hidden = duel.setup.hand_limit, foe.hand.size - foe.exposed.size
        drawn = hidden * max(limit, min(3 + duel.turn * duel.setup.draws // 2, 4 * limit)) // limit
        pool = 1 + duel.deck.size + drawn // 2
        for effect in self.decisive:
            chance = at_least_one(self.sums[effect] * drawn // pool)
            self.held[effect] = max(self.held[effect], chance)
            out.put(2 * self.held[effect])
        self.next_flurry = at_least_one(10 * self.sums[cards.IMAGES] // (pool + drawn // 2))

    def position(self, state: State, seat: i64, out: Inputs) -> None:
        """Dice that are about to be rolled count as their average."""
        duel = cast(Duel, state)
        you, foe, mine = duel.fighters[seat], duel.fighters[1 - seat], duel.active == seat
        hits, power, setup = _hits(duel, seat), _power(duel, seat), duel.setup
        foe_hits, foe_power = _hits(duel, 1 - seat), _power(duel, 1 - seat)
        out.put(lead(hits - foe_hits, 25 * (hits + foe_hits + 10)))
        out.put(lead(min(power, 400) - min(foe_power, 400), 25 * (hits + foe_hits + 10)))
        _put_fighter(duel, seat, hits, power, foe_hits, out)
        _put_fighter(duel, 1 - seat, foe_hits, foe_power, hits, out)
        # What either could do if they held the cards for a flurry.
        most = 7 * setup.max_x // 2
        flurry = min(self.best_flurry * max(0, power - 4) >> 8, most)
        foe_flurry = min(self.best_flurry * max(0, foe_power - 4) >> 8, most)
        _put_threat(flurry, foe_hits, out)
        _put_threat(foe_flurry, hits, out)
        out.count(you.exposed.size, 4)
        out.count(max(0, foe.exposed.size - self.seen), 4)
        out.count(min(foe.exposed.size, self.seen), 4)
        _put_turn(duel, mine, out)
        _put_attack(duel, seat, out)
        _put_attack(duel, 1 - seat, out)
        self._put_hand(duel, you, hits, power, foe_hits, out)
        self._put_race(duel, seat, foe_hits - flurry, hits - foe_flurry, out)
        self.special.put(duel, seat, out)

    def _put_race(self, duel: Duel, seat: i64, short: i64, foe_short: i64, out: Inputs) -> None:
        """Who will first have the power for a flurry that wins, and whether they hold its cards.

        Each is so many hits `short` of it. `sums` must hold the seat's hand.
        """
        sums, held = self.sums, self.held
        images = sums[cards.IMAGES] > 0
        ready = ONE * i64(images and sums[cards.BOOST] > 0)
        foe_ready = held[cards.IMAGES] * held[cards.BOOST] >> 8
        # Whoever has still to choose between attacking and powering up is half a turn ahead.
        next_up = duel.active if may_power_up(duel) else 1 - duel.active
        ahead = max(foe_short, -15) - max(short, -15) + (3 if next_up == seat else -3)
        ahead = ahead * ONE // (max(ahead, -ahead) + 12)
        near, foe_near = _nearness(short), _nearness(foe_short)
        out.put(2 * ahead)
        out.put(ahead * ready >> 7)
        out.put(ahead * foe_ready >> 7)
        out.put(2 * foe_ready)
        out.put(near * ready >> 8)
        out.put(foe_near * foe_ready >> 7)
        out.put((foe_near * foe_near >> 8) * foe_ready >> 8)
        out.put(foe_near * held[cards.BOMB] * i64(not sums[cards.DODGE]) >> 8)
        out.put(near * i64(sums[cards.BOMB] > 0) * (ONE - held[cards.DODGE]) >> 7)
        out.put(i64(not images) * 2 * self.next_flurry)
        out.count(max(-20, min(short, 120)), 60)
        out.count(max(-20, min(foe_short, 120)), 60)
        stared = duel.pending if duel.phase == STARED_DOWN and duel.drawer() == seat else i64(0)
        out.put(4 * stared * foe_ready // (1 + duel.fighters[1 - seat].hand.size))

    def _put_hand(
        self, duel: Duel, you: Fighter, hits: i64, power: i64, foe_hits: i64, out: Inputs
    ) -> None:
        sums, card_set = self.sums, self.card_set
        self._clear()
        self._add(you.hand, 1)
        for effect in range(EFFECTS):
            # A second copy is worth less than the first.
            out.put((sums[effect] + min(sums[effect], ONE)) >> 1)
        strike = bomb = flurry = healing = i64(0)
        guard = dodge = i64(NEVER)
        kind = you.hand.first(card_set.kinds)
        while kind != NO_KIND:
            card = card_set.cards[kind]
            effect = card.effect
            if self.rates[kind]:
                bought = self.rates[kind] * min(power, card.cost * duel.setup.max_x) >> 8
                strike = max(strike, bought) if effect == cards.STRIKE else strike
                bomb = max(bomb, bought) if effect == cards.BOMB else bomb
                flurry = max(flurry, bought) if effect == cards.IMAGES else flurry
                healing = max(healing, bought) if effect == cards.HEAL else healing
            elif effect in (cards.BLOCK, cards.DODGE):
                guard = min(guard, card.cost) if card.stops_hth else guard
                dodge = min(dodge, card.cost) if card.stops_energy else dodge
            kind = you.hand.after(kind, card_set.kinds)
        out.flag(guard <= power)
        out.flag(dodge <= power)
        out.share(strike if sums[cards.TECHNIQUE] else i64(0), foe_hits + 5)
        out.share(bomb if sums[cards.BLAST] else i64(0), foe_hits + 5)
        out.share(flurry if sums[cards.BOOST] else i64(0), foe_hits + 5)
        out.share(flurry, foe_hits + 5)
        ready = sums[cards.BOOST] > 0 and sums[cards.IMAGES] > 0
        out.flag(ready)
        _put_threat(flurry * i64(ready), foe_hits, out)
        drained = self.best_flurry * (hits - 1) * min(sums[cards.DRAIN], ONE) >> 16
        _put_threat((flurry + drained) * i64(ready), foe_hits, out)
        out.share(4 * i64(ready), you.hand.size + 1)
        out.share(4 * i64(sums[cards.IMAGES] > 0), you.hand.size + 1)
        out.share(max(strike, bomb), foe_hits + 5)
        wound = healing if duel.setup.overheal else duel.setup.hits - hits
        out.share(min(healing, wound), hits + 15)
        out.share(power if sums[cards.REFLECT] else i64(0), 30)
        out.share(power if sums[cards.DEFLECT] else i64(0), 30)


def _rolling(duel: Duel, phase: i64, seat: i64) -> i64:
    """The average of the seat's roll, if it is in this phase."""
    is_so = duel.phase == phase and duel.active == seat
    return duel.rolled + 7 * duel.pending // 2 if is_so else i64(0)


def _power(duel: Duel, seat: i64) -> i64:
    power = duel.fighters[seat].power + _rolling(duel, POWER_ROLL, seat)
    return min(power, duel.setup.max_power, 1 << 20)


def _extra_attacks(duel: Duel) -> i64:
    active = duel.fighters[duel.active]
    if duel.did(CLOSED) or active.reeling:
        return 0
    if duel.setup.extra_attacks_cost:
        return min(duel.extra_attacks, active.power)
    return duel.extra_attacks


def _hits(duel: Duel, seat: i64) -> i64:
    """Those that will be left after this roll, and after the turn's extra attacks."""
    hits = duel.fighters[seat].hits
    if seat != duel.active:
        hits = max(1, hits - 7 * _extra_attacks(duel) // 2)
    if duel.phase == DAMAGE_ROLL and duel.source != seat:
        return max(1, hits - expected_damage(duel))
    hits += _rolling(duel, HEAL_ROLL, seat)
    return hits if duel.setup.overheal else min(hits, duel.setup.hits)


def _put_fighter(duel: Duel, seat: i64, hits: i64, power: i64, foe_hits: i64, out: Inputs) -> None:
    """Only what everyone can see."""
    fighter, phase = duel.fighters[seat], duel.phase
    out.share(hits, 60)
    out.share(8, hits)
    out.count(min(duel.setup.hits - hits, 40), 40)
    out.count(min(power, 4), 4)
    out.count(min(power, 12), 8)
    out.share(power, 40)
    out.share(power, foe_hits + 5)
    draws = (
        duel.pending if phase in (STRATEGY_DRAW, CARD_DRAW) and duel.drawer() == seat else i64(0)
    )
    losses = (
        duel.pending if phase in (KNOCKED_BACK, STARED_DOWN) and duel.drawer() != seat else i64(0)
    )
    held = fighter.hand.size + draws - losses
    out.count(held, 4)
    out.count(max(0, held + 1 - duel.setup.hand_limit), 2)
    out.count(draws, 2)
    out.count(losses if phase == STARED_DOWN else i64(0), 2)
    out.count(losses if phase == KNOCKED_BACK else i64(0), 1)
    out.flag(fighter.reeling)


def _put_turn(duel: Duel, mine: bool, out: Inputs) -> None:
    """What the active fighter may still do."""
    active = duel.fighters[duel.active]
    closed, extra = duel.did(CLOSED), _extra_attacks(duel)
    target_hits = duel.fighters[1 - duel.active].hits
    out.flag(mine)
    out.flag(duel.phase == HAND_LIMIT)
    out.flag(mine and may_open(duel, active))
    out.flag(mine and may_power_up(duel))
    out.flag(mine and duel.did(POWERED))
    out.flag(mine and duel.did(ATTACKED) and not closed)
    out.flag(mine and duel.did(HURT) and not closed)
    out.flag(not mine and may_power_up(duel))
    out.flag(not mine and duel.did(HURT) and not closed)
    for ours in range(i64(2)):
        attacks = extra if mine == (ours == 1) else i64(0)
        out.share(attacks, 6)
        out.share(7 * attacks, 2 * target_hits)
        out.put(_knockout(attacks, 7 * attacks // 2, target_hits))


def _put_attack(duel: Duel, source: i64, out: Inputs) -> None:
    """The attack from `source` that has yet to land, if there is one."""
    phase = duel.phase
    if duel.source != source or phase not in (DEFEND, CHASE, DAMAGE_ROLL):
        out.skip(7)
        return
    target, damage = duel.fighters[1 - source], expected_damage(duel)
    open_to_defense = phase != DAMAGE_ROLL
    out.flag(phase == CHASE)
    out.flag(duel.energy)
    out.share(damage if open_to_defense and not duel.energy else i64(0), 12)
    out.share(damage if open_to_defense and duel.energy else i64(0), 12)
    out.share(damage if open_to_defense else i64(0), target.hits)
    knockout = _knockout(duel.dice, damage, target.hits)
    out.put(knockout if open_to_defense else i64(0))
    out.put(i64(0) if open_to_defense else 2 * knockout)


def _nearness(short: i64) -> i64:
    """From 0 for a flurry that is far short of a knockout, to 2 for one that is sure."""
    return 2 * ONE * 20 // (20 + max(0, short + 10))


def _put_threat(damage: i64, hits: i64, out: Inputs) -> None:
    """How near many small blows, with this much damage in all, come to a knockout."""
    out.put(_knockout(2 * damage // 7, damage + 5, hits))
    out.count(max(-40, min(damage - hits, 20)), 25)


def _knockout(dice: i64, damage: i64, hits: i64) -> i64:
    """Roughly, the chance that so many dice, with this average, take all the hits."""
    if not dice or 2 * damage + 1 < hits:
        return 0
    surplus = (float(damage - hits) + 0.75) / (6.0 * math.sqrt(float(dice)))
    return i64(ONE * max(0.0, min(1.0, 0.5 + surplus)))
