"""Events, and the log that records what each seat saw of them."""

from collections.abc import Iterable, Iterator
from operator import itemgetter
from typing import Any, NoReturn, Self


class NoSuchFact(KeyError, AttributeError):
    """Both, since a fact is read as a key or as an attribute."""


class Event(dict[str, Any]):
    """One fact as a seat saw it: `event["kind"]` or `event.kind`.

    Seats share events, so one cannot be changed.
    """

    __slots__ = ()

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        # Coming here takes ten times as long as a property does, so each name comes only once.
        setattr(Event, name, property(itemgetter(name)))
        return self[name]

    def __missing__(self, name: str) -> NoReturn:
        raise NoSuchFact(name)

    def __reduce__(self) -> tuple[type[Self], tuple[dict[str, Any]]]:
        return type(self), (dict(self),)

    def _refuse(self, *_args: object, **_keywords: object) -> NoReturn:
        raise TypeError("an event cannot be changed")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse


def without_key(event: Event, key: str) -> Event:
    return Event({name: fact for name, fact in event.items() if name != key})


class Log:
    """One stream of events for each seat and one for spectators, all of the same length."""

    def __init__(self, players: int) -> None:
        self._streams: list[list[Event]] = [[] for _ in range(players + 1)]

    @staticmethod
    def of(streams: Iterable[list[Event]]) -> "Log":
        """One that goes on from these streams: each seat's, then the spectators'."""
        log = Log(0)
        log._streams = [stream.copy() for stream in streams]
        return log

    def __len__(self) -> int:
        return len(self._streams[0])

    def players(self) -> int:
        return len(self._streams) - 1

    def tell(self, kind: str, **facts: object) -> None:
        """Append a public event."""
        event = Event(kind=kind, **facts)
        for stream in self._streams:
            stream.append(event)

    def add(self, event: Event) -> None:
        """The same for an event that is already made."""
        for stream in self._streams:
            stream.append(event)

    def add_secret(self, seat: int, **secrets: object) -> None:
        """Add keys to the last event that only `seat` sees."""
        # A forecast's log has no seats, and so learns no secret.
        if seat < self.players():
            stream = self._streams[seat]
            stream[-1] = Event(stream[-1], **secrets)

    def amend(self, kind: str, **facts: object) -> None:
        """Add keys to the latest event of this kind, which must be public and of the same move."""
        index = len(self) - 1
        while self._streams[0][index]["kind"] != kind:
            index -= 1
        event = Event(self._streams[0][index], **facts)
        for stream in self._streams:
            stream[index] = event

    def seen_by(self, seat: int | None, since: int = 0, until: int | None = None) -> list[Event]:
        return self._streams[-1 if seat is None else seat][since:until]

    def seen_by_each(self, since: int, until: int) -> Iterator[tuple[Event, ...]]:
        """Each event as each seat saw it, and last as the spectators did."""
        return zip(*[stream[since:until] for stream in self._streams], strict=True)

    def copy(self) -> "Log":
        return Log.of(self._streams)

    def catch_up(self, later: "Log") -> None:
        """Become a copy of a log that has gone on from this one."""
        for stream, longer in zip(self._streams, later._streams, strict=True):
            stream += longer[len(stream) :]
