"""Who is present at a table. The front end tracks this and passes it to the host."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass


@dataclass(slots=True)
class Attendance:
    # By seat, the seconds since each absent person left.
    away: Mapping[int, float]
    # After this many seconds, the others may claim the win or seat a bot.
    patience: float
    # The seats that are still looking at revealed cards.
    looking: Sequence[int] = ()
    spectators: int = 0

    def gone(self) -> list[int]:
        return [seat for seat, seconds in self.away.items() if seconds >= self.patience]
