"""Features of each card and of the acting fighter's hand, for the quick policy."""

from typing import final

from mypy_extensions import i64

from kwoon.combat.blow import Blow
from kwoon.combat.cards import Card, CardSet
from kwoon.combat.fight import Fight
from kwoon.games.heroes.bots import effect_worth


def _saves(card: Card, enemy: CardSet, movement: Card | None) -> tuple[float, float]:
    """The damage and the falls that a card stops, against the enemy's average attack."""
    damage = 0.0
    falls = 0.0
    attacks = 0.0
    blow = Blow()
    for attack in enemy.attacks:
        blow.aim(0, attack, movement)
        before = blow.outcome(None, None)
        after = blow.outcome(card, None)
        damage += float(attack.copies * ((before >> 1) - (after >> 1)))
        falls += float(attack.copies * ((before & 1) - (after & 1)))
        attacks += float(attack.copies)
    return damage / max(attacks, 1.0), falls / max(attacks, 1.0)


def _side_effects(card: Card, enemy: CardSet) -> float:
    """What a card does beside its damage and its guard, in points of damage."""
    worth = 0.4 * float(card.pierce + card.daze + card.focus) + 0.8 * float(card.heal)
    for effect in card.effects:
        worth -= effect_worth.usual_size(effect, card) if effect.sharpens else 0.0
    return worth + effect_worth.usual_gain(card, enemy)


@final
class Trait:
    """The features of one kind of card, against a given enemy deck."""

    def __init__(self, card: Card, enemy: CardSet, w: dict[str, float]) -> None:
        # `guard` is the damage, and `footing` the falls, that it stops of an average attack.
        self.guard, falls = _saves(card, enemy, None)
        heavy = max([self.guard] + [_saves(card, enemy, bonus)[0] for bonus in enemy.movements])
        self.footing = falls
        self.reach = heavy - self.guard  # what it saves beyond `guard`, against bonuses
        self.force = float(card.damage) + (w["fall"] if card.fall else 0.0)
        for effect in card.effects:
            self.force += effect_worth.usual_size(effect, card) if effect.sharpens else 0.0
        self.threat = float(card.bonus) + (self.force if card.type == "attack" else 0.0)
        self.worth = (
            (w["worth_attack"] if card.type == "attack" else w["worth_counter"]) * self.force
            + w["worth_guard"] * self.guard
            + w["worth_heavy_guard"] * self.reach
            + w["worth_footing"] * falls
            + w["worth_bonus"] * float(card.bonus)
            + (w["worth_riser"] if card.gets_up else 0.0)
            + w["worth_attack"] * _side_effects(card, enemy)
        )
        if card.type == "attack":
            self.worth += w["worth_any_attack"]


@final
class HandFeatures:
    """Features of the acting fighter's hand and position, computed once for each decision."""

    def __init__(self) -> None:
        self.attacks: i64 = 0
        self.bonuses: i64 = 0
        self.firepower = 0.0
        self.guard = 0.0
        self.footing = 0.0
        self.falls: i64 = 0  # attacks that bring a fighter down
        self.counters: i64 = 0
        self.riser = False
        self.enemy_cards = 0.0  # 1 for five or more
        self.yet_to_attack = False  # in this round
        self.fresh = 0.0  # the expected worth of the next card drawn
        self.peril = 0.0  # danger: from 0 towards 1 as one's own life runs out
        self.scent = 0.0  # the scent of victory: the same for the enemy's life

    def survey(self, duel: Fight, traits: list[Trait]) -> None:
        fighter = duel.acting()
        enemy = duel.opposing()
        self.footing = 0.0
        self.falls = 0
        self.counters = 0
        self.riser = False
        self.attacks = 0
        self.bonuses = 0
        self.firepower = 0.0
        self.guard = 0.0
        pile = fighter.deck if fighter.deck.size else fighter.discards
        worth = 0.0
        for kind in range(i64(len(traits))):
            trait = traits[kind]
            worth += trait.worth * float(pile.count(kind))
            held = fighter.hand.count(kind)
            if held:
                self._count(fighter.card_set.cards[kind], trait, held)
        if not self.attacks:
            self.firepower = 0.0
        self.fresh = worth / float(max(1, pile.size))
        self.peril = 2.0 / float(1 + fighter.life)
        self.scent = 2.0 / float(1 + enemy.life)
        self.enemy_cards = 0.2 * float(min(enemy.hand.size, 5))
        self.yet_to_attack = duel.attacker in (duel.first, duel.actor)

    def _count(self, card: Card, trait: Trait, held: i64) -> None:
        self.firepower += trait.threat * float(held)
        self.guard += trait.guard * float(held)
        self.footing += trait.footing * float(held)
        if card.gets_up:
            self.riser = True
        if card.bonus:
            self.bonuses += held
        elif card.counters:
            self.counters += held
        elif trait.threat:
            self.attacks += held
            if card.fall:
                self.falls += held
