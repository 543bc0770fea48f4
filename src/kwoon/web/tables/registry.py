"""The registry of tables: those in memory, and loading them from and saving them to the store."""

import asyncio
import json
import time
from dataclasses import dataclass, replace
from functools import lru_cache

from kwoon import catalog
from kwoon.kernel.manifest import BrokenGame
from kwoon.kernel.rng import Rng, choose_seed
from kwoon.match.game import Game
from kwoon.match.match import Match
from kwoon.match.table import leaving, seating, tokens
from kwoon.match.table.refusals import Refusal
from kwoon.match.table.state import TableSetup, TableState
from kwoon.web.limits import Limits
from kwoon.web.storage.tables import Revision, Store
from kwoon.web.tables.bot_turns import BotTurns
from kwoon.web.tables.own_bots import OwnBots
from kwoon.web.tables.pool import Pool
from kwoon.web.tables.table import Table

HOUSEKEEPING_SECONDS = 0.5


@dataclass
class _Open:
    table: Table
    bot_turns: BotTurns
    # The time-dependent facts, such as who is away, as they were last pushed to the watchers.
    told: object = None


class TableRegistry:
    def __init__(
        self, store: Store, pool: Pool, own_bots: OwnBots, limits: Limits, seed: int | None = None
    ) -> None:
        self.store = store
        self.pool = pool
        self.own_bots = own_bots
        self.limits = limits
        self.sockets = 0
        self._seed = seed
        self._open: dict[str, _Open] = {}
        self._loading: dict[str, asyncio.Task[Table]] = {}

    def new_seed(self) -> int:
        return choose_seed(self._seed)

    def in_memory(self, table_id: str) -> bool:
        return table_id in self._open

    async def create(
        self, setup: TableSetup, state: TableState, begun: Match | None = None
    ) -> Table:
        """A bad game, rule or deck is a `ValueError`. `begun` is a game to go on from."""
        if self.store.tables >= self.limits.stored_tables:
            raise Refusal("busy", f"This server keeps {self.limits.stored_tables} tables at most.")
        if any(chair.bot for chair in state.chairs):
            self.pool.check_room()
        self._make_room()
        drawn = catalog.playable(setup.game).drawn_rules(Rng(setup.seed, "rules"))
        setup = replace(setup, rules={**drawn, **setup.rules})
        game = _game_of(setup) if _is_original(setup) else await asyncio.to_thread(_game_of, setup)
        # Store the full cards and script, so that later edits to their sources do not affect the
        # table.
        ruleset = game.ruleset
        setup = replace(setup, rules=ruleset.chosen, decks=ruleset.stored_decks)
        if ruleset.open_hands:
            setup = replace(setup, open_hands=True)
        blank = Revision(tokens.new_table_id(), 0, setup, state, 0, ())
        table = Table(blank, game, self.store, self.limits)
        await table.commit(table.host.change(state, begun))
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

    def tell(self, table: Table) -> None:
        """Push the table to everyone who watches it."""
        for watcher in table.presence.watchers:
            table.push(watcher)
        if table.presence.watchers and (entry := self._open.get(table.id)):
            entry.told = _timed_facts(table)

    async def housekeeping(self) -> None:
        """Run for ever: push changes that come from time passing, and unload idle tables."""
        while True:
            await asyncio.sleep(HOUSEKEEPING_SECONDS)
            self._unload_idle(self.limits.idle_table)
            for entry in self._open.values():
                if entry.table.presence.watchers and entry.told != _timed_facts(entry.table):
                    # A separate callback, so that an error at one table cannot end this loop.
                    asyncio.get_running_loop().call_soon(self.tell, entry.table)

    async def close(self) -> None:
        for entry in self._open.values():
            entry.bot_turns.close()
        self.pool.close()
        await self.own_bots.close()
        await self.store.close()

    async def _load(self, table_id: str) -> Table:
        stored = await self.store.load(table_id) if tokens.TABLE_ID.fullmatch(table_id) else None
        if stored is None:
            raise Refusal("missing", "There is no such table on this server.")
        if (game := stored.setup.game) not in catalog.ids():
            raise Refusal("storage", f"This table's game, {game}, is no longer installed.")
        self._make_room()
        try:
            table = await asyncio.to_thread(
                lambda: Table(stored, _game_of(stored.setup), self.store, self.limits)
            )
        except BrokenGame:
            raise
        except ValueError:
            # The cause is left out, as it would quote a move, which may be a secret draw.
            raise Refusal("storage", "This table's stored moves do not replay.") from None
        return self._admit(table)

    def _admit(self, table: Table) -> Table:
        entry = self._open[table.id] = _Open(table, BotTurns(table, self.pool, self.own_bots))
        table.on_change = lambda _: self._changed(entry)
        entry.bot_turns.follow()
        return table

    def _changed(self, entry: _Open) -> None:
        table = entry.table
        if not table.outdated and self._open.get(table.id) is entry:
            entry.bot_turns.follow()
            self.tell(table)
            return
        # The copy in memory is older than the store's, so drop it and make its clients reconnect.
        for each in filter(None, (entry, self._open.pop(table.id, None))):
            each.bot_turns.close()
            for watcher in each.table.presence.watchers:
                watcher.drop()

    def _make_room(self) -> None:
        most = self.limits.open_tables
        if len(self._open) >= most:
            self._unload_idle(self.limits.idle_table_when_full)
        if len(self._open) >= most:
            raise Refusal("busy", f"This server has {most} tables open, its limit. Try again soon.")

    def _unload_idle(self, idle_for: float) -> None:
        before = time.monotonic() - idle_for
        for entry in [entry for entry in self._open.values() if entry.table.used <= before]:
            table = entry.table
            if not (table.presence.watchers or table.lock.locked() or entry.bot_turns.busy):
                self._open.pop(table.id).bot_turns.close()


def _timed_facts(table: Table) -> object:
    now = table.attendance()
    return list(now.away), now.gone(), now.looking, len(table.presence.watchers)


def _is_original(setup: TableSetup) -> bool:
    return catalog.manifest(setup.game).listed and not setup.decks


def _game_of(setup: TableSetup) -> Game:
    if not _is_original(setup):
        return catalog.make(setup.game, setup.rules, setup.decks)
    return _original_game(setup.game, json.dumps(setup.rules))


@lru_cache(maxsize=64)
def _original_game(name: str, rules: str) -> Game:
    """A `Game` holds no state of any match, so tables can share one."""
    return catalog.make(name, json.loads(rules))
