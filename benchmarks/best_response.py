"""How often a network that was trained against the installed one beats it.

python training/train.py heroes --best-response --output FOLDER
python benchmarks/best_response.py heroes FOLDER/heroes.json
"""

import argparse
import json
from pathlib import Path

from ladder import share

import kwoon
from kwoon.bots.levels import lone_move
from kwoon.bots.search import Search
from kwoon.kernel.network import Network
from kwoon.kernel.playout import Series
from kwoon.kernel.rng import Rng
from kwoon.kernel.search_model import SearchModel
from kwoon.match.game import Game

GAMES_WITHOUT_SEARCH = 10_000


def wins_without_search(game: Game, ours: SearchModel, theirs: SearchModel) -> int:
    ruleset, wins = game.ruleset, 0
    for seat, players in enumerate(([ours, theirs], [theirs, ours])):
        series = Series(ruleset.referee, ruleset.start(None), players, 1)
        results = series.results(range(GAMES_WITHOUT_SEARCH // 2))
        wins += sum(times for (_, winners), times in results.items() if winners == 1 << seat)
    return wins


def wins_with_search(game: Game, ours: SearchModel, options: argparse.Namespace) -> int:
    """Each deal is played from both seats."""
    wins = 0
    for number in range(options.games):
        match, rng = game.start(number // 2), Rng(number, "response")
        grandmaster = kwoon.bot("grandmaster", number, options.effort)
        while isinstance(actor := match.actor, int):
            seat = match.seat(actor)
            if actor == number % 2:
                match.play(lone_move(seat) or Search(seat, ours, rng, options.effort).best())
            else:
                match.play(grandmaster.choose(seat))
        wins += match.winners == (number % 2,)
    return wins


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=("heroes", "powerup"))
    parser.add_argument("network", type=Path)
    parser.add_argument("--games", type=int, default=1000, help="in which both sides search")
    parser.add_argument("--effort", type=float, default=0.2)
    options = parser.parse_args()
    game = kwoon.load(options.game)
    ours, theirs = game.ruleset.search_model(), game.ruleset.search_model()
    ours.evaluation.use(Network(json.loads(options.network.read_text("utf-8"))))
    print(
        "No search:",
        share(wins_without_search(game, ours, theirs), GAMES_WITHOUT_SEARCH),
        flush=True,
    )
    print("Both search:", share(wins_with_search(game, ours, options), options.games))


if __name__ == "__main__":
    main()
