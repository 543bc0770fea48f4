"""The games to learn from. Their cards and rules vary, so that a network learns effects."""

from functools import cache
from random import Random
from typing import Any

import kwoon
from kwoon.games.film.script.writer import DIFFICULTIES
from kwoon.games.skirmish.map_rule import ready_maps
from kwoon.games.skirmish.maps import LINEUPS
from kwoon.kernel.deck import DeckError
from kwoon.kernel.ruleset import Ruleset

# The share of tables that have the printed cards and rules.
STANDARD = 0.6
NUMBERS = (
    "high", "low", "plain", "escape_high", "escape_low", "escape_any", "bonus", "cost", "amount",
)  # fmt: skip
_FIGHT_RULES: dict[str, list[Any]] = {
    "hand": [2, 3, 4, 6, 7, 8],
    "sure_counters": [True],
    "round_limit": [3, 6, 12],
}
HOUSE_RULES: dict[str, dict[str, list[Any]]] = {
    "heroes": _FIGHT_RULES | {"life": [2, 4, 6, 8, 15, 20, 30, 50], "time_out": [True]},
    "skirmish": _FIGHT_RULES | {"life": [3, 6, 9, 16, 24], "steps": [1, 2, 4, 5]},
    "powerup": {
        "hits": [5, 12, 25, 40, 50, 70, 150, 250],
        "power": [0, 5, 20, 50, 200],
        "hand_limit": [2, 3, 5, 9, 12],
        "overheal": [True],
        "extra_attacks_cost": [True],
        "stare_down_is_attack": [True],
        "turn_limit": [10, 30, 60],
        "max_power": [10, 20, 30, 60],
        "max_x": [1, 2, 3, 5, 10],
        "draws": [2, 3],
        "power_dice": [1, 3, 4],
    },
}


def table(game: str, random: Random) -> Ruleset:
    while True:
        try:
            return _table(game, random)
        except (DeckError, ValueError):  # a changed card or rule may be out of bounds
            continue


def _table(game: str, random: Random) -> Ruleset:
    if game == "film":
        rules: dict[str, Any] = {
            "players": random.choice([1, 1, 2, 2, 3, 4]),
            "story": random.randrange(10**6),
        }
        return kwoon.load(
            game,
            difficulty=random.choice([*DIFFICULTIES, "normal", "hard", "hard", "hard"]),
            **rules,
        ).ruleset
    rules = _lineup(random) if game == "skirmish" else {}
    if random.random() < STANDARD:
        return kwoon.load(game, **rules).ruleset if rules else _ready(game, None)
    for name, values in HOUSE_RULES[game].items():
        if random.random() < (0.4 if name in ("life", "hits") else 0.12):
            rules[name] = random.choice(values)
    if game == "powerup" or random.random() < 0.6:
        return kwoon.load(game, _deck(game, random), **rules).ruleset
    decks = [_deck(game, random) for _ in range(rules.get("players", 2))]
    return kwoon.load(game, decks, **rules).ruleset


@cache
def _ready(game: str, deck: str | None) -> Ruleset:
    return kwoon.load(game, deck).ruleset


def _lineup(random: Random) -> dict[str, Any]:
    """A skirmish is on any of the maps, and mostly for two."""
    name = random.choice(["teahouse", *ready_maps()])
    players, teams = LINEUPS[random.choice(["2", "2", "2", *ready_maps()[name].fair_for])]
    return {"map": name, "players": players, "teams": teams}


def _deck(game: str, random: Random) -> list[dict[str, Any]]:
    """A ready deck, often with cards from another, and with some of its numbers changed."""
    vocabulary = _ready(game, None).vocabulary
    names = list(vocabulary.ready_decks)
    first, second = (_ready(game, random.choice(names[:3] + names)) for _ in (0, 1))
    if random.random() < 0.4:
        return [dict(row) for row in first.deck()]
    guests = [row for row in second.deck() if random.random() < 0.2]
    deck = []
    for row in {row["name"]: row for row in (*first.deck(), *guests)}.values():
        card = {**row, "copies": max(1, round(row["copies"] * random.uniform(0.3, 1.8)))}
        for column in NUMBERS:
            if column in vocabulary.relevant(row) and row[column] and random.random() < 0.2:
                card[column] = max(1, row[column] + random.choice([-2, -1, -1, 1, 1, 2, 4]))
        deck.append(card)
    return deck
