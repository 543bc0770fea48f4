"""`kwoon tournament`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from secrets import randbelow
from typing import TYPE_CHECKING, Annotated

import typer

from kwoon import catalog
from kwoon.cli.options import (
    AsJson,
    Effort,
    Processes,
    Rules,
    Scheduler,
    Seed,
    listed,
    print_json,
    read_rules,
    seated_game,
)
from kwoon.cli.own_bots import MoveTime, check_move_time
from kwoon.cli.progress import progress_bar
from kwoon.kernel.levels import LEVELS
from kwoon.kernel.rng import Rng
from kwoon.lab.workers import MOVE_TIME
from kwoon.text.words import count, join, one_line

if TYPE_CHECKING:
    from kwoon.lab.tournament import Row

# With more entrants, the table of pairings would not fit a terminal.
MOST_COLUMNS = 10


def tournament(
    game: Annotated[
        str,
        typer.Argument(metavar="GAME", help=f"{join(catalog.ids(), 'or')}.", show_default=False),
    ],
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="A,B,C",
            help=f"The bots: {', '.join(LEVELS)}, or module:name for your own. "
            "[default: master plays every deck]",
        ),
    ] = None,
    decks: Annotated[
        list[Path] | None,
        typer.Option(
            "--deck",
            metavar="FILE",
            help="A deck file, or a deck from kwoon cards list. "
            "Given once, every bot plays with it. Given more often, the decks compete.",
        ),
    ] = None,
    games: Annotated[int, typer.Option(metavar="N", help="How many games in each pairing.")] = 200,
    rules: Rules = None,
    seed: Seed = None,
    workers: Processes = None,
    scheduler: Scheduler = None,
    effort: Effort = 1.0,
    move_time: MoveTime = MOVE_TIME,
    as_json: AsJson = False,
) -> None:
    """Let every bot or deck play every other, and rate them."""
    from kwoon.lab.cluster import choose_workers
    from kwoon.lab.tournament import Tournament, entrants_of

    check_move_time(move_time)
    seed = randbelow(10**9) if seed is None else seed
    drawn = catalog.playable(game).drawn_rules(Rng(seed, "tournament"))
    chosen = drawn | read_rules(game, rules or ())
    loaded = [(str(deck), seated_game(game, chosen, [deck], None)) for deck in decks or ()]
    loaded = loaded or [("", seated_game(game, chosen, None, None))]
    names, first = listed("master" if bots is None else bots), loaded[0][1]
    contest = Tournament(entrants_of(names, loaded), games, seed, effort)
    pool, interrupted = choose_workers(workers, scheduler), False
    try:
        with progress_bar(contest.total) as progress:
            contest.play(pool, progress, move_time)
    except KeyboardInterrupt:
        if not contest.done:
            raise
        interrupted = True
        print(f"Stopped after {contest.done:,} of {contest.total:,} games.", file=sys.stderr)

    standings, pairings, faults = contest.standings(), contest.pairings(), contest.faults()
    if as_json:
        run = {"game": first.id, "rules": first.rules, "seed": seed, "games": games}
        results = {"standings": standings, "pairings": pairings, "faults": faults}
        print_json(run | results | {"interrupted": interrupted})
    else:
        how = "for each" if contest.unopposed else "in each pairing, taking turns in the seats"
        luck = ", ".join([*(f"{name} {chosen[name]}" for name in drawn), f"seed {seed}"])
        print(f"{first.title}: {'up to ' * interrupted}{count(games, 'game')} {how}, {luck}\n")
        _print_standings(standings)
        if 2 < len(standings) <= MOST_COLUMNS and not contest.unopposed:
            _print_pairings([row["name"] for row in standings], pairings)
        _print_notes(standings)
    _print_faults(faults)
    if interrupted:
        raise KeyboardInterrupt


def _score(wins: int, draws: int, losses: int) -> str:
    games = wins + draws + losses
    return f"{(wins + draws / 2) / games:.1%}" if games else "-"


def _print_table(rows: Sequence[Sequence[str]]) -> None:
    """The second column has the names, and the others have numbers."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = [cell.rjust(width) for cell, width in zip(row, widths, strict=True)]
        print(cells[0], row[1].ljust(widths[1]), *cells[2:], sep="  ")


def _print_standings(standings: Sequence["Row"]) -> None:
    rows = [["", "", "rating", "95% interval", "won", "drawn", "lost", "score"]]
    for place, row in enumerate(standings, 1):
        record = row["wins"], row["draws"], row["losses"]
        rating = f"{row['rating']:.0f}", f"{row['low']:.0f} to {row['high']:.0f}"
        games = (f"{games:,}" for games in record)
        rows.append([str(place), one_line(row["name"]), *rating, *games, _score(*record)])
    _print_table(rows)


def _print_pairings(names: Sequence[str], pairings: Sequence["Row"]) -> None:
    scores = {}
    for row in pairings:
        scores[row["name"], row["opponent"]] = _score(row["wins"], row["draws"], row["losses"])
        scores[row["opponent"], row["name"]] = _score(row["losses"], row["draws"], row["wins"])
    places = [str(place + 1) for place in range(len(names))]
    rows = [
        [place, one_line(name), *(scores.get((name, other), "-") for other in names)]
        for place, name in zip(places, names, strict=True)
    ]
    print()
    _print_table([["", "score against", *places], *rows])


def _print_notes(standings: Sequence["Row"]) -> None:
    print("\nA lead of 100 points means a score of 64%, where a draw counts half.")
    print("The true rating very likely lies in its interval.")
    for row in standings:
        if not row["draws"] and bool(row["wins"]) != bool(row["losses"]):
            how, way = ("won", "higher") if row["wins"] else ("lost", "lower")
            print(f"{one_line(row['name'])} {how} every game, so its rating may be far {way}.")


def _print_faults(faults: Sequence["Row"]) -> None:
    if sys.stdout:
        sys.stdout.flush()
    for fault in faults:
        games = count(fault["forfeits"], "game")
        what = f"is disqualified, and forfeits its {games}." if fault["disqualified"] else ""
        what = what or f"forfeited {games}. For example:"
        print(
            f"\n{one_line(fault['name'])} {what}\n  {one_line(fault['message'])}", file=sys.stderr
        )
