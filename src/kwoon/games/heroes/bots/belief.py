"""Determinisation for Kung Fu Heroes: states that fit what a seat has seen."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, final

from mypy_extensions import i64

from kwoon.combat.blow import Blow
from kwoon.combat.cards import CardSet
from kwoon.combat.fight import Fight, other
from kwoon.combat.fighter import Fighter, Identity
from kwoon.combat.view import see_strength, seen_fight
from kwoon.games.heroes.rules.duel import DuelSetup
from kwoon.kernel.card_counting import still_held, without
from kwoon.kernel.events import Event
from kwoon.kernel.pile import Pile, deal, empty_pile, named_pile
from kwoon.kernel.rng import Rng
from kwoon.kernel.state import Belief


@final
class HeroesBelief(Belief):
    def __init__(
        self, setup: DuelSetup, seat: int, view: dict[str, Any], events: Sequence[Event]
    ) -> None:
        fighters = known_fighters(setup.identities, setup.card_sets, setup.life, seat, view, events)
        duel = seen_fight(setup.rules, fighters, view, [each.by_id for each in setup.card_sets])
        duel.actor = seat
        _recall_round(fighters, events)
        # The opponent's hand holds only what is certain. The rest of it is still in their deck.
        self.known = duel
        self.unseen: i64 = view["hand_sizes"][other(seat)] - fighters[other(seat)].hand.size

    def imagine(self, rng: Rng) -> Fight:
        duel = self.known.copy()
        opponent = duel.opposing()
        deal(opponent.deck, opponent.hand, self.unseen, rng)
        return duel


def _recall_round(fighters: list[Fighter], events: Sequence[Event]) -> None:
    """Restore what each fighter's play in this round has told about their hand."""
    first = len(events)
    while first and events[first - 1]["kind"] != "round":
        first -= 1
    blow = Blow()
    for event in events[first:]:
        kind = event["kind"]
        if kind == "draw":
            fighters[event["seat"]].drawn += 1
        elif kind == "attack":
            see_strength(blow, event)
        elif kind == "answer":
            target = fighters[event["seat"]]
            target.note_answer(blow, target.card_set.by_id.get(event["card"]))


def known_fighters(
    identities: list[Identity],
    card_sets: list[CardSet],
    life: i64,
    seat: int,
    view: dict[str, Any],
    events: Sequence[Event],
) -> list[Fighter]:
    """Each seat's fighter, with a hand of the cards that `seat` knows to be there."""
    fighters = []
    for number, card_set in enumerate(card_sets):
        mine = number == seat
        hand = (
            named_pile(view["hand"], card_set.ids)
            if mine
            else _given_away(card_set, number, events)
        )
        discards = named_pile(view["discards"][number], card_set.ids)
        aside = named_pile(view["aside"][number] if "aside" in view else [], card_set.ids)
        deck = without(card_set.whole, [hand, discards, aside])
        fighters.append(Fighter(identities[number], card_set, life, deck, hand, discards))
    return fighters


def _given_away(card_set: CardSet, seat: int, events: Sequence[Event]) -> Pile:
    """The cards known to be in a hand: since it was shown, or since a reshuffle.

    At a reshuffle, every card that is neither in the deck nor set aside is held.
    """
    recent = _since_known(events, seat)
    if not recent:
        return empty_pile(len(card_set.ids))
    left: Counter[str] = Counter()
    for event in recent:
        # A counter's attack event repeats the card that the answer has already spent.
        if event.get("seat") == seat and not event.get("counter"):
            left.update([event.get("card", ""), event.get("movement", "")])
    known = recent[0]
    if "seen" in known:
        return still_held(named_pile(list(known["seen"]), card_set.ids), left, card_set.ids)
    elsewhere = named_pile([*known["cards"], *known.get("aside", ())], card_set.ids)
    return still_held(without(card_set.whole, [elsewhere]), left, card_set.ids)


def _since_known(events: Sequence[Event], seat: int) -> Sequence[Event]:
    for index in range(len(events) - 1, -1, -1):
        event = events[index]
        if ("seen" in event or event["kind"] == "reshuffle") and event["seat"] == seat:
            return events[index:]
    return []
