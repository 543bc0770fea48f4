"""Decks with more kinds of card than a pile has bits for."""

from itertools import islice

import pytest

import kwoon
from kwoon.adapters.episode import EncodedGame
from kwoon.adapters.tensor import parts
from kwoon.kernel.deck import MOST_KINDS
from tests.games.variants import positions

RULES = {"heroes": {"life": 20}, "powerup": {}, "skirmish": {"map": ["1.", ".2"]}}


def padded(name, kinds):
    """The usual deck, after so many kinds with no copies that it has `kinds` in all."""
    cards = [dict(card) for card in kwoon.load(name).cards().values()]
    spare = [cards[0] | {"name": f"Spare {n}", "copies": 0} for n in range(kinds - len(cards))]
    return kwoon.load(name, deck=spare + cards, **RULES[name])


every_game = pytest.mark.parametrize("name", RULES)
# The first of these puts the usual cards on both sides of the last bit.
every_width = pytest.mark.parametrize("kinds", [70, 135, MOST_KINDS])


@every_game
@every_width
def test_cards_play_the_same_wherever_they_are_listed(name, kinds):
    usual, wide = kwoon.load(name, **RULES[name]), padded(name, kinds)
    assert len(wide.cards()) == kinds
    for seed in range(3):
        for match, twin in zip(positions(usual, seed), positions(wide, seed), strict=True):
            assert twin.moves() == match.moves()
        assert twin.record()["moves"] == match.record()["moves"]
        assert twin.winners == match.winners


@pytest.mark.parametrize("name", ["heroes", "powerup"])
@every_width
def test_a_tensor_counts_the_cards_in_hand(name, kinds):
    game = padded(name, kinds)
    encoded = EncodedGame(game)
    for match in islice(positions(game, 1), 40):
        row = encoded.tensor.observe(match.state(), match.actor, ())
        hand = match.view(match.actor)["hand"]
        counts = [hand.count(card) for card in encoded.encoding.cards]
        assert parts(row, encoded.tensor.fields)["hand"].tolist() == counts
