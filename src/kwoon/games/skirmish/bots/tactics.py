"""The choice of cards: the duel's judgement of them, with what the ground adds to each blow."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kwoon.combat.blow import Blow
from kwoon.combat.cards import HIGH, Card
from kwoon.combat.fight import Fight
from kwoon.combat.fighter import Fighter
from kwoon.combat.moves import GET_UP, PLAY, THROW_AWAY, VERB, card_of, partner_of
from kwoon.combat.phases import TURN
from kwoon.games.heroes.bots.features import HandFeatures, Trait
from kwoon.games.heroes.bots.quick_policy import DECISIVE, Answering, Attacking, Preparing
from kwoon.games.skirmish.bots.ground import Ground
from kwoon.games.skirmish.bots.rivals import moves_later, wins_by_knockout
from kwoon.games.skirmish.rules import drive
from kwoon.games.skirmish.rules.blows import aim
from kwoon.games.skirmish.rules.board import are_neighbours
from kwoon.games.skirmish.rules.moves import FLUNG_PROP, striking_card
from kwoon.games.skirmish.rules.state import Figure, Skirmish, SkirmishSetup
from kwoon.kernel.weights import Weights

NEVER: Final = -1e6


@final
class Landing:
    """What the drive adds to one outcome of a blow."""

    def __init__(self) -> None:
        self.damage: i64 = 0
        self.falls = False
        self.leaves_circle = False
        # The striker and the target are no longer neighbours.
        self.parts = False

    def foresee(
        self, state: Skirmish, blow: Blow, striker: Figure, target: Figure, outcome: i64
    ) -> None:
        self.damage = 0
        self.falls = self.leaves_circle = self.parts = False
        thrown = outcome & 1 == 1
        if not outcome or (thrown and blow.fall != HIGH):
            return
        square = drive.driven_to(striker.place, target.place, thrown)
        result = drive.result_of(state, target, square, thrown)
        self.damage = drive.damage_of(result)
        self.falls = not (thrown or target.fighter.down) and drive.fells(
            state, target, square, result
        )
        if result == drive.MOVED:
            board = state.board
            self.leaves_circle = board.in_circle(target.place) and not board.in_circle(square)
            follows = blow.card is not FLUNG_PROP and drive.can_follow(state, striker, target.place)
            self.parts = not (thrown or follows)


@final
class Tactics:
    def __init__(self, setup: SkirmishSetup, ground: Ground, w: Weights) -> None:
        self.ground = ground
        # A card is judged against the next seat's deck, which is always a foe's.
        self.traits = [
            [Trait(card, setup.card_sets[setup.next_seat(seat)], w) for card in card_set.cards]
            for seat, card_set in enumerate(setup.card_sets)
        ]
        self.attacking = Attacking(w)
        self.answering = Answering(w)
        self.preparing = Preparing(w)
        self.attack_slam = w["attack_slam"]
        self.attack_felling = w["attack_felling"]
        self.attack_parting = w["attack_parting"]
        self.attack_fling = w["attack_fling"]
        self.attack_fall_in_circle = w["attack_fall_in_circle"]
        self.answer_slam = w["answer_slam"]
        self.answer_felling = w["answer_felling"]
        self.answer_circle = w["answer_circle"]
        self.answer_lost_counter = w["answer_lost_counter"]
        self.answer_parting = w["answer_parting"]
        self.answer_counter_slam = w["answer_counter_slam"]
        self.keep_movement = w["keep_movement"]
        self.rise = w["rise"]
        # The duel's heuristics see the acting fighter and one foe as a duel.
        pair = vec[Fighter]([setup.figure(0).fighter, setup.figure(1).fighter])
        self.duel = Fight(setup.rules, pair, Blow())
        self.duel.actor = 0
        self.hand = HandFeatures()
        self.blow = Blow()
        self.before = Landing()
        self.after = Landing()

    def face(self, state: Skirmish, figure: Figure, foe: Figure) -> None:
        """Call this before asking for scores."""
        duel = self.duel
        duel.fighters[0] = figure.fighter
        duel.fighters[1] = foe.fighter
        duel.blow = state.blow
        duel.phase = state.phase
        duel.attacked = state.attacked
        duel.attacker = 0 if state.attacker == figure.seat else 1
        duel.first = 0 if moves_later(state, foe, figure) else 1
        self.hand.survey(duel, self.traits[figure.seat])

    def attack(self, state: Skirmish, figure: Figure, foe: Figure, move: i64) -> float:
        """Passing scores 0."""
        fighter, landing = figure.fighter, self.after
        card, movement = striking_card(fighter, move), partner_of(fighter.card_set, move)
        aim(state, self.blow, figure, foe, card, movement)
        outcome = self.blow.outcome(None, None)
        landing.foresee(state, self.blow, figure, foe, outcome)
        lethal = (outcome >> 1) + landing.damage >= foe.fighter.life
        if lethal and not wins_by_knockout(state, figure, foe):
            return NEVER
        score = self.attacking.score(self.duel, self.hand, card, movement)
        if lethal and not foe.fighter.hand.size:
            return score + DECISIVE
        if score == -1.0:
            return score  # it is better to get up
        score += self.attack_slam * float(landing.damage)
        score += self.attack_felling if landing.falls else 0.0
        score += self.attack_parting * float(self.hand.attacks) if landing.parts else 0.0
        score += self.attack_fling if card is FLUNG_PROP else 0.0
        if card.fall and state.board.in_circle(foe.place) and not foe.fighter.down:
            score += self.attack_fall_in_circle
        return score

    def other(self, state: Skirmish, figure: Figure, foe: Figure, move: i64) -> float:
        """The score of an answer, a discard or getting up. Passing scores 0."""
        verb = move & VERB
        if verb != PLAY and verb != THROW_AWAY and verb != GET_UP:
            return 0.0
        card_set, traits = figure.fighter.card_set, self.traits[figure.seat]
        card = card_of(card_set, move)
        if verb == PLAY:
            return self._answer(state, figure, foe, card, partner_of(card_set, move))
        trait = traits[card.kind]
        if verb == THROW_AWAY:
            score = self.preparing.discard(self.duel, self.hand, trait, card)
            full = figure.fighter.hand.size >= state.setup.rules.hand and not self.hand.attacks
            return score - (self.keep_movement if card.type == "movement" and not full else 0.0)
        if state.phase == TURN and not self.hand.attacks and not state.attacked:
            return self.rise - trait.worth  # for the sake of walking
        return self.preparing.get_up(self.duel, self.hand, trait)

    def _answer(
        self, state: Skirmish, figure: Figure, foe: Figure, card: Card, movement: Card | None
    ) -> float:
        blow, before, after = state.blow, self.before, self.after
        whole, left = blow.outcome(None, None), blow.outcome(card, movement)
        before.foresee(state, blow, foe, figure, whole)
        after.foresee(state, blow, foe, figure, left)
        out_of_reach = after.parts or not are_neighbours(figure.place, foe.place)
        if card.counters and out_of_reach and left == whole and not card.heal:
            return -1.0  # it would neither stop anything nor strike back
        traits = self.traits[figure.seat]
        score = self.answering.score(self.duel, self.hand, traits, card, movement)
        score += self.answer_slam * float(before.damage - after.damage)
        score += self.answer_felling * (float(before.falls) - float(after.falls))
        score += self.answer_parting * (float(before.parts) - float(after.parts))
        if state.board.in_circle(figure.place) and not figure.fighter.down:
            ousted = before.leaves_circle or before.falls or whole & 1 == 1
            kept = not (after.leaves_circle or after.falls or left & 1 == 1)
            score += self.answer_circle if ousted and kept else 0.0
        if card.counters:
            lost = self.answer_lost_counter
            score += lost if out_of_reach else self._counter(state, figure, foe, card)
        life = figure.fighter.life
        if (whole >> 1) + before.damage >= life > (left >> 1) + after.damage:
            score += DECISIVE
        return score

    def _counter(self, state: Skirmish, figure: Figure, foe: Figure, card: Card) -> float:
        """What the ground adds to a strike back."""
        if card.damage >= foe.fighter.life and not wins_by_knockout(state, figure, foe):
            return -DECISIVE / 2.0
        thrown = card.fall == HIGH
        square = drive.driven_to(figure.place, foe.place, thrown)
        return self.answer_counter_slam * self.ground.slam(foe.place, square, thrown)
