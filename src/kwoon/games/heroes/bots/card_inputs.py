"""What a network is told about cards: sums of their effects, and never which card is which."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kwoon.combat.blow import HEAVY, Blow
from kwoon.combat.cards import HIGH, LOW, Card, CardSet
from kwoon.combat.fighter import Fighter
from kwoon.games.heroes.bots import effect_worth
from kwoon.kernel.evaluation import at_least_one
from kwoon.kernel.network import ONE, Inputs
from kwoon.kernel.pile import NO_KIND, Pile

# Of a card's traits, the first few describe a pile, and all of them a hand.
PILE_TRAITS: Final = 12
TRAITS: Final = 26
# A pile counts as if it also held this many average cards, as a small one is soon reshuffled.
PADDING: Final = 3


def _usual_damage(card: Card) -> float:
    added = [effect_worth.usual_size(each, card) for each in card.effects if each.sharpens]
    return float(card.damage) + sum(added, 0.0)


def _other_worth(card: Card, enemy: CardSet) -> float:
    """What a card does beside its damage and its guard, in points of life."""
    worth = 0.4 * float(card.pierce + card.daze + card.focus) + 0.8 * float(card.heal)
    worth += 0.3 * float(card.crush + card.ground) - 0.5 * float(card.drops)
    return worth + effect_worth.usual_gain(card, enemy) - (_usual_damage(card) - float(card.damage))


def _traits(card: Card, enemy: CardSet) -> list[float]:
    attack, moving = float(card.type == "attack"), float(card.type == "movement")
    damage, falls, counters = _usual_damage(card), float(card.fall > 0), float(card.counters)
    high, low, escape = float(card.high), float(card.low), float(card.escape_any)
    escape_high, escape_low = float(card.escape_high), float(card.escape_low)
    return [
        attack,
        attack * 0.7 * high,
        attack * 0.7 * low,
        attack * 0.5 * (damage - high - low),
        attack * falls,
        0.5 * min(escape_high, 3.0) + 0.3 * float(card.stops_fall == HIGH),
        0.5 * min(escape_low, 3.0) + 0.3 * float(card.stops_fall == LOW),
        0.5 * min(escape, 3.0),
        0.25 * max(0.0, min(escape, 6.0) - 2.0),
        counters * 0.7 * (damage + falls),
        0.7 * (float(card.bonus) + moving * damage),
        0.5 * _other_worth(card, enemy),
        attack * float(damage >= 2.0),
        attack * float(card.fall == HIGH),
        attack * float(card.bonus_lands == 0),
        float(card.type == "defense"),
        float(card.stops_fall == HIGH + LOW),
        counters * falls,
        float(card.joins),
        moving * 0.5 * min(3.0, escape_high + escape_low + escape),
        float(card.gets_up),
        float(card.type == "action"),
        *[0.5 * float(amount) for amount in (card.heal, card.pierce, card.crush, card.ground)],
    ]


def _force(traits: vec[i64]) -> i64:
    return traits[1] + traits[2] + 3 * traits[3] // 2 + traits[9] + traits[10] + traits[11]


def _guard(traits: vec[i64]) -> i64:
    return (traits[5] + traits[6]) // 2 + traits[7] + traits[8]


@final
class CardInputs:
    """The traits of one deck's cards, against one enemy's deck."""

    def __init__(self, card_set: CardSet, enemy: CardSet) -> None:
        self.card_set = card_set
        cards = card_set.cards
        self.traits = vec[i64]([round(ONE * it) for card in cards for it in _traits(card, enemy)])
        self.damage = vec[i64]([round(_usual_damage(card)) for card in cards])
        self.sums = vec[i64]([0] * TRAITS)
        self.average = self.mean(card_set.whole)
        # Two summaries of each kind: how much it hurts, and how much it stops.
        rows = [self.traits[at : at + TRAITS] for at in range(0, len(self.traits), TRAITS)]
        self.forces = vec[i64]([_force(row) for row in rows])
        self.guards = vec[i64]([_guard(row) for row in rows])
        self.force, self.guard = _force(self.average), _guard(self.average)
        self.unseen = self.average[:]  # the average card of the piles last put by `put_unseen`

    def mean(self, pile: Pile) -> vec[i64]:
        """The traits of the pile's average card."""
        for trait in range(PILE_TRAITS):
            self.sums[trait] = 0
        self._add(pile, PILE_TRAITS)
        return vec[i64]([total // max(1, pile.size) for total in self.sums[:PILE_TRAITS]])

    def force_of(self, pile: Pile) -> i64:
        return self._total(pile, self.forces)

    def guard_of(self, pile: Pile) -> i64:
        return self._total(pile, self.guards)

    def _total(self, pile: Pile, by_kind: vec[i64]) -> i64:
        total: i64 = 0
        kind = pile.first(self.card_set.kinds)
        while kind != NO_KIND:
            total += pile.count(kind) * by_kind[kind]
            kind = pile.after(kind, self.card_set.kinds)
        return total

    def _add(self, pile: Pile, width: i64) -> None:
        traits, sums, kinds = self.traits, self.sums, self.card_set.kinds
        kind = pile.first(kinds)
        while kind != NO_KIND:
            copies, at = pile.count(kind), kind * TRAITS
            for trait in range(width):
                sums[trait] += copies * traits[at + trait]
            kind = pile.after(kind, kinds)

    def put_unseen(self, deck: Pile, hand: Pile | None, out: Inputs) -> None:
        """What four cards from these piles would usually hold."""
        sums = self.sums
        for trait in range(PILE_TRAITS):
            sums[trait] = PADDING * self.average[trait]
        self._add(deck, PILE_TRAITS)
        size = PADDING + deck.size
        if hand is not None:
            self._add(hand, PILE_TRAITS)
            size += hand.size
        for trait in range(PILE_TRAITS):
            out.put(4 * sums[trait] // size)
            self.unseen[trait] = sums[trait] // size
        out.put(3 * self.force)
        out.put(3 * self.guard)
        out.share(deck.size, 15)

    def put_expected(self, cards: i64, out: Inputs) -> None:
        """What so many of the unseen cards would do."""
        unseen = self.unseen
        out.put(cards * _force(unseen) // 2)
        out.put(cards * unseen[4])
        out.put(cards * _guard(unseen))

    def put_answers(self, fighter: Fighter, kept: i64, blow: Blow | None, out: Inputs) -> None:
        """How likely a hand of unseen cards is to stop each sort of blow, and this one."""
        unseen, cards, taken = self.unseen, fighter.hand.size, fighter.unanswered
        # A defense that has just been missed is probably not there.
        high = at_least_one(cards * unseen[5] * 2) >> 2 * i64(taken & HIGH != 0)
        low = at_least_one(cards * unseen[6] * 2) >> 2 * i64(taken & LOW != 0)
        heavy = at_least_one((cards + 4 * kept) * unseen[7]) >> 2 * i64(taken & HEAVY != 0)
        out.put(2 * high)
        out.put(2 * low)
        out.put(2 * heavy)
        if blow is None:
            out.skip(2)
            return
        sorts = blow.sorts()
        out.put(2 * (high * i64(sorts & HIGH != 0) + low * i64(sorts & LOW != 0)))
        at_stake = min(blow.high + blow.low + blow.plain + i64(blow.fall != 0), 5)
        out.put(heavy * at_stake * i64(sorts != 0))

    def put_hand(self, you: Fighter, foe: Fighter, out: Inputs) -> None:
        sums, hand, card_set = self.sums, you.hand, self.card_set
        for trait in range(TRAITS):
            sums[trait] = 0
        self._add(hand, TRAITS)
        for trait in range(TRAITS):
            out.put(3 * sums[trait] // 4)
        total: i64 = 0
        heaviest: i64 = 0
        bonus: i64 = 0
        waiting = 0.0
        kind = hand.first(card_set.kinds)
        while kind != NO_KIND:
            card, copies = card_set.cards[kind], hand.count(kind)
            if card.joins:
                bonus = max(bonus, card.bonus)
            elif not card.counters:
                total += copies * self.damage[kind]
                heaviest = max(heaviest, self.damage[kind])
            if card.special:
                waiting += float(copies) * (1.0 - effect_worth.readiness(card, you, foe))
            kind = hand.after(kind, card_set.kinds)
        bonus = bonus if sums[0] else i64(0)
        out.share(heaviest + bonus, 3)
        out.share(total + bonus, foe.life + 1)
        out.flag(total + bonus >= foe.life)
        out.flag(sums[0] > 0)
        out.flag(sums[5] + sums[7] > 0)
        out.flag(sums[6] + sums[7] > 0)
        out.put(i64(ONE * waiting) if waiting else i64(0))
