"""A player's moves, as they come by a request or over the socket."""

from typing import Annotated

from pydantic import Field

from kwoon.match.record import LONGEST_NARRATION
from kwoon.match.table.refusals import Refusal
from kwoon.web.http.bodies import Body
from kwoon.web.tables.table import Table

MOST_MOVES_AT_ONCE = 100


class Moves(Body):
    step: int
    move: str | None = None
    moves: Annotated[list[str], Field(min_length=1, max_length=MOST_MOVES_AT_ONCE)] | None = None
    narration: Annotated[str, Field(max_length=LONGEST_NARRATION)] | None = None


async def play(table: Table, device: str, sent: Moves) -> None:
    if (sent.move is None) == (sent.moves is None):
        raise Refusal("invalid", "Send either move or moves.")
    await table.play(device, sent.step, sent.moves or [sent.move or ""], sent.narration or "")
