"""Bots against each other, with the seats rotated."""

import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import NoReturn

from kwoon.bots.levels import bot, policy_of, searches
from kwoon.kernel.levels import POLICY_LEVELS
from kwoon.kernel.playout import Series
from kwoon.kernel.rng import Rng
from kwoon.lab.bot_calls import CHOOSING, LOADING, call_bot, is_own, seed_bots, the_bot
from kwoon.lab.bot_workers import workers_for
from kwoon.lab.named_bots import chose_illegally, load_bot
from kwoon.lab.workers import MOVE_TIME, Workers
from kwoon.match.game import Game
from kwoon.match.match import IllegalMove, Match
from kwoon.text.words import one_line

MOST_GAMES = 10**10
# Games in one job. A game's result depends on its number alone, so these change no figure.
QUICK_BATCH = 2000
SLOW_BATCH = 4


class BotFault(ValueError):
    """A user's bot raised an exception or chose an illegal move."""

    def __init__(self, message: str, seat: int) -> None:
        super().__init__(message)
        self.seat = seat

    def __reduce__(self) -> tuple[type["BotFault"], tuple[str, int]]:
        return BotFault, (str(self), self.seat)


@dataclass
class Tally:
    # By bot: the games that it won alone, or with only its partners.
    wins: list[int]
    games: int = 0
    # Shared wins count as draws.
    draws: int = 0
    unfinished: int = 0
    decisions: int = 0
    # In a game for one player or one team, whose wins count for each of its bots.
    losses: int = 0
    # The same as `wins`, but by deck. Empty unless the seats have different decks.
    deck_wins: list[int] = field(default_factory=list)

    @classmethod
    def empty(cls, game: Game) -> "Tally":
        decks = len(game.ruleset.custom_decks)
        return cls([0] * game.players, deck_wins=[0] * decks if decks > 1 else [])

    def add(self, other: "Tally") -> None:
        self.wins = [mine + theirs for mine, theirs in zip(self.wins, other.wins, strict=True)]
        self.games += other.games
        self.draws += other.draws
        self.unfinished += other.unfinished
        self.decisions += other.decisions
        self.losses += other.losses
        self.deck_wins = [a + b for a, b in zip(self.deck_wins, other.deck_wins, strict=True)]

    def count(
        self,
        number: int,
        ending: str,
        winners: int,
        decisions: int,
        unopposed: bool = False,
        team: int = 1,
        games: int = 1,
    ) -> None:
        """So many games seated like game `number`, with `decisions` in all.

        `winners` has one bit for each seat. A side has `team` seats.
        """
        seats = len(self.wins)
        self.games += games
        self.decisions += decisions
        if ending == "limit":
            self.unfinished += games
        elif unopposed and winners:
            self.wins = [wins + games for wins in self.wins]
        elif unopposed:
            self.losses += games
        elif winners.bit_count() == team:
            for seat in range(seats):
                self.wins[(seat + number) % seats] += games * (winners >> seat & 1)
            if self.deck_wins:
                self._count_decks(winners, games)
        else:
            self.draws += games

    def _count_decks(self, winners: int, games: int) -> None:
        """The last deck also serves any further seats."""
        last = len(self.deck_wins) - 1
        for deck in range(last):
            self.deck_wins[deck] += games * (winners >> deck & 1)
        self.deck_wins[last] += games * bool(winners >> last)


@dataclass(frozen=True)
class SimulationBatch:
    game: Game
    bots: tuple[str, ...]
    seed: int
    effort: float
    numbers: range

    @property
    def team(self) -> int:
        """The seats on each side."""
        return self.game.players // len(self.game.ruleset.sides)

    def seated(self, number: int) -> list[str]:
        """The bots of game `number`, by seat."""
        return [self.bots[(seat + number) % len(self.bots)] for seat in range(len(self.bots))]


def simulate(
    game: Game,
    bots: Sequence[str],
    games: int,
    seed: int,
    *,
    effort: float = 1.0,
    workers: Workers | None = None,
    progress: Callable[[int], object] | None = None,
    move_time: float = MOVE_TIME,
) -> Tally:
    """Play the games.

    A seed gives the same tally on any workers. `progress` is called with the number of games done
    so far.
    """
    if len(bots) != game.players:
        raise ValueError(f"{game.title} needs {game.players} bots, not {len(bots)}.")
    if not 1 <= games <= MOST_GAMES:
        raise ValueError(f"games must be from 1 to {MOST_GAMES}, not {games}.")
    bot("grandmaster", seed, effort)  # checks the seed and the effort
    size = QUICK_BATCH if are_quick(game, bots) else SLOW_BATCH
    batches: Iterator[SimulationBatch] = (
        SimulationBatch(game, tuple(bots), seed, effort, range(start, min(start + size, games)))
        for start in range(0, games, size)
    )
    total = Tally.empty(game)
    with (
        workers_for(bots, workers, move_time) as pool,
        closing(pool.run(play_batch, batches)) as tallies,
    ):
        for tally in tallies:
            total.add(tally)
            if progress:
                progress(total.games)
    return total


def are_quick(game: Game, bots: Sequence[str]) -> bool:
    return all(name in POLICY_LEVELS and not searches(game.ruleset, name) for name in bots)


def play_batch(batch: SimulationBatch) -> Tally:
    tally = Tally.empty(batch.game)
    if are_quick(batch.game, batch.bots):
        _count_policies(batch, tally)
    else:
        for number in batch.numbers:
            _play_seats(batch, number, tally)
    return tally


def _count_policies(batch: SimulationBatch, tally: Tally) -> None:
    unopposed, team, seats = batch.game.ruleset.unopposed, batch.team, len(batch.bots)
    for place, first in enumerate(batch.numbers[:seats]):
        # These games all have the same seating as the first.
        series = policy_series(batch.game, batch.seated(first), batch.seed)
        for (ending, winners), games in series.results(batch.numbers[place::seats]).items():
            tally.count(first, ending, winners, 0, unopposed, team, games)
        tally.decisions += series.decisions


def policy_series(game: Game, levels: Sequence[str], seed: int) -> Series:
    """Games with these levels by seat.

    They are played in the compiled loop, since heuristic policies need no events and no checks.
    """
    ruleset = game.ruleset
    policies = [policy_of(ruleset, level) for level in levels]
    return Series(ruleset.referee, ruleset.start(None), policies, seed)


def _play_seats(batch: SimulationBatch, number: int, tally: Tally) -> None:
    match = play_match(batch.game, batch.seated(number), batch.seed, number, batch.effort)
    tally.count(
        number,
        match.ending or "",
        sum(1 << seat for seat in match.winners),
        sum(isinstance(step.actor, int) for step in match.steps),
        batch.game.ruleset.unopposed,
        batch.team,
    )


def play_match(game: Game, names: Sequence[str], seed: int, number: int, effort: float) -> Match:
    """Game `number` of a run, with these bots by seat. Each is given only its `Seat`."""
    seeds = Rng(seed, f"game {number}")
    match = game.start(_seed(seeds))
    bots = []
    for place, name in enumerate(names):
        try:
            bots.append(call_bot(name, LOADING, load_bot, name, _seed(seeds), effort))
        except BaseException as error:  # a user's code can raise anything
            _blame(error, name, place, number)
    seed_bots(f"{seed} {number}")
    while isinstance(seat := match.actor, int):
        name, snapshot = names[seat], match.seat(seat)
        try:
            move = call_bot(name, CHOOSING, bots[seat].choose, snapshot)
        except BaseException as error:
            _blame(error, name, seat, number)
        try:
            match.play(move)
        except IllegalMove:
            fault = f"{_who(number, name)} {chose_illegally(move, match.moves())}"
            raise BotFault(fault, seat) from None
    return match


def _blame(error: BaseException, name: str, seat: int, number: int) -> NoReturn:
    if not is_own(name):
        raise error
    # The first two frames are the lab's. The line that is named is the last in the bot's own file.
    frames = traceback.extract_tb(error.__traceback__)[2:]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    where = f" in {Path(own[-1].filename).name}, line {own[-1].lineno}" if own else ""
    cause = one_line(f"{type(error).__name__}{where}: {error}").removesuffix(":")
    raise BotFault(f"{_who(number, name)} raised {cause}", seat) from None


def _who(number: int, name: str) -> str:
    return f"In game {number + 1} the {the_bot(name)}"


def _seed(rng: Rng) -> int:
    return int(rng.word()) << 32 | rng.word()
