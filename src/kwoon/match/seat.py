"""`Seat`: the only information that a bot is given."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from kwoon.kernel.events import Event

if TYPE_CHECKING:
    from kwoon.match.game import Game
    from kwoon.match.knowledge import Knowledge
    from kwoon.match.match import Match


@dataclass(frozen=True)
class Seat:
    """One seat's snapshot of a match, with no reference back to the match."""

    number: int
    view: dict[str, Any]
    # Empty unless this seat is to move.
    moves: list[str]
    events: list[Event] = field(repr=False)
    game: "Game" = field(repr=False, compare=False)

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        """Leaves out `_knowledge`, since compiled objects cannot be pickled."""
        return Seat, (self.number, self.view, self.moves, self.events, self.game)

    def imagine(self, seed: int | None = None) -> "Match":
        """A match that fits all that this seat knows, with the unseen cards dealt afresh."""
        return self._knowledge.imagine(seed)

    def rollouts(
        self, move: str, count: int = 100, level: str = "master", seed: int | None = None
    ) -> float:
        """This seat's share of the wins after a move, in imagined games that `level` plays out.

        With one seed, every move is tried on the same deals.
        """
        return self._knowledge.rollouts(move, count, level, seed).share

    @cached_property
    def _knowledge(self) -> "Knowledge":
        from kwoon.match.knowledge import Knowledge  # it imports this module

        return Knowledge(self)
