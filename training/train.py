"""Train the grandmaster's networks by self-play. Use a compiled install.

python training/train.py            # every game, on two cores
python training/train.py heroes
"""

import argparse
import json
import os
import time
from collections import deque
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

# Each game has one core, and small matrices gain nothing from threads.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np
from calibration import calibrated
from learner import Learner
from tables import table

from kwoon.kernel.network import ONE, Network
from kwoon.kernel.rng import Rng
from kwoon.kernel.ruleset import Ruleset
from kwoon.kernel.self_play import Player, SelfPlay
from kwoon.kernel.state import State

GAMES_FOLDER = Path(__file__).parent.parent / "src" / "kwoon" / "games"


@dataclass(frozen=True)
class Course:
    generations: int
    hidden: tuple[int, int]
    trace: tuple[float, float]  # the λ of TD(λ), at the start and at the end
    noise: float  # see `SelfPlay`
    # The share of tables at which the opponent plays by rules of thumb, as many bots and people do.
    sparring: float = 0.0
    examples: int = 40_000  # new ones in each generation
    uses: int = 3  # how often each is learned from, on average
    rate: float = 0.002
    new_tables: int = 2  # in each generation
    calibration_games: int = 0


COURSES = {
    "powerup": Course(
        3400, (96, 16), (0.95, 0.65), 0.005, sparring=0.35, uses=2, calibration_games=4000
    ),
    "heroes": Course(3000, (96, 16), (0.8, 0.5), 0.012, uses=2),
    "film": Course(
        1100, (64, 16), (0.88, 0.55), 0.005, uses=2, new_tables=8, calibration_games=1000
    ),
    "skirmish": Course(600, (48, 16), (0.7, 0.4), 0.0, examples=20_000, uses=6),
}
TABLES = 40
REMEMBERED = 12  # generations
BATCH = 1024


class Table:
    def __init__(self, ruleset: Ruleset, spars: bool, responds: bool) -> None:
        """With a rival, the learner takes each seat in turn, and the rival plays the others."""
        self.ruleset = ruleset
        self.model: Any = ruleset.search_model()
        self.rival = ruleset.search_model() if responds else spars and self.model.quick_policy()
        self.games = 0

    def play(self, games: SelfPlay, examples: int) -> None:
        ruleset, enough = self.ruleset, len(games.targets) + examples
        while len(games.targets) < enough:
            self.games += 1
            players = [
                Player(self.rival, None, ruleset.side(seat))
                if self.rival and seat != self.games % ruleset.players
                else Player(self.model, self.model.evaluation, ruleset.side(seat))
                for seat in range(ruleset.players)
            ]
            games.play(self.start(games.rng), players, self.model)

    def start(self, rng: Rng) -> State:
        """A film's heroes get random styles."""
        ruleset, state = self.ruleset, self.ruleset.start(None)
        while getattr(state, "uncast", 0):
            ruleset.referee.apply(state, self.model.choose(state, ruleset.legal(state), rng), None)
        return state


def train(game: str, course: Course, options: argparse.Namespace) -> None:
    started, seed = time.process_time(), options.seed
    random, shuffler, rng = Random(seed), np.random.default_rng(seed), Rng(seed, "self-play")

    def new_table() -> Table:
        return Table(table(game, random), random.random() < course.sparring, options.best_response)

    tables = deque((new_table() for _ in range(TABLES)), TABLES)
    inputs = tables[0].model.evaluation.size(tables[0].start(rng))
    learner = Learner([inputs, *course.hidden], shuffler)
    if options.resume:
        learner.load(json.loads(options.resume.read_text("utf-8")))
    rows = np.zeros((REMEMBERED, course.examples, inputs), np.int16)
    targets = np.zeros((REMEMBERED, course.examples), np.float32)
    for generation in range(course.generations):
        tables.extend(new_table() for _ in range(course.new_tables))
        network, done = Network(learner.data()), generation / course.generations
        trace = float(np.interp(done, (0, 1), course.trace))
        games = SelfPlay(tables[0].ruleset.referee, rng, trace, course.noise)
        for each in tables:
            each.model.evaluation.use(network)
            each.play(games, course.examples // TABLES)
        kept = shuffler.permutation(len(games.targets))[: course.examples]
        rows[generation % REMEMBERED] = np.asarray(games.inputs).reshape(-1, inputs)[kept]
        targets[generation % REMEMBERED] = np.asarray(games.targets)[kept]
        if generation == 0:
            learner.centre_on(rows[0].mean(0, dtype=np.float32) / ONE)
        rate = course.rate * (0.01 + 0.99 * (1 - done) ** 2)
        known = min(generation + 1, REMEMBERED) * course.examples
        for _ in range(course.uses * course.examples // BATCH):
            batch = shuffler.integers(known, size=BATCH)
            learner.step(rows.reshape(-1, inputs)[batch], targets.reshape(-1)[batch], rate)
        if (generation + 1) % max(1, course.generations // 20) == 0:
            miss = np.std(np.asarray(games.targets) - np.asarray(games.estimates))
            minutes = (time.process_time() - started) / 60
            print(f"{game}: {done:.0%} after {minutes:.1f} min, error {miss:.4f}", flush=True)
            write(learner.data(), output(game, options))
    write(calibrated(game, learner.data(), course.calibration_games), output(game, options))


def output(game: str, options: argparse.Namespace) -> Path:
    folder: Path | None = options.output
    return folder / f"{game}.json" if folder else GAMES_FOLDER / game / "data" / "network.json"


def write(data: dict[str, Any], path: Path) -> None:
    path.write_text(json.dumps(data, separators=(",", ":")).replace("],", "],\n") + "\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the grandmaster's networks by self-play.")
    parser.add_argument("games", nargs="*", help=f"of {', '.join(COURSES)}; all by default")
    parser.add_argument("--output", type=Path, help="a folder, in place of each game's own")
    parser.add_argument("--generations", type=int, help="in place of each game's usual number")
    parser.add_argument("--examples", type=int, help="how many each generation plays for")
    parser.add_argument("--rate", type=float, help="the first learning rate")
    parser.add_argument("--resume", type=Path, help="a network to start from")
    parser.add_argument(
        "--best-response", action="store_true", help="learn to beat the installed network"
    )
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if unknown := [game for game in options.games if game not in COURSES]:
        parser.error(f"{unknown[0]} has no network. Choose from {', '.join(COURSES)}.")
    if options.best_response and not options.output:
        parser.error("--best-response needs --output, or it would replace its own rival.")
    if options.output:
        options.output.mkdir(parents=True, exist_ok=True)
    changes = {
        name: value
        for name in ("generations", "examples", "rate")
        if (value := vars(options)[name])
    }
    courses = {game: replace(COURSES[game], **changes) for game in options.games or COURSES}
    with ProcessPoolExecutor(2) as pool:
        list(pool.map(partial(train, options=options), courses, courses.values()))


if __name__ == "__main__":
    main()
