"""How long the server lets people look at revealed cards before the next move hides them."""

import asyncio
import math
import time
from contextlib import suppress

from kwoon.match.table.host import Host
from kwoon.web.limits import Limits
from kwoon.web.tables.presence import Presence

LONGEST_NAP = 3600


class Reveals:
    def __init__(self, host: Host, presence: Presence, limits: Limits) -> None:
        self._host = host
        self._presence = presence
        self._limits = limits
        self._since = time.monotonic()
        # The step that each polling device was last sent.
        self._served: dict[str, int] = {}
        self._changed = asyncio.Event()

    def restart_clock(self) -> None:
        self._since = time.monotonic()

    def serve(self, device: str) -> None:
        self._served[device] = self._host.state.step
        self.wake()

    def wake(self) -> None:
        """Something has happened that may end a wait."""
        self._changed.set()

    def looking(self, mover: str | None = None) -> list[int]:
        """The seats that a move by this device, or with None by a bot, has to wait for."""
        return list(self.waits(mover)) if self._host.revealing else []

    def waits(self, mover: str | None = None) -> dict[int, float]:
        """The same seats, each with the seconds that it is still waited for."""
        if not self._host.revealing:
            return {}
        people = self._host.state.people.items()
        waits = {
            n: self._wait_for(n, device, mover is None) for n, device in people if device != mover
        }
        return {seat: seconds for seat, seconds in waits.items() if seconds > 0}

    async def wait(self, step: int, mover: str | None = None) -> None:
        """Wait until the cards revealed at this step may be hidden."""
        while self._host.state.step == step and (waits := self.waits(mover)):
            self._changed.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), min(max(waits.values()), LONGEST_NAP))

    def _wait_for(self, seat: int, device: str, for_bot: bool) -> float:
        state, limits = self._host.state, self._limits
        shown_for = time.monotonic() - self._since
        if state.chairs[seat].looked == state.step:
            return 0
        if seat in self._host.yet_to_look():
            return math.inf  # In a slow game, its clock ends the wait.
        if not state.chairs[seat].looks and device not in self._presence.had_socket:
            served = self._served.get(device) == state.step
            return limits.look_by_polling - shown_for if for_bot and not served else 0
        if state.one_device:
            return limits.look_alone - shown_for
        # Keep waiting for someone who is away only briefly, as when reloading the page.
        away = self._presence.away(device)
        return min(limits.look - shown_for, math.inf if away is None else limits.linger - away)
