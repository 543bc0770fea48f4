"""How cards in play repeat, wear off and return to their owners' discards."""

from librt.vecs import vec
from mypy_extensions import i64

from kwoon.combat.effects import words
from kwoon.combat.effects.happenings import happen, take_away
from kwoon.combat.fighter import Fighter, HouseRules
from kwoon.kernel.events import Log


def begin_turn(fighter: Fighter) -> None:
    # In a film a round can break off in the middle of a turn.
    fighter.struck = fighter.yielded = False
    for card in fighter.in_play:
        for lasting in card.lastings:
            lasting.begun = lasting.effect.span == words.TURNS


def end_turn(fighter: Fighter, log: Log | None) -> None:
    fighter.struck = fighter.yielded = False
    for card in fighter.in_play:
        for lasting in card.lastings:
            if lasting.begun:
                lasting.left -= 1
    clear_spent(fighter, "over", log)


def end_round(fighter: Fighter, rules: HouseRules, log: Log | None) -> bool:
    """Returns whether the fighter is still in the fight."""
    for card in fighter.in_play:
        for lasting in card.lastings:
            effect = lasting.effect
            waits = effect.span == words.LATER and lasting.left > 1
            if effect.does >= words.HURT and fighter.life and not waits:
                happen(effect, lasting.amount, card.card, card.owner, fighter, rules, log)
            if effect.span in (words.ROUNDS, words.LATER):
                lasting.left -= 1
    if fighter.life:
        clear_spent(fighter, "over", log)
    return fighter.life > 0


def use_up(fighter: Fighter, first: i64, last: i64, log: Log | None) -> None:
    """End the effects from `first` to `last` that were for the next attack only."""
    for card in fighter.in_play:
        for lasting in card.lastings:
            if lasting.effect.span == words.NEXT_ATTACK and first <= lasting.effect.does <= last:
                lasting.left = 0
    clear_spent(fighter, "used", log)


def clear_spent(fighter: Fighter, why: str, log: Log | None) -> None:
    for card in fighter.in_play:
        card.lastings = [lasting for lasting in card.lastings if lasting.left]
        if not card.lastings:
            take_away(fighter, card, why, log)


def return_cards(fighters: vec[Fighter]) -> None:
    """Cards that were set aside go to the discards, once they are in play nowhere."""
    for owner in fighters:
        kept: list[int] = []
        for kind in owner.aside:
            if owner.card_set.cards[kind].once or kept.count(kind) < _copies(owner, kind, fighters):
                kept.append(kind)
            else:
                owner.discards.add(kind)
        owner.aside = kept


def _copies(owner: Fighter, kind: i64, fighters: vec[Fighter]) -> int:
    """How many are in play. One card may lie with its owner and with a foe at once."""
    card, seat = owner.card_set.ids[kind], owner.identity.seat
    own = [
        it.own
        for each in fighters
        for it in each.in_play
        if it.owner == seat and it.card.id == card
    ]
    return max(own.count(True), own.count(False))
