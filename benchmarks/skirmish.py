"""The skirmish's own figures: how fair each map is, and what reading the ground is worth.

python benchmarks/skirmish.py --games 20000
"""

import argparse
import re

from ladder import share

import kwoon
from kwoon.games.skirmish.bots.heuristics import Heuristics
from kwoon.games.skirmish.map_rule import ready_maps
from kwoon.games.skirmish.maps import LINEUPS
from kwoon.games.skirmish.ruleset import SkirmishRuleset
from kwoon.kernel.playout import Playout
from kwoon.kernel.rng import Rng
from kwoon.kernel.state import Policy
from kwoon.kernel.weights import tuned

# The weights that say anything of walls, tables, hazards, the circle or the foe's reach.
GROUND = (
    "danger|circle|table|^reach|in_line|above|wall|hazard|drop|throw|evict|lose_touch|exposed|"
    "slam|felling|parting|lost_counter"
)


def charger(ruleset: SkirmishRuleset) -> Policy:
    """A bot that ignores the ground. It goes for the nearest foe, with the master's card play."""
    weights = tuned(ruleset.manifest.package)
    blind = {name: 0.0 for name in weights if re.search(GROUND, name)}
    return Heuristics(ruleset.setup, weights | blind | {"to_foe": -0.3})


def winners(ruleset: SkirmishRuleset, policies: list[Policy], number: int) -> tuple[int, ...]:
    """The sides that win one seeded game."""
    state = ruleset.start(None)
    Playout(ruleset.referee, policies, Rng(number, "deals"), Rng(number, "whims")).finish(state)
    return tuple({ruleset.side(seat) for seat in state.winning_seats()})


def shares(ruleset: SkirmishRuleset, games: int) -> list[float]:
    """Each side's share of the wins between masters. A shared win is split."""
    policies = [ruleset.policy("master")] * ruleset.players
    wins = [0.0] * ruleset.setup.sides()
    for number in range(games):
        for side in (sides := winners(ruleset, policies, number)):
            wins[side] += 1 / len(sides)
    return [won / sum(wins) for won in wins]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000, help="for each figure")
    games = parser.parse_args().games
    for name, ready in ready_maps().items():
        print(ready.title)
        for lineup in ready.fair_for:
            players, teams = LINEUPS[lineup]
            found = shares(
                kwoon.load("skirmish", map=name, players=players, teams=teams).ruleset, games
            )
            gap = max(abs(each - 1 / len(found)) for each in found)
            listed = " ".join(f"{each:.1%}" for each in found)
            print(f"  {lineup:5} {listed}: at most {100 * gap:.1f} points from even", flush=True)
        ruleset = kwoon.load("skirmish", map=name).ruleset
        pair = [ruleset.policy("master"), charger(ruleset)]
        wins = sum(winners(ruleset, pair[:: 1 - n % 2 * 2], n) == (n % 2,) for n in range(games))
        print(f"  master beats a bot that ignores the ground: {share(wins, games)}")


if __name__ == "__main__":
    main()
