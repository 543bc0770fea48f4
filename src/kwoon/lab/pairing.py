"""The games between two entrants of a tournament."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from kwoon.kernel.state import State
from kwoon.lab.simulate import BotFault, are_quick, play_match, policy_series
from kwoon.match.game import Game

# For the first entrant of a pairing.
Outcome = Literal["wins", "draws", "losses"]
Pair = tuple[int, int]


@dataclass(frozen=True)
class Entrant:
    name: str
    bot: str
    # With the entrant's deck.
    game: Game


@dataclass(frozen=True)
class Lineup:
    """One way to seat a pairing."""

    game: Game
    # By seat: the bot, and whether it plays for the first entrant.
    bots: tuple[str, ...]
    firsts: tuple[bool, ...]

    def outcome(self, state: State) -> Outcome:
        """A win that the two entrants share is a draw, and so is a game that reaches its limit."""
        winning = {self.firsts[seat] for seat in state.winning_seats()}
        if len(winning) == 1:
            return "wins" if True in winning else "losses"
        return "losses" if self.game.ruleset.unopposed and state.ending != "limit" else "draws"


def lineups(first: Entrant, second: Entrant | None) -> list[Lineup]:
    """The entrants take the sides by turns, in each rotation, and each time both ways round.

    With no `second`, the first takes every seat and plays against the game itself.
    """
    ruleset = first.game.ruleset
    seats, sides = range(ruleset.players), ruleset.sides
    if second is None:
        return [Lineup(first.game, (first.bot,) * len(seats), (True,) * len(seats))]
    patterns = dict.fromkeys(
        tuple((sides.index(ruleset.side(n)) + turn) % len(sides) % 2 == way for n in seats)
        for turn in range(len(sides))
        for way in (0, 1)
    )
    found = []
    for firsts in patterns:
        seated = [first if is_first else second for is_first in firsts]
        found.append(Lineup(_game_for(seated), tuple(each.bot for each in seated), firsts))
    return found


def _game_for(seated: Sequence[Entrant]) -> Game:
    game = seated[0].game
    if all(each.game is game for each in seated):
        return game
    decks = [each.game.ruleset.deck() for each in seated]
    return Game(type(game.ruleset)(game.ruleset.chosen, decks))


@dataclass(frozen=True, order=True)
class Forfeit:
    number: int
    entrant: int
    message: str


@dataclass
class Score:
    pair: Pair
    outcomes: Counter[Outcome] = field(default_factory=Counter)
    # By entrant: how many games it lost by a fault of its bot, and the earliest of them.
    forfeits: Counter[int] = field(default_factory=Counter)
    first_forfeits: dict[int, Forfeit] = field(default_factory=dict)

    def add(self, other: "Score") -> None:
        self.outcomes += other.outcomes
        self.forfeits += other.forfeits
        for forfeit in other.first_forfeits.values():
            self.note(forfeit)

    def note(self, forfeit: Forfeit) -> None:
        earlier = self.first_forfeits.get(forfeit.entrant, forfeit)
        self.first_forfeits[forfeit.entrant] = min(earlier, forfeit)


@dataclass(frozen=True)
class PairingBatch:
    pair: Pair
    lineups: Sequence[Lineup]
    seed: int
    effort: float
    numbers: range

    def by_lineup(self) -> Iterator[tuple[Lineup, range]]:
        ways = len(self.lineups)
        for place, number in enumerate(self.numbers[:ways]):
            yield self.lineups[number % ways], self.numbers[place::ways]


def play_pairing(batch: PairingBatch) -> Score:
    score = Score(batch.pair)
    for lineup, numbers in batch.by_lineup():
        if are_quick(lineup.game, lineup.bots):
            series = policy_series(lineup.game, lineup.bots, batch.seed)
            score.outcomes.update(lineup.outcome(series.play(number)) for number in numbers)
            continue
        for number in numbers:
            try:
                match = play_match(lineup.game, lineup.bots, batch.seed, number, batch.effort)
            except BotFault as fault:
                by_first = lineup.firsts[fault.seat]
                entrant = batch.pair[0 if by_first else 1]
                score.outcomes["losses" if by_first else "wins"] += 1
                score.forfeits[entrant] += 1
                score.note(Forfeit(number, entrant, str(fault)))
            else:
                score.outcomes[lineup.outcome(match.state())] += 1
    return score
