"""Whether the coach's chances come true: of the moves that it gives 70%, about 70% should win.

python benchmarks/calibration.py heroes --games 1000
"""

import argparse
from dataclasses import dataclass
from random import Random
from statistics import fmean

import kwoon
from kwoon.games.film.script.writer import DIFFICULTIES
from kwoon.lab.workers import LocalWorkers
from kwoon.match.game import Game
from kwoon.match.match import Match

GAMES = ("heroes", "powerup", "wuerfel", "skirmish", "film")
# The share of choices at which the coach is asked, which makes about 15 in a game.
ASKED = {"heroes": 0.3, "powerup": 0.15, "wuerfel": 0.6, "skirmish": 0.15, "film": 0.06}
# Or a few very long games would outweigh all the others.
MOST_ASKED = 40


@dataclass(frozen=True)
class Job:
    game: str
    seed: int
    effort: float


def table(job: Job) -> Game:
    if job.game == "film":
        difficulty = DIFFICULTIES[job.seed // 4 % len(DIFFICULTIES)]
        return kwoon.load("film", players=1 + job.seed % 4, difficulty=difficulty, story=job.seed)
    return kwoon.load(job.game)


def chance(match: Match, job: Job) -> float:
    return kwoon.advise(match.seat(match.actor), job.seed, job.effort)[0].chance


def play(job: Job) -> tuple[list[tuple[float, float]], list[float]]:
    """Each forecast with its result, and how each scene that was won changed the chance."""
    match, bot = table(job).start(job.seed), kwoon.bot("grandmaster", job.seed, job.effort)
    random, forecasts, changes = Random(job.seed), [], []
    while isinstance(actor := match.actor, int):
        seat, position = match.seat(actor), len(match.steps)
        known = len(seat.events)
        if (
            len(seat.moves) > 1
            and random.random() < ASKED[job.game]
            and len(forecasts) < MOST_ASKED
        ):
            forecasts.append((actor, chance(match, job)))
        match.play(bot.choose(seat))
        news = match.seat(actor).events[known:] if job.game == "film" else ()
        if match.actor is not None and any(event["kind"] == "scene-won" for event in news):
            changes.append(chance(match, job) - chance(match.before(position), job))
    result = match.game.ruleset.search_model().result
    return [(said, result(match.state(), seat)) for seat, said in forecasts], changes


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare the coach's chances with the results.")
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--effort", type=float, default=0.1, help="of the players and the coach")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    first = options.seed * 10**4
    jobs = (Job(options.game, first + number, options.effort) for number in range(options.games))
    games = list(LocalWorkers(options.workers).run(play, jobs))
    for tenth in range(10):
        found = [[it for it in game if min(9, int(10 * it[0])) == tenth] for game, _ in games]
        if pairs := [pair for game in found for pair in game]:
            said, won = (fmean(column) for column in zip(*pairs, strict=True))
            # The forecasts of one game share its luck, so the error is summed by game.
            misses = (sum(result - forecast for forecast, result in game) for game in found)
            error = sum(miss**2 for miss in misses) ** 0.5 / len(pairs)
            print(
                f"From {10 * tenth:2}%: {len(pairs):5} forecasts of {said:5.1%}, "
                f"won {won:5.1%}, off by {100 * (won - said):+.1f} ±{196 * error:.1f} points"
            )
    if changes := sorted(100 * change for _, each in games for change in each):
        print(
            f"{len(changes)} scenes won changed the chance by {fmean(changes):+.1f} points on "
            f"average. The lowest twentieth: {changes[len(changes) // 20]:+.1f}. "
            f"The lowest: {changes[0]:+.1f}."
        )


if __name__ == "__main__":
    main()
