"""The balance lab: `balance` measures a game, and `page.render` makes the report's page."""

from collections.abc import Callable
from contextlib import closing
from secrets import randbelow

from kwoon.lab.balance.figures import Report, report
from kwoon.lab.balance.plan import Plan
from kwoon.lab.balance.summary import summary, warnings
from kwoon.lab.balance.trials import Batch, Totals, play_batch
from kwoon.lab.workers import LocalWorkers, Workers
from kwoon.match.game import Game
from kwoon.match.match import check_seed

__all__ = ["Cancelled", "Report", "balance", "default_games"]

FEWEST_GAMES = 20
MOST_GAMES = 10**9


class Cancelled(Exception):
    """The caller stopped the measurement."""


def default_games(game: Game, level: str = "master") -> int:
    """As many games as two cores measure in about 20 seconds."""
    return max(FEWEST_GAMES, Plan(game, level).default_games)


def balance(
    game: Game,
    games: int | None = None,
    seed: int | None = None,
    *,
    level: str = "master",
    workers: Workers | None = None,
    progress: Callable[[int, int], object] | None = None,
    cancelled: Callable[[], bool] | None = None,
) -> Report:
    """The report's figures, ready for JSON. One seed gives one report, whatever the workers.

    Each of `games` is replayed for every card, seat and pair of levels. A few times a second
    `progress` hears the games done and their total, and `cancelled` is asked: if it says yes,
    the workers stop and `Cancelled` is raised.
    """
    plan = Plan(game, level)
    count = default_games(game, level) if games is None else games
    if not FEWEST_GAMES <= count <= MOST_GAMES:
        raise ValueError(f"games must be from {FEWEST_GAMES} to {MOST_GAMES}, not {count}.")
    seed = check_seed(seed)
    seed = randbelow(10**9) if seed is None else seed
    size = plan.batch_size
    batches = (
        Batch(game, level, seed, range(start, min(start + size, count)))
        for start in range(0, count, size)
    )
    totals = Totals()
    with closing((workers or LocalWorkers()).run(play_batch, batches)) as results:
        for result in results:
            totals.add(result)
            if progress:
                progress(totals.games, count)
            if cancelled and cancelled():
                raise Cancelled
    figures = report(plan, totals, seed, cut_short=games is None and plan.slow)
    return {"summary": summary(figures), "warnings": warnings(figures)} | figures
