"""The game loop, from the first screen to the last. It works for any game."""

import sys
from pathlib import Path

from kwoon.engine import COMPILED
from kwoon.terminal import lesson
from kwoon.terminal.asking import QUIT_WORDS, Question, Quit
from kwoon.terminal.display import Display, LiveDisplay
from kwoon.terminal.plain import drawing_for
from kwoon.terminal.screen import Screen
from kwoon.terminal.seats import HUMAN
from kwoon.terminal.table import TerminalTable
from kwoon.terminal.text import command_line
from kwoon.text.words import one_line


def play(table: TerminalTable, pace: float, caution: str = "") -> None:
    """Play a game. However it stops, it is saved and the player is told how to continue."""
    screen = Screen()
    drawing = drawing_for(screen.pen, table.match)
    display = LiveDisplay(screen, drawing, pace) if screen.live else Display(screen, drawing)
    if caution:
        print(caution, file=sys.stderr)
    try:
        with screen.private():
            # A live screen covers what was just printed.
            _play_out(table, display, caution if screen.live else "")
    except (Quit, EOFError):
        pass
    finally:
        _say_goodbye(table, display)


def _say_goodbye(table: TerminalTable, display: Display) -> None:
    warning = _save(table)
    path, behind = table.saver.path, table.saver.behind
    if table.match.ending:
        display.finale(table.frame(table.onlooker))
    if warning:
        print(warning, file=sys.stderr)
    if path and table.match.ending and not behind:
        print(f"\nTo read the whole story:\n  {command_line('replay', path)}")
        print(f"To go over it with the coach:\n  {command_line('review', path)}")
    elif path:
        opening = "To go on from the last good save:" if behind else "The game is saved. To go on:"
        flags = ["--open-hands"] if table.open_hands else []
        # A save cannot load a bot, so the command names it again.
        if table.own_bots:
            flags += ["--seats", ",".join(player.bot or HUMAN for player in table.match.players)]
        print(f"\n{opening}\n  {resume_command(path, *flags)}")
    if table.tutorial:
        print(lesson.farewell(table))


def _save(table: TerminalTable) -> str:
    """Returns what the player must be told. A save that fails does not stop the game."""
    try:
        table.save()
    except ValueError as error:
        return one_line(str(error))
    notice, table.saver.notice = table.saver.notice, ""
    return one_line(notice)


def resume_command(path: Path, *flags: str) -> str:
    return command_line("play", "--resume", path, *flags)


def _play_out(table: TerminalTable, display: Display, caution: str) -> None:
    message = f"{caution or display.drawing.goal} Type a number, or help.".strip()
    if not COMPILED and any(player.bot == "grandmaster" for player in table.match.players):
        message += " Kwoon is not compiled yet, so the grandmaster plays less well."
    at_keyboard = None
    unclosed = table.tutorial
    while True:
        # A bot may have taken someone's seat.
        display.drawing.players = table.match.players
        display.note = lesson.step_note(table)
        if table.revealing() and table.people:
            message = _with_warning(message, _save(table))
            typed = display.reveal(table.frame(table.onlooker))
            table.end_reveal()
            _obey_quit(typed)
        if unclosed and not table.scripted:
            closing, unclosed = lesson.closing_note(unclosed, table.match.game.id), None
            _obey_quit(display.announce(table.frame(table.onlooker), closing))
        seat = table.match.actor
        if not isinstance(seat, int):
            return
        if table.people:
            _obey_quit(display.pause_for_story(table.frame(table.onlooker)))
        if not table.must_ask(seat):
            if seat in table.own_bots and table.people:  # it may think for a long time
                message = _with_warning(message, _save(table))
            with display.watching(table.frame(table.onlooker)):
                table.play_unasked(seat)
            continue
        message = _with_warning(message, _save(table))
        if seat != at_keyboard and _hands_are_secret(table):
            _obey_quit(display.cover(table.frame(None), table.match.players[seat].name))
        at_keyboard = seat
        asking = lesson.LessonQuestion if table.taught else Question
        message = asking(table, display, seat, message).ask()


def _with_warning(message: str, warning: str) -> str:
    return message if warning in message else f"{message} {warning}".strip()


def _hands_are_secret(table: TerminalTable) -> bool:
    shared = table.alone or table.open_hands or table.match.game.ruleset.open_hands
    return not shared and "hand" in table.match.view(None)


def _obey_quit(typed: str) -> None:
    if typed.lower() in QUIT_WORDS:
        raise Quit
