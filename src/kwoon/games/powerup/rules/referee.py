"""What each move does."""

from typing import cast, final

from mypy_extensions import i64

from kwoon.games.powerup.rules import attacks, happenings, prices, turns
from kwoon.games.powerup.rules.cards import (
    ACTION,
    BLAST,
    BOOST,
    BRACE,
    CHARGE,
    CLASH,
    DEFLECT,
    DISCERN,
    DODGE,
    HEAL,
    HOMING,
    KNOCK_BACK,
    REFLECT,
    STARE,
    THE_ATTACK,
    THE_TURN,
    THINK,
    Card,
)
from kwoon.games.powerup.rules.extras import Extras
from kwoon.games.powerup.rules.legal import add_legal, may_open
from kwoon.games.powerup.rules.moves import (
    DRAW_CARD,
    END,
    HTH,
    LOSE_CARD,
    PASS,
    PLAY,
    POWER_UP,
    ROLL,
    TAKE,
    VERB,
    X,
    card_of,
    cards_of,
    copies_in,
    cost_of,
    partner_of,
    size_of,
)
from kwoon.games.powerup.rules.state import (
    ATTACKED,
    CARD_DRAW,
    CHASE,
    CLOSED,
    DAMAGE_ROLL,
    DEFEND,
    HAND_LIMIT,
    HEAL_ROLL,
    KNOCKED_BACK,
    POWER_ROLL,
    POWERED,
    STARED,
    STARED_DOWN,
    THOUGHT,
    TURN,
    Duel,
)
from kwoon.games.powerup.vocabulary import KINDS
from kwoon.kernel.events import Log
from kwoon.kernel.moves import Moves
from kwoon.kernel.rng import Rng
from kwoon.kernel.state import CHANCE, DIE_SIDES, Referee, State, die_outcomes


@final
class PowerUpReferee(Referee):
    def legal(self, state: State, moves: Moves) -> None:
        add_legal(cast(Duel, state), moves)

    def outcomes(self, state: State) -> list[tuple[int, int]]:
        duel = cast(Duel, state)
        if duel.phase > STARED_DOWN:
            return die_outcomes(ROLL)
        if duel.phase == STARED_DOWN:
            return duel.fighters[1 - duel.drawer()].hand.weights(LOSE_CARD)
        return duel.deck.weights(DRAW_CARD)

    def sample(self, state: State, rng: Rng) -> i64:
        duel = cast(Duel, state)
        if duel.phase > STARED_DOWN:
            return ROLL + 1 + rng.below(DIE_SIDES)
        if duel.phase == STARED_DOWN:
            return LOSE_CARD + duel.fighters[1 - duel.drawer()].hand.pick(rng)
        return DRAW_CARD + duel.deck.pick(rng)

    def apply(self, state: State, move: i64, log: Log | None) -> None:
        duel = cast(Duel, state)
        make(duel, move, log)
        if duel.extras is not None:
            happenings.proceed(duel, duel.extras, log)

    def play_chance(self, state: State, rng: Rng) -> None:
        duel = cast(Duel, state)
        while duel.actor == CHANCE:
            if duel.extras is not None or duel.phase == STARED_DOWN:
                self.apply(duel, self.sample(duel, rng), None)
            elif duel.phase > STARED_DOWN:
                turns.roll(duel, 1 + rng.below(DIE_SIDES), None)
            else:
                turns.draw(duel, duel.deck.pick(rng), None)


def make(duel: Duel, move: i64, log: Log | None) -> None:
    """The move alone, without the effects that fall due."""
    verb = move & VERB
    if verb == ROLL:
        turns.roll(duel, move & X, log)
    elif verb == DRAW_CARD:
        turns.draw(duel, move & X, log)
    elif verb == END:
        turns.end_turn(duel, log)
    elif verb == TAKE:
        _take(duel, log)
    elif verb == POWER_UP:
        _power_up(duel, log)
    elif verb == PASS:
        _escape(duel, log)
    elif verb > HTH:
        _discard(duel, move & X, log)
    elif duel.extras is None:
        _pay(duel, move, log)
        _play(duel, move, log)
    else:
        _play_with_effects(duel, duel.extras, move, log)


def _play_with_effects(duel: Duel, extras: Extras, move: i64, log: Log | None) -> None:
    cards = cards_of(duel.setup.card_set, move)
    effects = happenings.effects_of(duel, extras, move)
    _pay(duel, move, log)
    for card in cards:
        if card.special:
            duel.discards.remove(card.kind)
            (extras.used[duel.actor] if card.once else extras.aside).add(card.kind)
    prices.pay(duel, extras, cards, move & X, log)
    happenings.start_at_once(duel, extras, effects, log)
    opens = duel.phase == TURN
    _play(duel, move, log)
    happenings.change_attack(duel, extras, effects)
    if log is not None and opens and duel.phase == DEFEND:
        log.amend("play", size=duel.dice)


def _pay(duel: Duel, move: i64, log: Log | None) -> None:
    """Spend a play's power and its cards."""
    card_set = duel.setup.card_set
    fighter = duel.fighters[duel.actor]
    cost = cost_of(duel, move)
    fighter.power -= cost
    if move & VERB == PLAY:
        duel.discard(fighter, card_of(card_set, move).kind)
    elif move != HTH:
        for technique in card_set.techniques:
            for _ in range(copies_in(move, technique)):
                duel.discard(fighter, technique.kind)
    partner = partner_of(card_set, move)
    if partner is not None:
        duel.discard(fighter, partner.kind)
    if log is not None:
        log.tell(
            "play",
            seat=duel.actor,
            effect="hth" if move & VERB == HTH else list(KINDS)[card_of(card_set, move).effect],
            cards=tuple([card.id for card in cards_of(card_set, move)]),
            x=move & X,
            size=size_of(card_set, move),
            cost=cost,
            power=fighter.power,
        )


def _attack(duel: Duel, energy: bool, dice: i64, log: Log | None) -> None:
    duel.deeds |= ATTACKED
    turns.attack(duel, duel.active, energy, dice, log)


def _play(duel: Duel, move: i64, log: Log | None) -> None:
    if move & VERB == HTH:
        if not may_open(duel, duel.fighters[duel.active]):
            duel.extra_attacks -= 1
        _attack(duel, False, size_of(duel.setup.card_set, move), log)
        return
    card = card_of(duel.setup.card_set, move)
    size = size_of(duel.setup.card_set, move)
    if duel.phase != TURN:
        _answer(duel, card, size, log)
    elif card.effect == BLAST:
        _attack(duel, True, size, log)
    elif card.effect == BOOST:
        duel.extra_attacks += size
    elif card.effect == KNOCK_BACK:
        duel.fighters[1 - duel.active].reeling = True
        turns.strip(duel, KNOCKED_BACK, size)
    elif card.effect == STARE:
        duel.deeds |= STARED
        turns.strip(duel, STARED_DOWN, size)
    elif card.effect == DISCERN:
        turns.discern(duel, duel.active, log)
        turns.draw_cards(duel, CARD_DRAW, size, log)
    elif card.effect == ACTION:
        _use_up_turn(duel, card)
    else:
        _recover(duel, card, move & X, size, log)


def _use_up_turn(duel: Duel, action: Card) -> None:
    if action.instead_of == THE_ATTACK:
        duel.deeds |= ATTACKED if action.attacks_at_once else STARED
    elif action.instead_of == THE_TURN:
        duel.deeds |= THOUGHT | CLOSED


def _recover(duel: Duel, card: Card, x: i64, size: i64, log: Log | None) -> None:
    """The cards of the power-up phase."""
    duel.deeds |= CLOSED
    if card.effect == CHARGE:
        turns.roll_dice(duel, POWER_ROLL, size)
    elif card.effect == THINK:
        duel.deeds |= THOUGHT
        turns.draw_cards(duel, CARD_DRAW, size, log)
    elif card.effect == HEAL:
        turns.roll_dice(duel, HEAL_ROLL, size)
    else:
        fighter = duel.fighters[duel.active]
        fighter.hits -= x
        gained = duel.add_power(fighter, size)
        if log is not None:
            log.tell(
                "drain",
                seat=duel.active,
                lost=x,
                gained=gained,
                hits=fighter.hits,
                power=fighter.power,
            )


def _power_up(duel: Duel, log: Log | None) -> None:
    duel.deeds |= POWERED | CLOSED
    if log is not None:
        log.tell("power-up", seat=duel.active)
    turns.roll_dice(duel, POWER_ROLL, duel.power_dice())


def _discard(duel: Duel, kind: i64, log: Log | None) -> None:
    seat = duel.active if duel.phase == HAND_LIMIT else 1 - duel.drawer()
    duel.discard(duel.fighters[seat], kind)
    if log is not None:
        how = "lose" if duel.phase == STARED_DOWN else "discard"
        log.tell(how, seat=seat, card=duel.setup.card_set.ids[kind])
    if duel.phase == HAND_LIMIT:
        turns.check_hand_limit(duel)
    else:
        turns.strip(duel, duel.phase, duel.pending - 1)


def _answer(duel: Duel, card: Card, size: i64, log: Log | None) -> None:
    if card.effect == DEFLECT:
        turns.land(duel, size, log)
    elif card.effect == HOMING:
        turns.ask(duel, DEFEND, 1 - duel.source)
    elif card.effect == REFLECT:
        duel.source = duel.actor
        turns.ask(duel, DEFEND, 1 - duel.source)
    elif card.effect == DODGE and duel.energy:
        turns.ask(duel, CHASE, duel.source)
    elif card.effect >= CLASH and duel.extras is not None:
        if card.effect == BRACE:
            duel.extras.braced = size
        else:
            duel.extras.clash = size
        turns.roll_dice(duel, DAMAGE_ROLL, duel.dice)
    else:
        _escape(duel, log)


def _escape(duel: Duel, log: Log | None) -> None:
    if log is not None:
        log.tell("escape", seat=1 - duel.source, energy=duel.energy)
    turns.resume_turn(duel)
    if duel.extras is not None:
        attacks.finish(duel, duel.extras, 0, log)


def _take(duel: Duel, log: Log | None) -> None:
    if duel.phase == DEFEND:
        if log is not None:
            log.tell("take", seat=duel.actor)
            if attacks.is_defenseless(duel):
                log.amend("take", defenseless=True)
        turns.roll_dice(duel, DAMAGE_ROLL, duel.dice)
    else:
        turns.land(duel, 0, log)
