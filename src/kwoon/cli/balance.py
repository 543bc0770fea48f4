"""`kwoon balance`."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kwoon import catalog, files
from kwoon.cli.balance_text import print_report
from kwoon.cli.options import (
    AsJson,
    Decks,
    GameName,
    Processes,
    Scheduler,
    Seed,
    listed,
    load_game,
    print_json,
    read_rule,
)
from kwoon.cli.output import WEB_PAGE, check_output
from kwoon.cli.own_bots import MoveTime, check_move_time
from kwoon.cli.progress import Stages
from kwoon.decks import SUFFIXES, write_deck
from kwoon.kernel.deck import card_id
from kwoon.kernel.settings import Value
from kwoon.lab.workers import MOVE_TIME
from kwoon.match.game import Game
from kwoon.text.words import join, one_line, quote

if TYPE_CHECKING:
    from kwoon.lab.balance import Report, Variant

DECK_FILE = ("a deck file", *SUFFIXES)


def balance(
    game: GameName,
    decks: Decks = None,
    rules: Annotated[
        list[str] | None,
        typer.Option(
            "--rule",
            metavar="NAME=VALUE",
            help="Change a rule. Repeat it for more. With several values, as in hits=30,50, "
            "each is measured, and you get a table.",
        ),
    ] = None,
    against: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Compare with this deck, and not with the original."),
    ] = None,
    against_rules: Annotated[
        list[str] | None,
        typer.Option(
            "--against-rule",
            metavar="NAME=VALUE",
            help="Compare with a version that has these house rules, in place of those of --rule.",
        ),
    ] = None,
    suggest: Annotated[
        bool,
        typer.Option("--suggest", help="Find the smallest edits that even the deck."),
    ] = False,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="With --suggest: write the edited deck to this file."),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", help="Write the full report to this .html file."
        ),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            help="How many games. More give surer results. [default: about a minute on two cores]",
        ),
    ] = None,
    level: Annotated[
        str,
        typer.Option(
            "--level",
            metavar="LEVEL",
            help="Which bots play those games: random, pupil, master, grandmaster, or module:Name "
            "for your own. Grandmasters play too, and beside masters it is their games that the "
            "findings describe.",
        ),
    ] = "master",
    effort: Annotated[
        float,
        typer.Option(metavar="X", help="How hard the grandmasters think. At a table it is 1."),
    ] = 0.03,
    quick: Annotated[
        bool, typer.Option("--quick", help="Leave out the grandmasters: faster, but less sure.")
    ] = False,
    seed: Seed = None,
    workers: Processes = None,
    scheduler: Scheduler = None,
    move_time: MoveTime = MOVE_TIME,
    as_json: AsJson = False,
) -> None:
    """Find which cards, plans and house rules are too strong or too weak."""
    from kwoon.lab.balance import Options, Runner, Variant
    from kwoon.lab.balance.study import run_study
    from kwoon.lab.balance.sweep import setting_name, settings_of, sweep
    from kwoon.lab.bot_workers import workers_for
    from kwoon.lab.cluster import choose_workers

    check_move_time(move_time)
    fixed, swept = _split(game, rules or [])
    if swept and (suggest or against_rules):
        flag = "--suggest" if suggest else "--against-rule"
        raise ValueError(f"{flag} needs one value for each house rule, not several.")
    if save and not suggest:
        raise ValueError("--save writes the deck that --suggest proposes, so it needs --suggest.")
    versions = []
    for setting in settings_of(swept):
        typed = [f"{name}={value}" for name, value in setting.items()]
        chosen = load_game(game, [*fixed, *typed], decks)
        versions.append(Variant(setting_name(chosen, setting), chosen))
    chosen, sources = versions[0].game, [*(decks or ()), *([against] if against else ())]
    rival = _second_version(chosen, fixed, decks, against, against_rules)
    for path, kind in ((output, WEB_PAGE), (save, DECK_FILE)):
        if path:
            check_output(path, kind, sources)
    if save and save.suffix.lower() not in SUFFIXES:
        raise ValueError(f"A deck file ends in {join(SUFFIXES, 'or')}, unlike {save}.")

    options = Options(games, seed, level, effort, not quick).checked()
    pool = choose_workers(workers, scheduler)
    with workers_for([level], pool, move_time) as watched, Stages() as stages:
        runner = Runner(watched, stages.advance, stage=stages.begin)
        if swept:
            report = sweep(versions, options, runner, rival.game if rival else None)
        else:
            report = run_study(chosen, options, runner, rival, suggest)
    (print_json if as_json else print_report)(report)
    if save:
        _save(chosen, report, save)
    if output:
        from kwoon.lab.balance.page import render

        files.write_whole(output, render(report).encode())
        print(f"\nThe full report is in {output}", file=sys.stderr)
    elif not as_json:
        print("\nAdd -o report.html for the full report.", file=sys.stderr)


def _split(game: str, rules: Sequence[str]) -> tuple[list[str], dict[str, list[Value]]]:
    """The rules with one value as they were typed, and the values of those with several."""
    catalog.manifest(game)
    fixed, swept = [], {}
    for text in rules:
        name, _, values = text.partition("=")
        # A value may be a file, whose name may have a comma.
        if "," not in values or os.path.isfile(values):  # noqa: PTH113 (it never raises)
            fixed.append(text)
            continue
        read = dict.fromkeys(read_rule(game, f"{name}={value}") for value in listed(values))
        if (name := next(iter(read))[0]) in swept:
            raise ValueError(f"The house rule {quote(name)} is given twice.")
        swept[name] = [value for _, value in read]
    return fixed, swept


def _second_version(
    game: Game,
    rules: list[str],
    decks: list[Path] | None,
    deck: Path | None,
    own_rules: list[str] | None,
) -> "Variant | None":
    """It has the first version's deck and house rules, unless it is given its own."""
    from kwoon.lab.balance import Variant

    if not (deck or own_rules):
        return None
    second = load_game(game.id, own_rules or rules, [deck] if deck else decks)
    name = deck.name if deck else "the version"
    return Variant(one_line(f"{name} with {join(own_rules)}" if own_rules else name), second)


def _save(game: Game, report: "Report", path: Path) -> None:
    if not (proposals := report["suggestion"]["proposals"]):
        print(f"\nThere are no edits, so {path} was not written.", file=sys.stderr)
        return
    rows = {card_id(row["name"]): dict(row) for row in game.ruleset.deck()}
    for edit in proposals[0]["edits"]:
        rows.setdefault(edit["card"], dict(edit["row"] or {}))[edit["field"]] = edit["to"]
    vocabulary = game.ruleset.vocabulary
    write_deck(vocabulary, vocabulary.deck(list(rows.values())), path)
    print(f"\nThe deck with the first proposal's edits is in {path}", file=sys.stderr)
