"""How a game is drawn in the terminal. It draws only from frames."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from copy import copy
from typing import NamedTuple, Self

from rich.text import Text

from kwoon.kernel.deck import Row
from kwoon.kernel.events import Event
from kwoon.kernel.levels import LEVELS
from kwoon.kernel.ruleset import View
from kwoon.match.frames import Frame
from kwoon.match.game import Game
from kwoon.match.record import Player
from kwoon.terminal.menu import Menu, MenuEntry, entry_of
from kwoon.terminal.pen import Lines, Pen, seat_colour

# Between a sidebar and the rest of the screen.
GUTTER = 2


class Sidebar(NamedTuple):
    # The board, on the left. Its lines are equally wide.
    board: Lines
    # What stands at the top of the rest.
    top: Lines


def card_text(game: Game, card: Row) -> str:
    """All that is printed on a card below its name."""
    note = " / ".join(filter(None, card["note"].split("\n")))
    return " ".join(filter(None, [game.ruleset.vocabulary.describe(card), note]))


class TerminalDrawing(ABC):
    # The game's goal, for the first screen, and a sample typed move, for `help`.
    goal = ""
    example = ""
    # More for `help`: other things to type, each with what it does.
    shorthand: tuple[tuple[str, str], ...] = ()
    # The kinds of event whose text gets a screen of its own, and how many lines of story end a
    # game.
    pause_events: tuple[str, ...] = ()
    closing_lines = 8
    # Choosing a move with one of these verbs depends on the cards' text, so the hand keeps showing
    # it.
    reading_verbs: tuple[str, ...] = ()

    def __init__(self, pen: Pen, game: Game, players: Sequence[Player]) -> None:
        self.pen = pen
        self.game = game
        self.players = players
        self.goal = self.goal or game.ruleset.phrases().get("game.goal", "")
        self.cards = [game.ruleset.cards(seat) for seat in range(len(players))]

    @abstractmethod
    def board(self, frame: Frame) -> Lines:
        """The top of the screen: the table, apart from the hand."""

    @abstractmethod
    def piles(self, frame: Frame) -> list[tuple[str, str]]:
        """The open piles, each with its title."""

    def sidebar(self, frame: Frame, height: int, foreseen: Sequence[Event]) -> Sidebar | None:
        """For a board that is too tall for the top of a live screen."""
        return None

    def sketch(self, view: View, foreseen: Sequence[Event]) -> Lines:
        """A small picture of what a move would do, if the game has one."""
        return []

    def within(self, width: int) -> Self:
        """The same drawing, for a column of the screen."""
        narrow = copy(self)
        narrow.pen = Pen(self.pen.console, width)
        return narrow

    def reveal(self, frame: Frame) -> Lines:
        """The board with the cards turned up that people are to remember."""
        return self.board(frame)

    def dealt(self, frame: Frame) -> bool:
        """Whether the game has hands at this point."""
        return "hand" in frame["view"] and bool(self.cards[0])

    def fight(self, frame: Frame) -> tuple[View, list[Text]]:
        """The view that may have `in_play` and `counters`, and the fighters that they go by."""
        return frame["view"], [
            self.pen.text(player.name, f"bold {seat_colour(seat)}")
            for seat, player in enumerate(self.players)
        ]

    def face(self, card: Row) -> tuple[str, str]:
        """A hand card's colour, and the word on its edge."""
        return "", ""

    def menu(self, frame: Frame) -> Menu:
        entries = self.entries(frame)
        return Menu(frame["prompt"], dict(enumerate(entries, 1)), self.tip(frame, entries))

    def entries(self, frame: Frame) -> list[MenuEntry]:
        return [entry_of(choice) for choice in frame["options"]]

    def tip(self, frame: Frame, entries: Sequence[MenuEntry]) -> str:
        return "Several at once: 1 2" if sum(entry.chains for entry in entries) > 1 else ""

    def typed(self, moves: Sequence[str]) -> str:
        """An easy way to type one choice's moves, or at least the first of them."""
        return moves[0].replace("-", " ").replace("+", " + ").replace(":", " ")

    def spell(self, answer: str, frame: Frame) -> str:
        """Expand the game's own shorthand in a typed answer."""
        return answer

    def interpret(self, answer: str, frame: Frame) -> list[str] | MenuEntry | None:
        """The moves that an answer in the game's own forms means, or a question to settle it."""
        return None

    def name(self, seat: int) -> Text:
        player = self.players[seat]
        # A bot that takes over a seat is named after its level.
        unsaid = player.bot and player.bot not in player.name.lower().split()
        kind = player.bot if player.bot in LEVELS else "bot"
        level = self.pen.text(f" ({kind})" if unsaid else "", "dim")
        return self.pen.text(player.name, f"bold {seat_colour(seat)}") + level

    def card_name(self, seat: int, card: str, copies: int = 1) -> str:
        return f"{self.cards[seat][card]['name']}{f' ×{copies}' if copies > 1 else ''}"

    def listing(self, seat: int, cards: Iterable[str]) -> str:
        counted = Counter(cards).items()
        return ", ".join(self.card_name(seat, card, copies) for card, copies in counted) or "none"
