"""One round of a fight: draw, initiative, a turn each, and discards.

A round stops, with `NOBODY` to act, when it is complete, a fighter is knocked out, or a deck runs
out in a short game. The game then decides what follows: another round, a new foe, or the end.
"""

from mypy_extensions import i64

from kwoon.combat import exchange
from kwoon.combat.cards import Card
from kwoon.combat.effects import passing_time, pauses
from kwoon.combat.fight import Fight, other
from kwoon.combat.fighter import Fighter
from kwoon.combat.moves import (
    ACT,
    ATTACK_FIRST,
    CARD,
    DEFEND_FIRST,
    DRAW_CARD,
    END,
    GET_UP,
    KEEP,
    PLAY,
    ROLL,
    TAKE,
    THROW_AWAY,
    VERB,
    add_attacks,
    add_discards,
    add_guards,
    add_ways_up,
    card_of,
    partner_of,
)
from kwoon.combat.phases import (
    ANSWER,
    CHOICE,
    DISCARD,
    DRAW,
    GROUND_ROLL,
    INITIATIVE,
    LUCK,
    NO_MOVE,
    ORDER,
    TURN,
)
from kwoon.kernel.events import Log
from kwoon.kernel.moves import Moves
from kwoon.kernel.rng import Rng
from kwoon.kernel.state import CHANCE, DIE_SIDES, NOBODY, die_outcomes


def begin(fight: Fight, log: Log | None) -> None:
    fight.round += 1
    fight.drawer = 0
    _ask(fight, DRAW, CHANCE)
    if log is not None:
        log.tell("round", round=fight.round)
    for fighter in fight.fighters:
        fighter.drawn = fighter.escapes = fighter.unanswered = 0
        if fight.round > 1:
            fighter.mend(fighter.edge.mend, log)
    _deal_on(fight, log)


def add_legal(fight: Fight, moves: Moves) -> None:
    if fight.phase == ORDER:
        moves.add(ATTACK_FIRST)
        moves.add(DEFEND_FIRST)
        return
    fighter = fight.acting()
    if fight.phase == TURN:
        if fight.rules.effects:
            _add_playable(fight, moves)
        else:
            add_attacks(fighter, moves, 0)
        moves.add(END)
    elif fight.phase == ANSWER:
        if fight.rules.effects:
            _add_playable(fight, moves)
        else:
            add_guards(fighter, fight.blow, moves)
        moves.add(TAKE)
    elif fight.phase == CHOICE:
        pauses.add_legal(fight, moves)
        return
    else:
        add_discards(fighter, moves)
        moves.add(KEEP)
    if fighter.down:
        add_ways_up(fighter, moves)


def _add_playable(fight: Fight, moves: Moves) -> None:
    fighter, offered = fight.acting(), Moves()
    if fight.phase == TURN:
        add_attacks(fighter, offered, 0)
        for card in fighter.card_set.actions:
            if fighter.holds(card):
                offered.add(ACT + card.kind)
    else:
        add_guards(fighter, fight.blow, offered)
    pauses.add_playable(fighter, fight.opposing(), offered, moves)


def outcomes(fight: Fight) -> list[tuple[int, int]]:
    if fight.phase == DRAW:
        return fight.fighters[fight.drawer].deck.weights(DRAW_CARD)
    return pauses.outcomes(fight) if fight.phase == LUCK else die_outcomes(ROLL)


def sample(fight: Fight, rng: Rng) -> i64:
    if fight.phase == DRAW:
        return DRAW_CARD + fight.fighters[fight.drawer].deck.pick(rng)
    if fight.phase == LUCK:
        return pauses.sample(fight, rng)
    return ROLL + 1 + rng.below(DIE_SIDES)


def play_chance(fight: Fight, rng: Rng) -> None:
    """`sample` and `apply`, for as long as it is chance's move."""
    while fight.actor == CHANCE:
        if fight.rules.effects:
            apply(fight, sample(fight, rng), None)
        elif fight.phase == DRAW:
            _draw(fight, fight.fighters[fight.drawer].deck.pick(rng), None)
        else:
            _roll(fight, 1 + rng.below(DIE_SIDES), None)


def apply(fight: Fight, move: i64, log: Log | None) -> None:
    if not fight.rules.effects:
        _apply(fight, move, log)
        return
    move = pauses.before(fight, move, log)
    if move != NO_MOVE:
        _apply(fight, move, log)
    settle_effects(fight, log)


def settle_effects(fight: Fight, log: Log | None) -> None:
    """Stop if an effect has knocked someone out, or else pause for whatever is due."""
    if not (fight.fighters[0].life and fight.fighters[1].life):
        fight.actor = NOBODY
        for fighter in fight.fighters:
            fighter.due = []
    elif fight.actor != NOBODY:
        pauses.after(fight, log)


def _apply(fight: Fight, move: i64, log: Log | None) -> None:
    verb = move & VERB
    if verb == DRAW_CARD:
        _draw(fight, move & CARD, log)
    elif verb == ROLL:
        _roll(fight, move & CARD, log)
    elif verb == PLAY:
        play(fight, fight.acting(), move, log)
    elif verb == TAKE:
        answer(fight, None, None, log)
    elif verb == END:
        _end_turn(fight, log)
    elif verb == THROW_AWAY:
        fighter = fight.acting()
        fighter.discard(card_of(fighter.card_set, move), log)
    elif verb == KEEP:
        _keep(fight, log)
    elif verb == GET_UP:
        fighter = fight.acting()
        fighter.get_up(card_of(fighter.card_set, move), log)
    elif verb == ACT:
        fighter = fight.acting()
        card = card_of(fighter.card_set, move)
        fighter.use(card)
        exchange.act(fighter, fight.opposing(), card, fight.rules, log)
    else:
        _choose_order(fight, verb == ATTACK_FIRST, log)


def play(fight: Fight, holder: Fighter, move: i64, log: Log | None) -> None:
    """The acting fighter attacks or answers with `holder`'s cards: their own, or a helper's."""
    card = card_of(holder.card_set, move)
    movement = partner_of(holder.card_set, move)
    holder.use(card)
    if movement is not None:
        holder.use(movement)
    if fight.phase == TURN:
        strike(fight, card, movement, log)
    else:
        answer(fight, card, movement, log)


def strike(fight: Fight, card: Card, movement: Card | None, log: Log | None) -> None:
    """The acting fighter strikes with cards that are already spent."""
    bonus = fight.opening_bonus(card)
    if not card.counters:
        fight.attacked = True
    striker, target = fight.acting(), fight.opposing()
    if exchange.strike(fight.blow, striker, target, card, movement, bonus, fight.rules, log):
        _ask(fight, GROUND_ROLL, CHANCE)
    else:
        _ask(fight, ANSWER, other(fight.actor))


def answer(fight: Fight, card: Card | None, movement: Card | None, log: Log | None) -> None:
    """The acting fighter answers with cards that are already spent, or with none."""
    target, striker = fight.acting(), fight.opposing()
    target.note_answer(fight.blow, card)
    exchange.answer(fight.blow, striker, target, card, movement, fight.rules, log)
    if not (target.life and striker.life):
        fight.actor = NOBODY
    elif card is not None and card.counters:
        strike(fight, card, None, log)
    else:
        _ask(fight, TURN, fight.attacker)


def _ask(fight: Fight, phase: i64, actor: i64) -> None:
    fight.phase = phase
    fight.actor = actor


def _draw(fight: Fight, kind: i64, log: Log | None) -> None:
    fight.fighters[fight.drawer].draw(kind, log)
    _deal_on(fight, log)


def _deal_on(fight: Fight, log: Log | None) -> None:
    """Stop at the next card to be drawn, or go on to the initiative."""
    rules = fight.rules
    while fight.drawer < 2:
        fighter = fight.fighters[fight.drawer]
        timed = rules.time_out and fighter.hand.size < fighter.full_hand(rules)
        if fighter.will_draw(rules, log):
            return
        if timed:
            fight.actor = NOBODY
            return
        fight.drawer += 1
    fight.phase = INITIATIVE


def _roll(fight: Fight, pips: i64, log: Log | None) -> None:
    if fight.phase == GROUND_ROLL:
        if exchange.roll(fight.fighters[fight.blow.striker], pips, log):
            _ask(fight, ANSWER, other(fight.blow.striker))
        else:
            _ask(fight, TURN, fight.attacker)
        return
    if log is not None:
        fight.fighters[0 if fight.dice < 10 else 1].tell(log, "roll", pips=pips)
    fight.dice = fight.dice * 10 + pips
    if fight.dice > 1000:
        _settle_initiative(fight, log)


def _settle_initiative(fight: Fight, log: Log | None) -> None:
    dice = fight.dice
    lead = dice // 1000 + dice // 100 % 10 - dice // 10 % 10 - dice % 10
    lead += fight.fighters[0].life - fight.fighters[1].life
    lead += fight.fighters[0].initiative() - fight.fighters[1].initiative()
    winner: i64 = 0 if lead > 0 else 1
    if log is not None:
        _tell_initiative(fight, int(winner) if lead else None, log)
    fight.dice = 0
    if lead:
        fight.quicker = winner
        _ask(fight, ORDER, winner)


def _tell_initiative(fight: Fight, winner: int | None, log: Log) -> None:
    dice = [int(digit) for digit in str(fight.dice)]
    life = tuple([fighter.life for fighter in fight.fighters])
    edge = tuple([fighter.initiative() for fighter in fight.fighters])
    rolls = (tuple(dice[:2]), tuple(dice[2:]))
    log.tell("initiative", dice=rolls, life=life, edge=edge, winner=winner)


def _choose_order(fight: Fight, attack_first: bool, log: Log | None) -> None:
    fight.first = fight.actor if attack_first else other(fight.actor)
    if log is not None:
        fight.acting().tell(log, "order", first=fight.first)
    _begin_turn(fight, fight.first, log)


def _begin_turn(fight: Fight, seat: i64, log: Log | None) -> None:
    fight.attacker = seat
    fight.attacked = False
    _ask(fight, TURN, seat)
    if fight.rules.effects:
        passing_time.begin_turn(fight.acting())
    if log is not None:
        fight.acting().tell(log, "turn")


def _end_turn(fight: Fight, log: Log | None) -> None:
    fight.acting().end_turn(fight.attacked, log)
    if fight.rules.effects:
        passing_time.end_turn(fight.acting(), log)
    if fight.actor == fight.first:
        _begin_turn(fight, other(fight.first), log)
        return
    _ask(fight, DISCARD, fight.first)
    if fight.rules.effects and passing_time.end_round(fight.acting(), fight.rules, log):
        passing_time.end_round(fight.opposing(), fight.rules, log)


def _keep(fight: Fight, log: Log | None) -> None:
    if log is not None:
        fight.acting().tell(log, "keep")
    if fight.actor == fight.first:
        fight.actor = other(fight.first)
    else:
        fight.actor = NOBODY
