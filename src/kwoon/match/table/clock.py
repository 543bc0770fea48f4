"""A table's clock: minutes for each player's whole game, or days for each move.

Times are seconds of the front end's own count, which stands still while it cannot take moves.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

MOST_MINUTES = 180
MOST_DAYS = 14
# The first seconds of each question are free. So nobody gains by hurrying a forced answer, which
# would show that they had no card for it.
FREE_SECONDS = 5
# More are free while cards are turned up, as the move may have to wait for others to look.
FREE_TO_LOOK = 20
# Whoever takes their seat back from a bot has at least so many seconds.
ON_RETURN = 30
DAY = 86_400


@dataclass(frozen=True)
class Clock:
    # By seat, the seconds that were left when its time last began or ceased to run.
    left: tuple[float, ...]
    # The seats whose time runs, and the moment from which it does.
    running: tuple[int, ...] = ()
    starts: float = 0

    @property
    def deadline(self) -> float | None:
        return self.starts + min(self.left[n] for n in self.running) if self.running else None

    def left_at(self, now: float) -> tuple[float, ...]:
        used = max(0, now - self.starts)
        return tuple(
            max(0, round(left - used, 2)) if seat in self.running else left
            for seat, left in enumerate(self.left)
        )

    def late(self, now: float) -> list[int]:
        """The seats that have run out of time."""
        return [seat for seat in self.running if now >= self.starts + self.left[seat]]

    def pressed(self, now: float, running: Sequence[int], turned_up: bool) -> Self:
        """For a new question, with minutes for the game."""
        starts = now + FREE_SECONDS + FREE_TO_LOOK * turned_up
        return replace(self, left=self.left_at(now), running=tuple(running), starts=starts)

    def topped_up(self, returned: Collection[int]) -> Self:
        """For seats that have just been taken back from a bot."""
        left = (max(it, ON_RETURN) if n in returned else it for n, it in enumerate(self.left))
        return replace(self, left=tuple(left)) if returned else self

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        return cls(tuple(data["left"]), tuple(data["running"]), float(data["starts"]))


def check_time(minutes: int, days: int, people: int) -> None:
    if minutes and days:
        raise ValueError("A table has either minutes for the game or days for a move, not both.")
    if not (0 <= minutes <= MOST_MINUTES and 0 <= days <= MOST_DAYS):
        raise ValueError(f"A clock has 1 to {MOST_MINUTES} minutes, or 1 to {MOST_DAYS} days.")
    if (minutes or days) and people < 2:
        raise ValueError("A clock needs at least two people, each on a device of their own.")
