"""Cards in the form that the rules read."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kwoon.combat.effects import words
from kwoon.kernel.deck import Deck, Row, card_id
from kwoon.kernel.pile import Kinds, Pile, pile_of

# Heights are bits, so a card can stop falls at both.
HIGH: Final = 1
LOW: Final = 2
HEIGHTS: Final = ("none", "high", "low", "any")
EVERYTHING: Final = 1_000_000


@final
class Card:
    def __init__(self, kind: i64, row: Row) -> None:
        self.kind = kind
        self.id: str = card_id(row["name"])
        self.name: str = row["name"]
        self.copies: i64 = row["copies"]
        self.row = row
        self.high: i64 = row["high"]
        self.low: i64 = row["low"]
        self.plain: i64 = row["plain"]
        self.fall: i64 = HEIGHTS.index(row["fall"])
        self.bonus_lands: i64 = ("plain", "high", "low").index(row["bonus_lands"])
        self.escape_high: i64 = row["escape_high"]
        self.escape_low: i64 = row["escape_low"]
        self.escape_any: i64 = EVERYTHING if row["escape_all"] else row["escape_any"]
        self.stops_fall: i64 = HEIGHTS.index(row["stops_fall"])
        self.bonus: i64 = row["bonus"]
        self.gets_up: bool = bool(row["gets_up"])
        self.pierce: i64 = row["pierce"]
        self.daze: i64 = row["daze"]
        self.crush: i64 = row["crush"]
        self.ground: i64 = row["ground"]
        self.heal: i64 = row["heal"]
        self.focus: i64 = row["focus"]
        self.drops: bool = bool(row["drops"])
        self.affects_owner = bool(row["heal"] or row["focus"] or row["drops"])
        self.damage: i64 = row["high"] + row["low"] + row["plain"]
        effects = words.effects_of(row)
        self.effects = effects
        self.needs = words.Condition(row.get("needs", "always"), row.get("needs_limit", 1))
        self.pay: i64 = words.PRICES.index(row.get("pay", "nothing"))
        self.pay_amount: i64 = row.get("pay_amount", 1)
        self.once: bool = bool(row.get("once"))
        self.in_play_as: str = row.get("in_play_as", "nothing")
        self.rolls = any(each.rolls for each in effects)
        # Once played, it does not go straight to the discards.
        self.set_aside = self.once or any(each.span != words.NOW for each in effects)
        self.needs_foe = self.needs.about_foe or any(
            each.on_foe or each.condition.about_foe for each in effects
        )
        adds = any(each.sharpens and each.does < words.DOUBLE for each in effects)
        softens = any(each.softens for each in effects)
        self.strikes = (
            self.damage > 0 or self.fall != 0 or (adds and row["type"] in ("attack", "defense"))
        )
        # A movement card that can join an attack.
        self.joins = row["type"] == "movement" and (
            self.bonus > 0 or any(each.sharpens for each in effects)
        )
        self.guards = softens or bool(
            self.escape_high or self.escape_low or self.escape_any or self.stops_fall
        )
        reacts = row["type"] == "defense" and bool(effects)
        in_a_blow = self.strikes or self.joins or self.guards or reacts
        # A card that only heals, say, is an action, whatever type its designer gave it.
        acts = not in_a_blow and bool(effects or self.heal or self.focus)
        self.type: str = "action" if acts else row["type"]
        self.counters: bool = self.type == "defense" and self.strikes
        # As an answer, it does more than its numbers prevent.
        self.reacts: bool = self.counters or softens or reacts
        self.special: bool = bool(
            effects or self.needs.test or self.pay or self.once or self.type == "action"
        )


@final
class CardSet:
    """The kinds of card in one fighter's deck, indexed by id and by type."""

    def __init__(self, deck: Deck) -> None:
        cards = [Card(kind, row) for kind, row in enumerate(deck)]
        self.cards: Final = vec[Card](cards)
        self.ids = [card.id for card in cards]
        self.by_id = {card.id: card for card in cards}
        self.attacks = [card for card in cards if card.type == "attack"]
        self.defenses = [card for card in cards if card.type == "defense"]
        self.movements = [card for card in cards if card.row["type"] == "movement"]
        self.actions = [card for card in cards if card.type == "action"]
        self.special = any(card.special for card in cards)
        self.uses_chi = any(each.does == words.CHI for card in cards for each in card.effects)
        self.risers = [card for card in cards if card.gets_up]  # they get a fighter up
        self.whole: Pile = pile_of([card.copies for card in cards])
        # The same groups again, for finding them in a hand.
        self.kinds: Final = _kinds(cards)
        self.attack_kinds: Final = _kinds(self.attacks)
        self.defense_kinds: Final = _kinds(self.defenses)
        self.movement_kinds: Final = _kinds(self.movements)
        self.joining_kinds: Final = _kinds([card for card in self.movements if card.joins])
        self.riser_kinds: Final = _kinds(self.risers)


def _kinds(cards: list[Card]) -> Kinds:
    return Kinds([card.kind for card in cards])
