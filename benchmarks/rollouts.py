"""Player decisions a second in a bot's own look-ahead, beside those of `kwoon simulate`.

Run it with the compiled package installed: `python benchmarks/rollouts.py`.
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable, Iterable
from functools import partial

import kwoon
from kwoon import catalog
from kwoon.engine import COMPILED
from kwoon.lab.simulate import simulate
from kwoon.lab.workers import LocalWorkers
from kwoon.match.knowledge import Knowledge

SEATS = 20
# As many as `seat.rollouts` plays by default.
COUNT = 100


def some_seats(game: kwoon.Game) -> list[kwoon.Seat]:
    """Decisions from every stage of the masters' games."""
    seats, bot = [], kwoon.bot("master", 1)
    for seed in range(5):
        match = game.start(seed)
        while match.actor is not None:
            seats.append(match.seat(match.actor))
            match.play(bot.choose(seats[-1]))
    return random.Random(1).sample(seats, SEATS)


def simulated(game: kwoon.Game, level: str) -> int:
    bots = [level] * game.players
    return simulate(game, bots, SEATS * COUNT, 1, workers=LocalWorkers(1)).decisions


def rolled_out(seats: Iterable[kwoon.Seat], level: str) -> int:
    """What a seat's first call of `rollouts` does, which also counts the decisions."""
    return sum(Knowledge(seat).rollouts(seat.moves[0], COUNT, level, 1).decisions for seat in seats)


def imagined(seats: Iterable[kwoon.Seat]) -> int:
    """Random play in Python, through `imagine`, `moves` and `play`."""
    decisions, choice = 0, random.Random(1)
    for seat in seats:
        for seed in range(10):
            match = seat.imagine(seed)
            while match.actor is not None:
                match.play(choice.choice(match.moves()))
                decisions += 1
    return decisions


def rate(work: Callable[[], int]) -> float:
    began = time.process_time()
    return work() / (time.process_time() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(catalog.ids()))
    parser.add_argument("--rounds", type=int, default=3, help="the median is reported")
    options = parser.parse_args()
    print(f"Engine: {'compiled' if COMPILED else 'interpreted'}. Decisions in a CPU second:")
    for name in options.games:
        game = kwoon.load(name, **({"story": 1} if name == "film" else {}))
        seats = some_seats(game)
        for level in ("random", "master"):
            works = partial(simulated, game, level), partial(rolled_out, seats, level)
            rounds = [list(map(rate, works)) for _ in range(options.rounds)]
            whole, ahead = map(statistics.median, zip(*rounds, strict=True))
            print(
                f"{name:9} {level:7} simulate {whole:10,.0f}   "
                f"seat.rollouts {ahead:10,.0f}   {ahead / whole:.2f} x"
            )
        print(f"{name:9} random play on seat.imagine() {rate(partial(imagined, seats)):,.0f}")


if __name__ == "__main__":
    main()
