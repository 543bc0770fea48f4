"""What all the tables of one registry share. A server has one kind, and a browser another."""

from collections.abc import Awaitable, Callable, Container, Sequence
from typing import TYPE_CHECKING, Protocol, TypeVar, TypeVarTuple

from kwoon.match.seat import Seat
from kwoon.web.limits import Limits
from kwoon.web.metering import SpareTime
from kwoon.web.storage.revision import Revision

if TYPE_CHECKING:
    from kwoon.web.tables.table import Table
    from kwoon.web.tables.uptime import Uptime

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")


class TableStore(Protocol):
    """`kwoon.web.storage.tables.Store` says what each of these does."""

    tables: int
    uptime: float
    on_write: Callable[[bool], None]

    def save(self, revision: Revision) -> Awaitable[None]: ...
    async def save_uptime(self, seconds: float) -> None: ...
    async def load(self, table: str, with_moves: bool = True) -> Revision | None: ...
    async def with_running_clocks(self) -> list[Revision]: ...
    async def clear_out(self, before: float, spared: Container[str]) -> int: ...


class Jobs(Protocol):
    async def run(self, job: Callable[[*Arguments], Result], /, *given: *Arguments) -> Result: ...


class BotJobs(Jobs, Protocol):
    def check_room(self) -> None: ...


class GuestBots(Protocol):
    """People's own bots, which are offered beside the levels."""

    @property
    def names(self) -> Sequence[str]: ...
    async def think(self, table: "Table", name: str, seat: Seat) -> tuple[str, float]: ...
    def dismiss(self, table: "Table") -> None: ...


class Services(Protocol):
    @property
    def limits(self) -> Limits: ...
    @property
    def store(self) -> TableStore: ...
    @property
    def uptime(self) -> "Uptime": ...
    @property
    def spare_time(self) -> SpareTime: ...
    @property
    def own_bots(self) -> GuestBots: ...
    @property
    def bots(self) -> BotJobs: ...
    @property
    def large_hands(self) -> Jobs: ...
    @property
    def hints(self) -> Jobs: ...
    @property
    def reviews(self) -> Jobs: ...
