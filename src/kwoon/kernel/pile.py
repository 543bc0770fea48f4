"""A heap of cards with no order: a deck, a hand or a discard pile."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64, mypyc_attr

from kwoon.kernel.rng import Rng

NO_KIND: Final = -1
# The kinds below this each have a bit, so that the few in a hand are found without a search.
BITS: Final = 60
# Each bit times this de Bruijn sequence has its own six bits at the top, which index `_BIT_PLACES`.
_SEQUENCE: Final = 0x03F79D71B4CB0A89
_SLOTS: Final = [(_SEQUENCE << place) >> 58 & 63 for place in range(64)]
_BIT_PLACES: Final = vec[i64]([_SLOTS.index(slot) for slot in range(64)])


@final
@mypyc_attr(acyclic=True)
class Kinds:
    """A fixed group of kinds, such as a deck's attacks."""

    def __init__(self, kinds: list[int]) -> None:
        self.bits: i64 = sum([1 << kind for kind in kinds if kind < BITS])
        self.others = vec[i64](sorted([kind for kind in kinds if kind >= BITS]))


@final
@mypyc_attr(acyclic=True)
class Pile:
    """How many copies there are of each kind. A kind is a card's place in its deck's list."""

    def __init__(self, copies: vec[i32], size: i64, bits: i64) -> None:
        self.copies = copies
        self.size = size
        self.bits = bits  # the kinds that are present

    @property
    def counts(self) -> list[int]:
        return [int(copies) for copies in self.copies]

    def copy(self) -> "Pile":
        return Pile(self.copies[:], self.size, self.bits)

    def copy_from(self, other: "Pile") -> None:
        """Take over the cards of a pile with as many kinds."""
        if self.size or other.size:
            mine, theirs = self.copies, other.copies
            for kind in range(len(mine)):
                mine[kind] = theirs[kind]
            self.size, self.bits = other.size, other.bits

    def pretend(self, other: "Pile") -> None:
        """For a forecast: seem to hold the other's cards, but keep the same size."""
        self.copies, self.bits = other.copies[:], other.bits

    def count(self, kind: i64) -> i64:
        copies: int = self.copies[kind]  # `i64(...)` would be a slow call when interpreted
        return copies

    def count_of(self, group: Kinds) -> i64:
        """How many of the pile's cards are in the group."""
        cards: i64 = 0
        kind = self.first(group)
        while kind != NO_KIND:
            cards += self.count(kind)
            kind = self.after(kind, group)
        return cards

    def add(self, kind: i64) -> None:
        self.copies[kind] += 1
        self.size += 1
        if kind < BITS:
            bit: i64 = 1
            self.bits |= bit << kind

    def remove(self, kind: i64) -> None:
        left = self.copies[kind] - 1
        self.copies[kind] = left
        self.size -= 1
        if kind < BITS:
            # This clears the bit of a last copy with no branch, which would be hard to predict.
            last: i64 = left == 0
            self.bits ^= last << kind

    def remove_all(self, kinds: list[int]) -> None:
        for kind in kinds:
            while self.count(kind):
                self.remove(kind)

    def first(self, group: Kinds) -> i64:
        """The group's first kind that is in the pile, or `NO_KIND`."""
        return self._lowest(self.bits & group.bits, group, NO_KIND)

    def after(self, kind: i64, group: Kinds) -> i64:
        """The group's next kind that is in the pile, or `NO_KIND`."""
        later: i64 = 0
        if kind < BITS:
            later = (self.bits & group.bits) >> (kind + 1) << (kind + 1)
        return self._lowest(later, group, kind)

    def _lowest(self, bits: i64, group: Kinds, after: i64) -> i64:
        if bits:
            return _BIT_PLACES[(bits & -bits) * _SEQUENCE >> 58 & 63]
        if len(group.others):
            return self._search(group, after)
        return NO_KIND

    def _search(self, group: Kinds, after: i64) -> i64:
        for kind in group.others:
            if kind > after and self.copies[kind]:
                return kind
        return NO_KIND

    def pick(self, rng: Rng) -> i64:
        """The kind of a random card, which stays in the pile."""
        ticket = i32(rng.below(self.size))
        kind: i64 = 0
        for copies in self.copies:
            ticket -= copies
            # Going on to the end is quicker than a stop that the processor cannot predict.
            kind += ticket >= 0
        return kind

    def pour_into(self, other: "Pile") -> None:
        for kind in range(len(self.copies)):
            other.copies[kind] += self.copies[kind]
            self.copies[kind] = 0
        other.size += self.size
        other.bits |= self.bits
        self.size = self.bits = 0

    def write_counts(self, numbers: vec[i32], start: i64) -> None:
        """Write each kind's copies into an array, from index `start` on."""
        copies = self.copies
        for kind in range(len(copies)):
            numbers[start + kind] = copies[kind]

    def weights(self, first_move: i64) -> list[tuple[int, int]]:
        """One chance move for each kind present, numbered from `first_move`, with its copies."""
        return [(first_move + kind, copies) for kind, copies in enumerate(self.counts) if copies]

    def names(self, ids: list[str]) -> list[str]:
        """An id for each card, in the deck's order."""
        cards: list[str] = []
        for kind, copies in enumerate(self.counts):
            if copies:
                cards += [ids[kind]] * copies
        return cards


def pile_of(counts: list[int]) -> Pile:
    bits = sum([1 << kind for kind, copies in enumerate(counts[:BITS]) if copies])
    return Pile(vec[i32](counts), sum(counts), bits)


def empty_pile(kinds: int) -> Pile:
    return Pile(vec[i32]([0] * kinds), 0, 0)


def named_pile(cards: list[str], ids: list[str]) -> Pile:
    """The reverse of `Pile.names`."""
    return pile_of([cards.count(card) for card in ids])


def deal(deck: Pile, hand: Pile, cards: i64, rng: Rng) -> None:
    """Move random cards from `deck` to `hand`."""
    while cards > 0:
        kind = deck.pick(rng)
        deck.remove(kind)
        hand.add(kind)
        cards -= 1
