"""The pupil's and master's heuristics. They score cards by effect, so custom cards work too."""

from typing import Final, cast, final

from mypy_extensions import i64

from kwoon.combat.blow import Blow
from kwoon.combat.cards import Card, CardSet
from kwoon.combat.fight import Fight, other
from kwoon.combat.fighter import Fighter
from kwoon.combat.moves import (
    ACT,
    ATTACK_FIRST,
    CARD,
    DEFEND_FIRST,
    GET_UP,
    KEEP,
    PLAY,
    REMOVE,
    THROW_AWAY,
    VERB,
    card_of,
    partner_of,
)
from kwoon.combat.phases import ANSWER, CHOICE, ORDER, TURN
from kwoon.games.heroes.bots import effect_worth
from kwoon.games.heroes.bots.effect_scores import answer_gain, attack_with_effects, effect_score
from kwoon.kernel.moves import Moves
from kwoon.kernel.pile import NO_KIND
from kwoon.kernel.rng import Rng
from kwoon.kernel.state import Policy, State

# Scores are in points of life.
FALL: Final = 1.0
SURVIVAL: Final = 100.0
# The share of its worth that a card loses by waiting in the hand.
PATIENCE: Final = 0.6


def _harm(outcome: i64) -> float:
    return float(outcome >> 1) + (FALL if outcome & 1 else 0.0)


def _force(card: Card) -> float:
    sting = 0.4 * float(card.pierce + card.daze + card.ground) + 0.2 * float(card.crush)
    return float(card.damage) + (FALL if card.fall else 0.0) + sting


def _comfort(card: Card) -> float:
    """The value of a card's healing and focus to its owner."""
    return 0.8 * float(card.heal) + 0.5 * float(card.focus)


def _worth(card: Card, enemy: CardSet) -> float:
    """The life that a card takes or saves, against the enemy's average attack."""
    extra = _comfort(card) + effect_worth.usual_gain(card, enemy)
    if card.type in ("attack", "action"):
        return _force(card) + extra
    saved = 0.0
    attacks = 0.0
    blow = Blow()
    for attack in enemy.attacks:
        blow.aim(0, attack, None)
        saved += float(attack.copies) * (
            _harm(blow.outcome(None, None)) - _harm(blow.outcome(card, None))
        )
        attacks += float(attack.copies)
    return max(float(card.bonus), saved / max(attacks, 1.0) + _force(card)) + extra


@final
class Master(Policy):
    def __init__(self, card_sets: list[CardSet]) -> None:
        self.worth: list[list[float]] = []
        self.average: list[float] = []
        for seat, card_set in enumerate(card_sets):
            worth = [_worth(card, card_sets[other(seat)]) for card in card_set.cards]
            total = sum([worth[card.kind] * float(card.copies) for card in card_set.cards])
            self.worth.append(worth)
            self.average.append(total / float(card_set.whole.size))

    def choose(self, state: State, moves: Moves, rng: Rng) -> i64:
        duel = cast(Fight, state)
        if duel.phase == ORDER:
            return ATTACK_FIRST if _wants_first(duel) else DEFEND_FIRST
        fighter = duel.acting()
        best = moves.at(0)
        best_score = -1e9
        for index in range(moves.size):
            move = moves.at(index)
            score = self.score(duel, fighter, move)
            if score > best_score:
                best = move
                best_score = score
        return best

    def score(self, duel: Fight, fighter: Fighter, move: i64) -> float:
        """A move's score. Passing scores 0."""
        verb = move & VERB
        if verb == GET_UP:
            return self._get_up(duel, fighter, card_of(fighter.card_set, move))
        if verb == THROW_AWAY:
            return self._discard(duel, fighter, card_of(fighter.card_set, move))
        if verb != PLAY:
            return effect_score(duel, move) if verb in (ACT, REMOVE) else 0.0
        card = card_of(fighter.card_set, move)
        movement = partner_of(fighter.card_set, move)
        if duel.phase == TURN:
            score = _attack(duel, fighter, card, movement)
            return attack_with_effects(duel, card, movement, score) if duel.rules.effects else score
        return self._answer(duel, fighter, card, movement)

    def _get_up(self, duel: Fight, fighter: Fighter, card: Card) -> float:
        if _fights_from_the_ground(fighter):
            return -1.0
        if duel.phase == TURN and not duel.attacked and not _firepower(fighter):
            return -1.0  # ending the turn gets the fighter up without a card
        if duel.phase == ANSWER and card.escape_high + card.escape_low + card.escape_any:
            return -1.0
        return SURVIVAL * 2 - self.worth[duel.actor][card.kind]

    def _answer(self, duel: Fight, fighter: Fighter, card: Card, movement: Card | None) -> float:
        before = duel.blow.outcome(None, None)
        target = duel.acting()  # not `fighter`, if that is a helper
        after = effect_worth.outcome(duel.blow, card, movement, target, duel.opposing())
        if target.down:
            before &= ~1
            after &= ~1
        score = (
            _harm(before) - _harm(after) + _force(card) * (0.5 if duel.needs_roll(card) else 1.0)
        )
        score += _comfort(card) - (
            0.5 if card.drops and not _fights_from_the_ground(fighter) else 0.0
        )
        if before >> 1 >= target.life > after >> 1:
            score += SURVIVAL
        worth = self.worth[duel.actor]
        spent = worth[card.kind] + (0.0 if movement is None else worth[movement.kind])
        return (
            score - 0.3 * spent + (answer_gain(duel, card, movement) if duel.rules.effects else 0.0)
        )

    def _discard(self, duel: Fight, fighter: Fighter, card: Card) -> float:
        if duel.rules.time_out and fighter.deck.size <= duel.rules.hand * 2:
            ahead = fighter.life > duel.opposing().life
            return 1.0 if ahead else -1.0
        worth = self.worth[duel.actor][card.kind]
        worth *= effect_worth.readiness(card, fighter, duel.opposing())
        if fighter.hand.size >= fighter.full_hand(duel.rules) and not _firepower(fighter):
            return 1.0 / (1.0 + max(0.0, worth))  # make room to draw an attack
        return self.average[duel.actor] * PATIENCE - worth


def _firepower(fighter: Fighter) -> float:
    hand, card_set = fighter.hand, fighter.card_set
    total = 0.0
    kind = hand.first(card_set.attack_kinds)
    while kind != NO_KIND:
        total += _force(card_set.cards[kind]) * float(hand.count(kind))
        kind = hand.after(kind, card_set.attack_kinds)
    if total:
        for card in card_set.movements:
            total += float(card.bonus * hand.count(card.kind))
    return total


def _fights_from_the_ground(fighter: Fighter) -> bool:
    for card in fighter.card_set.attacks:  # noqa: SIM110 (a plain loop compiles to quicker code)
        if card.ground and fighter.holds(card):
            return True
    return False


def _wants_first(duel: Fight) -> bool:
    """Whether to attack first: yes, if the hand holds any attack."""
    return _firepower(duel.acting()) > 0.0


def _attack(duel: Fight, fighter: Fighter, card: Card, movement: Card | None) -> float:
    if duel.needs_roll(card) and not duel.attacked:
        firepower = _firepower(fighter)
        if firepower < 3.0 and firepower < float(duel.opposing().life):
            return -1.0
    # Light blows go first, to draw out the defenses. Bonuses wait for the last of them.
    score = 10.0 / (1.0 + _force(card))
    if card.ground or card.crush or card.drops:
        score *= _timing(duel, fighter, card)
    if movement is not None:
        score += 0.001 * float(movement.bonus) * (1.0 if _bonus_is_due(fighter) else -1.0)
    return score


def _timing(duel: Fight, fighter: Fighter, card: Card) -> float:
    """A score multiplier: above 1 if the card's condition is met, below 1 if it should wait."""
    if (card.ground and fighter.down) or (card.crush and duel.opposing().down):
        return 10.0
    return 0.1 if card.drops else 0.01


def _bonus_is_due(fighter: Fighter) -> bool:
    spare = fighter.hand.count_of(fighter.card_set.attack_kinds)
    for card in fighter.card_set.movements:
        if card.bonus:
            spare -= fighter.hand.count(card.kind)
    return spare <= 0


@final
class Pupil(Policy):
    """A quarter of its moves are random. The rest are the master's, without pairs or discards."""

    def __init__(self, master: Master) -> None:
        self.master = master

    def choose(self, state: State, moves: Moves, rng: Rng) -> i64:
        duel = cast(Fight, state)
        if rng.chance(25):
            return moves.at(rng.below(moves.size))
        move = self.master.choose(duel, moves, rng)
        if move & VERB == THROW_AWAY and duel.phase != CHOICE:
            return KEEP
        if move & VERB == PLAY:
            return PLAY + (move & CARD)
        return move
