"""Hand inference: what the cards that the opponent did not play say about their hand."""

from collections.abc import Sequence
from typing import final

from kwoon.combat.blow import Blow
from kwoon.combat.cards import Card, CardSet
from kwoon.combat.fight import Fight, other
from kwoon.combat.view import see_strength
from kwoon.games.heroes.bots.belief import HeroesBelief
from kwoon.kernel.events import Event
from kwoon.kernel.inference import HandInference
from kwoon.kernel.rng import Rng
from kwoon.kernel.state import Belief

# How many events are read. Older ones say little about the cards held now.
RECENT = 150


@final
class HeroesInformedBelief(Belief):
    def __init__(self, belief: HeroesBelief, events: Sequence[Event]) -> None:
        self.belief = belief
        opponent = int(other(belief.known.actor))
        self.inference = _read(
            belief.known.fighters[opponent].card_set,
            opponent,
            events[-RECENT:],
            belief.known.rules.effects,
        )

    def imagine(self, rng: Rng) -> Fight:
        duel = self.belief.known.copy()
        opponent = duel.opposing()
        self.inference.deal(opponent.deck, opponent.hand, self.belief.unseen, rng)
        return duel


def _read(
    card_set: CardSet, opponent: int, events: Sequence[Event], effects: bool
) -> HandInference:
    """With `effects`, a turn without an attack may have been one that allowed none."""
    inference = HandInference([_liking(card) for card in card_set.cards])
    blow = Blow()
    for event in events:
        kind = event["kind"]
        if kind == "attack":
            see_strength(blow, event)
        if event.get("seat") != opponent:
            continue
        if kind == "draw":
            inference.draw()
        elif kind == "answer" and event["card"] is None and not blow.sure:
            _took(inference, card_set, blow)
        elif kind == "keep":
            inference.keep()
        elif kind == "end-turn":
            if event["attacked"] or not effects:
                _held_back(inference, card_set)
        elif not event.get("counter"):
            for spent in (event.get("card"), event.get("movement")):
                if spent in card_set.ids:
                    inference.spend(card_set.ids.index(spent))
    return inference


def _liking(card: Card) -> int:
    """About the percentage of such cards that strong players keep for the next round."""
    if card.escape_any > 2:
        return 100
    if card.joins:
        return 35 if card.escape_any else 6
    if card.escape_any:
        return 70
    if card.special or card.affects_owner:
        return 20
    return 18 if card.damage + (card.fall > 0) > 1 else 3


def _held_back(inference: HandInference, card_set: CardSet) -> None:
    for card in card_set.attacks:
        if not card.special:
            inference.miss(card.kind)


def _took(inference: HandInference, card_set: CardSet, blow: Blow) -> None:
    """Note the defenses missed when a blow went unanswered.

    A strong one may be held back for a bigger blow, so a small blow says nothing about it.
    """
    whole = blow.outcome(None, None)
    for card in card_set.defenses:
        if card.special:
            continue
        if blow.outcome(card, None) != whole and (card.escape_any < 2 or whole > 2):
            inference.miss(card.kind)
