"""A table on the server. Every change is made under its lock, stored, and only then pushed."""

import asyncio
import math
import time
from collections.abc import Callable
from typing import TypeVarTuple

from kwoon.match.match import Match
from kwoon.match.offers import MOST_LISTED
from kwoon.match.seat import Seat
from kwoon.match.table import actions
from kwoon.match.table.attendance import Attendance
from kwoon.match.table.host import Change, Host, Serving
from kwoon.match.table.refusals import Refusal
from kwoon.web.storage.revision import Revision
from kwoon.web.tables import jobs
from kwoon.web.tables.presence import Presence
from kwoon.web.tables.reveals import Reveals
from kwoon.web.tables.services import Services, TableStore

# With more plays than this to choose from, a hand's previews are made in another process.
MOST_PLAYS = 60
# In a game that can have more than this, even listing them is left to that process.
MOST_PLAYS_COUNTED = 2_000

Given = TypeVarTuple("Given")


class Table:
    def __init__(
        self, stored: Revision, match: Match, services: Services, kept: bool = True
    ) -> None:
        """`match` has the stored moves. A table that is not `kept` lasts only while in memory."""
        self.id, limits = stored.id, services.limits
        serving = Serving(limits.moves_of_a_game, services.uptime.now)
        choices = [n for n, move in enumerate(stored.moves) if move.chosen]
        self.host = Host(stored.setup, stored.state, match, choices, serving)
        self.limits = limits
        self.lock = asyncio.Lock()
        self.presence = Presence(limits)
        self.reveals = Reveals(self.host, self.presence, limits)
        self.on_change: Callable[[], None] | None = None
        self.used = time.monotonic()
        # A cache of the coach's latest answers, which are deterministic.
        self.advice: dict[tuple[object, ...], asyncio.Task[object]] = {}
        # Once it is unloaded, another object may stand for the same table.
        self.unloaded = False
        self.kept = kept
        self._large_hands = services.large_hands
        self._store = services.store if kept else None
        self._stored = not stored.first
        # A write has failed, and may have left a part of itself on disk.
        self._in_doubt = False
        self._large_hand: bool | None = None
        self._most_plays = match.game.ruleset.most_plays()

    @property
    def large_hand(self) -> bool:
        """Whether the seat that is to move has, or may have, very many plays."""
        if self._large_hand is None:
            match = self.host.match
            self._large_hand = (
                self._most_plays > MOST_PLAYS_COUNTED
                or match.game.ruleset.legal(match.state()).runs > MOST_PLAYS
            )
        return self._large_hand

    async def seat(self, number: int, most_moves: int = MOST_LISTED, whole: bool = True) -> Seat:
        """For the seat that is to move. Unless `whole`, it has only the events that bots read."""
        async with self.lock:
            match = self.host.match
            if self._most_plays > MOST_PLAYS_COUNTED:
                known = self.host.seat_for_bot(number, [])
                moves = await self._large_hands.run(jobs.first_moves, known, most_moves)
            else:
                moves = match.first_moves(most_moves)
            if not whole:
                return self.host.seat_for_bot(number, moves)
            return Seat(number, match.view(number), moves, match.events(number), match.game)

    def attendance(self) -> Attendance:
        host, presence = self.host, self.presence
        away = {}
        # In a slow game, people are expected to come and go.
        for seat, device in () if host.setup.days else host.state.devices.items():
            if (seconds := presence.away(device)) is not None:
                away[seat] = seconds
        spectators = presence.sockets.get(None, 0)
        return Attendance(away, self.limits.claim_after, self.reveals.looking(), spectators)

    def language(self) -> str:
        """For a stand-in's name: that of a player who has the page open."""
        viewers = (watcher.viewer for watcher in self.presence.watchers)
        return next((viewer.language for viewer in viewers if viewer.device), "en")

    def quiet_for(self, now: Attendance) -> float:
        """The seconds until the attendance can change by the mere passing of time."""
        if not now.away and not now.looking and not self.presence.polling:
            return math.inf
        moments = [now.patience - away for away in now.away.values() if away < now.patience]
        moments += filter(None, map(self.presence.lingers, self.host.state.devices.values()))
        moments += self.reveals.waits().values() if now.looking else ()
        return min(moments, default=math.inf)

    async def act(
        self,
        action: Callable[[Host, *Given], Change | None],
        *given: *Given,
        slow: bool = False,
    ) -> None:
        """Carry out one of `match.table.actions`. A `slow` one, like a take-back, gets a thread."""
        async with self.lock:
            if slow or self._most_plays > MOST_PLAYS_COUNTED:
                change = await asyncio.to_thread(action, self.host, *given)
            else:
                change = action(self.host, *given)
            if change:
                await self.commit(change)

    async def play(self, device: str, step: int, moves: list[str], narration: str) -> None:
        """Play a person's moves, once the others have finished looking at revealed cards."""
        if self.reveals.looking(device):
            # A dry run, so that an illegal move is refused without the wait.
            actions.play(self.host, device, step, moves, narration)
            await self.reveals.wait(step, device)
        await self.act(actions.play, device, step, moves, narration)

    async def commit(self, change: Change) -> None:
        """Store a change and apply it.

        The caller holds the lock, or is still creating the table.
        """
        if self.unloaded:
            raise Refusal("stale", "The table has moved on.")
        host = self.host
        if self._store:
            await self._save(self._store, change)
        if change.setup is not host.setup:
            self._most_plays = change.match.game.ruleset.most_plays()
        before = host.state
        host.adopt(change)
        self.used, self._large_hand = time.monotonic(), None
        if before.status == "waiting":
            self.presence.restart_clock()
        if before.status == "waiting" or before.step != host.state.step:
            self.reveals.restart_clock()
        self.reveals.wake()
        if self.on_change:
            self.on_change()

    async def _save(self, store: TableStore, change: Change) -> None:
        revision = Revision(
            self.id,
            change.setup,
            change.state,
            change.position,
            change.moves,
            first=not self._stored,
            new_setup=change.setup is not self.host.setup or self._in_doubt,
            only_moves=change.only_moves and self._stored and not self._in_doubt,
        )
        self._in_doubt = True
        await store.save(revision)
        self._stored, self._in_doubt = True, False
