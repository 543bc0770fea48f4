"""A match that begins in a state that a seat has imagined."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from kwoon.kernel.events import Event, Log
from kwoon.kernel.rng import Rng
from kwoon.kernel.rollouts import play_chance, written_moves
from kwoon.kernel.state import State
from kwoon.match.match import Match
from kwoon.match.record import Record

if TYPE_CHECKING:
    from kwoon.match.knowledge import Knowledge


class ImaginedMatch(Match):
    """Made by `Seat.imagine`.

    Making events is most of a move's cost, and a search seldom reads them. So moves are played with
    no log, and are played again with one when their events are asked for.
    """

    def __init__(self, knowledge: "Knowledge", seed: int, state: State, rng: Rng) -> None:
        self._begin(knowledge.seat.game)
        self._knowledge = knowledge
        self._seed = seed
        self._state = state
        self._rng = rng
        self._played: list[str] = []
        self._numbers: dict[str, int] = {}
        # The state that the log has reached, and the moves since. Copies share that state and the
        # log, so both are replaced and never changed.
        self._told: tuple[State, Log | None] = (state.copy(), None)
        self._untold: list[int] = []

    def __repr__(self) -> str:
        standing = f"ended by {self.ending}" if self.ending else f"{self.actor!r} to move"
        return f"<Imagined match of {self.game.id}, {standing}>"

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return _restore, (self._knowledge, self._seed, self._played, self.resigned)

    def moves(self) -> list[str]:
        if not self._numbers and self._state.actor >= 0:
            ruleset = self._ruleset
            self._numbers = written_moves(ruleset.referee, self._state, ruleset.write)
        return list(self._numbers)

    def number_of(self, move: str) -> int:
        if isinstance(move, str) and move in self._numbers:
            return self._numbers[move]
        return super().number_of(move)

    def events(self, seat: int | None, since: int = 0) -> list[Event]:
        self._catch_up()
        return super().events(seat, since)

    def resign(self, *seats: int) -> None:
        self._catch_up()
        self._log = self._log.copy()
        super().resign(*seats)
        self._told, self._numbers = (self._state, self._log), {}

    def copy(self) -> "ImaginedMatch":
        twin = object.__new__(ImaginedMatch)
        twin.__dict__.update(self.__dict__)
        twin.players = self.players.copy()
        twin._state = self._state.copy()
        twin._rng = self._rng.copy()
        twin._played = self._played.copy()
        twin._untold = self._untold.copy()
        return twin

    def as_record(self) -> Record:
        raise ValueError(
            "An imagined match has no record. A record has every card from the first deal on, "
            "and only the cards held now are imagined."
        )

    def _apply(self, number: int, move: str, narration: str = "") -> None:
        self._played.append(move)
        self._untold.append(number)
        self._numbers = {}
        self._ruleset.referee.apply(self._state, number, None)

    def _run_chance(self) -> None:
        play_chance(self._ruleset.referee, self._state, self._rng, self._untold)

    def _catch_up(self) -> None:
        state, told = self._told
        log = self._knowledge.past if told is None else told
        if self._untold:
            state, log = state.copy(), log.copy()
            for number in self._untold:
                self._ruleset.referee.apply(state, number, log)
            self._told, self._untold = (state, log), []
        self._log = log


def _restore(
    knowledge: "Knowledge", seed: int, moves: Sequence[str], resigned: Sequence[int]
) -> ImaginedMatch:
    match = knowledge.imagine(seed)
    for move in moves:
        match.play(move)
    if resigned:
        match.resign(*resigned)
    return match
