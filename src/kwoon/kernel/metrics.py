"""What the balance lab reads from a game, and the inner loops of its measurements."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from kwoon.kernel.moves import Moves
from kwoon.kernel.pile import Pile, empty_pile
from kwoon.kernel.playout import Playout, Series
from kwoon.kernel.state import CHANCE, NOBODY, Policy, Referee, State


class Metrics(ABC):
    """What the balance lab can measure in a game. A kind is an index into `Ruleset.cards(seat)`."""

    def __init__(
        self, clock_unit: str, standing_unit: str, hands: bool, endings: dict[str, str]
    ) -> None:
        """The two units name what `clock` and `standing` count, such as rounds and life.

        If `hands` is false, the cards lie on the table, and winning one counts as playing it. A
        turn then gains standing, and does not take it from a rival.
        `endings` has a label for each way in which a game can be won.
        """
        self.clock_unit = clock_unit
        self.standing_unit = standing_unit
        self.hands = hands
        self.endings = endings

    @abstractmethod
    def clock(self, state: State) -> i64:
        """How long the game has lasted."""

    @abstractmethod
    def standing(self, state: State, seat: i64) -> i64:
        """The seat's score or life. The seat with the most is ahead."""

    @abstractmethod
    def has_turn(self, state: State) -> bool:
        """Whether the player to move is taking a turn, and not answering or tidying up."""

    @abstractmethod
    def has_attacked(self, state: State) -> bool:
        """Whether the latest turn has had an attack."""

    @abstractmethod
    def count_drawn(self, state: State, move: i64, drawn: list[Pile]) -> None:
        """Add the card that chance's move draws, if any, to its seat's pile."""

    @abstractmethod
    def count_played(self, state: State, move: i64, played: Pile) -> None:
        """Add the cards that a player's move uses. Discarding a card does not count."""

    @abstractmethod
    def finish_without(self, playout: Playout, state: State, seat: i64, kinds: list[int]) -> None:
        """Play a new game to its end, with one seat denied these kinds of card."""


@final
class Turn:
    """One player's turn, with all that happens until the next begins."""

    def __init__(self, seat: i64, clock: i64, kinds: int) -> None:
        self.seat = seat
        self.clock = clock
        self.moves: list[str] = []  # the player's own, in the game's notation
        self.played = empty_pile(kinds)
        self.attacked = False
        self.size: i64 = 0  # the standing that it took from rivals, or gained

    @property
    def idle(self) -> bool:
        return not self.attacked and not self.size


@final
class GameTrace:
    """The measurements of one game. Each list of piles is indexed by seat."""

    def __init__(self, kinds: list[int]) -> None:
        self.drawn = [empty_pile(count) for count in kinds]
        self.playable = [empty_pile(count) for count in kinds]
        self.played = [empty_pile(count) for count in kinds]
        self.opener: i64 = NOBODY  # who made the first decision
        self.leaders: list[int] = []  # the leader at each decision; `NOBODY` for a tie
        self.turns: list[Turn] = []
        self.ending = ""
        self.winners: i64 = 0
        self.length: i64 = 0
        self.margin: i64 = 0


FAR_BEHIND: Final = -1_000_000_000
# In place of the winners of a game that was stopped at its limit.
UNFINISHED: Final = -1


def outcome(state: State) -> i64:
    return UNFINISHED if state.ending == "limit" else state.winners


@final
class Observer:
    """Traces one game, whoever makes its moves."""

    def __init__(
        self,
        referee: Referee,
        metrics: Metrics,
        write: Callable[[State, int], str],
        side_of: list[int],
        kinds: list[int],
    ) -> None:
        """By seat: its side, whose first seat's standing is the side's, and its kinds of card."""
        self.referee = referee
        self.metrics = metrics
        self.write = write
        self.side_of = side_of
        self.sides = sorted(set(side_of))
        self.kinds = kinds
        self.trace = GameTrace(kinds)
        self.standings = [0] * len(side_of)
        self.moves = Moves()

    def play(self, state: State, move: i64) -> None:
        if state.actor == CHANCE:
            self.metrics.count_drawn(state, move, self.trace.drawn)
        else:
            self._credit(state)
            self._note_decision(state, move)
            self._note_turn(state, move)
        self.referee.apply(state, move, None)

    def finish(self, state: State) -> GameTrace:
        self._credit(state)
        trace = self.trace
        trace.ending = state.ending
        trace.winners = state.winners
        trace.length = self.metrics.clock(state)
        trace.margin = self._lead()[1]
        return trace

    def _credit(self, state: State) -> None:
        """Give the latest turn what has changed since the last decision."""
        turns = self.trace.turns
        for side in self.sides:
            now = self.metrics.standing(state, side)
            before: i64 = self.standings[side]
            self.standings[side] = now
            if not turns or now == before:
                continue
            own = self.side_of[turns[-1].seat] == side
            if self.metrics.hands and not own and now < before:
                turns[-1].size += before - now
            elif own and not self.metrics.hands and now > before:
                turns[-1].size += now - before

    def _note_decision(self, state: State, move: i64) -> None:
        seat, trace, moves = state.actor, self.trace, self.moves
        if trace.opener == NOBODY:
            trace.opener = seat
        trace.leaders.append(self._lead()[0])
        self.metrics.count_played(state, move, trace.played[seat])
        moves.clear()
        self.referee.legal(state, moves)
        for index in range(moves.runs):
            self.metrics.count_played(state, moves.firsts[index], trace.playable[seat])

    def _note_turn(self, state: State, move: i64) -> None:
        turns, seat = self.trace.turns, state.actor
        if self.metrics.has_turn(state):
            clock = self.metrics.clock(state)
            if not turns or turns[-1].seat != seat or turns[-1].clock != clock:
                turns.append(Turn(seat, clock, self.kinds[seat]))
            turns[-1].moves.append(self.write(state, move))
            self.metrics.count_played(state, move, turns[-1].played)
        if turns and self.metrics.has_attacked(state):
            turns[-1].attacked = True

    def _lead(self) -> tuple[i64, i64]:
        """Which side is ahead, and by how much."""
        leader: i64 = NOBODY
        best: i64 = FAR_BEHIND
        second: i64 = FAR_BEHIND
        for seat in self.sides:
            standing: i64 = self.standings[seat]
            if standing > best:
                second = best
                best = standing
                leader = seat
            elif standing > second:
                second = standing
        if best == second:
            leader = NOBODY
        return leader, best - second


@final
class Simulator:
    """Plays and measures the games of a `Series`."""

    def __init__(
        self, referee: Referee, metrics: Metrics, start: State, policies: list[Policy], seed: int
    ) -> None:
        self.metrics = metrics
        self.series = Series(referee, start, policies, seed)
        self.playout = self.series.playout

    def winners(self, number: i64) -> i64:
        return outcome(self.series.play(number))

    def winners_without(self, number: i64, seat: i64, kinds: list[int]) -> i64:
        state = self.series.begin(number)
        self.metrics.finish_without(self.playout, state, seat, kinds)
        return outcome(state)

    def watch(self, number: i64, observer: Observer) -> GameTrace:
        state = self.series.begin(number)
        while state.actor != NOBODY:
            observer.play(state, self.playout.next_move(state))
        return observer.finish(state)
