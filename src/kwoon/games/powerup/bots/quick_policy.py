"""The quick policy: heuristics over the cards' effects, with tuned weights."""

from typing import Final, cast, final

from mypy_extensions import i64

from kwoon.games.powerup.bots import special_cards
from kwoon.games.powerup.bots.features import DIE, Valuation
from kwoon.games.powerup.bots.heuristics import sensible_x
from kwoon.games.powerup.rules import cards
from kwoon.games.powerup.rules.cards import Card
from kwoon.games.powerup.rules.effect import X_HITS
from kwoon.games.powerup.rules.legal import has_fought
from kwoon.games.powerup.rules.moves import (
    HTH,
    PLAY,
    POWER_UP,
    THROW_AWAY,
    VERB,
    X,
    card_of,
    copies_in,
    cost_of,
    partner_of,
    size_of,
)
from kwoon.games.powerup.rules.state import (
    ATTACKED,
    POWERED,
    THOUGHT,
    TURN,
    Duel,
    PowerUpSetup,
)
from kwoon.kernel.moves import Moves
from kwoon.kernel.rng import Rng
from kwoon.kernel.state import Policy, State

# Scores are in hits.
URGENT: Final = 1000.0


@final
class QuickPolicy(Policy):
    def __init__(self, setup: PowerUpSetup, w: dict[str, float]) -> None:
        self.valuation = Valuation(setup, w)
        self.faces = [special_cards.face_worth(card) for card in setup.card_set.cards]
        self.reserve: i64 = max(0, round(w["reserve"] * 4))
        self.hth = w["hth"]
        self.blast = w["blast"]
        self.then_boost = w["then_boost"]
        self.then_knock_back = w["then_knock_back"]
        self.boost = w["boost"]
        self.knock_back = w["knock_back"]
        self.stare = w["stare"]
        self.stare_card = w["stare_card"]
        self.discern = w["discern"]
        self.discern_rich = w["discern_rich"]
        self.power_up = w["power_up"]
        self.think = w["think"]
        self.heal = w["heal"]
        self.heal_in_peril = w["heal_in_peril"]
        self.drain = w["drain"]
        self.defend = w["defend"]
        self.dodge_energy = w["dodge_energy"]
        self.reflect = w["reflect"]
        self.homing = w["homing"]
        self.deflect = w["deflect"]
        self.lethal = w["lethal"] * 10.0
        self.twin = w["twin"]

    def choose(self, state: State, moves: Moves, rng: Rng) -> i64:
        duel = cast(Duel, state)
        self.valuation.survey(duel)
        best = moves.at(0)
        best_score = -1e9
        for run in range(moves.runs):
            first, length = moves.firsts[run], moves.lengths[run]
            for way in range(i64(3) if length > 1 else i64(1)):
                move = first + (self.x(duel, first, length, way) - 1 if way else 0)
                score = self.score(duel, move)
                if score > best_score:
                    best = move
                    best_score = score
        return best

    def x(self, duel: Duel, move: i64, most: i64, way: i64) -> i64:
        """A sensible X for a move given with an X of 1. Way 1 is thrifty, and way 2 is not."""
        card_set = duel.setup.card_set
        fighter = duel.fighters[duel.actor]
        card = partner_of(card_set, move) or card_of(card_set, move)
        wanted = most
        if card.pay >= X_HITS:
            return max(1, min(most, sensible_x(duel, fighter, move) * way // 2))
        if card.effect == cards.DRAIN:
            wanted = (self.reserve * way - fighter.power) // card.amount
        elif card.effect == cards.DEFLECT and way == 2:
            wanted = (duel.rolled + card.amount - 1) // card.amount
        elif way == 1 and card.cost:
            wanted = (fighter.power - cost_of(duel, move) - self.reserve) // card.cost + 1
        if card.effect == cards.HEAL and not duel.setup.overheal:
            wanted = min(wanted, (duel.setup.hits - fighter.hits) * 2 // (7 * card.amount))
        return max(1, min(most, wanted))

    def score(self, duel: Duel, move: i64) -> float:
        """A move's score. Passing scores 0."""
        if duel.extras is None:
            return self._printed_score(duel, move)
        card_set = duel.setup.card_set
        verb = move & VERB
        if verb > HTH:
            kept = 0.0
            if verb == THROW_AWAY:
                ready = special_cards.readiness(
                    duel, duel.extras, duel.actor, card_set.cards[move & X]
                )
                kept = 0.6 * self.faces[move & X] * ready
            return self._printed_score(duel, move) - kept
        power = self.valuation.gain(5) / 5.0
        added = special_cards.added_score(duel, duel.extras, move, power)
        if verb == PLAY and (card := card_of(card_set, move)).effect >= cards.ACTION:
            added += self.valuation.gain(-cost_of(duel, move))
            if card.effect == cards.ACTION:
                return special_cards.action_score(duel, card, added, power, self._power_up(duel))
            return added + special_cards.softening(duel, card, size_of(card_set, move))
        return added + self._printed_score(duel, move)

    def _printed_score(self, duel: Duel, move: i64) -> float:
        card_set = duel.setup.card_set
        valuation = self.valuation
        verb = move & VERB
        if verb == THROW_AWAY:
            held = duel.fighters[duel.actor].hand.count(move & X)
            return self.twin * float(held) - valuation.worth[move & X]
        if verb == POWER_UP:
            return self._power_up(duel)
        if verb not in (HTH, PLAY):
            return 0.0
        size = size_of(card_set, move)
        cost = cost_of(duel, move)
        price = valuation.gain(-cost) - valuation.thrift * self._spent(duel, move)
        if verb == HTH:
            if duel.did(ATTACKED):
                # An extra attack is lost if it is not used.
                return price + valuation.strike(duel, size, False) + DIE
            return price + self.hth + self._opening(duel, size, False, cost)
        card = card_of(card_set, move)
        if duel.phase != TURN:
            return price + self._answer(duel, card, size)
        if card.effect >= cards.THINK:
            return price + self._recover(duel, card, move & X, size)
        return price + self._assault(duel, card, size, cost)

    def _spent(self, duel: Duel, move: i64) -> float:
        card_set = duel.setup.card_set
        worth = self.valuation.worth
        partner = partner_of(card_set, move)
        spent = 0.0 if partner is None else worth[partner.kind]
        if move & VERB == PLAY:
            return spent + worth[card_of(card_set, move).kind]
        for technique in card_set.techniques:
            spent += worth[technique.kind] * float(copies_in(move, technique))
        return spent

    def _power_up(self, duel: Duel) -> float:
        dice = duel.power_dice() + self.valuation.charges
        return self.power_up + self.valuation.gain(dice * 7 // 2)

    def _opening(self, duel: Duel, dice: i64, energy: bool, cost: i64) -> float:
        """The score of an opening attack, including the boosts and knock-backs that it allows."""
        valuation = self.valuation
        score = valuation.strike(duel, dice, energy)
        if duel.fighters[duel.actor].power - cost >= valuation.boost_cost:
            score += self.then_boost
        if valuation.knocks_back:
            score += self.then_knock_back * valuation.lands(duel, dice, energy)
        return score

    def _assault(self, duel: Duel, card: Card, size: i64, cost: i64) -> float:
        opponent = duel.fighters[1 - duel.actor]
        if card.effect == cards.BLAST:
            return self.blast + self._opening(duel, size, True, cost)
        if card.effect == cards.BOOST:
            if duel.extra_attacks:
                return -URGENT
            # A defense stops only one of many small blows.
            dice = float(size - 1) + self.valuation.lands(duel, 1, False)
            return self.boost + DIE * dice + self.valuation.finish(dice, opponent.hits)
        taken = float(min(size, opponent.hand.size))
        if card.effect == cards.KNOCK_BACK:
            return 2.0 * taken + (-2.0 if opponent.reeling else self.knock_back)
        if card.effect == cards.STARE:
            rest = 0.0 if duel.setup.stare_down_is_attack else self._power_up(duel)
            return self.stare + self.stare_card * taken + rest
        power = duel.fighters[duel.actor].power
        urge = self.discern + self.discern_rich * float(min(power, 30)) * 0.1
        return URGENT if urge > 0.0 and power > cost else -URGENT

    def _recover(self, duel: Duel, card: Card, x: i64, size: i64) -> float:
        fighter = duel.fighters[duel.actor]
        if card.effect == cards.CHARGE:
            return self.valuation.gain(size * 7 // 2)
        if card.effect == cards.THINK:
            return self.think * float(max(0, min(size, duel.setup.hand_limit - fighter.hand.size)))
        # These close the attack phase, so they wait for the end of the turn.
        if duel.extra_attacks or not (has_fought(duel) or duel.did(POWERED | THOUGHT)):
            return -URGENT
        if card.effect == cards.HEAL:
            healed = DIE * float(size)
            if not duel.setup.overheal:
                healed = min(healed, float(duel.setup.hits - fighter.hits))
            return healed * (self.heal + self.heal_in_peril * self.valuation.peril)
        loss = float(x) * self.drain * (1.0 + 10.0 / float(fighter.hits - x))
        return self.valuation.gain(size) - loss

    def _answer(self, duel: Duel, card: Card, size: i64) -> float:
        valuation = self.valuation
        hits = duel.fighters[duel.actor].hits
        damage = DIE * float(duel.dice)
        if card.effect == cards.DEFLECT:
            saves_life = duel.rolled >= hits > duel.rolled - size
            return self.deflect * float(min(size, duel.rolled)) + (URGENT if saves_life else 0.0)
        back = damage + valuation.finish(float(duel.dice), duel.fighters[1 - duel.actor].hits)
        if card.effect == cards.HOMING:
            return self.homing * back
        score = (
            self.defend
            + damage
            + (self.lethal + damage) * valuation.knockout_chance(float(duel.dice), hits)
        )
        if duel.dice * 4 >= hits:
            score += URGENT
        if card.effect == cards.REFLECT:
            return score + self.reflect * back
        return score + (self.dodge_energy if duel.energy else 0.0)
