"""The phases of a round, and the state that any game of fighters has."""

from abc import abstractmethod
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kwoon.combat.fighter import Fighter
from kwoon.kernel.state import State

DRAW: Final = 0
INITIATIVE: Final = 1
ORDER: Final = 2
TURN: Final = 3
GROUND_ROLL: Final = 4
ANSWER: Final = 5
DISCARD: Final = 6
PHASES: Final = ("draw", "initiative", "order", "turn", "ground-roll", "answer", "discard")
# A card's effect waits for a player, or for chance.
CHOICE: Final = 7
LUCK: Final = 8
ALL_PHASES: Final = (*PHASES, "choice", "luck")

NO_MOVE: Final = -1


@final
class Pause:
    """What an effect has interrupted. `move` is the play that waits for its die, or `NO_MOVE`."""

    def __init__(self, phase: i64, actor: i64, move: i64) -> None:
        self.phase = phase
        self.actor = actor
        self.move = move


class Combat(State):
    def __init__(self) -> None:
        super().__init__()
        self.phase: i64 = DRAW
        self.pause: Pause | None = None

    @abstractmethod
    def everyone(self) -> vec[Fighter]:
        """The fighters, by seat."""

    def blow_is_struck(self) -> bool:
        """Whether a blow has been struck and has yet to land."""
        pause = self.pause
        return (self.phase if pause is None else pause.phase) in (GROUND_ROLL, ANSWER)
