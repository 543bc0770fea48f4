"""What a network is told about a fighter and a blow. The film and the skirmish use it too."""

from typing import Final

from mypy_extensions import i64

from kwoon.combat.blow import Blow
from kwoon.combat.effects import words
from kwoon.combat.effects.in_play import total
from kwoon.combat.fighter import Fighter
from kwoon.combat.moves import CARD
from kwoon.games.heroes.bots.effect_worth import standing
from kwoon.kernel.network import ONE, Inputs

EFFECT_INPUTS: Final = 7


def put_fighter(you: Fighter, foe: Fighter, out: Inputs) -> None:
    """Only what everyone can see."""
    life = you.life
    out.share(life, 8)
    out.count(max(0, 6 - life), 3)
    out.count(max(0, 3 - life), 2)
    out.flag(you.down)
    out.count(you.hand.size, 3)
    out.flag(you.hand.size == 0)
    out.count(you.focus, 2)
    if you.in_play or you.chi or you.due:
        _put_effects(you, foe, out)
    else:
        out.skip(EFFECT_INPUTS)


def _put_effects(you: Fighter, foe: Fighter, out: Inputs) -> None:
    cards = you.in_play
    out.put(i64(standing(you, foe) * (ONE / 3.0)))
    out.share(you.chi, 3)
    sharper = total(cards, words.DAMAGE) + 2 * total(cards, words.DOUBLE)
    sharper += total(cards, words.HIGH_DAMAGE) + total(cards, words.LOW_DAMAGE)
    out.count(sharper - total(cards, words.WEAKEN), 2)
    safer = total(cards, words.ARMOR) + total(cards, words.SHIELD) + total(cards, words.RETALIATE)
    out.count(safer - total(cards, words.EXPOSE) - 2 * total(cards, words.NO_DEFENSE), 2)
    out.flag(you.yielded or total(cards, words.NO_ATTACK) > 0)
    draws: i64 = 0
    losses: i64 = 0
    for due in you.due:
        if due == words.DRAW or due & CARD == words.REMOVE:
            draws += 1
        else:
            losses += 1
    out.count(draws, 2)
    out.count(losses, 2)


def put_blow(blow: Blow | None, target: Fighter, out: Inputs) -> None:
    """The blow that has yet to land on `target`, if there is one."""
    if blow is None:
        out.skip(9)
        return
    damage = blow.high + blow.low + blow.plain
    out.flag(True)
    out.count(blow.high, 2)
    out.count(blow.low, 2)
    out.count(blow.plain, 2)
    out.flag(blow.fall != 0 and not target.down)
    out.count(damage if blow.sure else blow.pierce, 2)
    out.share(damage, target.life + 1)
    out.flag(damage >= target.life)
    card = blow.card
    out.count(i64(0) if card is None else card.daze + 2 * i64(card.special), 2)
