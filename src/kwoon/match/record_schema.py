"""The schema of an untrusted record, and readable messages for its errors."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, Field, ValidationError
from pydantic_core import ErrorDetails

from kwoon.match.record import (
    FORMAT,
    LONGEST_NAME,
    LONGEST_NARRATION,
    MOST_HANDOVERS,
    MOST_MOVES,
    Fault,
    Handover,
    Player,
    Reason,
    Record,
    Why,
)
from kwoon.text.words import one_line, quote

_EXPECTED = {
    "string_type": "text",
    "int_type": "a whole number",
    "list_type": "a list",
    "bool_type": "true or false",
    "dict_type": "a table",
    "model_type": "a table",
}


def _words(longest: int, text: str) -> str:
    # Pydantic's `max_length` would refuse a lone surrogate, which `one_line` removes.
    if len(text) > longest:
        raise ValueError(f"has at most {longest} characters")
    return one_line(text)


Item = TypeVar("Item")
# Stop at the first bad item, or a long list of errors could exhaust memory.
Items = Annotated[list[Item], Field(fail_fast=True)]
ShortText = Annotated[str, AfterValidator(partial(_words, LONGEST_NARRATION))]


class _Player(BaseModel, strict=True):
    name: Annotated[str, AfterValidator(partial(_words, LONGEST_NAME))]
    bot: ShortText | None = None


class _Handover(_Player):
    position: int
    seat: int
    why: Reason
    fault: Fault | None = None
    late: bool = False


class _Record(BaseModel, strict=True):
    format: int = Field(1, ge=1, le=FORMAT)
    game: str
    moves: Items[str] | None = Field(max_length=MOST_MOVES)
    rules: dict[Any, object] | None = None
    decks: Items[list[Any]] | None = None
    players: Items[_Player] | None = None
    narration: Annotated[dict[Any, ShortText], Field(fail_fast=True)] | None = None
    takebacks: int | None = None
    resigned: Items[int] | None = None
    absent: bool = False
    late: bool = False
    handovers: Items[_Handover] | None = None
    retried_at: int | None = None


def checked_record(data: object) -> Record:
    try:
        found = _Record.model_validate(data)
    except ValidationError as error:
        raise ValueError(_explain(error.errors()[0])) from None
    moves, narration = found.moves or [], found.narration or {}
    for key in narration:
        if not re.fullmatch("[0-9]{1,9}", str(key)) or int(key) >= len(moves):
            raise ValueError(
                f"The record has narration for {quote(key)}, which is not a move's index."
            )
    if found.retried_at is not None and not 0 <= found.retried_at <= len(moves):
        raise ValueError(f"The record's retried_at, {found.retried_at}, is not a move's index.")
    players = [Player(player.name, player.bot) for player in found.players or []]
    handovers = _hand_over(players, found.handovers or [], len(moves))
    return Record(
        game=found.game,
        rules=found.rules or {},
        moves=moves,
        decks=found.decks or [],
        players=players,
        handovers=handovers,
        absent=found.absent,
        late=found.late,
        retried_at=found.retried_at,
        deck_format=2 if found.format > 2 else 1,
        narration={int(key): words for key, words in narration.items()},
        takebacks=max(0, found.takebacks or 0),
        resigned=tuple(found.resigned or ()),
    )


def _hand_over(players: list[Player], listed: list[_Handover], moves: int) -> list[Handover]:
    """Turns `players` from those who began into those who hold the seats at the end."""
    if len(listed) > MOST_HANDOVERS:
        raise ValueError(f"The record has more than the limit of {MOST_HANDOVERS} handovers.")
    handovers: list[Handover] = []
    for number, each in enumerate(listed, 1):
        earliest = handovers[-1].position if handovers else 0
        if not (0 <= each.seat < len(players) and earliest <= each.position <= moves):
            raise ValueError(
                f"Entry {number} of the record's handovers must name one of its players' seats, "
                f"and a position from {earliest} to {moves}."
            )
        why: Why = "late" if each.late else each.fault or each.why
        handovers.append(Handover(each.position, each.seat, players[each.seat], why))
        players[each.seat] = Player(each.name, each.bot)
    return handovers


def _explain(error: ErrorDetails) -> str:
    path, kind, given = error["loc"], error["type"], quote(error["input"])
    if kind in _EXPECTED:
        return f"{_place(path)} must be {_EXPECTED[kind]}, not {given}."
    if kind == "literal_error":
        return f"{_place(path)} must be {error['ctx']['expected']}, not {given}."
    if kind == "missing":
        return f'{_place(path[:-1])} has no "{path[-1]}".'
    if kind == "too_long":
        return f"The record has more than the limit of {MOST_MOVES} moves."
    if path == ("format",):
        return f"The record has format {given}, and this Kwoon reads 1 to {FORMAT}."
    return f"{_place(path)} {error['msg'].removeprefix('Value error, ')}."


def _place(path: Sequence[int | str]) -> str:
    """`Entry 2 of the record's players`, counting from 1."""
    place = f"the record's {path[0]}" if path else "the record"
    for step in path[1:]:
        part = f"entry {step + 1}" if isinstance(step, int) else f"field {quote(step)}"
        place = f"{part} of {place}"
    return place[0].upper() + place[1:]
