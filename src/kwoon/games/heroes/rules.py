"""What each move does."""

from typing import Final, cast, final

from mypy_extensions import i64

from kwoon.games.heroes import events
from kwoon.games.heroes.cards import Card
from kwoon.games.heroes.moves import (
    ATTACK_FIRST,
    CARD,
    DRAW_CARD,
    END,
    GET_UP,
    KEEP,
    PLAY,
    ROLL,
    TAKE,
    THROW_AWAY,
    VERB,
    add_legal,
    card_of,
    partner_of,
)
from kwoon.games.heroes.state import (
    ANSWER,
    DISCARD,
    DRAW,
    GROUND_ROLL,
    INITIATIVE,
    ORDER,
    TURN,
    Duel,
)
from kwoon.kernel.events import Log
from kwoon.kernel.moves import Moves
from kwoon.kernel.rng import Rng
from kwoon.kernel.state import CHANCE, DIE_SIDES, Referee, State, die_outcomes

# A blow from the ground needs this roll or better.
GROUND_HIT: Final = 4


@final
class HeroesReferee(Referee):
    def legal(self, state: State, moves: Moves) -> None:
        add_legal(cast(Duel, state), moves)

    def outcomes(self, state: State) -> list[tuple[int, int]]:
        duel = cast(Duel, state)
        if duel.phase == DRAW:
            return duel.fighters[duel.drawer].deck.weights(DRAW_CARD)
        return die_outcomes(ROLL)

    def sample(self, state: State, rng: Rng) -> i64:
        duel = cast(Duel, state)
        if duel.phase == DRAW:
            return DRAW_CARD + duel.fighters[duel.drawer].deck.pick(rng)
        return ROLL + 1 + rng.below(DIE_SIDES)

    def apply(self, state: State, move: i64, log: Log | None) -> None:
        duel = cast(Duel, state)
        verb = move & VERB
        if verb == DRAW_CARD:
            _draw(duel, move & CARD, log)
        elif verb == ROLL:
            _roll(duel, move & CARD, log)
        elif verb == PLAY:
            _play(duel, move, log)
        elif verb == TAKE:
            _answer(duel, None, None, log)
        elif verb == END:
            _end_turn(duel, log)
        elif verb == THROW_AWAY:
            _discard(duel, move, log)
        elif verb == KEEP:
            _keep(duel, log)
        elif verb == GET_UP:
            _get_up(duel, move, log)
        else:
            _choose_order(duel, verb == ATTACK_FIRST, log)


def begin_round(duel: Duel, log: Log | None) -> None:
    duel.round += 1
    duel.phase = DRAW
    duel.actor = CHANCE
    duel.drawer = 0
    if log is not None:
        log.tell("round", round=duel.round)
    _deal_on(duel, log)


def _deal_on(duel: Duel, log: Log | None) -> None:
    """Stop at the next card to be drawn, or go on to the initiative."""
    while duel.drawer < 2:
        fighter = duel.fighters[duel.drawer]
        if fighter.hand.size < duel.setup.hand:
            if fighter.deck.size:
                return
            if duel.setup.time_out:
                _time_up(duel, log)
                return
            if fighter.discards.size:
                fighter.discards.pour_into(fighter.deck)
                if log is not None:
                    cards = tuple(fighter.deck.names(fighter.kit.ids))
                    log.tell("reshuffle", seat=duel.drawer, cards=cards)
                return
        duel.drawer += 1
    duel.phase = INITIATIVE


def _time_up(duel: Duel, log: Log | None) -> None:
    lead = duel.fighters[0].life - duel.fighters[1].life
    duel.finish("time", 0b01 if lead > 0 else 0b10 if lead < 0 else 0, log)


def _draw(duel: Duel, kind: i64, log: Log | None) -> None:
    fighter = duel.fighters[duel.drawer]
    fighter.deck.remove(kind)
    fighter.hand.add(kind)
    if log is not None:
        log.tell("draw", seat=duel.drawer)
        log.confide(duel.drawer, card=fighter.kit.ids[kind])
    _deal_on(duel, log)


def _roll(duel: Duel, pips: i64, log: Log | None) -> None:
    if duel.phase == GROUND_ROLL:
        if log is not None:
            log.tell("ground-roll", seat=duel.blow.striker, pips=pips, lands=pips >= GROUND_HIT)
        if pips >= GROUND_HIT:
            _ask(duel, ANSWER, 1 - duel.blow.striker)
        else:
            _ask(duel, TURN, duel.attacker)
        return
    if log is not None:
        log.tell("roll", seat=0 if duel.dice < 10 else 1, pips=pips)
    duel.dice = duel.dice * 10 + pips
    if duel.dice > 1000:
        _settle_initiative(duel, log)


def _settle_initiative(duel: Duel, log: Log | None) -> None:
    dice = duel.dice
    lead = dice // 1000 + dice // 100 % 10 - dice // 10 % 10 - dice % 10
    lead += duel.fighters[0].life - duel.fighters[1].life
    winner: i64 = 0 if lead > 0 else 1
    if log is not None:
        events.initiative(log, duel, int(winner) if lead else None)
    duel.dice = 0
    if lead:
        _ask(duel, ORDER, winner)


def _ask(duel: Duel, phase: i64, seat: i64) -> None:
    duel.phase = phase
    duel.actor = seat


def _choose_order(duel: Duel, attack_first: bool, log: Log | None) -> None:
    duel.first = duel.actor if attack_first else 1 - duel.actor
    if log is not None:
        log.tell("order", seat=duel.actor, first=duel.first)
    _begin_turn(duel, duel.first, log)


def _begin_turn(duel: Duel, seat: i64, log: Log | None) -> None:
    duel.attacker = seat
    duel.attacked = False
    _ask(duel, TURN, seat)
    if log is not None:
        log.tell("turn", seat=seat)


def _play(duel: Duel, move: i64, log: Log | None) -> None:
    fighter = duel.fighters[duel.actor]
    card = card_of(fighter.kit, move)
    movement = partner_of(fighter.kit, move)
    fighter.spend(card)
    if movement is not None:
        fighter.spend(movement)
    if duel.phase == TURN:
        duel.attacked = True
        _strike(duel, card, movement, log)
    else:
        _answer(duel, card, movement, log)


def _strike(duel: Duel, card: Card, movement: Card | None, log: Log | None) -> None:
    striker = duel.actor
    duel.blow.aim(striker, card, movement)
    if log is not None:
        events.attack(log, duel, card, movement)
    if duel.fighters[striker].down and not (card.counters and duel.setup.sure_counters):
        _ask(duel, GROUND_ROLL, CHANCE)
    else:
        _ask(duel, ANSWER, 1 - striker)


def _answer(duel: Duel, card: Card | None, movement: Card | None, log: Log | None) -> None:
    target = duel.fighters[duel.actor]
    outcome = duel.blow.outcome(card, movement)
    if log is not None:
        events.answer(log, duel.actor, card, movement)
        events.hit(log, duel, outcome)
    target.life -= outcome >> 1
    if outcome & 1:
        target.down = True
    if target.life <= 0:
        target.life = 0
        duel.finish("knockout", 1 << duel.blow.striker, log)
    elif card is not None and card.counters:
        _strike(duel, card, None, log)
    else:
        _ask(duel, TURN, duel.attacker)


def _get_up(duel: Duel, move: i64, log: Log | None) -> None:
    fighter = duel.fighters[duel.actor]
    card = card_of(fighter.kit, move)
    fighter.spend(card)
    fighter.down = False
    if log is not None:
        log.tell("get-up", seat=duel.actor, card=card.id)


def _end_turn(duel: Duel, log: Log | None) -> None:
    seat = duel.actor
    fighter = duel.fighters[seat]
    if log is not None:
        log.tell("end-turn", seat=seat, attacked=duel.attacked)
    if fighter.down and not duel.attacked:
        fighter.down = False
        if log is not None:
            log.tell("get-up", seat=seat, card=None)
    if seat == duel.first:
        _begin_turn(duel, 1 - seat, log)
    else:
        _ask(duel, DISCARD, duel.first)


def _discard(duel: Duel, move: i64, log: Log | None) -> None:
    fighter = duel.fighters[duel.actor]
    card = card_of(fighter.kit, move)
    fighter.spend(card)
    if log is not None:
        log.tell("discard", seat=duel.actor, card=card.id)


def _keep(duel: Duel, log: Log | None) -> None:
    if log is not None:
        log.tell("keep", seat=duel.actor)
    if duel.actor == duel.first:
        duel.actor = 1 - duel.first
    elif duel.round >= duel.setup.round_limit:
        duel.finish("limit", 0, log)
    else:
        begin_round(duel, log)
