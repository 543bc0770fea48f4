"""One game being played, with every move checked."""

import operator
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, Any, Final, Literal, SupportsIndex

from kwoon.kernel import state as actors
from kwoon.kernel.events import Event, Log
from kwoon.kernel.rng import Rng, choose_seed
from kwoon.match import notation
from kwoon.match.record import LONGEST_NARRATION, Handover, Player, Record, Why, holders
from kwoon.match.seat import Seat
from kwoon.text.words import join, nearest, one_line, quote

if TYPE_CHECKING:
    from kwoon.match.game import Game

CHANCE: Final = "chance"
Actor = int | Literal["chance"] | None
# `int` comes first because checking for a protocol is slow.
_WHOLE: Final = (int, SupportsIndex)
# An illegal move is compared with so many legal ones, to guess what was meant.
MOST_COMPARED = 2_000


class IllegalMove(ValueError):
    """A move that was refused. The message says why."""


@dataclass(frozen=True, slots=True)
class Step:
    """A move that was played."""

    actor: Actor
    move: str
    # How many events came before it.
    events: int
    narration: str = ""


def check_seed(seed: object) -> int | None:
    if seed is None:
        return None
    if not isinstance(seed, _WHOLE):
        raise ValueError(f"A seed must be a whole number, not {quote(seed)}.")
    return operator.index(seed)


@cache
def _unnamed_players(seats: int) -> tuple[Player, ...]:
    return tuple(Player(f"Player {seat + 1}") for seat in range(seats))


class Match:
    """Made by `Game.start` or `kwoon.replay`."""

    def __init__(self, game: "Game") -> None:
        self._begin(game)
        self._log = Log(game.players)
        self._state = game.ruleset.start(self._log)

    def _begin(self, game: "Game") -> None:
        self.game = game
        self.players = list(_unnamed_players(game.players))
        self.takebacks = 0
        self.resigned: tuple[int, ...] = ()
        # These four are as in a `Record`.
        self.absent = self.late = False
        self.handovers: tuple[Handover, ...] = ()
        self.retried_at: int | None = None
        self.steps: list[Step] = []
        self._ruleset = game.ruleset
        self._seed: int | None = None
        self._chances = 0

    def __repr__(self) -> str:
        standing = f"ended by {self.ending}" if self.ending else f"{self.actor!r} to move"
        return f"<Match of {self.game.id} after {len(self.steps)} moves, {standing}>"

    @property
    def actor(self) -> Actor:
        """A seat's number, `CHANCE`, or None once the game is over."""
        actor = self._state.actor
        return actor if actor >= 0 else CHANCE if actor == actors.CHANCE else None

    @property
    def winners(self) -> tuple[int, ...]:
        return self._state.winning_seats()

    @property
    def ending(self) -> str | None:
        return self._state.ending or None

    def moves(self) -> list[str]:
        """The legal moves, or chance's outcomes."""
        return list(self._each_move())

    def first_moves(self, most: int) -> list[str]:
        """The same, cut short where a very large hand has a great many."""
        return list(islice(self._each_move(), most))

    def _each_move(self) -> Iterator[str]:
        return self._written(notation.spans(self._ruleset, self._state))

    def _written(self, spans: list[tuple[int, int]]) -> Iterator[str]:
        for first, count in spans:
            for move in range(first, first + count):
                yield self._ruleset.write(self._state, move)

    def odds(self) -> dict[str, float]:
        """The probability of each of chance's outcomes."""
        if self.actor != CHANCE:
            return {}
        outcomes = self._ruleset.referee.outcomes(self._state)
        total = sum(weight for _, weight in outcomes)
        return {self._ruleset.write(self._state, move): weight / total for move, weight in outcomes}

    def play(self, move: str, narration: str = "") -> None:
        """Play a move, with the player's own words for it if any, or raise `IllegalMove`."""
        number = self.number_of(move)
        if not isinstance(narration, str):
            raise ValueError(f"Narration must be text, not {quote(narration)}.")
        if len(narration) > LONGEST_NARRATION:
            raise ValueError(f"Narration has at most {LONGEST_NARRATION} characters.")
        self._apply(number, move, narration and one_line(narration))
        self._run_chance()

    def number_of(self, move: str) -> int:
        """The referee's number for a legal move. Any other raises `IllegalMove`."""
        if not isinstance(move, str) or len(move) > notation.LONGEST_MOVE:
            raise IllegalMove(f"A move is a short text, not {quote(move)}.")
        number = notation.find(self._ruleset, self._state, move)
        if number is None:
            raise IllegalMove(self._refusal(move))
        return number

    def view(self, seat: int | None) -> dict[str, Any]:
        """What a seat sees on the table. None is a spectator."""
        return self._ruleset.view(self._state, None if seat is None else self._number(seat))

    def events(self, seat: int | None, since: int = 0) -> list[Event]:
        """All that a seat has seen happen."""
        return self._log.seen_by(None if seat is None else self._number(seat), since)

    def log(self) -> Log:
        """Every seat's events, for Kwoon's own front ends. Never modify it or give it to a bot."""
        return self._log

    def seat(self, n: int) -> Seat:
        number = self._number(n)
        moves = self.moves() if self._state.actor == number else []
        return Seat(number, self.view(number), moves, self.events(number), self.game)

    def resign(self, *seats: int) -> None:
        """End the game, won by whoever leads among the other seats."""
        resigned = tuple(sorted({self._number(seat) for seat in seats}))
        others = [seat for seat in range(self.game.players) if seat not in resigned]
        if self.ending or not resigned or not (others or self._ruleset.unopposed):
            raise IllegalMove(
                "The game is over." if self.ending else "Some seats, not all, resign."
            )
        self.resigned = resigned
        winners = sum(1 << seat for seat in self._ruleset.leaders(self._state, others))
        self._state.finish("resignation", winners, self._log)

    def copy(self) -> "Match":
        """An independent copy, which will roll the same dice."""
        return self._with_history(self.steps.copy(), self._log.copy())

    def copy_over(self, earlier: "Match") -> "Match":
        """A copy that uses up an earlier state of this match, and so costs only what is new."""
        earlier.steps += self.steps[len(earlier.steps) :]
        earlier._log.catch_up(self._log)
        return self._with_history(earlier.steps, earlier._log)

    def _with_history(self, steps: list[Step], log: Log) -> "Match":
        twin = object.__new__(Match)
        twin.__dict__.update(self.__dict__)
        twin.players, twin.steps, twin._log = self.players.copy(), steps, log
        twin._state = self._state.copy()
        return twin

    def __deepcopy__(self, memo: object) -> "Match":
        return self.copy()

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return restore, (self.game, self.as_record(), self._seed)

    def record(self) -> dict[str, Any]:
        """The whole game so far, secrets included, ready for JSON."""
        return self.as_record().to_json()

    def as_record(self) -> Record:
        return Record(
            game=self.game.id,
            rules=dict(self._ruleset.chosen),
            moves=[step.move for step in self.steps],
            decks=self._ruleset.stored_decks,
            deck_format=self._ruleset.deck_format,
            players=self.players.copy(),
            narration={n: step.narration for n, step in enumerate(self.steps) if step.narration},
            takebacks=self.takebacks,
            resigned=self.resigned,
            absent=self.absent,
            late=self.late,
            handovers=self.handovers,
            retried_at=self.retried_at,
        )

    def deal(self, seed: int | None = None) -> None:
        """Seed the match: from now on, dice and draws are played automatically."""
        self._seed = choose_seed(check_seed(seed))
        self._run_chance()

    def hand_over(self, seat: int, player: Player, why: Why) -> None:
        """From here on `player` holds the seat. Its earlier moves stay with whoever made them."""
        self.handovers += (Handover(len(self.steps), seat, self.players[seat], why),)
        self.players[seat] = player

    def players_at(self, position: int) -> list[Player]:
        """Who held each seat when the move with this index was made."""
        later = [each for each in self.handovers if each.position > position]
        return holders(self.players, later)[0]

    def before(self, position: int) -> "Match":
        """A manual match that stops before the move with this index."""
        earlier = Match(self.game)
        earlier.players = self.players_at(position)
        earlier.handovers = tuple(each for each in self.handovers if each.position <= position)
        earlier.takebacks = self.takebacks
        if self.retried_at is not None:
            earlier.retried_at = min(position, self.retried_at)
        for step in self.steps[:position]:
            earlier.play(step.move, step.narration)
        return earlier

    def taken_back(self, position: int) -> "Match":
        """The match before that move. It keeps the seed, so a take-back cannot reroll the dice."""
        earlier = self._rewound(position)
        earlier.takebacks += 1
        # Those who hold the seats now keep them.
        earlier.players = self.players.copy()
        earlier.handovers = tuple(
            replace(each, position=min(position, each.position)) for each in self.handovers
        )
        return earlier

    def tried_again(self, position: int) -> "Match":
        """A second try from before that move, with the same seed. It counts as no take-back."""
        earlier = self._rewound(position)
        earlier.retried_at = position
        return earlier

    def _rewound(self, position: int) -> "Match":
        earlier = self.before(position)
        if self._seed is not None:
            earlier.deal(self._seed)
        return earlier

    def state(self) -> actors.State:
        """The true state, for Kwoon's own front ends. Never modify it or give it to a bot."""
        return self._state

    def _number(self, seat: object) -> int:
        if isinstance(seat, _WHOLE) and 0 <= operator.index(seat) < self.game.players:
            return operator.index(seat)
        raise ValueError(f"There is no seat {quote(seat)}: they are 0 to {self.game.players - 1}.")

    def _apply(self, number: int, move: str, narration: str = "") -> None:
        actor = self.actor
        self.steps.append(Step(actor, move, len(self._log), narration))
        self._chances += actor == CHANCE
        self._ruleset.referee.apply(self._state, number, self._log)

    def _run_chance(self) -> None:
        while self._seed is not None and self._state.actor == actors.CHANCE:
            # A new stream for each die or card, so that past outcomes do not predict the next.
            rng = Rng(self._seed, f"chance {self._chances}")
            number = self._ruleset.referee.sample(self._state, rng)
            self._apply(number, self._ruleset.write(self._state, number))

    def _refusal(self, move: str) -> str:
        if self.actor is None:
            return "The game is over."
        if self.actor == CHANCE:
            outcomes = join(self.first_moves(20), "or")
            return f"It is chance's move, and {quote(move)} is not one of {outcomes}."
        like = self._ruleset.legal_like(self._state, move.partition(":")[0])
        legal = list(islice(self._written(like.spans()), MOST_COMPARED))
        ordered = notation.in_order(self._ruleset, self._state, move)
        if spelled := ordered or notation.meant(move, legal):
            return f"That move is written {spelled}."
        wording = self._ruleset.wording([player.name for player in self.players])
        if reason := wording.refusal(self._state, move):
            return reason
        guess = nearest(move, legal[:500])
        advice = f"Did you mean {guess}?" if guess else wording.prompt(self._state)
        return f"{quote(move)} is not a move here. {advice}"


def restore(game: "Game", record: Record, seed: int | None = None) -> Match:
    """Play a record's moves. With a seed, later dice and draws are automatic."""
    *_, match = replaying(game, record)
    if seed is not None:
        match.deal(seed)
    return match


def replaying(game: "Game", record: Record) -> Iterator[Match]:
    """One match, which is yielded before each of the record's moves and at the end."""
    match = Match(game)
    if record.players:
        if len(record.players) != game.players:
            raise ValueError(f"The record names {len(record.players)} players, not {game.players}.")
        match.players = list(record.players)
    match.takebacks, match.absent, match.late = record.takebacks, record.absent, record.late
    match.handovers, match.retried_at = tuple(record.handovers), record.retried_at
    for index, move in enumerate(record.moves):
        yield match
        try:
            match.play(move, record.narration.get(index, ""))
        except IllegalMove as error:
            raise IllegalMove(f"Move {index + 1} of the record, {quote(move)}: {error}") from None
    if record.resigned:
        match.resign(*record.resigned)
    yield match
