"""The `kwoon` command.

Each subcommand has a module and one line here, unless a game's manifest brings it.
A module imports what is slow inside its function.
"""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated

import typer

import kwoon
from kwoon import catalog
from kwoon.cli import (
    backup,
    balance,
    cards,
    games,
    join,
    notices,
    play,
    printing,
    puzzles,
    replay,
    review,
    rules,
    serve,
    simulate,
    tournament,
)
from kwoon.engine import COMPILED
from kwoon.files import cannot_write
from kwoon.terminal.text import make_streams_lenient
from kwoon.text.words import one_line

BAD_INPUT = 2
INTERRUPTED = 130

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve.serve)
app.command()(play.play)
for commands in catalog.of_each(games.commands_of).values():
    for name, command in commands.items():
        if name not in ("serve", "play"):  # those below replace any of the same name
            app.command(name)(command)
app.command()(join.join)
app.command()(games.games)
app.command()(rules.rules)
app.command()(replay.replay)
app.command()(review.review)
app.command()(simulate.simulate)
app.command()(tournament.tournament)
app.add_typer(cards.app, name="cards")
app.command("print")(printing.print_kit)
app.command()(balance.balance)
app.add_typer(puzzles.app, name="puzzles")
app.command()(backup.backup)
app.command()(backup.restore)


@app.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Martial-arts table games to play, study, change and print.

    With no command, it opens the games in your browser.
    """
    if version:
        print(f"kwoon {kwoon.__version__} ({'compiled' if COMPILED else 'interpreted'} engine)")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve.serve()


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command and exit. A `ValueError` is bad input, and its message names the cause."""
    make_streams_lenient()
    try:
        try:
            with notices.shown():
                app(arguments, prog_name="kwoon")
        finally:
            _finish_output()
    except (ValueError, OSError) as error:
        message = _explain(error) if isinstance(error, OSError) else str(error)
        with suppress(OSError):
            print(*map(one_line, message.split("\n")), sep="\n", file=sys.stderr)
        sys.exit(BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def _explain(error: OSError) -> str:
    """What the system refused, such as a full disk or a file name that is too long."""
    cause = error.strerror or error
    return f"Cannot use {error.filename}: {cause}." if error.filename else f"Cannot go on: {cause}."


def _finish_output() -> None:
    """Flush now, or Python would complain at exit. A closed pipe is no fault."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError as error:
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            raise cannot_write("the output", error) from None
