"""Reading the opponent's hand from what they did not play."""

from collections.abc import Sequence
from typing import final

from kwoon.games.heroes.cards import HEIGHTS, Kit
from kwoon.games.heroes.memory import HeroesBelief
from kwoon.games.heroes.state import Blow, Duel
from kwoon.kernel.events import Event
from kwoon.kernel.hunch import Hunch
from kwoon.kernel.rng import Rng
from kwoon.kernel.state import Belief

# Older events say next to nothing of the cards held now.
RECENT = 150


@final
class HeroesSuspicion(Belief):
    def __init__(self, belief: HeroesBelief, events: Sequence[Event]) -> None:
        self.belief = belief
        opponent = int(1 - belief.known.actor)
        self.hunch = _read(belief.known.fighters[opponent].kit, opponent, events[-RECENT:])

    def imagine(self, rng: Rng) -> Duel:
        duel = self.belief.known.copy()
        opponent = duel.fighters[1 - duel.actor]
        self.hunch.deal(opponent.deck, opponent.hand, self.belief.unseen, rng)
        return duel


def _read(kit: Kit, opponent: int, events: Sequence[Event]) -> Hunch:
    hunch = Hunch(len(kit.ids))
    blow = Blow()
    for event in events:
        kind = event["kind"]
        if kind == "attack":
            blow.high, blow.low, blow.plain = event["high"], event["low"], event["plain"]
            blow.fall = HEIGHTS.index(event["fall"])
        if event.get("seat") != opponent:
            continue
        if kind == "draw":
            hunch.draw()
        elif kind == "answer" and event["card"] is None:
            _took(hunch, kit, blow)
        elif kind == "end-turn":
            for card in kit.attacks:
                hunch.miss(card.kind)
        elif not event.get("counter"):
            for spent in (event.get("card"), event.get("movement")):
                if spent in kit.ids:
                    hunch.spend(kit.ids.index(spent))
    return hunch


def _took(hunch: Hunch, kit: Kit, blow: Blow) -> None:
    """A card that could stop much more than this blow may be waiting for a bigger one."""
    whole = blow.outcome(None, None)
    for card in kit.defenses:
        if blow.outcome(card, None) != whole and (card.escape_any < 2 or whole > 2):
            hunch.miss(card.kind)
