"""`kwoon play`."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kwoon import catalog
from kwoon.cli import notices
from kwoon.cli.lesson import new_lesson, refuse_flags
from kwoon.cli.options import (
    GAME_HELP,
    Decks,
    Names,
    Pace,
    ResumeFile,
    Rules,
    SaveFile,
    Seed,
    chosen_rules,
    listed,
    read_rules,
    seated_game,
)
from kwoon.cli.own_bots import USUAL_MOVE_TIME, MoveTime, check_move_time, showing_tracebacks
from kwoon.cli.review import show_review
from kwoon.decks.sources import find_deck
from kwoon.kernel.levels import LEVELS
from kwoon.kernel.rng import choose_seed
from kwoon.kernel.settings import find_rule
from kwoon.match.game import Game
from kwoon.match.record import Player
from kwoon.terminal.seats import HUMAN, USUAL_BOT, own_bots, seat_players, usual_seats
from kwoon.text.words import join, quote

if TYPE_CHECKING:
    from kwoon.own_bot import OwnBot
    from kwoon.terminal.saves import SavedGame, Saver

SLOWEST_PACE = 10


def play(
    game: Annotated[
        str | None, typer.Argument(metavar="GAME", help=GAME_HELP, show_default=False)
    ] = None,
    lesson: Annotated[
        bool,
        typer.Option("--lesson", help="New to the game? Learn it by playing, one move at a time."),
    ] = False,
    seats: Annotated[
        str | None,
        typer.Option(
            metavar="A,B",
            help=f"Who plays in each seat: {', '.join((HUMAN, *LEVELS))}, "
            "or module:Name for your own bot. [default: human,master]",
        ),
    ] = None,
    names: Names = None,
    rules: Rules = None,
    decks: Decks = None,
    seed: Seed = None,
    save: SaveFile = None,
    resume: ResumeFile = None,
    at: Annotated[
        int | None,
        typer.Option(metavar="N", help="With --resume: try again from after this many moves."),
    ] = None,
    open_hands: Annotated[
        bool, typer.Option("--open-hands", help="People see each other's cards.")
    ] = False,
    pace: Pace = 1.0,
    move_time: MoveTime = USUAL_MOVE_TIME,
) -> None:
    """Play in the terminal, against bots or people."""
    from kwoon.terminal import saves

    called = [] if names is None else listed(names)
    if lesson:
        others = {
            "--seats": seats,
            "--rule": rules,
            "--deck": decks,
            "--save": save,
            "--resume": resume,
            "--at": at,
            "--open-hands": open_hands or None,
        }
        refuse_flags(others)
        play_in_terminal(new_lesson(game, called, seed), saves.Saver(), None, pace, lesson=True)
        return
    if at is not None and not resume:
        raise ValueError("--at needs --resume FILE.")
    kinds = None if seats is None else listed(seats)
    caution = ""
    if resume:
        resume = saves.locate(resume)
        saved_game, record, own = saves.load(resume, seed)
        _check_same(saved_game.match.game, game, rules, decks, kinds)
        if at is not None:
            _go_back(saved_game, at)
        kinds = kinds or _saved_seats(record.players)
        kinds = kinds or usual_seats(saved_game.match.game.players)
        saved_game.match.players = seat_players(kinds, called, record.players)
        saver = saves.Saver(resume if own and at is None else None)
    elif game is None:
        raise ValueError(f"Name a game ({join(catalog.listed(), 'or')}), or give --resume FILE.")
    else:
        chosen, players, caution = _new_game(game, rules, decks, kinds, called)
        seed = choose_seed(seed)
        saved_game, saver = saves.SavedGame(chosen.start(seed), seed), saves.Saver()
        saved_game.match.players = players
    play_in_terminal(
        saved_game, saver, save, pace, open_hands, caution, seats=kinds or (), move_time=move_time
    )


def play_in_terminal(
    saved_game: "SavedGame",
    saver: "Saver",
    save: Path | None,
    pace: float,
    open_hands: bool = False,
    caution: str = "",
    lesson: bool = False,
    seats: Sequence[str] = (),
    move_time: float = USUAL_MOVE_TIME,
) -> None:
    """One's own bots are loaded from `seats`, which must be as the user typed them."""
    from kwoon.terminal import loop
    from kwoon.terminal.table import TerminalTable

    if not 0 <= pace <= SLOWEST_PACE:
        raise ValueError(f"--pace must be from 0 to {SLOWEST_PACE} seconds, not {pace:g}.")
    check_move_time(move_time)
    with _loaded(own_bots(seats), move_time) as bots:
        if save and (notice := saver.move_to(save, saved_game)):
            print(notice, file=sys.stderr)
        table = TerminalTable(saved_game, saver, open_hands, lesson, bots)
        loop.play(table, pace, caution)
    saved_game = table.saved_game
    manifest = saved_game.match.game.ruleset.manifest
    if after_game := manifest.load(manifest.after_game):
        after_game(saved_game.match)
    elif not saver.behind:
        _review_at_once(saved_game, saver.path)


@contextmanager
def _loaded(sources: dict[int, str], move_time: float) -> Iterator[dict[int, "OwnBot"]]:
    if not sources:  # spare the imports
        yield {}
        return
    from kwoon.own_bot import OwnBot

    bots = {seat: OwnBot(source, move_time) for seat, source in sources.items()}
    with showing_tracebacks(), ExitStack() as stack:
        for bot in bots.values():
            stack.enter_context(closing(bot)).load()
        yield bots


def _saved_seats(players: Sequence[Player]) -> list[str]:
    """A file may come from anyone, so a bot that it names is never loaded."""
    kinds = [player.bot or HUMAN for player in players]
    known = [kind if kind in (HUMAN, *LEVELS) else USUAL_BOT for kind in kinds]
    if strangers := [quote(kind) for kind in dict.fromkeys(kinds) if kind not in known]:
        raise ValueError(
            f"This game was played with {join(strangers)}. A saved game never loads a bot's code.\n"
            f"To go on with a master in its place, add: --seats {','.join(known)}\n"
            "For a bot of your own, put its module:Name in that list."
        )
    return kinds


def _go_back(saved_game: "SavedGame", position: int) -> None:
    match = saved_game.match
    if not 0 <= position <= len(match.steps):
        raise ValueError(f"--at must be from 0 to {len(match.steps)}, not {position}.")
    saved_game.match = match.tried_again(position)
    # Cards that are still in play are not turned up a second time.
    saved_game.looked = -1 if match.ending else len(saved_game.match.steps)


def _review_at_once(saved_game: "SavedGame", path: Path | None) -> None:
    """Show the review if a person is at the keyboard. A pipe only gets the command for it."""
    from kwoon.bots.coach.review import MOST_DECISIONS, decisions
    from kwoon.terminal.screen import Screen

    match = saved_game.match
    played = match.ending and any(not player.bot for player in match.players)
    if played and path and Screen().live and decisions(match) <= MOST_DECISIONS:
        show_review(match, path)


def _new_game(
    name: str, rules: Rules, decks: Decks, kinds: list[str] | None, names: list[str]
) -> tuple[Game, list[Player], str]:
    """The game, who plays it, and what they should be warned of."""
    seats = len(kinds) if kinds else None
    typed, kind = chosen_rules(name, rules, seats), catalog.find(name)
    fitted, caution = kind.for_play(typed)
    found = [find_deck(kind, deck) for deck in decks or ()]
    game = seated_game(name, fitted, [each.cards for each in found], seats)
    # A saved character gives their name to the first seat that has their deck.
    called = [each.name for each in found]
    cast = [Player("" if each in called[:seat] else each) for seat, each in enumerate(called)]
    if notices.said() and sys.stdout.isatty():  # the game's screen will cover them
        caution = f"{caution} Your deck file has notices: kwoon cards check shows them.".lstrip()
    return game, seat_players(kinds or usual_seats(game.players), names, cast), caution


def _check_same(
    saved: Game, name: str | None, rules: Rules, decks: Decks, kinds: list[str] | None
) -> None:
    """A saved game brings its own rules and cards. The arguments may only repeat them."""
    if name is not None and catalog.playable(name).manifest.id != saved.id:
        raise ValueError(f"The saved game is {saved.id}, not {name}.")
    kind = type(saved.ruleset)
    typed = read_rules(saved.id, rules or ())
    read = kind.with_files_read(typed)
    for rule in typed:
        if saved.rules[rule] != find_rule(kind.house_rules, rule).check(read[rule]):
            raise ValueError(f"The house rule {rule} cannot change in a saved game.")
    if decks and tuple(find_deck(kind, deck).cards for deck in decks) != saved.ruleset.custom_decks:
        raise ValueError("--deck cannot change the cards of a saved game.")
    if kinds and len(kinds) != saved.players:
        raise ValueError(f"The saved game has {saved.players} seats, not {len(kinds)}.")
