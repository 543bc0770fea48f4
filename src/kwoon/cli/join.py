"""`kwoon join`."""

import signal
import sys
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from kwoon.cli.own_bots import USUAL_MOVE_TIME, MoveTime, check_move_time, showing_tracebacks
from kwoon.terminal.seats import check_name, name_of_bot
from kwoon.terminal.text import command_line
from kwoon.text.words import one_line

if TYPE_CHECKING:
    from kwoon.match.record import Fault
    from kwoon.web.client.guest import Guest

# What a refusal of the link means to someone who has only the link.
_ADVICE = {
    "invite": "Check that you have copied the whole link.",
    "token": "Check that you have copied the whole link.",
    "missing": "Check the link, or ask for a new invitation.",
    "full": "Ask for an invitation to a new table.",
}
_LEFT = {
    "playing": "A master plays on for your bot.",
    "unreachable": "The server does not know that your bot has left.",
}


def join(
    url: Annotated[
        str,
        typer.Argument(
            metavar="INVITE_URL", help="The invitation's link, in quotes.", show_default=False
        ),
    ],
    bot: Annotated[
        str, typer.Option(metavar="module:Name", help="Your bot, or a built-in bot's level.")
    ],
    name: Annotated[
        str | None,
        typer.Option("--name", metavar="NAME", help="What the others see. [default: the bot's]"),
    ] = None,
    rematch: Annotated[
        bool, typer.Option("--rematch", help="Stay after the game, and agree to every rematch.")
    ] = False,
    move_time: MoveTime = USUAL_MOVE_TIME,
) -> None:
    """Seat your own bot at someone else's table."""
    from kwoon.match.table.refusals import Refusal
    from kwoon.own_bot import OwnBot
    from kwoon.web.client.connection import Unreachable
    from kwoon.web.client.guest import Guest, take_seat
    from kwoon.web.client.link import read_link

    link, called = read_link(url), name_of_bot(bot) if name is None else check_name(name)
    check_move_time(move_time)
    flags = ["--bot", bot, *(["--rematch"] if rematch else [])]
    flags += [] if move_time == USUAL_MOVE_TIME else ["--move-time", f"{move_time:g}"]
    try:
        with showing_tracebacks(), closing(OwnBot(bot, move_time)) as player:
            player.load()
            _stay(Guest(take_seat(link, called), player, _tell, rematch), flags)
    except Refusal as refusal:
        raise ValueError(f"{refusal} {_ADVICE.get(refusal.code, '')}") from None
    except Unreachable as error:
        raise ValueError(f"Cannot reach {link.origin}: {error}.") from None


def _stay(guest: "Guest", flags: list[str]) -> None:
    """However it stops, the table is not left waiting."""
    from kwoon.match.table.bot_failure import BotFailure

    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        _tell(f"Your bot has a seat. To watch: {guest.link.watch_url}")
        _tell("Press Ctrl-C to leave. If this command is cut off, take the seat again with:")
        print(f"  {command_line('join', guest.link.seat_url, *flags)}", flush=True)
        guest.play()
    except BaseException as error:
        _leave(guest, error.fault if isinstance(error, BotFailure) else None, flags)
        raise
    finally:
        signal.signal(signal.SIGTERM, usual)


def _leave(guest: "Guest", fault: "Fault | None", flags: list[str]) -> None:
    status, command = guest.leave(fault), command_line("join", guest.link.seat_url, *flags)
    if status == "waiting":
        print("\nYour bot has left, and its seat is free again.", file=sys.stderr)
    elif status in _LEFT:
        print(f"\n{_LEFT[status]} To take the seat again:\n  {command}", file=sys.stderr)


def _tell(line: str) -> None:
    """The words may be the server's, so they cannot steer the terminal."""
    print(one_line(line), flush=True)
