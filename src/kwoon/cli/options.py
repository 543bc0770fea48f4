"""The arguments that several commands share."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated

import typer

import kwoon
from kwoon import catalog
from kwoon.api import DeckSource
from kwoon.kernel.settings import Value, find_rule
from kwoon.text.words import count, join, quote

GAME_HELP = f"{join(catalog.listed(), 'or')}."

GameName = Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP, show_default=False)]
RecordFile = Annotated[Path, typer.Argument(metavar="FILE", help="A saved game.")]
Rules = Annotated[
    list[str] | None,
    typer.Option(
        "--rule",
        metavar="NAME=VALUE",
        help="Change a rule, or choose a set of them with preset=NAME. "
        "kwoon rules GAME lists them. Repeat it for more.",
    ),
]
Decks = Annotated[
    list[Path] | None,
    typer.Option(
        "--deck",
        metavar="FILE",
        help="Play with other cards: a deck file, or a deck from kwoon cards list. "
        "Give it once for each seat if each has its own deck.",
    ),
]
Seed = Annotated[
    int | None,
    typer.Option("--seed", metavar="N", help="The same number gives the same cards and dice."),
]
Processes = Annotated[
    int | None,
    typer.Option(
        "--workers",
        metavar="N",
        help="How many games are played at once. [default: one for each core]",
    ),
]
Scheduler = Annotated[
    str | None,
    typer.Option(
        "--scheduler", metavar="ADDRESS", help="Play on the Dask cluster at this address."
    ),
]
Effort = Annotated[
    float,
    typer.Option("--effort", metavar="X", help="How hard a bot thinks ahead: 2 is twice as hard."),
]
Pace = Annotated[
    float,
    typer.Option("--pace", metavar="SECONDS", help="How long each move of a bot stays on screen."),
]
SaveFile = Annotated[
    Path | None, typer.Option("--save", metavar="FILE", help="Save the game here.")
]
ResumeFile = Annotated[
    Path | None,
    typer.Option(
        "--resume",
        metavar="FILE",
        help="Go on with a saved game. --resume last takes the newest that saved itself.",
    ),
]
Names = Annotated[
    str | None,
    typer.Option("--names", metavar="A,B", help="Names for every seat, or for the people."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]


def load_game(
    name: str,
    rules: Sequence[str] | None = None,
    decks: Sequence[Path] | None = None,
    players: int | None = None,
) -> kwoon.Game:
    """The game that the arguments describe. `players` is how many seats were listed, if any."""
    return seated_game(name, chosen_rules(name, rules, players), decks, players)


def chosen_rules(name: str, rules: Sequence[str] | None, players: int | None) -> dict[str, Value]:
    manifest = catalog.manifest(name)
    if not manifest.listed:
        raise ValueError(f"{manifest.title} has a command of its own: see kwoon {name} --help.")
    chosen = read_rules(name, rules or ())
    if players is not None and any(r.name == "players" for r in catalog.find(name).house_rules):
        chosen.setdefault("players", players)
    return chosen


def seated_game(
    name: str, rules: Mapping[str, object], decks: Sequence[DeckSource] | None, players: int | None
) -> kwoon.Game:
    game = kwoon.load(name, list(decks) if decks else None, **rules)
    if players not in (None, game.players):
        raise ValueError(
            f"This game of {game.title} has {count(game.players, 'seat')}, not {players}."
        )
    return game


def read_rules(game: str, typed: Sequence[str]) -> dict[str, Value]:
    chosen: dict[str, Value] = {}
    for text in typed:
        name, value = read_rule(game, text)
        if chosen.setdefault(name, value) != value:
            raise ValueError(f"The house rule {quote(name)} is given two values.")
    return catalog.playable(game).with_preset_read(chosen)


def read_rule(game: str, text: str) -> tuple[str, Value]:
    kind = catalog.playable(game)
    name, equals, value = text.partition("=")
    name = name.strip().lower().replace("-", "_")
    if preset := kind.find_preset(name, value.strip().lower()):
        return name, preset.name
    rule = find_rule(kind.house_rules, name)
    if not equals:
        raise ValueError(f"Write --rule {rule.name}=VALUE, where VALUE is {rule.allowed()}.")
    return rule.name, rule.read(value)


def listed(text: str) -> list[str]:
    """The items of `a,b,c`."""
    return [item.strip() for item in text.split(",")]


def print_json(result: object) -> None:
    print(json.dumps(result))
