"""The record format."""

import json
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from kwoon import files
from kwoon.kernel.words import one_line, quote

FORMAT = 1
LARGEST_FILE = 16 * 2**20
MOST_MOVES = 500_000
LONGEST_NAME = 40
LONGEST_NARRATION = 500

Kind = TypeVar("Kind")
_KINDS = {str: "text", int: "a whole number", list: "a list", dict: "a table"}


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    # A bot's level, or None for a person.
    bot: str | None = None


@dataclass(frozen=True)
class Record:
    game: str
    rules: Mapping[str, object]
    moves: Sequence[str]
    # Custom cards: no deck, one for everyone, or one for each seat.
    decks: Sequence[Sequence[Any]] = ()
    players: Sequence[Player] = ()
    # The players' own words, by the index of the move.
    narration: Mapping[int, str] = field(default_factory=dict)
    takebacks: int = 0
    resigned: tuple[int, ...] = ()

    def to_json(self) -> dict[str, Any]:
        optional = {
            "decks": [[dict(card) for card in deck] for deck in self.decks],
            "narration": {str(index): words for index, words in self.narration.items()},
            "takebacks": self.takebacks,
            "resigned": list(self.resigned),
        }
        return {
            "format": FORMAT,
            "game": self.game,
            "rules": dict(self.rules),
            "players": [{"name": player.name, "bot": player.bot} for player in self.players],
            **{key: value for key, value in optional.items() if value},
            "moves": list(self.moves),
        }

    @staticmethod
    def from_json(data: object) -> "Record":
        """Checks the shape, and passes over keys that it does not know."""
        table = _a(dict, data, "A record")
        version = _a(int, table.get("format", FORMAT), "A record's format")
        if version != FORMAT:
            raise ValueError(
                f"The record has format {quote(version)}, and this Kwoon reads {FORMAT}."
            )
        for key in ("game", "moves"):
            if key not in table:
                raise ValueError(f'The record has no "{key}".')
        moves = _list_of(str, table, "moves")
        if len(moves) > MOST_MOVES:
            raise ValueError(f"The record has more than the limit of {MOST_MOVES} moves.")
        return Record(
            game=_a(str, table["game"], "The record's game"),
            rules=_optional(dict, table, "rules"),
            moves=moves,
            decks=_list_of(list, table, "decks"),
            players=[_player(player) for player in _list_of(dict, table, "players")],
            narration=_narration(_optional(dict, table, "narration"), len(moves)),
            takebacks=max(0, _optional(int, table, "takebacks")),
            resigned=tuple(_list_of(int, table, "resigned")),
        )


def read_record(path: str | os.PathLike[str]) -> Record:
    data = files.read_bytes(path, LARGEST_FILE)
    try:
        return Record.from_json(files.parse_json(files.decode(data)))
    except ValueError as error:
        raise ValueError(f"{path} cannot be read as a record. {error}") from None


def write_record(path: str | os.PathLike[str], record: Mapping[str, object]) -> None:
    files.write_whole(path, (json.dumps(record, ensure_ascii=False, indent=1) + "\n").encode())


def _a(kind: type[Kind], value: object, what: str) -> Kind:
    if not isinstance(value, kind) or isinstance(value, bool):
        raise ValueError(f"{what} must be {_KINDS[kind]}, not {quote(value)}.")
    return value


def _optional(kind: type[Kind], table: Mapping[str, object], key: str) -> Kind:
    value = table.get(key)
    return kind() if value is None else _a(kind, value, f"The record's {key}")


def _list_of(kind: type[Kind], table: Mapping[str, object], key: str) -> list[Kind]:
    items = _optional(list, table, key)
    return [_a(kind, item, f"Entry {n} of the record's {key}") for n, item in enumerate(items, 1)]


def _words(value: object, what: str, longest: int) -> str:
    if len(text := _a(str, value, what)) > longest:
        raise ValueError(f"{what} has at most {longest} characters.")
    return one_line(text)


def _player(player: Mapping[str, object]) -> Player:
    bot = player.get("bot")
    name = _words(player.get("name"), "A player's name", LONGEST_NAME)
    return Player(name, None if bot is None else _words(bot, "A player's bot", LONGEST_NARRATION))


def _narration(lines: Mapping[Any, object], moves: int) -> dict[int, str]:
    for key in lines:
        if not re.fullmatch("[0-9]{1,9}", str(key)) or int(key) >= moves:
            raise ValueError(
                f"The record has narration for {quote(key)}, which is not a move's index."
            )
    return {int(key): _words(words, "Narration", LONGEST_NARRATION) for key, words in lines.items()}
