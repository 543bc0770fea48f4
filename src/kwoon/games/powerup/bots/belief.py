"""Determinisation for Power Up: states that fit what a seat has seen."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, final

from librt.vecs import vec
from mypy_extensions import i64

from kwoon.games.powerup.rules.cards import CardSet
from kwoon.games.powerup.rules.extras import Extras, Played
from kwoon.games.powerup.rules.in_play import out_of_the_deck
from kwoon.games.powerup.rules.state import DEEDS, PAYING, PHASES, Duel, Fighter, PowerUpSetup
from kwoon.kernel.card_counting import since_reshuffle, still_held, without
from kwoon.kernel.events import Event
from kwoon.kernel.pile import Pile, deal, named_pile, pile_of
from kwoon.kernel.rng import Rng
from kwoon.kernel.state import Belief

# The kinds of event in which cards leave a hand.
SPENDING = ("play", "discard", "lose")


@final
class PowerUpBelief(Belief):
    def __init__(
        self, setup: PowerUpSetup, seat: int, view: dict[str, Any], events: Sequence[Event]
    ) -> None:
        card_set = setup.card_set
        fighters = []
        for number in (0, 1):
            exposed = named_pile(view["exposed" if number == seat else "known"], card_set.ids)
            if number == seat:
                hand = named_pile(view["hand"], card_set.ids)
            else:
                hand = _surely_held(card_set, number, exposed, events)
            fighter = Fighter(view["hits"][number], view["power"][number], hand, exposed)
            fighter.reeling = view["reeling"][number]
            fighters.append(fighter)
        discards = named_pile(view["discards"], card_set.ids)
        deck = without(card_set.whole, [discards, fighters[0].hand, fighters[1].hand])
        duel = Duel(setup, vec[Fighter](fighters), deck, discards)
        duel.actor = seat
        _restore_turn(duel, view)
        if card_set.special:
            duel.extras = extras = _restored_extras(card_set, view)
            duel.swapped = 1 if duel.phase == PAYING and seat == duel.active else 0
            duel.deck = without(deck, [out_of_the_deck(duel, extras)])
        # The opponent's hand holds only what is certain. The rest of it is still in the deck.
        self.known = duel
        self.unseen: i64 = view["hand_sizes"][1 - seat] - fighters[1 - seat].hand.size

    def imagine(self, rng: Rng) -> Duel:
        duel = self.known.copy()
        deal(duel.deck, duel.fighters[1 - duel.actor].hand, self.unseen, rng)
        return duel


def _restore_turn(duel: Duel, view: dict[str, Any]) -> None:
    duel.phase = PHASES.index(view["phase"])
    duel.turn = view["turn"]
    duel.active = view["active"]
    duel.deeds = sum([1 << DEEDS.index(deed) for deed in view["done"]])
    duel.extra_attacks = view["extra_attacks"]
    duel.pending = view["pending"]
    attack = view["attack"]
    if attack is not None:
        duel.source = attack["source"]
        duel.energy = attack["energy"]
        duel.dice = attack["dice"]
        duel.rolled = attack["damage"] or 0


def _restored_extras(card_set: CardSet, view: dict[str, Any]) -> Extras:
    ids, effects = card_set.ids, view["effects"]
    extras = Extras(
        named_pile(view["aside"], ids), [named_pile(each, ids) for each in view["used"]]
    )
    extras.charges = [each.get("charges", 0) for each in view["counters"]]
    extras.owed = list(effects["owed"])
    extras.plays = effects["plays"]
    extras.in_play = [_played(card_set, each) for each in effects["lasting"]]
    extras.waiting = [_played(card_set, each) for each in effects["waiting"]]
    extras.due = [_played(card_set, each) for each in effects["due"]]
    extras.bonus = effects["bonus"]
    extras.doubled = effects["doubled"]
    extras.sure = effects["sure"]
    extras.braced = effects["braced"]
    return extras


def _played(card_set: CardSet, seen: dict[str, Any]) -> Played:
    effect = card_set.cards[card_set.ids.index(seen["card"])].effects[seen["part"]]
    return Played(
        effect, seen["owner"], seen["serial"], seen["x"],
        seen["size"], seen["dice"], seen["starts"], seen["until"],
    )  # fmt: skip


def _surely_held(
    card_set: CardSet, opponent: int, discerned: Pile, events: Sequence[Event]
) -> Pile:
    """The cards known to be in the opponent's hand, from discerning or from a reshuffle.

    At a reshuffle they hold every card that is in neither the deck nor one's own hand.
    """
    recent = since_reshuffle(events, None)
    if not recent:
        return discerned.copy()
    left: Counter[str] = Counter()
    for event in recent:
        if event.get("seat") == opponent and event["kind"] in SPENDING:
            left.update(event.get("cards", [event.get("card", "")]))
    shuffle = recent[0]
    seen = [*shuffle["cards"], *shuffle["hand"], *shuffle.get("elsewhere", ())]
    elsewhere = named_pile(seen, card_set.ids)
    counted = still_held(without(card_set.whole, [elsewhere]), left, card_set.ids)
    return pile_of([max(pair) for pair in zip(counted.counts, discerned.counts, strict=True)])
