"""A round-robin tournament of bots or decks."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from itertools import chain, combinations, zip_longest
from typing import TYPE_CHECKING, Any

from kwoon.bots.levels import bot
from kwoon.kernel.rng import Rng
from kwoon.lab.bot_workers import workers_for
from kwoon.lab.pairing import Entrant, Pair, PairingBatch, Score, lineups, play_pairing
from kwoon.lab.simulate import MOST_GAMES, SLOW_BATCH, are_quick
from kwoon.lab.workers import MOVE_TIME, Workers
from kwoon.match.game import Game
from kwoon.text.words import one_line

if TYPE_CHECKING:
    from kwoon.lab.watchdog import Crash

MOST_ENTRANTS = 64
# Smaller than a simulation's, so that the usual number of games is shared out among the workers.
QUICK_BATCH = 500

Row = dict[str, Any]


def entrants_of(bots: Sequence[str], games: Sequence[tuple[str, Game]]) -> list[Entrant]:
    """The bots, or the decks, or each bot with each deck. `games` has one for each named deck."""
    if len(games) == 1:
        listed = [(name, name, games[0][1]) for name in bots]
    elif len(set(bots)) == 1:
        listed = [(deck, bots[0], game) for deck, game in games]
    else:
        listed = [(f"{name} with {deck}", name, game) for name in bots for deck, game in games]
    seen: Counter[str] = Counter()
    entrants = []
    for name, player, game in listed:
        seen[name] += 1
        entrants.append(Entrant(f"{name} ({seen[name]})" if seen[name] > 1 else name, player, game))
    return entrants


class Tournament:
    """`games` is for each pairing. A seed gives the same results on any workers.

    Where the seats play together against the game, each entrant is paired with the game itself,
    whose number follows the entrants'.
    """

    def __init__(self, entrants: Sequence[Entrant], games: int, seed: int, effort: float) -> None:
        if not 2 <= len(entrants) <= MOST_ENTRANTS:
            raise ValueError(
                f"A tournament needs 2 to {MOST_ENTRANTS} bots or decks, not {len(entrants)}."
            )
        if not 1 <= games <= MOST_GAMES:
            raise ValueError(f"games must be from 1 to {MOST_GAMES}, not {games}.")
        bot("grandmaster", 0, effort)  # checks the effort
        ruleset, places = entrants[0].game.ruleset, range(len(entrants))
        one_deck = all(each.game is entrants[0].game for each in entrants)
        if not (one_deck or ruleset.unopposed or ruleset.most_decks >= ruleset.players):
            raise ValueError(
                f"{ruleset.title} has one deck for all, so decks cannot meet. "
                "To compare two, use kwoon balance --against."
            )
        self.entrants = entrants
        self.unopposed = ruleset.unopposed
        self._games, self._seed, self._effort = games, seed, effort
        alone = [(place, len(places)) for place in places]
        pairs = alone if self.unopposed else list(combinations(places, 2))
        self._scores = {pair: Score(pair) for pair in pairs}
        # By entrant: how its bot hung or ended its process.
        self._crashes: dict[int, str] = {}

    @property
    def total(self) -> int:
        return self._games * len(self._scores)

    @property
    def done(self) -> int:
        return sum(map(sum, self._results().values()))

    def play(
        self,
        workers: Workers | None = None,
        progress: Callable[[int], object] = lambda _done: None,
        move_time: float = MOVE_TIME,
    ) -> None:
        """The pairings advance together, so that the standings are fair if it is interrupted."""
        bots = [entrant.bot for entrant in self.entrants]
        by_turns = chain.from_iterable(zip_longest(*map(self._batches, self._scores)))
        batches = (batch for batch in by_turns if batch and not self._is_forfeit(batch.pair))
        with (
            workers_for(bots, workers, move_time, self._disqualify) as pool,
            closing(pool.run(play_pairing, batches)) as scores,
        ):
            for score in scores:
                self._scores[score.pair].add(score)
                progress(self.done)

    def standings(self) -> list[Row]:
        """Best first."""
        from kwoon.lab.ratings import rate  # slow to import

        results, places = self._results(), range(len(self.entrants))
        ratings = rate(len(places) + self.unopposed, results, self._anchors())
        rows = [
            {"name": entrant.name, **ratings[place]._asdict(), **_counts(_record(place, results))}
            for place, entrant in enumerate(self.entrants)
        ]
        order = sorted(places, key=lambda n: (-ratings[n].rating, n in self._crashes))
        return [rows[place] for place in order]

    def pairings(self) -> list[Row]:
        names = [entrant.name for entrant in self.entrants]
        return [
            {"name": names[first], "opponent": None if self.unopposed else names[second]}
            | _counts(result)
            for (first, second), result in self._results().items()
        ]

    def faults(self) -> list[Row]:
        found = []
        for place, entrant in enumerate(self.entrants):
            pairs = [pair for pair in self._scores if place in pair]
            scores = [self._scores[pair] for pair in pairs if not self._is_forfeit(pair)]
            firsts = [each.first_forfeits[place] for each in scores if each.forfeits[place]]
            forfeits = sum(each.forfeits[place] for each in scores)
            if crash := self._crashes.get(place):
                forfeits = self._games * len(pairs)
            if forfeits:
                row = {"name": entrant.name, "bot": entrant.bot, "disqualified": bool(crash)}
                found.append(row | {"forfeits": forfeits, "message": crash or firsts[0].message})
        return found

    def _batches(self, pair: Pair) -> Iterator[PairingBatch]:
        first, second = pair
        ways = lineups(self.entrants[first], None if self.unopposed else self.entrants[second])
        size = QUICK_BATCH if are_quick(ways[0].game, ways[0].bots) else SLOW_BATCH
        # The intervals take the pairings to be independent, so each has its own deals.
        seeds = Rng(self._seed, f"pairing {first} {second}")
        seed = int(seeds.word()) << 32 | seeds.word()
        for start in range(0, self._games, size):
            if self._is_forfeit(pair):
                return
            numbers = range(start, min(start + size, self._games))
            yield PairingBatch(pair, ways, seed, self._effort, numbers)

    def _disqualify(self, crash: "Crash") -> None:
        """It forfeits even the games that it has played, which depend on the workers' pace."""
        for place, entrant in enumerate(self.entrants):
            if entrant.bot == crash.bot:
                self._crashes.setdefault(place, one_line(crash.message))
        if len(self._crashes) == len(self.entrants):
            raise ValueError("\n".join(dict.fromkeys(self._crashes.values())))

    def _anchors(self) -> list[int]:
        """The entrants whose mean rating is fixed.

        One that won or lost every game could have almost any rating, and would pass that doubt on.
        """
        played = {
            pair: each for pair, each in self._results().items() if not self._is_forfeit(pair)
        }
        left = [place for place in range(len(self.entrants)) if place not in self._crashes]
        records = {place: _record(place, played) for place in left}
        known = [place for place, (won, drawn, lost) in records.items() if drawn or (won and lost)]
        return known if len(known) > 1 else left if len(left) > 1 else [*left, *self._crashes]

    def _is_forfeit(self, pair: Pair) -> bool:
        return any(place in self._crashes for place in pair)

    def _results(self) -> dict[Pair, tuple[int, int, int]]:
        """The first entrant's wins, draws and losses. Two that are both disqualified draw."""
        games = self._games
        forfeited = {(0, 1): (games, 0, 0), (1, 1): (0, games, 0), (1, 0): (0, 0, games)}
        results = {}
        for (first, second), score in self._scores.items():
            played = score.outcomes["wins"], score.outcomes["draws"], score.outcomes["losses"]
            out = first in self._crashes, second in self._crashes
            results[first, second] = forfeited.get(out, played)
        return results


def _record(place: int, results: Mapping[Pair, tuple[int, int, int]]) -> tuple[int, int, int]:
    own = [
        each[:: 1 if place == pair[0] else -1] for pair, each in results.items() if place in pair
    ]
    wins, draws, losses = map(sum, zip((0, 0, 0), *own, strict=True))
    return wins, draws, losses


def _counts(record: tuple[int, int, int]) -> Row:
    return dict(zip(("wins", "draws", "losses"), record, strict=True))
