"""What the tables share in a browser, which has no database, threads or processes for Python."""

import asyncio
import json
import pickle
from base64 import b64decode, b64encode
from collections.abc import Awaitable, Callable, Container
from typing import Protocol

from kwoon.match.seat import Seat
from kwoon.match.table.bot_failure import BotFailure
from kwoon.match.table.refusals import Refusal
from kwoon.match.table.state import StoredMove
from kwoon.web.limits import Limits
from kwoon.web.metering import SpareTime
from kwoon.web.storage.revision import DAMAGED, Revision, revision_from
from kwoon.web.tables.services import Arguments, Result
from kwoon.web.tables.table import Table
from kwoon.web.tables.uptime import Uptime

# Of a table as the browser stores it. Raise it whenever a table's JSON gains a key.
VERSION = 1
# In seconds. Waiting pushes go out in this time, before a job holds up the worker.
BREATH = 0.01


class Browser(Protocol):
    """The worker's side of things, in `static/pocket/worker.js`. All that passes is text."""

    def load(self, table: str, with_moves: bool) -> Awaitable[str]:
        """The table as JSON, or `null`."""

    def save(self, revision: str) -> Awaitable[bool]:
        """False if another tab has changed the table meanwhile."""

    def apart(self, job: str) -> Awaitable[str]:
        """What `apart.run_job` gives in a second worker, or "" if that has failed."""

    def hear(self, socket: int, message: str | int) -> None: ...


class BrowserStore:
    tables = 0
    uptime = 0.0

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self.on_write: Callable[[bool], None] = lambda _: None
        # It is given the id of a table that another tab has changed.
        self.on_conflict: Callable[[str], None] = lambda _: None

    async def save(self, revision: Revision) -> None:
        has_setup = revision.first or revision.new_setup
        change = {
            "id": revision.id,
            "version": VERSION,
            "setup": json.dumps(vars(revision.setup)) if has_setup else None,
            "sheet": json.dumps(revision.state.to_json()),
            "position": revision.position,
            "moves": revision.moves,
        }
        if not await self._browser.save(json.dumps(change)):
            # Later, as unloading would cancel a bot's turn from within.
            asyncio.get_running_loop().call_soon(self.on_conflict, revision.id)
            raise Refusal("stale", "The table has moved on in another tab.")

    async def load(self, table: str, with_moves: bool = True) -> Revision | None:
        if (stored := json.loads(await self._browser.load(table, with_moves))) is None:
            return None
        try:
            if stored["version"] > VERSION:
                raise Refusal("damaged", "A newer Kwoon has stored this game.")
            moves = [StoredMove(*move) for move in stored["moves"]]
            return revision_from(table, stored["setup"], stored["sheet"], moves)
        except (TypeError, LookupError):
            raise Refusal("damaged", DAMAGED) from None

    # A table on one device has no clock, and the page clears out those that it has forgotten.
    async def save_uptime(self, seconds: float) -> None:
        pass

    async def with_running_clocks(self) -> list[Revision]:
        return []

    async def clear_out(self, before: float, spared: Container[str]) -> int:
        return 0


class JobsHere:
    """For short jobs. They hold up the worker, but never the page."""

    def check_room(self) -> None:
        pass

    async def run(self, job: Callable[[*Arguments], Result], /, *given: *Arguments) -> Result:
        await asyncio.sleep(BREATH)
        return job(*given)


class JobsApart:
    """For long jobs, during which the player may want to go on playing."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser

    async def run(self, job: Callable[[*Arguments], Result], /, *given: *Arguments) -> Result:
        packed = b64encode(pickle.dumps((job, given))).decode()
        if not (answer := await self._browser.apart(packed)):
            raise Refusal("busy", "The browser could not finish this. It may be short of memory.")
        result: Result = pickle.loads(b64decode(answer))
        if isinstance(result, ValueError):
            raise result
        return result


class NoOwnBots:
    names = ()

    async def think(self, table: Table, name: str, seat: Seat) -> tuple[str, float]:
        raise BotFailure("missing", f"The bot {name} needs a server.")

    def dismiss(self, table: Table) -> None:
        pass


class BrowserServices:
    def __init__(self, browser: Browser) -> None:
        self.limits = Limits()
        self.store = BrowserStore(browser)
        self.uptime = Uptime(self.store)
        # A browser does not tell when it is idle.
        self.spare_time = SpareTime(most_pauses=1)
        self.own_bots = NoOwnBots()
        self.bots = self.large_hands = self.hints = JobsHere()
        self.reviews = JobsApart(browser)
