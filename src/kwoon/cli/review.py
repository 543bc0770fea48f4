"""`kwoon review`."""

from pathlib import Path
from typing import Annotated

import typer

from kwoon import catalog
from kwoon.cli.options import AsJson, RecordFile, print_json
from kwoon.cli.progress import progress_bar
from kwoon.kernel.levels import LEVELS
from kwoon.match.match import Match
from kwoon.match.record import read_record
from kwoon.terminal.seats import HUMAN


def review(
    file: RecordFile,
    seat: Annotated[
        int | None,
        typer.Option(metavar="N", help="The seat, from 0. [default: each person's]"),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Go over a game: how well it was played, the biggest mistakes, and the luck."""
    from kwoon.terminal.saves import locate

    file = locate(file)
    show_review(catalog.replay(read_record(file)), file, seat, as_json)


def show_review(match: Match, file: Path, seat: int | None = None, as_json: bool = False) -> None:
    from kwoon.bots.coach import review as coach
    from kwoon.terminal.loop import resume_command
    from kwoon.terminal.review import review_page
    from kwoon.terminal.screen import Screen

    seats = _seats(match, seat)
    with progress_bar(coach.decisions(match), "moves reviewed") as progress:
        reviews = coach.review(match, seats, progress=progress)
    if as_json:
        print_json({"reviews": reviews})
        return
    screen = Screen()
    people = _people(match)
    for each in reviews:
        print()
        yours = people == [each["seat"]]
        retry = resume_command(file) + _seats_flag(match, each["seat"])
        screen.print(review_page(screen.pen, each, yours, retry, match))


def _seats_flag(match: Match, seat: int) -> str:
    """What puts the reader in a seat that a bot holds. The top bot stands in for other people."""
    held = [player.bot or HUMAN for player in match.players]
    if held[seat] == HUMAN and all(kind in (HUMAN, *LEVELS) for kind in held):
        return ""
    # It stands in for someone's own bot too, so that a file cannot put code into the command.
    kinds = [kind if kind in LEVELS else LEVELS[-1] for kind in held]
    kinds[seat] = HUMAN
    return f" --seats {','.join(kinds)}"


def _people(match: Match) -> list[int]:
    from kwoon.bots.coach.review import reviewed_players

    return [seat for seat, player in enumerate(reviewed_players(match)) if not player.bot]


def _seats(match: Match, seat: int | None) -> list[int]:
    everyone = list(range(match.game.players))
    if seat is not None and seat not in everyone:
        raise ValueError(f"--seat must be from 0 to {everyone[-1]}, not {seat}.")
    if seat is not None:
        return [seat]
    people = _people(match) or everyone
    if match.ending:
        return people
    # While the game goes on, a second review would show a second hand.
    return [next((each for each in people if each == match.actor), people[0])]
