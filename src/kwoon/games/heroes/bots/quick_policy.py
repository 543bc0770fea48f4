"""The quick policy: heuristics over the cards' effects, with tuned weights."""

from typing import Final, cast, final

from mypy_extensions import i64

from kwoon.combat.cards import Card
from kwoon.combat.fight import Fight, other
from kwoon.combat.moves import (
    ACT,
    ATTACK_FIRST,
    DEFEND_FIRST,
    GET_UP,
    PLAY,
    REMOVE,
    THROW_AWAY,
    VERB,
    card_of,
    partner_of,
)
from kwoon.combat.phases import ANSWER, ORDER, TURN
from kwoon.games.heroes.bots import effect_worth
from kwoon.games.heroes.bots.effect_scores import answer_gain, attack_with_effects, effect_score
from kwoon.games.heroes.bots.features import HandFeatures, Trait
from kwoon.games.heroes.rules.duel import DuelSetup
from kwoon.kernel.moves import Moves
from kwoon.kernel.rng import Rng
from kwoon.kernel.state import Policy, State

# Scores are in points of life.
DECISIVE: Final = 1000.0


@final
class Attacking:
    def __init__(self, w: dict[str, float]) -> None:
        self.base = w["attack"]
        self.heavy = w["attack_heavy"]
        self.fall = w["attack_fall"]
        self.wasted_fall = w["attack_wasted_fall"]
        self.into_guard = w["attack_into_guard"]
        self.in_peril = w["attack_in_peril"]
        self.grounded = w["attack_grounded"]
        self.grounded_firepower = w["attack_grounded_firepower"]
        self.grounded_scent = w["attack_grounded_scent"]
        self.grounded_guarded = w["attack_grounded_guarded"]
        self.grounded_peril = w["attack_grounded_peril"]
        self.grounded_first = w["attack_grounded_first"]
        self.heavy_scent = w["attack_heavy_scent"]
        self.fall_first = w["attack_fall_first"]
        self.fall_guarded = w["attack_fall_guarded"]
        self.lethal = w["attack_lethal"]
        self.bonus = w["bonus"]
        self.bonus_due = w["bonus_due"]
        self.bonus_on_heavy = w["bonus_on_heavy"]
        self.bonus_on_fall = w["bonus_on_fall"]
        self.bonus_into_guard = w["bonus_into_guard"]
        self.bonus_as_guard = w["bonus_as_guard"]
        self.bonus_scent = w["bonus_scent"]
        self.bonus_lethal = w["bonus_lethal"]

    def score(
        self, duel: Fight, features: HandFeatures, card: Card, movement: Card | None
    ) -> float:
        score = self._score(duel, features, card, movement)
        return attack_with_effects(duel, card, movement, score) if duel.rules.effects else score

    def _score(
        self, duel: Fight, features: HandFeatures, card: Card, movement: Card | None
    ) -> float:
        enemy = duel.opposing()
        fighter = duel.acting()
        if fighter.down and not duel.attacked and not self._worth_staying_down(duel, features):
            return -1.0
        heavy = (
            self.heavy + self.into_guard * features.enemy_cards + self.heavy_scent * features.scent
        )
        score = self.base + heavy * float(min(card.damage, 4))
        score += self.in_peril * features.peril * features.enemy_cards
        if card.fall and enemy.down:
            score += self.wasted_fall
        elif card.fall:
            score += self.fall + self.fall_guarded * features.enemy_cards
            score += self.fall_first if duel.actor == duel.first else 0.0
        damage = card.damage
        if movement is not None:
            damage += movement.bonus
            score += self._joined(duel, features, card) * float(min(movement.bonus, 3))
        if damage < enemy.life:
            return score
        if not enemy.hand.size:
            return score + DECISIVE
        return score + (self.lethal if card.damage >= enemy.life else self.bonus_lethal)

    def _worth_staying_down(self, duel: Fight, features: HandFeatures) -> bool:
        urge = self.grounded + self.grounded_peril * features.peril
        urge += self.grounded_guarded * features.enemy_cards
        urge += features.firepower * (
            self.grounded_firepower + self.grounded_scent * features.scent
        )
        return urge + (self.grounded_first if duel.actor == duel.first else 0.0) > 0.0

    def _joined(self, duel: Fight, features: HandFeatures, card: Card) -> float:
        score = self.bonus + self.bonus_on_heavy * float(min(card.damage, 4))
        score += self.bonus_into_guard * features.enemy_cards + self.bonus_scent * features.scent
        if features.attacks <= features.bonuses:
            score += self.bonus_due
        if card.fall:
            score += self.bonus_on_fall
        if duel.actor == duel.first:
            score += self.bonus_as_guard * (features.peril + 0.5) * features.enemy_cards
        return score


@final
class Answering:
    def __init__(self, w: dict[str, float]) -> None:
        self.fall = w["answer_fall"]
        self.fall_armed = w["answer_fall_armed"]
        self.counter = w["answer_counter"]
        self.counter_scent = w["answer_counter_scent"]
        self.spent = w["answer_spent"]
        self.spent_early = w["answer_spent_early"]
        self.spent_bonus = w["answer_spent_bonus"]
        self.card = w["answer_card"]
        self.fall_late = w["answer_fall_late"]
        self.fall_late_armed = w["answer_fall_late_armed"]
        self.fall_riser = w["answer_fall_riser"]
        self.peril = w["answer_peril"]
        self.spent_reach = w["answer_spent_reach"]
        self.spent_footing = w["answer_spent_footing"]
        self.spent_late = w["answer_spent_late"]
        self.spent_spare = w["answer_spent_spare"]
        self.counter_open = w["answer_counter_open"]
        self.counter_lethal = w["answer_counter_lethal"]

    def score(
        self,
        duel: Fight,
        features: HandFeatures,
        traits: list[Trait],
        card: Card,
        movement: Card | None,
    ) -> float:
        fighter = duel.acting()
        before = duel.blow.outcome(None, None)
        after = effect_worth.outcome(duel.blow, card, movement, fighter, duel.opposing())
        score = float((before >> 1) - (after >> 1)) * (1.0 + self.peril * features.peril)
        if before & 1 and not after & 1 and not fighter.down:
            score += self._footing(features)
        if card.counters:
            worth = self.counter + self.counter_scent * features.scent
            strike = traits[card.kind].force * (
                worth + self.counter_open * (1.0 - features.enemy_cards)
            )
            if card.damage >= duel.opposing().life:
                strike += self.counter_lethal
            grounded = fighter.down or after & 1 == 1
            score += strike * (0.5 if grounded and not duel.rules.sure_counters else 1.0)
        if before >> 1 >= fighter.life > after >> 1:
            score += DECISIVE
        if duel.rules.effects:
            score += answer_gain(duel, card, movement)
        if card.heal:
            score += float(min(card.heal, fighter.most_life - fighter.life + (after >> 1)))
        score -= self._price(duel, features, traits[card.kind], card)
        if movement is not None:
            score -= self._price(duel, features, traits[movement.kind], movement)
        return score

    def _footing(self, features: HandFeatures) -> float:
        """What it is worth to stay on one's feet."""
        if features.riser:
            return self.fall + self.fall_riser
        if features.yet_to_attack:
            return self.fall + self.fall_armed * min(features.firepower, 8.0)
        return self.fall + self.fall_late + self.fall_late_armed * features.enemy_cards

    def _price(self, duel: Fight, features: HandFeatures, trait: Trait, card: Card) -> float:
        price = self.card + self.spent * trait.worth
        if duel.attacker != duel.actor:
            # More blows may follow, and the card would be missed then.
            missed = self.spent_early * trait.guard + self.spent_reach * trait.reach
            missed += self.spent_footing * trait.footing
            missed += self.spent_spare * min(features.guard - trait.guard, 3.0)
            price += missed * features.enemy_cards
        elif duel.actor == duel.first:
            price += self.spent_late * (trait.guard + trait.reach)
        return price + (self.spent_bonus * float(card.bonus) if features.attacks else 0.0)


@final
class Preparing:
    """The choice of order, getting up, and the discards."""

    def __init__(self, w: dict[str, float]) -> None:
        self.first = w["first"]
        self.first_firepower = w["first_firepower"]
        self.first_guard = w["first_guard"]
        self.first_scent = w["first_scent"]
        self.first_peril = w["first_peril"]
        self.first_down = w["first_down"]
        self.first_enemy_down = w["first_enemy_down"]
        self.first_attacks = w["first_attacks"]
        self.first_bonuses = w["first_bonuses"]
        self.first_falls = w["first_falls"]
        self.first_counters = w["first_counters"]
        self.first_footing = w["first_footing"]
        self.first_riser = w["first_riser"]
        self.keep = w["keep"]
        self.keep_twin = w["keep_twin"]
        self.keep_crowded = w["keep_crowded"]
        self.keep_guard_in_peril = w["keep_guard_in_peril"]
        self.keep_guard_on_guard = w["keep_guard_on_guard"]
        self.keep_threat_on_scent = w["keep_threat_on_scent"]
        self.keep_second_bonus = w["keep_second_bonus"]
        self.keep_riser_down = w["keep_riser_down"]
        self.keep_guard_enemy_down = w["keep_guard_enemy_down"]
        self.keep_threat_down = w["keep_threat_down"]
        self.keep_attack_with_bonus = w["keep_attack_with_bonus"]
        self.keep_guard_enemy_kept = w["keep_guard_enemy_kept"]

    def wants_first(self, duel: Fight, features: HandFeatures) -> bool:
        score = self.first + self.first_guard * features.guard + self.first_peril * features.peril
        score += features.firepower * (self.first_firepower + self.first_scent * features.scent)
        score += self.first_attacks * float(features.attacks) + self.first_falls * float(
            features.falls
        )
        score += (
            self.first_bonuses * float(features.bonuses) + self.first_footing * features.footing
        )
        score += self.first_counters * float(features.counters)
        if features.riser:
            score += self.first_riser
        elif duel.acting().down:
            score += self.first_down
        if duel.opposing().down:
            score += self.first_enemy_down
        return score > 0.0

    def get_up(self, duel: Fight, features: HandFeatures, trait: Trait) -> float:
        if duel.phase == TURN and not duel.attacked and not features.attacks:
            return -1.0  # ending the turn gets the fighter up without a card
        if duel.phase == ANSWER and trait.guard:
            return -1.0
        return DECISIVE * 3.0 - trait.worth

    def discard(self, duel: Fight, features: HandFeatures, trait: Trait, card: Card) -> float:
        fighter = duel.acting()
        enemy = duel.opposing()
        if duel.rules.time_out and min(fighter.deck.size, enemy.deck.size) <= duel.rules.hand * 2:
            return 1.0 / (1.0 + abs(trait.worth)) if fighter.life > enemy.life else -1.0
        keep = (
            trait.worth * effect_worth.readiness(card, fighter, enemy) - features.fresh + self.keep
        )
        keep += self.keep_crowded * float(fighter.hand.size) / float(duel.rules.hand)
        keep += trait.guard * self.keep_guard_in_peril * features.peril
        keep += (
            min(trait.guard, 1.0)
            * self.keep_guard_on_guard
            * min(features.guard - trait.guard, 3.0)
        )
        keep += trait.threat * self.keep_threat_on_scent * features.scent
        keep += trait.guard * self.keep_guard_enemy_kept * features.enemy_cards
        if enemy.down:
            keep += trait.guard * self.keep_guard_enemy_down
        if fighter.down:
            keep += self.keep_riser_down if card.gets_up else trait.threat * self.keep_threat_down
        if features.bonuses and trait.threat and not card.bonus:
            keep += self.keep_attack_with_bonus
        if fighter.hand.count(card.kind) > 1:
            keep += self.keep_twin
        if card.bonus and features.bonuses > 1:
            keep += self.keep_second_bonus
        if keep >= 0.0 and fighter.hand.size >= duel.rules.hand and not features.attacks:
            return 0.01 / (1.0 + keep)  # make room to draw an attack
        return -keep


@final
class QuickPolicy(Policy):
    def __init__(self, setup: DuelSetup, w: dict[str, float]) -> None:
        self.traits = [
            [Trait(card, setup.card_sets[other(seat)], w) for card in card_set.cards]
            for seat, card_set in enumerate(setup.card_sets)
        ]
        self.features = HandFeatures()
        self.attacking = Attacking(w)
        self.answering = Answering(w)
        self.preparing = Preparing(w)

    def choose(self, state: State, moves: Moves, rng: Rng) -> i64:
        duel = cast(Fight, state)
        traits = self.traits[duel.actor]
        self.features.survey(duel, traits)
        if duel.phase == ORDER:
            return ATTACK_FIRST if self.preparing.wants_first(duel, self.features) else DEFEND_FIRST
        best = moves.at(0)
        best_score = -1e9
        for index in range(moves.size):
            move = moves.at(index)
            score = self._score(duel, traits, move)
            if score > best_score:
                best = move
                best_score = score
        return best

    def _score(self, duel: Fight, traits: list[Trait], move: i64) -> float:
        """A move's score. Passing scores 0."""
        verb = move & VERB
        if verb not in (PLAY, THROW_AWAY, GET_UP):
            return effect_score(duel, move) if verb in (ACT, REMOVE) else 0.0
        card_set = duel.acting().card_set
        card = card_of(card_set, move)
        if verb == GET_UP:
            return self.preparing.get_up(duel, self.features, traits[card.kind])
        if verb == THROW_AWAY:
            return self.preparing.discard(duel, self.features, traits[card.kind], card)
        if duel.phase == TURN:
            return self.attacking.score(duel, self.features, card, partner_of(card_set, move))
        return self.answering.score(duel, self.features, traits, card, partner_of(card_set, move))
