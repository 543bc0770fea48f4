"""What is stored about a table. The fields' names are those in the database, and must stay."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple, Self

from kwoon.kernel.levels import LEVELS
from kwoon.match.record import Handover, Player
from kwoon.match.table.clock import Clock

Status = Literal["waiting", "playing", "over", "closed"]
# The fields of a `TableState` that an ordinary move changes.
PROGRESS = ("step", "actor", "standing", "updated", "clock")


@dataclass(frozen=True)
class TableSetup:
    """The part of a table that is fixed once the game has begun."""

    game: str
    rules: Mapping[str, object]
    decks: Sequence[Sequence[Any]]
    # It deals every card and die, and never leaves the server.
    seed: int
    open_hands: bool = False
    lesson: bool = False
    # A clock: for each player's whole game, or for each move. At most one is set.
    minutes: int = 0
    days: int = 0


@dataclass(frozen=True)
class Chair:
    name: str
    # A level, or what someone's own bot is called. A bot that has a device sends its own moves.
    bot: str | None = None
    # The digest of the token that holds it. People who share a screen share a device.
    device: str | None = None
    # Whether its device reports having seen revealed cards, and the last step at which it did.
    looks: bool = False
    looked: int = -1
    # Wins in earlier games of the series.
    wins: int = 0
    wants_rematch: bool = False
    wants_hints: bool = False
    # How its player looks on the board. No two chairs have the same.
    figure: int = 0
    # While a bot stands in for a person: their device and name, so that they can sit down again.
    kept_for: str | None = None
    kept_name: str = ""
    # If it stands in for someone's own bot: what `bot` was. One of the server's has no `kept_for`.
    kept_bot: str | None = None

    @property
    def program(self) -> bool:
        """Whether someone's own bot sits here."""
        return self.bot is not None and self.bot not in LEVELS

    @property
    def taken(self) -> bool:
        return bool(self.bot or self.device)


@dataclass(frozen=True)
class TableState:
    """The part of a table that changes, apart from the moves. It is immutable, and is replaced."""

    chairs: tuple[Chair, ...]
    # Digests: of the creator's token, the invite, and the tokens whose seats went to bots.
    creator: str = ""
    invite: str = ""
    departed: tuple[str, ...] = ()
    step: int = 0
    takebacks: int = 0
    resigned: tuple[int, ...] = ()
    absent: bool = False
    late: bool = False
    handovers: tuple[Handover, ...] = ()
    retried_at: int | None = None
    closed: bool = False
    earlier_games: int = 0
    earlier_draws: int = 0
    # The id of the rematch.
    next: str | None = None
    # Copied from the match, so that a list of games needs no replay.
    actor: int | None = None
    winners: tuple[int, ...] = ()
    ending: str | None = None
    # What tells this game from others, such as a story's title, and each seat's score or life.
    caption: str = ""
    standing: tuple[int, ...] = ()
    updated: int = 0
    clock: Clock | None = None

    @cached_property
    def status(self) -> Status:
        if self.closed:
            return "closed"
        return "over" if self.ending else "waiting" if self.free else "playing"

    @cached_property
    def free(self) -> list[int]:
        return [seat for seat, chair in enumerate(self.chairs) if not chair.taken]

    @cached_property
    def devices(self) -> dict[int, str]:
        """The device of each seat that a person holds, or a bot that has joined by an invite."""
        return {seat: chair.device for seat, chair in enumerate(self.chairs) if chair.device}

    @cached_property
    def people(self) -> dict[int, str]:
        """The device of each seat that a person holds."""
        return {seat: device for seat, device in self.devices.items() if not self.chairs[seat].bot}

    @cached_property
    def one_device(self) -> bool:
        return len(set(self.people.values())) == 1

    @property
    def hints_on(self) -> bool:
        agreed = all(self.chairs[seat].wants_hints for seat in self.people)
        return not self.free and (self.one_device or agreed)

    @property
    def rematch_agreed(self) -> bool:
        return all(self.chairs[seat].wants_rematch for seat in self.devices)

    def seats_of(self, device: str | None) -> list[int]:
        """The list is shared, so do not modify it."""
        return self._seats.get(device) or []

    @cached_property
    def _seats(self) -> dict[str | None, list[int]]:
        held = self.devices.items()
        return {device: [n for n, holder in held if holder == device] for _, device in held}

    def kept_seats(self, device: str | None) -> list[int]:
        """The seats in which a bot stands in for this device's players."""
        return [
            seat for seat, chair in enumerate(self.chairs) if device and chair.kept_for == device
        ]

    @cached_property
    def may_take_back(self) -> bool:
        """Not while someone may come back, whose cards a take-back would help to guess."""
        kept = any(chair.kept_for and not chair.kept_bot for chair in self.chairs)
        return self.one_device and not kept

    def knows(self, device: str) -> bool:
        return (
            device in self.devices.values()
            or device in self.departed
            or bool(self.kept_seats(device))
        )

    def players(self) -> list[Player]:
        return [Player(chair.name, chair.bot) for chair in self.chairs]

    def series(self) -> tuple[list[int], int, int]:
        """Each seat's wins, the games and the draws, with this game if it is over."""
        # A win may be shared, as by a team, but someone must have lost.
        won = self.winners if len(self.winners) < max(2, len(self.chairs)) else ()
        wins = [chair.wins + (seat in won) for seat, chair in enumerate(self.chairs)]
        over = bool(self.ending)
        drawn = over and not won
        return wins, self.earlier_games + over, self.earlier_draws + drawn

    def with_chairs(self, seats: Iterable[int], **changes: Any) -> Self:
        chairs = list(self.chairs)
        for seat in seats:
            chairs[seat] = replace(chairs[seat], **changes)
        return replace(self, chairs=tuple(chairs))

    def advanced(self, **progress: object) -> Self:
        """`replace` for the fields of `PROGRESS`. It keeps the cached facts, which need none."""
        later = object.__new__(type(self))
        vars(later).update(vars(self), **progress)
        return later

    def to_json(self) -> dict[str, Any]:
        stored = {name: getattr(self, name) for name in self.__dataclass_fields__}
        handovers = [asdict(handover) for handover in self.handovers]
        chairs, clock = [vars(chair) for chair in self.chairs], self.clock and vars(self.clock)
        return stored | {"chairs": chairs, "handovers": handovers, "clock": clock}

    def progress(self) -> list[object]:
        """The values of `PROGRESS`, ready for JSON."""
        return [self.step, self.actor, self.standing, self.updated, self.clock and vars(self.clock)]

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        values: dict[str, Any] = {
            key: tuple(value) if isinstance(value, list) else value for key, value in data.items()
        }
        values["chairs"] = tuple(
            # Version 1 had no figures, and its boards went by the seat.
            Chair(**{"figure": seat} | chair)
            for seat, chair in enumerate(data["chairs"])
        )
        values["handovers"] = tuple(
            Handover(**each | {"before": Player(**each["before"])})
            for each in data.get("handovers", ())
        )
        values["clock"] = Clock.from_json(data["clock"]) if data.get("clock") else None
        return cls(**values)


class StoredMove(NamedTuple):
    move: str
    narration: str
    # A person chose it, so a take-back may return to it.
    chosen: bool
