"""The record format."""

import json
import os
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Literal, get_args

from kwoon import files

# A record is written in the first version that can hold it, so that older releases read it.
FORMAT = 3
LARGEST_FILE = 16 * 2**20
MOST_HANDOVERS = 1000
MOST_MOVES = 500_000
LONGEST_NAME = 40
LONGEST_NARRATION = 500


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    # A built-in bot's level, any other word for someone's own bot, or None for a person.
    bot: str | None = None


# Why a seat changed hands: its player gave it up, was away, came back, or tried a position again.
Reason = Literal["left", "away", "returned", "retry"]
# Or someone's own bot failed, took too long, broke the rules, or is no longer on the server.
Fault = Literal["error", "timeout", "illegal", "missing"]
# Or its player ran out of time.
Why = Reason | Fault | Literal["late"]


@dataclass(frozen=True, slots=True)
class Handover:
    """A seat changes hands before the move with the index `position`."""

    position: int
    seat: int
    before: Player
    why: Why

    def why_json(self) -> dict[str, object]:
        """A fault, and being late, have keys of their own, which older releases pass over."""
        if self.why == "late":
            return {"why": "away", "late": True}
        failed = self.why in get_args(Fault)
        return {"why": "left", "fault": self.why} if failed else {"why": self.why}


def holders(players: Sequence[Player], handovers: Sequence[Handover]) -> list[list[Player]]:
    """Everyone at the table before each handover, and last of all the `players` of today."""
    lineups = [list(players)]
    for handover in reversed(handovers):
        lineups.append(lineups[-1].copy())
        lineups[-1][handover.seat] = handover.before
    return lineups[::-1]


@dataclass(frozen=True)
class Record:
    game: str
    rules: Mapping[str, object]
    moves: Sequence[str]
    # Custom cards: no deck, one for everyone, or one for each seat.
    decks: Sequence[Sequence[Any]] = ()
    # Those who hold the seats now. The JSON names those who began.
    players: Sequence[Player] = ()
    # The players' own words, by the index of the move.
    narration: Mapping[int, str] = field(default_factory=dict)
    takebacks: int = 0
    resigned: tuple[int, ...] = ()
    # Those who resigned did so by staying away.
    absent: bool = False
    handovers: Sequence[Handover] = ()
    # In a second try, the index of the first move that was played afresh.
    retried_at: int | None = None
    # The version of the deck format that its cards need.
    deck_format: int = 1
    # Those who were `absent` ran out of time on a clock.
    late: bool = False

    def to_json(self) -> dict[str, Any]:
        first, *later = holders(self.players, self.handovers)
        newer: dict[str, object] = {
            "handovers": [
                {"position": each.position, "seat": each.seat, **each.why_json()}
                | asdict(after[each.seat])
                for each, after in zip(self.handovers, later, strict=True)
            ],
            "absent": self.absent,
            "late": self.late,
        }
        newer = {key: value for key, value in newer.items() if value}
        if self.retried_at is not None:
            newer["retried_at"] = self.retried_at
        optional = {
            "decks": [[dict(card) for card in deck] for deck in self.decks],
            "narration": {str(index): words for index, words in self.narration.items()},
            "takebacks": self.takebacks,
            "resigned": list(self.resigned),
        }
        return {
            "format": 3 if self.deck_format > 1 else 2 if newer else 1,
            "game": self.game,
            "rules": dict(self.rules),
            "players": [{"name": player.name, "bot": player.bot} for player in first],
            **{key: value for key, value in optional.items() if value},
            **newer,
            "moves": list(self.moves),
        }

    @staticmethod
    def from_json(data: object) -> "Record":
        """Checks the shape, and ignores keys that it does not know."""
        from kwoon.match.record_schema import checked_record  # Pydantic is slow to import

        return checked_record(data)


def read_record(path: str | os.PathLike[str]) -> Record:
    data = files.read_bytes(path, LARGEST_FILE)
    try:
        return Record.from_json(files.parse_json(files.decode(data)))
    except ValueError as error:
        raise ValueError(f"{path} cannot be read as a record. {error}") from None


def write_record(path: str | os.PathLike[str], record: Mapping[str, object]) -> None:
    files.write_whole(path, (json.dumps(record, ensure_ascii=False, indent=1) + "\n").encode())
