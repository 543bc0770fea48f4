"""`kwoon simulate`."""

from collections.abc import Sequence
from dataclasses import asdict
from math import sqrt
from pathlib import Path
from secrets import randbelow
from typing import TYPE_CHECKING, Annotated

import typer

from kwoon.cli.options import (
    AsJson,
    Decks,
    Effort,
    GameName,
    Processes,
    Rules,
    Scheduler,
    Seed,
    listed,
    load_game,
    print_json,
)
from kwoon.cli.own_bots import MoveTime, check_move_time
from kwoon.cli.progress import progress_bar
from kwoon.kernel.levels import LEVELS
from kwoon.kernel.ruleset import Ruleset
from kwoon.lab.workers import MOVE_TIME
from kwoon.text.words import count, join, one_line

if TYPE_CHECKING:
    from kwoon.lab.simulate import Tally

Z_95 = 1.959964


def simulate(
    game: GameName,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="A,B",
            help=f"The bot in each seat: {', '.join(LEVELS)}, or module:name for your own. "
            "[default: master in every seat]",
        ),
    ] = None,
    games: Annotated[int, typer.Option(metavar="N", help="How many games to play.")] = 1000,
    rules: Rules = None,
    decks: Decks = None,
    seed: Seed = None,
    workers: Processes = None,
    scheduler: Scheduler = None,
    effort: Effort = 1.0,
    move_time: MoveTime = MOVE_TIME,
    as_json: AsJson = False,
) -> None:
    """Let bots play each other, and count their wins."""
    from kwoon.lab import simulate as lab
    from kwoon.lab.cluster import choose_workers

    check_move_time(move_time)
    names = None if bots is None else listed(bots)
    chosen = load_game(game, rules, decks, len(names) if names else None)
    names = names or ["master"] * chosen.players
    seed = randbelow(10**9) if seed is None else seed
    pool = choose_workers(workers, scheduler)
    with progress_bar(games) as progress:
        tally = lab.simulate(
            chosen,
            names,
            games,
            seed,
            effort=effort,
            workers=pool,
            progress=progress,
            move_time=move_time,
        )
    if as_json:
        print_json({"game": chosen.id, "bots": names, "seed": seed, **asdict(tally)})
    else:
        print(f"{chosen.title}: {count(games, 'game')}, taking turns in the seats, seed {seed}\n")
        _report(names, decks or [], tally, chosen.ruleset)


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share."""
    middle = wins + Z_95**2 / 2
    spread = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    whole = games + Z_95**2
    return max(0.0, (middle - spread) / whole), min(1.0, (middle + spread) / whole)


def _report(names: Sequence[str], decks: Sequence[Path], tally: "Tally", ruleset: Ruleset) -> None:
    rows = []
    for side in ruleset.sides:
        team = [one_line(name) for seat, name in enumerate(names) if ruleset.side(seat) == side]
        which = f" (bot {side + 1})" if len(team) == 1 and names.count(names[side]) > 1 else ""
        rows.append((f"{join(team)}{which} {'win' if len(team) > 1 else 'wins'}", tally.wins[side]))
    rows.append(("shared or drawn" if len(rows) > 2 else "draws", tally.draws))
    if ruleset.unopposed:
        rows = [("won", tally.wins[0]), ("lost", tally.losses)]
    rows.append(("unfinished", tally.unfinished))
    for number, wins in enumerate(tally.deck_wins):
        rows.append((f"deck {number + 1} ({one_line(decks[number].name)}) wins", wins))
    width = max(len(label) for label, _ in rows)
    print(f"{'':{width}} {'games':>12} {'share':>7}   95% interval")
    for label, games in rows:
        low, high = interval(games, tally.games)
        print(f"{label:{width}} {games:12,} {games / tally.games:7.1%}   {low:.1%} to {high:.1%}")
    print("\nThe true share very likely lies in its interval.")
    print(f"A game had {tally.decisions / tally.games:,.1f} decisions on average.")
    if tally.deck_wins:
        print("Each deck stayed in its seat, and the bots took turns with it.")
