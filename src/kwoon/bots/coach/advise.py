"""The coach's figures, for programs."""

from dataclasses import dataclass

from kwoon.bots.levels import bot
from kwoon.bots.search import appraise
from kwoon.kernel.rng import Rng, choose_seed
from kwoon.match.match import check_seed
from kwoon.match.notation import Plan
from kwoon.match.seat import Seat
from kwoon.text.words import quote


@dataclass(frozen=True, slots=True)
class AdvisedMove:
    move: str
    # Of winning against a grandmaster.
    chance: float
    # The moves that were judged as one, `move` first, such as a walk and the attack it leads to.
    plan: Plan


def advise(seat: Seat, seed: int | None = None, effort: float = 1.0) -> list[AdvisedMove]:
    """The moves that the coach weighs for a seat that is to move, best first."""
    if not isinstance(seat, Seat):
        raise ValueError(f"advise takes a seat, as match.seat(n) gives, not {quote(seat)}.")
    bot("grandmaster", 0, effort)  # checks the effort
    best: dict[str, AdvisedMove] = {}
    for found in appraise(seat, Rng(choose_seed(check_seed(seed)), "advise"), float(effort)):
        best.setdefault(found.move, AdvisedMove(found.move, found.win_chance, found.plan))
    return list(best.values())
