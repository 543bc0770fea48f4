"""What the game loop asks of a game's drawing. All that it draws comes from frames."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence

from rich.text import Text

from kwoon.kernel.deck import Row
from kwoon.match.frames import Frame
from kwoon.match.game import Game
from kwoon.match.record import Player
from kwoon.terminal.menu import Entry, Menu, entry_of
from kwoon.terminal.pen import Lines, Pen, seat_colour


class Drawing(ABC):
    # What the game is about, for the first screen, and an answer in words, for `help`.
    goal: str
    example: str
    # The kinds of event whose words get a screen to themselves, and the story's lines at the end.
    intertitles: tuple[str, ...] = ()
    closing_lines = 8

    def __init__(self, pen: Pen, game: Game, players: Sequence[Player]) -> None:
        self.pen = pen
        self.game = game
        self.players = players
        self.cards = [game.ruleset.cards(seat) for seat in range(len(players))]

    @abstractmethod
    def board(self, frame: Frame) -> Lines:
        """The top of the screen: what everyone sees."""

    @abstractmethod
    def piles(self, frame: Frame) -> list[tuple[str, str]]:
        """The open piles, each with its title."""

    def glimpse(self, frame: Frame) -> Lines:
        """The board with the cards turned up that people are to remember."""
        return self.board(frame)

    def dealt(self, frame: Frame) -> bool:
        """Whether there are hands to speak of."""
        return "hand" in frame["view"]

    def face(self, card: Row) -> tuple[str, str]:
        """A hand card's colour, and the word on its edge."""
        return "", ""

    def menu(self, frame: Frame) -> Menu:
        entries = self.entries(frame)
        return Menu(frame["prompt"], dict(enumerate(entries, 1)), self.tip(frame, entries))

    def entries(self, frame: Frame) -> list[Entry]:
        return [entry_of(choice) for choice in frame["options"]]

    def tip(self, frame: Frame, entries: Sequence[Entry]) -> str:
        return "Several at once: 1 2" if sum(entry.chains for entry in entries) > 1 else ""

    def spell(self, answer: str, frame: Frame) -> str:
        """An answer with the drawing's own shorthand written out."""
        return answer

    def name(self, seat: int) -> Text:
        player = self.players[seat]
        level = self.pen.text(f" ({player.bot})" if player.bot else "", "dim")
        return self.pen.text(player.name, f"bold {seat_colour(seat)}") + level

    def card_name(self, seat: int, card: str, copies: int = 1) -> str:
        return f"{self.cards[seat][card]['name']}{f' ×{copies}' if copies > 1 else ''}"

    def listing(self, seat: int, cards: Iterable[str]) -> str:
        counted = Counter(cards).items()
        return ", ".join(self.card_name(seat, card, copies) for card, copies in counted) or "none"
