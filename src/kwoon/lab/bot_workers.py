"""The workers for a run, given the bots that play in it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

from kwoon.bots.levels import bot
from kwoon.lab.bot_calls import LOADING, call_bot, is_own, the_bot
from kwoon.lab.named_bots import load_bot
from kwoon.lab.workers import MOVE_TIME, LocalWorkers, Workers

if TYPE_CHECKING:
    from kwoon.lab.watchdog import Crash


@contextmanager
def workers_for(
    bots: Sequence[str],
    workers: Workers | None,
    move_time: float = MOVE_TIME,
    on_crash: Callable[["Crash"], object] | None = None,
) -> Iterator[Workers]:
    """The workers as they are, or under a watchdog if a user's bot plays.

    It first checks that every bot can be loaded. A user's code never runs in this process.
    """
    workers = workers or LocalWorkers()
    own = [name for name in dict.fromkeys(bots) if is_own(name)]
    for name in bots:
        if name not in own:
            bot(name)
    if not own:
        yield workers
        return
    from kwoon.lab.processes import polling_often  # these are slow to import
    from kwoon.lab.watchdog import Watchdog, refuse

    with polling_often(), closing(Watchdog(workers, move_time)) as watchdog:
        list(watchdog.run(_try_loading, own))
        watchdog.on_crash = on_crash or refuse
        yield watchdog


def _try_loading(name: str) -> None:
    try:
        call_bot(name, LOADING, load_bot, name)
    except (SystemExit, KeyboardInterrupt) as error:
        raise ValueError(f"Cannot load the {the_bot(name)}: it raised {error!r}.") from None
