"""The registry of tables: those in memory, and loading them from and saving them to the store."""

import asyncio
import json
import time
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from kwoon import catalog
from kwoon.kernel.manifest import BrokenGame
from kwoon.kernel.rng import Rng, choose_seed
from kwoon.match.game import Game
from kwoon.match.match import Match, replaying, restore
from kwoon.match.table import leaving, seating, tokens
from kwoon.match.table.clock import DAY, FREE_SECONDS, FREE_TO_LOOK
from kwoon.match.table.host import record_of
from kwoon.match.table.refusals import Refusal
from kwoon.match.table.state import TableSetup, TableState
from kwoon.web.storage.revision import Revision
from kwoon.web.tables.bot_turns import BotTurns
from kwoon.web.tables.deadlines import Deadlines
from kwoon.web.tables.services import Services
from kwoon.web.tables.table import Table
from kwoon.web.tables.telling import Teller

# In seconds.
CLEAR_OUT_EVERY = 3600


class _Open:
    """A table in memory, with all that attends to it."""

    def __init__(self, table: Table, services: Services) -> None:
        self.table = table
        self.teller = Teller(table, services)
        self.bot_turns = BotTurns(table, services)
        self.idle_timer: asyncio.TimerHandle | None = None

    def is_idle(self, seconds: float) -> bool:
        table = self.table
        in_use = table.presence.watchers or table.lock.locked() or self.bot_turns.busy
        return not in_use and time.monotonic() - table.used >= seconds

    def close(self) -> None:
        """This breaks every cycle of references, so the table is freed at once."""
        self.table.on_change, self.table.unloaded = None, True
        self.teller.close()
        self.bot_turns.close()
        if self.idle_timer:
            self.idle_timer.cancel()


class TableRegistry:
    def __init__(self, services: Services, seed: int | None = None) -> None:
        self.services = services
        self.store = services.store
        self.own_bots = services.own_bots
        self.limits = services.limits
        self.sockets = 0
        self._seed = seed
        self._open: dict[str, _Open] = {}
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._deadlines = Deadlines(services.uptime, self._time_up)
        self._clearing: asyncio.Task[None] | None = None

    async def start(self) -> None:
        running = await self.store.with_running_clocks()
        for stored in running:
            if clock := stored.state.clock:
                free = 0 if stored.setup.days else FREE_SECONDS + FREE_TO_LOOK
                self.services.uptime.skip_to(clock.starts - free)
        for stored in running:
            self._deadlines.follow(stored.id, stored.setup, stored.state)
        if self.limits.keep_days:
            self._clearing = asyncio.create_task(self._clear_out(self.limits.keep_days))

    def close(self) -> None:
        self._deadlines.close()
        if self._clearing:
            self._clearing.cancel()
        for entry in self._open.values():
            entry.close()

    def new_seed(self) -> int:
        return choose_seed(self._seed)

    def in_memory(self, table_id: str) -> bool:
        return table_id in self._open

    def unload(self, table_id: str) -> None:
        """For a table that has been changed elsewhere. Its pages connect again."""
        if entry := self._open.pop(table_id, None):
            entry.close()
            for watcher in entry.table.presence.watchers:
                watcher.outbox.drop()

    @property
    def open_tables(self) -> int:
        return len(self._open)

    def teller(self, table: Table) -> Teller:
        """For a table that `find` has just given, or that has a watcher."""
        entry = self._open.get(table.id)
        return entry.teller if entry and entry.table is table else Teller(table, self.services)

    async def create(
        self, setup: TableSetup, state: TableState, begun: Match | None = None, kept: bool = True
    ) -> Table:
        """A bad game, rule or deck is a `ValueError`. `begun` is a game to go on from."""
        if kept and self.store.tables >= self.limits.stored_tables:
            raise Refusal("busy", f"This server keeps {self.limits.stored_tables} tables at most.")
        if any(chair.bot for chair in state.chairs):
            self.services.bots.check_room()
        self._make_room()
        drawn = catalog.playable(setup.game).drawn_rules(Rng(setup.seed, "rules"))
        setup = replace(setup, rules={**drawn, **setup.rules})
        game = await _game_of(setup)
        ruleset = game.ruleset
        if (plays := ruleset.most_plays()) > self.limits.plays_of_a_deck:
            limit = f"a table allows {self.limits.plays_of_a_deck:,}. Use fewer kinds of them"
            raise ValueError(f"These cards combine in {plays:,} ways, and {limit}.")
        # Store the full cards and script, so that later edits to their sources do not affect the
        # table.
        setup = replace(setup, rules=ruleset.chosen, decks=ruleset.stored_decks)
        if ruleset.open_hands:
            setup = replace(setup, open_hands=True)
        new = Revision(tokens.new_table_id(), setup, state, first=True)
        table = Table(new, restore(game, record_of(setup, state, ())), self.services, kept)
        if begun:
            await table.act(lambda host: host.change(state, begun), slow=True)
        else:
            await table.commit(table.host.change(state))
        return self._admit(table)

    async def find(self, table_id: str) -> Table:
        if entry := self._open.get(table_id):
            entry.table.used = time.monotonic()
            return entry.table
        if table_id not in self._loading:
            loading = self._loading[table_id] = asyncio.create_task(self._load(table_id))
            loading.add_done_callback(lambda _: self._loading.pop(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def peek(self, table_id: str) -> Revision | None:
        """A table's setup and state, without bringing it into memory."""
        if entry := self._open.get(table_id):
            return Revision(table_id, entry.table.host.setup, entry.table.host.state)
        known = tokens.TABLE_ID.fullmatch(table_id)
        return await self.store.load(table_id, with_moves=False) if known else None

    async def rematch(
        self, table: Table, device: str, agree: bool, bots: bool, language: str
    ) -> None:
        """With `bots`, it begins without those who have gone."""
        async with table.lock:
            host = table.host
            if not (change := leaving.ask_rematch(host, device, agree)):
                return
            missing = leaving.missing_from_rematch(change.state, table.attendance())
            if change.state.rematch_agreed or (agree and bots and missing):
                plan = seating.rematch(
                    host.setup, change.state, host.match, self.new_seed(), language
                )
                following = await self.create(*plan)
                change = host.change(replace(change.state, next=following.id))
            await table.commit(change)

    async def _load(self, table_id: str) -> Table:
        stored = await self.store.load(table_id) if tokens.TABLE_ID.fullmatch(table_id) else None
        if stored is None:
            raise Refusal("missing", "There is no such table on this server.")
        if (game := stored.setup.game) not in catalog.ids():
            raise Refusal("storage", f"This table's game, {game}, is no longer installed.")
        self._make_room()
        try:
            record = record_of(stored.setup, stored.state, stored.moves)
            steps = replaying(await _game_of(stored.setup), record)
            table = Table(stored, await self.services.spare_time.last_of(steps), self.services)
        except BrokenGame:
            raise
        except (ValueError, TypeError, LookupError):
            # The cause is left out, as it would quote a move, which may be a secret draw.
            raise Refusal("damaged", "This table's stored moves do not replay.") from None
        return self._admit(table)

    def _admit(self, table: Table) -> Table:
        entry = self._open[table.id] = _Open(table, self.services)
        table.on_change = lambda: self._changed(entry)
        self._changed(entry)
        self._unload_if_idle(entry)
        return table

    def _changed(self, entry: _Open) -> None:
        table = entry.table
        entry.bot_turns.follow()
        if table.host.state.clock:
            self._deadlines.follow(table.id, table.host.setup, table.host.state)
        if table.host.state.ending:
            self._unload_if_idle(entry)
        entry.teller.tell_all()

    async def _time_up(self, table_id: str) -> None:
        table = await self.find(table_id)
        await table.act(leaving.run_out_of_time, table.language())

    def _unload_if_idle(self, entry: _Open, may: bool = False) -> None:
        """Or else look again when it may be."""
        idle = self.limits.idle_table
        # A table that is not kept could not be loaded again for its review.
        if entry.table.host.state.ending and entry.table.kept:
            idle = min(idle, self.limits.idle_finished_table)
        if may and entry.is_idle(idle):
            self._open.pop(entry.table.id).close()
            return
        if entry.idle_timer:
            entry.idle_timer.cancel()
        wait = entry.table.used + idle - time.monotonic()
        loop = asyncio.get_running_loop()
        entry.idle_timer = loop.call_later(max(wait, idle / 4), self._unload_if_idle, entry, True)

    def _make_room(self) -> None:
        most, idle = self.limits.open_tables, self.limits.idle_table_when_full
        if len(self._open) >= most:
            for entry in [entry for entry in self._open.values() if entry.is_idle(idle)]:
                self._open.pop(entry.table.id).close()
        if len(self._open) >= most:
            raise Refusal("busy", f"This server has {most} tables open, its limit. Try again soon.")

    async def _clear_out(self, days: float) -> None:
        """Run for ever, deleting a few old tables at a time, so that no move waits long."""
        while True:
            with suppress(Refusal):
                while await self.store.clear_out(time.time() - days * DAY, self._open):
                    await asyncio.sleep(0.05)
            await asyncio.sleep(CLEAR_OUT_EVERY)


async def _game_of(setup: TableSetup) -> Game:
    if catalog.manifest(setup.game).listed and not setup.decks:
        return _original_game(setup.game, json.dumps(setup.rules))
    return await asyncio.to_thread(catalog.make, setup.game, setup.rules, setup.decks)


@lru_cache(maxsize=64)
def _original_game(name: str, rules: str) -> Game:
    """A `Game` holds no state of any match, so tables can share one."""
    return catalog.make(name, json.loads(rules))
