"""The grandmaster's instincts: rules of thumb over the cards' effects, with tuned weights."""

from typing import Final, cast, final

from mypy_extensions import i64

from kwoon.games.heroes.cards import Card, Kit
from kwoon.games.heroes.moves import (
    ATTACK_FIRST,
    DEFEND_FIRST,
    GET_UP,
    PLAY,
    THROW_AWAY,
    VERB,
    card_of,
    partner_of,
)
from kwoon.games.heroes.state import ANSWER, ORDER, TURN, Blow, Duel, Fighter, Setup
from kwoon.kernel.moves import Moves
from kwoon.kernel.rng import Rng
from kwoon.kernel.state import Policy, State

# Scores are in points of life.
DECISIVE: Final = 1000.0


def _saves(card: Card, enemy: Kit, movement: Card | None) -> tuple[float, float]:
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


@final
class Trait:
    """What one kind of card is good for."""

    def __init__(self, card: Card, enemy: Kit, w: dict[str, float]) -> None:
        self.guard, falls = _saves(card, enemy, None)
        heavy = max([self.guard] + [_saves(card, enemy, bonus)[0] for bonus in enemy.movements])
        self.force = float(card.damage) + (w["fall"] if card.fall else 0.0)
        self.threat = float(card.bonus) + (self.force if card.type == "attack" else 0.0)
        self.worth = (
            (w["worth_attack"] if card.type == "attack" else w["worth_counter"]) * self.force
            + w["worth_guard"] * self.guard
            + w["worth_heavy_guard"] * (heavy - self.guard)
            + w["worth_footing"] * falls
            + w["worth_bonus"] * float(card.bonus)
            + (w["worth_riser"] if card.gets_up else 0.0)
        )
        if card.type == "attack":
            self.worth += w["worth_any_attack"]


@final
class Outlook:
    """The acting fighter's hand and prospects, summed up once for each decision."""

    def __init__(self) -> None:
        self.attacks: i64 = 0
        self.bonuses: i64 = 0
        self.firepower = 0.0
        self.guard = 0.0
        self.fresh = 0.0  # the worth of the next card drawn
        self.peril = 0.0  # from 0 towards 1 as one's own life runs out
        self.scent = 0.0  # the same for the enemy's

    def survey(self, fighter: Fighter, enemy: Fighter, traits: list[Trait]) -> None:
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
                self.firepower += trait.threat * float(held)
                self.guard += trait.guard * float(held)
                if fighter.kit.cards[kind].bonus:
                    self.bonuses += held
                elif trait.threat:
                    self.attacks += held
        if not self.attacks:
            self.firepower = 0.0
        self.fresh = worth / float(max(1, pile.size))
        self.peril = 2.0 / float(1 + fighter.life)
        self.scent = 2.0 / float(1 + enemy.life)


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
        self.bonus = w["bonus"]
        self.bonus_due = w["bonus_due"]
        self.bonus_on_heavy = w["bonus_on_heavy"]
        self.bonus_on_fall = w["bonus_on_fall"]
        self.bonus_into_guard = w["bonus_into_guard"]
        self.bonus_as_guard = w["bonus_as_guard"]

    def score(self, duel: Duel, look: Outlook, card: Card, movement: Card | None) -> float:
        enemy = duel.fighters[1 - duel.actor]
        guards = float(min(enemy.hand.size, 5)) * 0.2
        score = self.base + self.heavy * float(min(card.damage, 4))
        score += guards * (
            self.into_guard * float(min(card.damage, 4)) + self.in_peril * look.peril
        )
        if card.fall:
            score += self.wasted_fall if enemy.down else self.fall
        damage = card.damage
        if movement is not None:
            damage += movement.bonus
            score += self._joined(duel, look, card, guards) * float(min(movement.bonus, 3))
        if duel.fighters[duel.actor].down and not duel.attacked:
            urge = self.grounded_firepower + self.grounded_scent * look.scent
            if self.grounded + urge * look.firepower < 0.0:
                return -1.0
        return score + (DECISIVE if damage >= enemy.life and not enemy.hand.size else 0.0)

    def _joined(self, duel: Duel, look: Outlook, card: Card, guards: float) -> float:
        score = self.bonus + self.bonus_on_heavy * float(min(card.damage, 4))
        score += self.bonus_into_guard * guards
        if look.attacks <= look.bonuses:
            score += self.bonus_due
        if card.fall:
            score += self.bonus_on_fall
        if duel.actor == duel.first:
            score += self.bonus_as_guard * look.peril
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

    def score(
        self, duel: Duel, look: Outlook, traits: list[Trait], card: Card, movement: Card | None
    ) -> float:
        fighter = duel.fighters[duel.actor]
        before = duel.blow.outcome(None, None)
        after = duel.blow.outcome(card, movement)
        score = float((before >> 1) - (after >> 1))
        if before & 1 and not after & 1 and not fighter.down:
            score += self.fall + self.fall_armed * look.firepower
        if card.counters:
            strike = traits[card.kind].force * (self.counter + self.counter_scent * look.scent)
            score += strike * (0.5 if fighter.down and not duel.setup.sure_counters else 1.0)
        if before >> 1 >= fighter.life > after >> 1:
            score += DECISIVE
        score -= self._price(duel, look, traits[card.kind], card)
        if movement is not None:
            score -= self._price(duel, look, traits[movement.kind], movement)
        return score

    def _price(self, duel: Duel, look: Outlook, trait: Trait, card: Card) -> float:
        to_come = float(min(duel.fighters[1 - duel.actor].hand.size, 4)) * 0.25
        price = self.card + self.spent * trait.worth + self.spent_early * trait.guard * to_come
        return price + (self.spent_bonus * float(card.bonus) if look.attacks else 0.0)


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
        self.keep = w["keep"]
        self.keep_twin = w["keep_twin"]
        self.keep_crowded = w["keep_crowded"]
        self.keep_guard_in_peril = w["keep_guard_in_peril"]
        self.keep_guard_on_guard = w["keep_guard_on_guard"]
        self.keep_threat_on_scent = w["keep_threat_on_scent"]
        self.keep_second_bonus = w["keep_second_bonus"]

    def wants_first(self, duel: Duel, look: Outlook) -> bool:
        score = self.first + self.first_guard * look.guard + self.first_peril * look.peril
        score += look.firepower * (self.first_firepower + self.first_scent * look.scent)
        if duel.fighters[duel.actor].down:
            score += self.first_down
        if duel.fighters[1 - duel.actor].down:
            score += self.first_enemy_down
        return score > 0.0

    def get_up(self, duel: Duel, look: Outlook, trait: Trait) -> float:
        if duel.phase == TURN and not duel.attacked and not look.attacks:
            return -1.0  # ending the turn stands up for nothing
        if duel.phase == ANSWER and trait.guard:
            return -1.0
        return DECISIVE * 3.0 - trait.worth

    def discard(self, duel: Duel, look: Outlook, trait: Trait, card: Card) -> float:
        fighter = duel.fighters[duel.actor]
        enemy = duel.fighters[1 - duel.actor]
        if duel.setup.time_out and min(fighter.deck.size, enemy.deck.size) <= duel.setup.hand * 2:
            return 1.0 / (1.0 + abs(trait.worth)) if fighter.life > enemy.life else -1.0
        keep = trait.worth - look.fresh + self.keep
        keep += self.keep_crowded * float(fighter.hand.size) / float(duel.setup.hand)
        keep += trait.guard * self.keep_guard_in_peril * look.peril
        keep += (
            min(trait.guard, 1.0) * self.keep_guard_on_guard * min(look.guard - trait.guard, 3.0)
        )
        keep += trait.threat * self.keep_threat_on_scent * look.scent
        if fighter.hand.count(card.kind) > 1:
            keep += self.keep_twin
        if card.bonus and look.bonuses > 1:
            keep += self.keep_second_bonus
        if keep >= 0.0 and fighter.hand.size >= duel.setup.hand and not look.attacks:
            return 0.01 / (1.0 + keep)  # a full hand with no attack never wins
        return -keep


@final
class Tactician(Policy):
    def __init__(self, setup: Setup, w: dict[str, float]) -> None:
        self.traits = [
            [Trait(card, setup.kits[1 - seat], w) for card in kit.cards]
            for seat, kit in enumerate(setup.kits)
        ]
        self.look = Outlook()
        self.attacking = Attacking(w)
        self.answering = Answering(w)
        self.preparing = Preparing(w)

    def choose(self, state: State, moves: Moves, rng: Rng) -> i64:
        duel = cast(Duel, state)
        traits = self.traits[duel.actor]
        self.look.survey(duel.fighters[duel.actor], duel.fighters[1 - duel.actor], traits)
        if duel.phase == ORDER:
            return ATTACK_FIRST if self.preparing.wants_first(duel, self.look) else DEFEND_FIRST
        best = moves.at(0)
        best_score = -1e9
        for index in range(moves.size):
            move = moves.at(index)
            score = self._score(duel, traits, move)
            if score > best_score:
                best = move
                best_score = score
        return best

    def _score(self, duel: Duel, traits: list[Trait], move: i64) -> float:
        """Doing nothing scores 0."""
        verb = move & VERB
        if verb not in (PLAY, THROW_AWAY, GET_UP):
            return 0.0
        kit = duel.fighters[duel.actor].kit
        card = card_of(kit, move)
        if verb == GET_UP:
            return self.preparing.get_up(duel, self.look, traits[card.kind])
        if verb == THROW_AWAY:
            return self.preparing.discard(duel, self.look, traits[card.kind], card)
        if duel.phase == TURN:
            return self.attacking.score(duel, self.look, card, partner_of(kit, move))
        return self.answering.score(duel, self.look, traits, card, partner_of(kit, move))
