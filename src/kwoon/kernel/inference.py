"""What an opponent's play suggests about their hand."""

from typing import Final, final

from mypy_extensions import i64

from kwoon.kernel.pile import Pile
from kwoon.kernel.rng import Rng

# The percentage chance that a player held a card back although it would have helped.
BLUFF: Final = 15
# A card that is liked less than this is taken to have been newly drawn when it is played.
LIKED: Final = 30


@final
class HandInference:
    """It draws on two things that a player shows.

    A card that was not played when it would have helped was probably not in the hand then. And a
    card that was kept when others were thrown away is probably a good one.
    """

    def __init__(self, liking: list[int]) -> None:
        """`liking` is, by kind, the percentage chance that a player with a choice keeps a card."""
        self.liking = liking
        self.now: i64 = 0
        self.drawn: list[int] = []  # when each card in the hand was drawn, oldest first
        self.missed = [0] * len(liking)  # when each kind would last have helped and was not played
        self.chosen: i64 = 0  # when the player last chose which cards to keep

    def draw(self) -> None:
        self.now += 1
        self.drawn.append(self.now)

    def miss(self, kind: i64) -> None:
        self.missed[kind] = self.now

    def keep(self) -> None:
        self.chosen = self.now

    def spend(self, kind: i64) -> None:
        """Remove a played card from the hand: the oldest one that is plausibly of this kind."""
        since = max(self.missed[kind], self.chosen if self.liking[kind] < LIKED else 0)
        for place, time in enumerate(self.drawn):
            if time > since or place == len(self.drawn) - 1:
                del self.drawn[place]
                return

    def deal(self, deck: Pile, hand: Pile, cards: i64, rng: Rng) -> None:
        """Deal the hand's newest `cards` cards. Any kind is possible, however unlikely."""
        while cards > 0:
            time: i64 = self.drawn[-cards] if cards <= len(self.drawn) else self.now + 1
            kind = deck.pick(rng)
            plausible = time > self.missed[kind] or rng.chance(BLUFF)
            if plausible and (time > self.chosen or rng.chance(self.liking[kind])):
                deck.remove(kind)
                hand.add(kind)
                cards -= 1
