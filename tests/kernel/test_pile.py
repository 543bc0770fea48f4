"""Piles against plain lists of counts, on both sides of the last kind that has a bit."""

import random

import pytest
from librt.vecs import vec
from mypy_extensions import i32

from kwoon.kernel.deck import MOST_KINDS
from kwoon.kernel.pile import BITS, NO_KIND, Kinds, empty_pile, pile_of
from kwoon.kernel.rng import Rng

every_width = pytest.mark.parametrize("kinds", [1, 20, BITS, BITS + 1, 64, 65, 131, MOST_KINDS])


def some_counts(kinds, rng):
    return [rng.choice([0, 0, 1, 3]) for _ in range(kinds - 1)] + [2]


def visited(pile, group):
    found, kind = [], pile.first(group)
    while kind != NO_KIND:
        found.append(kind)
        kind = pile.after(kind, group)
    return found


def check(pile, counts):
    kinds = len(counts)
    assert (pile.counts, pile.size) == (counts, sum(counts))
    for members in (range(kinds), range(0, kinds, 3), range(BITS, kinds), [kinds - 1], []):
        group = Kinds(list(members))
        assert visited(pile, group) == [kind for kind in members if counts[kind]]
        assert pile.count_of(group) == sum(counts[kind] for kind in members)
    written = vec[i32]([0] * (kinds + 3))
    pile.write_counts(written, 2)
    assert list(written) == [0, 0, *counts, 0]


@every_width
def test_a_pile_knows_its_kinds_as_cards_come_and_go(kinds):
    rng, pile, counts = random.Random(kinds), empty_pile(kinds), [0] * kinds
    for kind in range(kinds):
        pile.add(kind)
        assert visited(pile, Kinds(list(range(kinds)))) == [kind]
        pile.remove(kind)
    for _ in range(200):
        kind = rng.randrange(kinds)
        change = -1 if counts[kind] and rng.random() < 0.7 else 1
        (pile.add if change > 0 else pile.remove)(kind)
        counts[kind] += change
        check(pile, counts)


@every_width
def test_copies_are_independent(kinds):
    rng = random.Random(kinds)
    counts = some_counts(kinds, rng)
    pile, spare = pile_of(counts), pile_of(some_counts(kinds, rng))
    spare.copy_from(pile)
    twin = pile.copy()
    pile.remove_all(list(range(kinds)))
    check(pile, [0] * kinds)
    check(twin, counts)
    check(spare, counts)
    spare.copy_from(pile)
    check(spare, [0] * kinds)


@every_width
def test_pouring_moves_every_card(kinds):
    rng = random.Random(kinds)
    these, those = some_counts(kinds, rng), some_counts(kinds, rng)
    source, target = pile_of(these), pile_of(those)
    source.pour_into(target)
    check(source, [0] * kinds)
    check(target, [a + b for a, b in zip(these, those, strict=True)])


@every_width
def test_a_pick_counts_through_the_cards_in_the_decks_order(kinds):
    """Stored tables go on from their seeds, so this order must never change."""
    counts = some_counts(kinds, random.Random(kinds))
    cards = [kind for kind, copies in enumerate(counts) for _ in range(copies)]
    pile, rng, same = pile_of(counts), Rng(1), Rng(1)
    assert [pile.pick(rng) for _ in range(300)] == [
        cards[same.below(len(cards))] for _ in range(300)
    ]
