"""Every limit and delay of the server. `docs/hosting.md` states them."""

import time
from collections import OrderedDict
from dataclasses import dataclass

MOST_ADDRESSES = 10_000


@dataclass(frozen=True)
class Limits:
    """Sizes are in bytes and times in seconds."""

    body: int = 2**16
    body_with_decks: int = 2**20
    socket_message: int = 2**12
    # Rates for each address: the number per second, and the largest burst.
    requests: tuple[float, int] = (200, 2_000)
    local_requests: tuple[float, int] = (5_000, 20_000)
    new_tables: tuple[float, int] = (1, 200)
    local_new_tables: tuple[float, int] = (100, 5_000)
    socket_messages: tuple[float, int] = (200, 1_000)
    open_tables: int = 5_000
    stored_tables: int = 1_000_000
    sockets: int = 10_000
    spectators: int = 200
    sockets_of_a_device: int = 20
    unsent_pushes: int = 200
    queued_jobs: int = 1_000
    moves_of_a_game: int = 100_000
    # Processes for the bots of `--bot`: one for each seat that they hold.
    own_bots: int = 32

    # The time allowed for sending a body, or a socket's first message.
    patience: float = 10
    idle_table: float = 600
    # At the limit of open tables, one that has been idle this long is unloaded.
    idle_table_when_full: float = 30
    # A client with no socket is present for this long after a request.
    linger: float = 10
    claim_after: float = 120
    look: float = 20
    look_alone: float = 120
    look_by_polling: float = 1
    # A bot's move takes at least this long, so that a forced one looks like any other.
    pace: float = 0.04
    search_pace: float = 0.6


class RateLimiter:
    """A token bucket for each address."""

    def __init__(self, rate: tuple[float, int]) -> None:
        self.a_second, self.at_once = rate
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def take(self, address: str = "") -> bool:
        now = time.monotonic()
        left, then = self._buckets.pop(address, (self.at_once, now))
        left = min(self.at_once, left + (now - then) * self.a_second)
        allowed = left >= 1
        self._buckets[address] = left - allowed, now
        if len(self._buckets) > MOST_ADDRESSES:
            self._buckets.popitem(last=False)
        return allowed
