"""`kwoon puzzles`: mining them from bots' games, and checking those that Kwoon has."""

from collections import Counter
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from kwoon import catalog, files
from kwoon.cli.options import Effort, GameName, Processes
from kwoon.cli.output import check_output, tell_written
from kwoon.cli.progress import progress_bar
from kwoon.lab.workers import LocalWorkers
from kwoon.text.words import count

app = typer.Typer(help="Find puzzles in the bots' games, or check them.", no_args_is_help=True)
Count = Annotated[int, typer.Option("--count", metavar="N", min=1, max=10_000, help="How many.")]
Seed = Annotated[int, typer.Option(metavar="N", min=0, help="The same number gives the same ones.")]


@app.command()
def mine(
    game: GameName,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="A .json file.")],
    wanted: Count = 80,
    seed: Seed = 1,
    workers: Processes = None,
) -> None:
    """Find positions in which one play is clearly best."""
    from kwoon.lab.puzzles import mining
    from kwoon.match.puzzle import GRADES, puzzles_text

    catalog.find(game)
    check_output(output, ("JSON", ".json"))
    with progress_bar(wanted, "puzzles") as progress:
        found = mining.mine(game, wanted, seed, LocalWorkers(workers), progress)
    if not found:
        raise ValueError("No position had one play that was clearly best. Try a larger --count.")
    files.write_whole(output, puzzles_text(found).encode())
    grades = Counter(puzzle.grade for puzzle in found)
    spread = ", ".join(f"{grades[grade]} {grade}" for grade in GRADES)
    themes = count(len({puzzle.theme for puzzle in found}), "theme")
    tell_written(output, f"Wrote {count(len(found), 'puzzle')} to {output}: {spread}; {themes}.")


@app.command()
def check(
    wanted: Count = 50, seed: Seed = 1, effort: Effort = 10, workers: Processes = None
) -> None:
    """Draw some of Kwoon's puzzles at random, and see whether a long search agrees."""
    from kwoon.bots.levels import bot
    from kwoon.lab.puzzles.mining import agrees
    from kwoon.match.puzzle import shipped_puzzles

    bot("grandmaster", 0, effort)  # checks the effort
    by_game = catalog.of_each(lambda game: shipped_puzzles(game.package))
    known = [puzzle for puzzles in by_game.values() for puzzle in puzzles.values()]
    drawn = Random(seed).sample(known, min(wanted, len(known)))
    results = dict(LocalWorkers(workers).run(agrees, [(each, seed, effort) for each in drawn]))
    print(f"A search at effort {effort:g} agrees on {sum(results.values())} of {len(drawn)}.")
    for puzzle in drawn:
        if not results[puzzle.id]:
            print(f"It prefers another play in {puzzle.game}/{puzzle.id}.")
