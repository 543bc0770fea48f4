"""The grandmaster against that of another release, which plays in a process of its own.

git worktree add ../kwoon-old 1600d45 && pip install --no-deps --target ../old ../kwoon-old
python benchmarks/release.py ../old heroes --games 2000
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections import Counter
from typing import Any

import kwoon


class Grandmaster:
    """One seat of a match of its own. Both releases deal the same cards from a seed."""

    def __init__(self, game: str, deck: str | None, rules: dict[str, Any], effort: float) -> None:
        self.game, self.effort = kwoon.load(game, deck, **rules), effort
        self.seconds, self.choices = 0.0, 0

    def start(self, seed: int, seat: int) -> None:
        self.match, self.seat = self.game.start(seed), seat
        self.bot = kwoon.bot("grandmaster", 2 * seed + seat, self.effort)

    def reply(self, moves: list[str]) -> list[str]:
        """Play the other seat's moves, and then this seat's for as long as it is to move."""
        for move in moves:
            self.match.play(move)
        replies = []
        while self.match.actor == self.seat:
            seat, started = self.match.seat(self.seat), time.process_time()
            replies.append(self.bot.choose(seat))
            if len(seat.moves) > 1:
                self.seconds += time.process_time() - started
                self.choices += 1
            self.match.play(replies[-1])
        return replies

    def milliseconds(self) -> float:
        return 1000 * self.seconds / self.choices


def serve() -> None:
    """In the other release: make a `Grandmaster`, and then call its methods as asked."""
    bot = Grandmaster(*json.loads(input()))
    for line in sys.stdin:
        method, *arguments = json.loads(line)
        print(json.dumps(getattr(bot, method)(*arguments)), flush=True)


def compete(options: argparse.Namespace) -> None:
    from ladder import share

    settings = [options.game, options.deck, json.loads(options.rules)]
    ours, results = Grandmaster(*settings, options.effort), Counter[str]()
    with subprocess.Popen(
        [sys.executable, __file__, "--serve"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"PYTHONPATH": options.folder},
    ) as other:

        def call(*message: object) -> Any:
            print(json.dumps(message), file=other.stdin, flush=True)
            return json.loads(other.stdout.readline())

        print(json.dumps([*settings, options.their_effort]), file=other.stdin)
        for number in range(options.games):
            # Each deal is played twice, with the seats swapped.
            seed, seat = options.seed * 10**6 + number // 2, number % 2
            ours.start(seed, seat)
            call("start", seed, 1 - seat)
            moves = ours.reply([])
            while ours.match.actor is not None:
                moves = ours.reply(call("reply", moves))
            winners = ours.match.winners
            results["drawn" if len(winners) != 1 else "won" if seat in winners else "lost"] += 1
            if (number + 1) % 200 == 0 or number + 1 == options.games:
                print(
                    f"{options.game}: wins {share(results['won'], number + 1)} of {number + 1}, "
                    f"loses {results['lost']} and draws {results['drawn']}. CPU a move: "
                    f"{ours.milliseconds():.1f} ms against {call('milliseconds'):.1f} ms.",
                    flush=True,
                )


def main() -> None:
    parser = argparse.ArgumentParser(description="Play another release's grandmaster.")
    parser.add_argument("folder", help="where the other release is installed")
    parser.add_argument("game")
    parser.add_argument("--deck", help="a ready-made deck that both releases have")
    parser.add_argument("--rules", default="{}", help="house rules, as JSON")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--their-effort", type=float, default=1.0)
    parser.add_argument("--seed", type=int, default=1)
    compete(parser.parse_args())


if __name__ == "__main__":
    serve() if sys.argv[1:] == ["--serve"] else main()
