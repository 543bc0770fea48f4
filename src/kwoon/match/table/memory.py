"""What a built-in bot remembers, so that its move costs no more late in a game than early."""

from kwoon.kernel.events import Event
from kwoon.match.match import Match
from kwoon.match.seat import Seat

# After so many new events, those that are no longer needed are forgotten.
FORGET_AFTER = 100


class BotMemory:
    """One seat's. It only follows a match forwards, so a take-back needs a new one."""

    def __init__(self) -> None:
        self._events: list[Event] = []
        self._seen = self._kept = 0

    def seat(self, match: Match, number: int, moves: list[str]) -> Seat:
        events = self._events + match.events(number, self._seen)
        if len(events) > self._kept + FORGET_AFTER:
            events = match.game.ruleset.worth_remembering(events)
            self._kept = len(events)
        self._events, self._seen = events, len(match.log())
        return Seat(number, match.view(number), moves, events, match.game)
