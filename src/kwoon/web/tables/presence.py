"""Who is at a table now. None of this is stored."""

import asyncio
import time
from collections import Counter
from dataclasses import dataclass

from kwoon.match.table.payloads import Viewer
from kwoon.web.limits import Limits
from kwoon.web.tables.outbox import Outbox


@dataclass(eq=False, slots=True)
class Watcher:
    """A viewer with a socket."""

    viewer: Viewer
    outbox: Outbox
    # While a long story or a large hand is got ready for it, it is sent no other state.
    preparing: asyncio.Task[None] | None = None
    # A move of its own that waits for the others to look at revealed cards.
    held_move: asyncio.Task[None] | None = None


class Presence:
    def __init__(self, limits: Limits) -> None:
        # The players come first, and so are told first.
        self.watchers: list[Watcher] = []
        # By device, with the spectators' under None.
        self.sockets = Counter[str | None]()
        # Devices that have had a socket here. The others poll.
        self.had_socket: set[str] = set()
        self._linger = limits.linger
        self._seen: dict[str, float] = {}
        self._counted_from = time.monotonic()

    def restart_clock(self) -> None:
        """Time away before now does not count."""
        self._counted_from = time.monotonic()

    def see(self, device: str | None) -> None:
        if device:
            self._seen[device] = time.monotonic()

    def enter(self, watcher: Watcher) -> None:
        device = watcher.viewer.device
        self.watchers.insert(0 if device else len(self.watchers), watcher)
        self.sockets[device] += 1
        if device:
            self.see(device)
            self.had_socket.add(device)

    def leave(self, watcher: Watcher) -> None:
        self.watchers.remove(watcher)
        self.sockets[watcher.viewer.device] -= 1
        self.see(watcher.viewer.device)
        if watcher.preparing:
            watcher.preparing.cancel()

    @property
    def polling(self) -> bool:
        """Whether any device has been here without ever having a socket."""
        return len(self._seen) > len(self.had_socket)

    def away(self, device: str) -> float | None:
        """The seconds since the device was here, or None if it is present."""
        if self.sockets.get(device) or self.lingers(device):
            return None
        return time.monotonic() - max(self._seen.get(device, 0), self._counted_from)

    def lingers(self, device: str) -> float:
        """For how many more seconds a device that polls counts as present."""
        if device in self.had_socket or device not in self._seen:
            return 0
        return max(0, self._seen[device] + self._linger - time.monotonic())
