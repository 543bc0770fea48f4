"""A table on the server. Every change is made under its lock, stored, and only then pushed."""

import asyncio
import time
from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec

from kwoon.kernel.manifest import BrokenGame
from kwoon.match.game import Game
from kwoon.match.table import actions
from kwoon.match.table.attendance import Attendance
from kwoon.match.table.host import Change, Host
from kwoon.match.table.payloads import Viewer, payload
from kwoon.match.table.refusals import Refusal, refusal_for
from kwoon.web.limits import Limits
from kwoon.web.storage.tables import Revision, Store
from kwoon.web.tables.presence import Presence, Watcher, to_json
from kwoon.web.tables.reveals import Reveals

Given = ParamSpec("Given")


class Table:
    def __init__(self, stored: Revision, game: Game, store: Store, limits: Limits) -> None:
        """Replays the stored moves."""
        self.id = stored.id
        self.host = Host.restore(
            game, stored.setup, stored.state, stored.moves, limits.moves_of_a_game
        )
        self.limits = limits
        self.lock = asyncio.Lock()
        self.presence = Presence(limits)
        self.reveals = Reveals(self.host, self.presence, limits)
        self.on_change: Callable[[Table], None] = lambda _: None
        # Another server has changed the table, so it has to be loaded again.
        self.outdated = False
        self.used = time.monotonic()
        # A cache of the coach's latest answers, which are deterministic.
        self.advice: dict[tuple[object, ...], asyncio.Task[Any]] = {}
        self._store = store
        self._revision = stored.number

    def attendance(self) -> Attendance:
        times = (
            (seat, self.presence.away(device)) for seat, device in self.host.state.devices.items()
        )
        away = {seat: seconds for seat, seconds in times if seconds is not None}
        looking, spectators = self.reveals.looking(), self.presence.sockets(None)
        return Attendance(away, self.limits.claim_after, looking, spectators)

    def payload(self, viewer: Viewer) -> dict[str, Any]:
        return payload(self.id, self.host, viewer, self.attendance())

    def push(self, watcher: Watcher) -> None:
        viewer = watcher.viewer
        try:
            message = self.payload(viewer)
        except BrokenGame as fault:
            # The fault may lie in one seat's view or one language, so the others go on.
            watcher.send(to_json({"type": "error", **refusal_for(fault).to_json()}))
            return
        viewer.since, viewer.takebacks = message["told"], message["takebacks"]
        message["type"] = "state"
        watcher.send(to_json(message))

    async def act(
        self,
        action: Callable[Concatenate[Host, Given], Change | None],
        *arguments: Given.args,
        **keywords: Given.kwargs,
    ) -> None:
        """Carry out one of `match.table.actions`."""
        async with self.lock:
            if change := action(self.host, *arguments, **keywords):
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
        host, number = self.host, self._revision + 1
        revision = Revision(
            self.id,
            number,
            change.setup,
            change.state,
            change.position,
            change.moves,
            change.setup is not host.setup,
        )
        if not await self._store.save(revision):
            self.outdated = True
            self.on_change(self)
            raise Refusal("stale", "Another Kwoon on this machine has changed the table.")
        before = host.state
        host.adopt(change)
        self._revision, self.used = number, time.monotonic()
        if before.status == "waiting":
            self.presence.restart_clock()
        if before.status == "waiting" or before.step != host.state.step:
            self.reveals.restart_clock()
        self.on_change(self)
