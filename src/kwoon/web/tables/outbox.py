"""The messages that wait for one socket. An `asyncio.Queue` would take longer than sending them."""

import asyncio
from collections.abc import Awaitable, Callable


class Outbox:
    __slots__ = ("_emptied", "_filled", "_most", "_unsent", "dropped")

    def __init__(self, most: int) -> None:
        self._most = most
        self._unsent: list[str] = []
        self._filled: asyncio.Future[None] | None = None
        self._emptied: asyncio.Future[None] | None = None
        # The socket is to be closed. The client then reconnects and catches up.
        self.dropped = False

    def put(self, message: str) -> None:
        if len(self._unsent) >= self._most:
            self.drop()
        elif not self.dropped:
            self._unsent.append(message)
            _wake(self._filled)

    def drop(self) -> None:
        self.dropped = True
        self._unsent.clear()
        _wake(self._filled)

    async def deliver(self, send: Callable[[str], Awaitable[None]]) -> None:
        """Until it is dropped."""
        loop = asyncio.get_running_loop()
        while not self.dropped:
            if self._unsent:
                await send(self._unsent.pop(0))
            else:
                _wake(self._emptied)
                self._filled = loop.create_future()
                await self._filled

    async def emptied(self) -> None:
        if self._unsent:
            self._emptied = asyncio.get_running_loop().create_future()
            await self._emptied


def _wake(waiting: asyncio.Future[None] | None) -> None:
    if waiting and not waiting.done():
        waiting.set_result(None)
