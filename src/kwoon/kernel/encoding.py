"""A game as numbers, for programs that learn: a fixed list of actions, and a tensor."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64

from kwoon.kernel.events import Event
from kwoon.kernel.pile import Pile
from kwoon.kernel.state import DIE_SIDES, State

UNCAPPED: Final = math.inf
UNMARKED: Final = -1
MOST_I32: Final = 0x7FFFFFFF
ROLLS: Final = tuple(f"roll {pips}" for pips in range(1, DIE_SIDES + 1))
# The actions that spell an X, from its left.
DIGITS: Final = tuple(f"digit {digit}" for digit in range(10))
LAST_DIGITS: Final = tuple(f"last digit {digit}" for digit in range(10))


@dataclass(frozen=True)
class Field:
    """A named part of a tensor."""

    name: str
    shape: tuple[int, ...]
    most: float = 1
    least: float = 0
    # The tensor holds the number divided by this, which keeps it near 1.
    unit: float = 1
    # Only the observing seat may see it. The view's key of the same name is private too.
    private: bool = False


@dataclass(frozen=True)
class Holding:
    """A seat's hidden hand and the deck that it draws from, with an id for each kind."""

    hand: Pile
    deck: Pile
    ids: list[str]


@final
class Buffer:
    """Tensors in the making, one after another, in an array that NumPy can view.

    It starts as zeros, so only the other numbers need be written.
    """

    def __init__(self, size: i64) -> None:
        self.numbers: Final = vec[i32]([0] * size)
        # By index, the rare numbers that are too large for the array.
        self.large: dict[int, int] = {}
        self.filled: i64 = 0

    def rewind(self) -> None:
        """Write from the start again. The caller zeroes the array, as a loop here is slow."""
        self.large.clear()
        self.filled = 0

    def reserve(self, size: i64) -> i64:
        """Pass over so many numbers, and return the index of the first."""
        self.filled += size
        return self.filled - size

    def get(self, index: i64) -> i64:
        return self.large.get(index, int(self.numbers[index]))

    def set(self, index: i64, number: i64) -> None:
        if -MOST_I32 <= number <= MOST_I32:
            self.numbers[index] = i32(number)
        else:
            self._set_large(index, number)

    def _set_large(self, index: i64, number: i64) -> None:
        self.large[index] = number

    def add(self, index: i64, number: i64) -> None:
        self.set(index, self.get(index) + number)

    def put(self, number: i64) -> None:
        self.set(self.filled, number)
        self.filled += 1

    def put_flag(self, flag: bool) -> None:
        self.put(i64(flag))

    def put_counts(self, pile: Pile) -> None:
        start = self.reserve(len(pile.copies))
        if pile.size:
            pile.write_counts(self.numbers, start)

    def put_one_hot(self, index: i64, size: i64) -> None:
        """All zeros for a negative index, such as `UNMARKED`."""
        if index >= 0:
            self.numbers[self.filled + index] = 1
        self.filled += size

    def put_seat(self, marked: i64, observer: i64, players: i64) -> None:
        """A flag for each seat, the observer's first."""
        place = marked - observer
        if 0 <= marked < observer:
            place += players
        self.put_one_hot(place, players)


class Encoding(ABC):
    """A game's actions and tensor.

    It is built per ruleset, as house rules and cards change both.
    """

    # Each is a whole move's `action_name`, or a piece of one: up to and with a `+` or a
    # `:`, or what follows the last `+`, or a digit of X. An action's number is its place here.
    actions: list[str]
    # Chance's moves, numbered likewise.
    outcomes: list[str]
    # The ids along a field's axis of cards.
    cards: list[str]
    fields: list[Field]
    # Actions and outcomes in one game. Where the rules set no bound, it is far beyond real play.
    longest: int

    @abstractmethod
    def observe(self, state: State, seat: i64, out: Buffer) -> None:
        """Write the numbers of all `fields` in a row. An axis of seats starts with `seat`."""

    def action_name(self, state: State, move: int, notation: str) -> str:
        """A legal move as `actions` has it. It may depend on public facts alone."""
        return notation

    def action_key(self, state: State, move: i64) -> i64:
        """A seat's moves with one key have one `action_name`, which so is worked out only once."""
        return move

    def drawing(self, state: State) -> list[str]:
        """Lines that show a person what the view's keys show badly, such as a board."""
        return []

    def remembered(self, state: State) -> dict[str, Any]:
        """Public facts that the view omits (cards shown earlier), as overrides for its keys."""
        return {}

    def holding(self, state: State, seat: int) -> Holding | None:
        """None in a game with no hidden cards."""
        return None

    def reveals_hand(self, event: Event, seat: int) -> bool:
        """Whether the others can tell the whole of this seat's hand after the event."""
        return False


def reward(state: State, seat: i64, players: i64, sides: i64) -> float:
    """A side that wins alone gets 1, sides that tie share, and the losers pay alike.

    Each seat gets its side's reward. Sides are equally large, so the sum is 0.
    """
    if not state.winners:
        return 0.0
    prize = float(players) / len(state.winning_seats()) if state.winners >> seat & 1 else 0.0
    return (prize - 1) / float(sides - 1)
