"""What a game tells the coach: why a move is good, in a player's words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from kwoon.kernel.rng import Rng
from kwoon.kernel.state import State
from kwoon.text.phrases import Phrases

if TYPE_CHECKING:
    from kwoon.kernel.wording import Option

World = TypeVar("World")


@dataclass(frozen=True)
class Advice:
    """A recommended move, worked out from the current view alone, with no memory of the game."""

    move: str
    chance: float
    reason: str


class Adviser:
    """Explains moves. It is given only determinised states, so it cannot leak a hidden card."""

    def __init__(self, say: Phrases) -> None:
        self.say = say

    def reason(self, worlds: Sequence[State], move: int) -> str:
        """Why a move is good. `worlds` are determinisations: they differ in the hidden cards."""
        return ""

    def plan_reason(self, worlds: Sequence[State], moves: Sequence[int]) -> str:
        """Like `reason`, for a whole plan of the search's."""
        return self.reason(worlds, moves[0])

    def theme(self, world: State, plan: Sequence[int], option: "Option") -> str:
        """What a puzzle with this answer is about, or "" if the answer makes no puzzle."""
        if option.verb == "discard":  # More may follow, and those would go unjudged.
            return ""
        kinds = {"lethal": option.lethal, "plan": len(plan) > 1, "combo": len(option.cards) > 1}
        return next((f"{option.verb}-{kind}" for kind, so in kinds.items() if so), option.verb)

    def situation(self, world: State) -> str:
        """A short description of the position, to remind the player of a past decision."""
        return ""

    def advice_from_view(self, seat: int, view: dict[str, Any], rng: Rng) -> Advice | None:
        """Advice to use instead of a search, in a game where remembering cards is the challenge."""
        return None


def percent(worlds: Sequence[World], holds: Callable[[World], bool]) -> int:
    """The percentage of worlds in which `holds` is true.

    It is rounded to 5, as they are a sample, and is 0 or 100 only for none or all.
    """
    found = sum(map(holds, worlds))
    if found in (0, len(worlds)):
        return 100 * found // len(worlds)
    return min(95, max(5, 5 * round(20 * found / len(worlds))))
