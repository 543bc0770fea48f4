"""The balance lab: `balance` measures a game, and `page.render` makes the report's page."""

from collections.abc import Callable

from kwoon.lab.balance.figures import Report
from kwoon.lab.balance.plan import Variant
from kwoon.lab.balance.players import EFFORT
from kwoon.lab.balance.runner import Cancelled, Runner
from kwoon.lab.balance.study import Options, default_games, run_study
from kwoon.lab.bot_workers import workers_for
from kwoon.lab.workers import Workers
from kwoon.match.game import Game

__all__ = ["Cancelled", "Options", "Report", "Runner", "Variant", "balance", "default_games"]


def balance(
    game: Game,
    games: int | None = None,
    seed: int | None = None,
    *,
    level: str = "master",
    effort: float = EFFORT,
    strong: bool = True,
    against: Variant | None = None,
    suggest: bool = False,
    workers: Workers | None = None,
    progress: Callable[[int, int], object] | None = None,
    cancelled: Callable[[], bool] | None = None,
) -> Report:
    """The report's figures, ready for JSON. A seed gives the same report on any workers.

    `Options` explains the arguments. A few times a second, `progress` is called with the games
    done in the current stage and their total, and `cancelled` is polled: if it returns true, the
    workers stop and `Cancelled` is raised.
    """
    options = Options(games, seed, level, effort, strong)
    with workers_for([options.checked().level], workers) as pool:
        return run_study(game, options, Runner(pool, progress, cancelled), against, suggest)
