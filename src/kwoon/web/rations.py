"""What each address may use of the server: requests, time, disk space and places in queues."""

import ipaddress
import time
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from kwoon.match.table.refusals import Refusal
from kwoon.web.address import is_loopback
from kwoon.web.limits import Limits, Rate

MOST_ADDRESSES = 10_000
_UNLIMITED: Rate = (0, float("inf"))


class Bucket:
    """A token bucket. Work is paid for once it is done, so a bucket can be in debt."""

    def __init__(self, rate: Rate) -> None:
        self.a_second, self.at_once = rate
        self._left, self._then = float(self.at_once), time.monotonic()

    def left(self) -> float:
        now = time.monotonic()
        self._left = min(self.at_once, self._left + (now - self._then) * self.a_second)
        self._then = now
        return self._left

    def take(self) -> bool:
        allowed = self.left() >= 1
        self._left -= allowed
        return allowed

    def spend(self, amount: float) -> None:
        self._left = self.left() - amount


class Rations:
    """One address's. This machine's own are limited only in the rate of their requests."""

    def __init__(self, address: str, limits: Limits) -> None:
        self.address = address
        self.local = local = not address or is_loopback(address)
        self.requests = Bucket(limits.local_requests if local else limits.requests)
        self.new_tables = Bucket(limits.local_new_tables if local else limits.new_tables)
        self.server_seconds = Bucket(_UNLIMITED if local else limits.server_seconds)
        self.job_seconds = Bucket(_UNLIMITED if local else limits.job_seconds)
        self.stored_bytes = Bucket(_UNLIMITED if local else limits.stored_bytes)
        self._held = Counter[str]()

    def check_move(self) -> None:
        """For one that comes over a socket. It is rationed like a request."""
        take(self.requests, "requests")
        if not self.local:
            self.check_server_time()
            self.check_disk(for_new_table=False)

    def check_server_time(self) -> None:
        if self.server_seconds.left() <= 0:
            raise _used_up("its share of the server's time. Wait a minute")

    def check_job_time(self) -> None:
        if self.job_seconds.left() <= 0:
            raise _used_up("its share of time for hints, reviews and the workshop. Try again later")

    def check_disk(self, for_new_table: bool) -> None:
        """New tables stop first, so that games under way can be finished."""
        if (
            not self.local
            and self.stored_bytes.left() <= for_new_table * self.stored_bytes.at_once / 4
        ):
            raise _used_up("its share of the server's disk for today. Try again later")

    @contextmanager
    def holding(self, things: str, most: int) -> Iterator[None]:
        """Hold one of the places that all visitors share, such as a socket."""
        if not self.local and self._held[things] >= most:
            raise Refusal("too-fast", f"One address may have at most {most} {things} at a time.")
        self._held[things] += 1
        try:
            yield
        finally:
            self._held[things] -= 1


class RationBook:
    """The rations of the addresses that were seen last."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._rations: OrderedDict[str, Rations] = OrderedDict()

    def of(self, client: str) -> Rations:
        address = _subscriber(client) if ":" in client else client
        if rations := self._rations.get(address):
            self._rations.move_to_end(address)
            return rations
        if len(self._rations) >= MOST_ADDRESSES:
            self._rations.popitem(last=False)
        return self._rations.setdefault(address, Rations(address, self._limits))


# Those of the request at hand. A task that it starts, such as a bot's turn, inherits them.
RATIONS: ContextVar[Rations] = ContextVar("rations", default=Rations("", Limits()))  # noqa: B039


def take(bucket: Bucket, what: str) -> None:
    if not bucket.take():
        limit = f"{bucket.a_second:g} a second"
        raise Refusal("too-fast", f"Too many {what}: the limit is {limit}. Wait a moment.")


def _subscriber(client: str) -> str:
    """With IPv6, one household has a whole /64 network to take addresses from."""
    try:
        address = ipaddress.IPv6Address(client)
    except ValueError:
        return client
    if address.ipv4_mapped or address.is_loopback:
        return str(address.ipv4_mapped or address)
    return str(ipaddress.IPv6Network((int(address) >> 64 << 64, 64)))


def _used_up(what: str) -> Refusal:
    return Refusal("too-fast", f"Your address has used {what}.")
