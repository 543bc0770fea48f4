"""What the commands that seat one's own bot share."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

# In seconds.
USUAL_MOVE_TIME = 30.0
LONGEST_MOVE_TIME = 86_400

MoveTime = Annotated[
    float,
    typer.Option(
        "--move-time", metavar="SECONDS", help="How long your own bot may think about one move."
    ),
]


def check_move_time(seconds: float) -> None:
    if not 0 < seconds <= LONGEST_MOVE_TIME:
        raise ValueError(
            f"--move-time must be above 0 and at most {LONGEST_MOVE_TIME} seconds, not {seconds:g}."
        )


@contextmanager
def showing_tracebacks() -> Iterator[None]:
    """A failed bot's traceback goes above the message that ends the command."""
    from kwoon.match.table.bot_failure import BotFailure

    try:
        yield
    except BotFailure as failure:
        print(failure.trace, end="", file=sys.stderr)
        raise
