"""Cards in the form that the rules read."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kwoon.games.powerup.effects import parts, words
from kwoon.games.powerup.rules.effect import GAIN_CHARGES, Effect, number_of
from kwoon.games.powerup.vocabulary import KINDS
from kwoon.kernel.deck import Deck, Row, card_id
from kwoon.kernel.pile import Kinds, Pile, pile_of

TECHNIQUE: Final = 0
STRIKE: Final = 1
BOOST: Final = 2
IMAGES: Final = 3
BLAST: Final = 4
BOMB: Final = 5
KNOCK_BACK: Final = 6
STARE: Final = 7
BLOCK: Final = 8
DODGE: Final = 9
DEFLECT: Final = 10
REFLECT: Final = 11
HOMING: Final = 12
DISCERN: Final = 13
THINK: Final = 14
CHARGE: Final = 15
HEAL: Final = 16
DRAIN: Final = 17
ACTION: Final = 18
CLASH: Final = 19
BRACE: Final = 20

# What an action is played instead of.
NOTHING: Final = 0
THE_ATTACK: Final = 1
THE_TURN: Final = 2


@final
class Card:
    def __init__(self, kind: i64, row: Row) -> None:
        self.kind = kind
        self.id: str = card_id(row["name"])
        self.name: str = row["name"]
        self.copies: i64 = row["copies"]
        self.effect: i64 = list(KINDS).index(row["effect"])
        self.cost: i64 = row["cost"]
        self.amount: i64 = row["amount"]
        self.stops_hth: bool = row["against"] != "energy" and self.effect not in (REFLECT, CLASH)
        self.stops_energy: bool = row["against"] != "hth"
        # A set of techniques is one number, with a digit of this weight for each kind.
        self.weight: i64 = 0
        self.special = parts.is_special(row)
        self.effects = [Effect(kind, at, part) for at, part in enumerate(parts.parts_of(row))]
        self.has_x = parts.has_x(row)
        self.attacks_at_once = parts.attacks_at_once(row)
        self.instead_of: i64 = words.INSTEAD_OF.index(row["instead_of"])
        self.needs: i64 = number_of(words.NEEDS, row["needs"])
        self.needs_limit: i64 = row["needs_limit"]
        self.pay: i64 = number_of(words.PRICES, row["pay"])
        self.pay_amount: i64 = row["pay_amount"]
        self.once: bool = row["once"]
        self.upkeep: str = row["upkeep"]
        self.upkeep_amount: i64 = 0 if self.upkeep == words.UPKEEPS[0] else row["upkeep_amount"]

    def stops(self, energy: bool) -> bool:
        return self.stops_energy if energy else self.stops_hth


@final
class CardSet:
    """The kinds of card in the deck, grouped by when they are played."""

    def __init__(self, deck: Deck) -> None:
        cards = [Card(kind, row) for kind, row in enumerate(deck)]
        self.cards: Final = vec[Card](cards)
        self.ids = [card.id for card in cards]
        self.whole: Pile = pile_of([card.copies for card in cards])
        self.techniques = _having(cards, [TECHNIQUE])
        self.strikes = _having(cards, [STRIKE])
        self.images = _having(cards, [IMAGES])
        self.bombs = _having(cards, [BOMB])
        self.attack_phase = _having(cards, [BLAST, STARE, BOOST, KNOCK_BACK, DISCERN])
        self.power_phase = _having(cards, [CHARGE, THINK, HEAL, DRAIN])
        self.defenses = _having(cards, [BLOCK, DODGE, REFLECT, CLASH, BRACE])
        self.actions = _having(cards, [ACTION])
        self.special = any(card.special for card in cards)
        self.deflections = _having(cards, [DEFLECT])
        self.homings = _having(cards, [HOMING])
        self.has_charges = any(e.does == GAIN_CHARGES for card in cards for e in card.effects)
        # Some groups again, for finding them in a hand.
        self.kinds: Final = _kinds(cards)
        self.attack_kinds: Final = _kinds(self.attack_phase)
        self.power_kinds: Final = _kinds(self.power_phase)
        self.defense_kinds: Final = _kinds(self.defenses)
        self.technique_kinds: Final = _kinds(self.techniques)
        weight: i64 = 1
        for card in self.techniques:
            card.weight = weight
            weight *= card.copies + 1


def _kinds(cards: list[Card]) -> Kinds:
    return Kinds([card.kind for card in cards])


def _having(cards: list[Card], effects: list[int]) -> list[Card]:
    return [card for card in cards if card.effect in effects]
