"""One exchange between a striker and a target. It knows nothing of rounds, turns or winning.

A game calls `strike`, then `roll` if the striker must, then `answer`. If the answer counters and
the target is still in the fight, it calls `strike` again with the roles swapped. The caller spends
the cards first, since they may come from a helper's hand.
"""

from mypy_extensions import i64

from kwoon.combat.blow import Blow
from kwoon.combat.cards import Card
from kwoon.combat.edge import NO_EDGE
from kwoon.combat.effects import happenings, on_blows, words
from kwoon.combat.fighter import Fighter, HouseRules
from kwoon.kernel.events import Log


def aim(
    blow: Blow, striker: Fighter, target: Fighter, card: Card, movement: Card | None, bonus: i64
) -> None:
    """Make `blow` the one that these cards would strike. `bonus` is any that the game adds."""
    edge = striker.edge
    blow.aim(striker.identity.seat, card, movement)
    if striker.down:
        bonus += card.ground
    if target.down:
        bonus += card.crush + edge.crush
    elif card.fall:
        blow.toll = max(0, target.edge.fall_cost)
    if edge is not NO_EDGE:
        blow.high = max(0, blow.high + edge.high) if card.high else blow.high
        blow.low = max(0, blow.low + edge.low) if card.low else blow.low
        blow.plain = max(0, blow.plain + edge.plain) if card.plain else blow.plain
        bonus += (0 if movement is None else edge.movement) + (edge.counter if card.counters else 0)
    blow.add(card, bonus)
    if (
        card.special
        or striker.in_play
        or target.in_play
        or (movement is not None and movement.special)
    ):
        on_blows.sharpen(blow, striker, target, card)


def pay(
    striker: Fighter, card: Card, movement: Card | None, rules: HouseRules, log: Log | None
) -> None:
    """Pay for an attack, before it is aimed. A card that strikes back was paid for as an answer."""
    if rules.effects and not card.counters:
        happenings.pay(striker, card, movement, log)


def needs_roll(striker: Fighter, card: Card, rules: HouseRules) -> bool:
    return striker.down and not (card.ground > 0 or (card.counters and rules.sure_counters))


def strike(
    blow: Blow,
    striker: Fighter,
    target: Fighter,
    card: Card,
    movement: Card | None,
    bonus: i64,
    rules: HouseRules,
    log: Log | None,
) -> bool:
    """Start an attack, filling in `blow`. Returns whether it needs a roll from the ground."""
    pay(striker, card, movement, rules, log)
    aim(blow, striker, target, card, movement, bonus)
    return launch(blow, striker, target, card, rules, log)


def launch(
    blow: Blow, striker: Fighter, target: Fighter, card: Card, rules: HouseRules, log: Log | None
) -> bool:
    """The second half of `strike`, for a game that changes the blow after it is aimed."""
    movement = blow.movement
    rolls = needs_roll(striker, card, rules)
    if log is not None:
        facts = blow.facts() | {"counter": card.counters, "down": striker.down}
        facts["target_down"] = target.down
        striker.tell(log, "attack", card=card.id, movement=_id(movement), **facts)
    # A card that strikes back has had its effects already, as an answer.
    if not card.counters:
        _affect_owner(striker, card, rules, log)
        _affect_owner(striker, movement, rules, log)
    if rules.effects:
        on_blows.launch(blow, striker, target, card, rules, log)
    return rolls


def act(you: Fighter, foe: Fighter, card: Card, rules: HouseRules, log: Log | None) -> None:
    """Carry out an action: a card that strikes no blow, and so gets no answer."""
    happenings.pay(you, card, None, log)
    if log is not None:
        you.tell(log, "action", card=card.id, target=foe.identity.seat if card.needs_foe else None)
    _affect_owner(you, card, rules, log)
    happenings.take_effect(card, you, foe, 1 << words.ALWAYS, rules, log)


def roll(striker: Fighter, pips: i64, log: Log | None) -> bool:
    """Whether a blow from the ground reaches its target."""
    lands = pips >= striker.ground_hit()
    if log is not None:
        striker.tell(log, "ground-roll", pips=pips, lands=lands)
    return lands


def answer(
    blow: Blow,
    striker: Fighter,
    target: Fighter,
    card: Card | None,
    movement: Card | None,
    rules: HouseRules,
    log: Log | None,
) -> i64:
    """The target answers with these cards, or with none, and takes what is left of the blow.

    Returns that, as `Blow.outcome` packs it.
    """
    whole: i64 = 0
    if log is not None:
        whole = blow.outcome(None, None) >> 1
    if rules.effects and card is not None:
        happenings.pay(target, card, movement, log)
        on_blows.soften(blow, striker, target, card, movement)
    outcome = blow.outcome(card, movement)
    if log is not None:
        target.tell(log, "answer", card=_id(card), movement=_id(movement))
    if target.in_play:
        outcome -= 2 * on_blows.shield(target, (outcome >> 1) - blow.pierce, log)
        outcome -= 2 * happenings.survive(target, outcome >> 1, log)
    _land(target, whole, outcome >> 1, outcome & 1 == 1, log)
    if not target.life:
        return outcome
    struck_with = blow.card
    if outcome >> 1 and struck_with is not None and struck_with.daze:
        target.change_focus(-struck_with.daze, rules, log)
    _affect_owner(target, card, rules, log)
    _affect_owner(target, movement, rules, log)
    if rules.effects:
        on_blows.after(blow, outcome, striker, target, card, movement, rules, log)
    return outcome


def _land(target: Fighter, whole: i64, damage: i64, falls: bool, log: Log | None) -> None:
    before, was_down = target.life, target.down
    target.life = max(0, before - damage)
    if falls:
        target.down = True
    if log is not None:
        # `damage` and `fall` are what was not stopped; `lost` and `felled` are what came of it.
        target.tell(
            log,
            "hit",
            damage=damage,
            escaped=whole - damage,
            fall=falls,
            before=before,
            life=target.life,
            lost=before - target.life,
            felled=falls and not was_down and target.life > 0,
        )


def _affect_owner(owner: Fighter, card: Card | None, rules: HouseRules, log: Log | None) -> None:
    if card is None or not card.affects_owner:
        return
    owner.mend(card.heal, log)
    owner.change_focus(card.focus, rules, log)
    if card.drops and not owner.down:
        owner.down = True
        if log is not None:
            owner.tell(log, "drop")


def _id(card: Card | None) -> str | None:
    return None if card is None else card.id
