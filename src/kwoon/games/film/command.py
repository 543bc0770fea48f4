"""`kwoon film`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kwoon import catalog, files
from kwoon.cli.options import AsJson, Names, Pace, ResumeFile, SaveFile, listed, print_json
from kwoon.cli.output import PDF, check_output
from kwoon.cli.own_bots import USUAL_MOVE_TIME, MoveTime
from kwoon.cli.play import play, play_in_terminal
from kwoon.kernel.rng import choose_seed
from kwoon.match.game import Game
from kwoon.match.record import Player, read_record
from kwoon.terminal.seats import HUMAN, seat_players
from kwoon.text.words import count, one_line

if TYPE_CHECKING:
    from kwoon.games.film.ruleset import FilmMode

Story = Annotated[
    int | None, typer.Option("--seed", metavar="N", help="The same number gives the same story.")
]
Heroes = Annotated[
    int | None,
    typer.Option("--heroes", metavar="N", help="How many heroes, from 1 to 4. [default: 1]"),
]
Seats = Annotated[
    str | None,
    typer.Option(
        "--seats",
        metavar="A,B",
        help="Who plays each hero: human, a bot level or module:Name. [default: human]",
    ),
]
Difficulty = Annotated[
    str | None, typer.Option(metavar="LEVEL", help="easy, normal or hard. [default: normal]")
]
Stars = Annotated[
    list[str] | None,
    typer.Option("--star", metavar="NAME", help="A saved hero, for a sequel. Repeat it for more."),
]
ListStars = Annotated[bool, typer.Option("--stars", help="List the saved heroes.")]
Tables = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="A file with your own villains, places and twists."),
]
OwnDeck = Annotated[
    str | None,
    typer.Option("--deck", metavar="FILE", help="A Heroes deck. Every hero gets its new cards."),
]
ScriptOnly = Annotated[bool, typer.Option("--script", help="Only show the script.")]
Booklet = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Write the script to a .pdf file, to play with real cards."),
]
Paper = Annotated[str, typer.Option(metavar="SIZE", help="For the booklet: a4 or letter.")]


def film(
    seed: Story = None,
    heroes: Heroes = None,
    seats: Seats = None,
    names: Names = None,
    difficulty: Difficulty = None,
    stars: Stars = None,
    list_stars: ListStars = False,
    tables: Tables = None,
    deck: OwnDeck = None,
    script: ScriptOnly = False,
    booklet: Booklet = None,
    paper: Paper = "a4",
    save: SaveFile = None,
    resume: ResumeFile = None,
    pace: Pace = 1.0,
    move_time: MoveTime = USUAL_MOVE_TIME,
    as_json: AsJson = False,
) -> None:
    """Play a new kung fu film, alone or as a team."""
    if as_json and not script:
        raise ValueError("--json needs --script.")
    if list_stars:
        _list_stars()
    elif resume:
        if stars or tables or deck or script or booklet:
            raise ValueError(
                "A saved film has its own script and heroes, so --resume cannot go with "
                "--star, --tables, --deck, --script or --booklet."
            )
        _check_same(resume, heroes, difficulty)
        play(
            "film",
            seats=seats,
            names=names,
            seed=seed,
            save=save,
            resume=resume,
            pace=pace,
            move_time=move_time,
        )
    else:
        kinds = _kinds(heroes, seats, len(stars or ()))
        level = "normal" if difficulty is None else difficulty.lower()
        chosen = _new_film(seed, len(kinds), level, stars or [], tables)
        chosen = _with_deck(chosen, deck) if deck else chosen
        if booklet:
            check_output(booklet, PDF, [tables] if tables else [])
            _print(chosen, booklet, paper.lower())
        if script:
            _show(chosen, as_json)
        if not (script or booklet):
            _play_film(chosen, kinds, listed(names) if names else [], seed, save, pace, move_time)


def _check_same(saved: Path, heroes: int | None, difficulty: str | None) -> None:
    """The flags may only repeat what a saved film has."""
    from kwoon.terminal.saves import locate

    if heroes is None and difficulty is None:
        return
    record = read_record(locate(saved))
    if record.game != "film":
        return  # `play` refuses it
    rules = catalog.make(record.game, record.rules).rules
    if heroes not in (None, rules["players"]):
        has = count(int(rules["players"]), "hero", "heroes")
        raise ValueError(f"The saved film has {has}, and --heroes cannot change that.")
    if difficulty is not None and difficulty.lower() != rules["difficulty"]:
        raise ValueError(
            f"The saved film is {rules['difficulty']}, and --difficulty cannot change that."
        )


def _kinds(heroes: int | None, seats: str | None, stars: int) -> list[str]:
    kinds = None if seats is None else listed(seats)
    size = len(kinds) if kinds else max(1, stars) if heroes is None else heroes
    if heroes not in (None, size):
        raise ValueError(f"--seats lists {count(size, 'seat')}, but --heroes is {heroes}.")
    if not 1 <= size <= 4:
        raise ValueError(f"A film has 1 to 4 heroes, not {size}.")
    if stars > size:
        raise ValueError(f"There are {stars} stars for {count(size, 'seat')}.")
    return kinds or [HUMAN] * size


def _new_film(
    story: int | None, heroes: int, difficulty: str, stars: list[str], tables: Path | None
) -> "FilmMode":
    from kwoon.games.film.roster import roster
    from kwoon.games.film.ruleset import LAST_STORY, FilmMode
    from kwoon.games.film.script.own_tables import read_tables

    if story is not None and not 0 <= story <= LAST_STORY:
        raise ValueError(f"A film's --seed is from 0 to {LAST_STORY}, not {story}.")
    cast = [roster().find(name) for name in stars]
    if len({hero.name for hero in cast}) < len(cast):
        raise ValueError("A hero can star only once in a film.")
    rules = {"players": heroes, "difficulty": difficulty, "cast": [h.model_dump() for h in cast]}
    own = read_tables(tables) if tables else None
    return FilmMode(rules | ({} if story is None else {"story": story}), own=own)


def _with_deck(chosen: "FilmMode", source: str) -> "FilmMode":
    from kwoon.decks.sources import find_deck
    from kwoon.games.film.script.cards import with_new_cards
    from kwoon.games.heroes.ruleset import Heroes as Duel

    script = with_new_cards(chosen.script, find_deck(Duel, source).cards)
    return type(chosen)(chosen.chosen | {"script": script.model_dump()})


def _play_film(
    chosen: "FilmMode",
    kinds: list[str],
    names: list[str],
    seed: int | None,
    save: Path | None,
    pace: float,
    move_time: float,
) -> None:
    from kwoon.terminal.saves import SavedGame, Saver

    match_seed = choose_seed(seed)
    match = Game(chosen).start(match_seed)
    match.players = seat_players(kinds, names, [Player(name) for name in chosen.seat_names()])
    play_in_terminal(
        SavedGame(match, match_seed), Saver(), save, pace, seats=kinds, move_time=move_time
    )


def _show(chosen: "FilmMode", as_json: bool) -> None:
    from rich.markdown import Markdown

    from kwoon.games.film.text.screenplay import Screenplay, billing, plain
    from kwoon.terminal.screen import Screen

    script = chosen.script
    if as_json:
        print_json(script.model_dump() | chosen.rules)
        return
    screen = Screen()
    opening = f"# {plain(script.title)}\n\n*{plain(script.tagline)}*\n\n{billing(chosen)}.\n\n"
    page = screen.pen.text(opening + Screenplay(chosen).scenes()).plain
    screen.print(screen.pen.rendered(Markdown(page)))


def _print(chosen: "FilmMode", path: Path, paper: str) -> None:
    from kwoon.games.film.printing import booklet

    files.write_whole(path, booklet(chosen, paper))
    print(one_line(f"Wrote “{chosen.script.title}” to {path}."), file=sys.stderr)


def _list_stars() -> None:
    from kwoon.games.film.roster import roster_page
    from kwoon.terminal.screen import Screen

    screen = Screen()
    screen.print(roster_page(screen.pen))
