"""Hand inference: what the cards that the opponent did not play say about their hand."""

from collections.abc import Sequence
from typing import final

from kwoon.games.powerup.bots.belief import SPENDING, PowerUpBelief
from kwoon.games.powerup.rules import cards
from kwoon.games.powerup.rules.cards import Card, CardSet
from kwoon.games.powerup.rules.state import Duel
from kwoon.kernel.events import Event
from kwoon.kernel.inference import HandInference
from kwoon.kernel.rng import Rng
from kwoon.kernel.state import Belief

# How many events are read. Older ones say little about the cards held now.
RECENT = 200
# By effect, the percentage of such cards that strong players keep, as measured in their games.
KEPT = {
    cards.IMAGES: 100, cards.DODGE: 85, cards.BOOST: 78, cards.HEAL: 68, cards.KNOCK_BACK: 66,
    cards.BOMB: 52, cards.BLOCK: 46, cards.DEFLECT: 34, cards.STARE: 30, cards.REFLECT: 28,
    cards.STRIKE: 22, cards.HOMING: 22, cards.THINK: 22, cards.DRAIN: 16, cards.DISCERN: 15,
    cards.BLAST: 14, cards.TECHNIQUE: 9, cards.CHARGE: 5,
}  # fmt: skip
# The same for a special card, of which nothing has been measured.
KEPT_SPECIAL = 40
# After so many discards, a hand is all chosen cards.
CHOOSY = 7


@final
class PowerUpInformedBelief(Belief):
    def __init__(self, belief: PowerUpBelief, events: Sequence[Event]) -> None:
        self.belief = belief
        reader = EventReader(belief.known.setup.card_set, int(1 - belief.known.actor))
        if len(events) >= RECENT:
            for _ in range(belief.unseen):  # the cards from before those events
                reader.inference.draw()
        for event in events[-RECENT:]:
            reader.read(event)
        self.inference = reader.inference
        choosy = min(1.0, reader.discards / CHOOSY)
        self.inference.liking = [
            round(100 * (_kept(card) / 100) ** choosy) for card in reader.card_set.cards
        ]

    def imagine(self, rng: Rng) -> Duel:
        duel = self.belief.known.copy()
        self.inference.deal(duel.deck, duel.fighters[1 - duel.actor].hand, self.belief.unseen, rng)
        return duel


def _kept(card: Card) -> int:
    return KEPT_SPECIAL if card.special else KEPT.get(card.effect, KEPT_SPECIAL)


@final
class EventReader:
    def __init__(self, card_set: CardSet, opponent: int) -> None:
        self.card_set = card_set
        self.opponent = opponent
        self.inference = HandInference([_kept(card) for card in card_set.cards])
        self.discards = 0
        self.power = 0
        self.dice = 0
        self.energy = False
        # The effects that the opponent's turn so far has made worth playing.
        self.invited: list[int] = []

    def read(self, event: Event) -> None:
        kind = event["kind"]
        if kind == "play" and event["effect"] in ("hth", "blast"):
            self.dice = event["size"]
            self.energy = event["effect"] == "blast"
        elif kind == "effect" and event["does"] in ("hth", "blast"):
            self.dice = event["amount"]
            self.energy = event["does"] == "blast"
        if "totals" in event:
            self.power = event["totals"][self.opponent]["power"]
        if kind == "hit" and event["seat"] != self.opponent and event["damage"]:
            self.invited.append(cards.KNOCK_BACK)
        if event.get("seat") == self.opponent:
            self.power = event.get("power", self.power)
            self._own(kind, event)

    def _own(self, kind: str, event: Event) -> None:
        if kind == "draw":
            self.inference.draw()
        elif kind in SPENDING:
            for card in event["cards"] if kind == "play" else [event["card"]]:
                self.inference.spend(self.card_set.ids.index(card))
            if kind == "discard":
                self.discards += 1
                self.inference.keep()
        elif kind == "turn":
            self.invited = []
        elif kind == "power-up":
            self.invited += [cards.CHARGE, cards.STARE]
        elif kind == "end-turn":
            self._miss([card for card in self.card_set.cards if card.effect in self.invited])
        elif kind == "take" and self.dice > 1 and not event.get("defenseless"):
            stoppers = [card for card in self.card_set.defenses if card.effect != cards.REFLECT]
            self._miss([card for card in stoppers if card.stops(self.energy)])

    def _miss(self, unplayed: list[Card]) -> None:
        for card in unplayed:
            # A special card may have been held back for its condition or its price.
            if card.cost <= self.power and not card.special:
                self.inference.miss(card.kind)
