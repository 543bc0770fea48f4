"""How a game is put into words for people."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from kwoon.kernel.advice import Adviser
from kwoon.kernel.events import Event
from kwoon.kernel.state import State
from kwoon.text.phrases import Phrases

# A larger X can be played, but has no preview.
MOST_PREVIEWS = 200


@dataclass(slots=True)
class Option:
    """A legal move, and what would come of it."""

    # What sort of move it is: `attack`, `answer`, `discard`, `end`...
    verb: str
    label: str
    preview: str = ""
    # The cards that it spends or the dice that it keeps.
    cards: tuple[str, ...] = ()
    # It could knock someone out: the opponent, or for an answer the player.
    lethal: bool = False
    # The main result alone, for the little room under a card. Empty if the preview will do.
    brief: str = ""
    # The events that follow if no one answers, for a board that draws them before the move.
    foreseen: tuple[Event, ...] = ()


@dataclass(slots=True)
class Shortcut:
    """One or more of a seat's moves, offered together at one tap.

    A die or a reply may come between them, so they are sent one by one, and the rest are dropped
    if the next is no longer legal.
    """

    label: str
    preview: str
    moves: tuple[str, ...]
    # As for an `Option`.
    foreseen: tuple[Event, ...] = ()


@dataclass(slots=True)
class Told:
    """An event in words. Either text may be empty."""

    # The plain facts, including any arithmetic.
    text: str = ""
    # The same event as a line of flavour text.
    flavour: str = ""


class Storyteller(ABC):
    """Turns events into text. It must be given them in order, from the first."""

    # The kinds of event that begin a part of the story.
    headings: tuple[str, ...] = ("round", "turn", "end")

    def __init__(self, say: Phrases, names: Sequence[str]) -> None:
        self.say = say
        self.names = names
        self._used: Counter[str] = Counter()
        self._salt = 0

    def tell(self, event: Event) -> Told:
        # Only public dice vary the flavour, so all seats read the same lines and nothing leaks.
        if self._salt < 1_000 and "pips" in event:
            self._salt = self._salt * 7 + event.pips
        told = self._tell(event)
        flavour = told.flavour
        return Told(told.text, flavour[0].upper() + flavour[1:]) if flavour else told

    def tell_secret(self, event: Event) -> str | None:
        """The text for a seat that saw more of the next event, or None if it reads the same."""
        return None

    def flavour(self, moment: str, seat: int, **values: object) -> str:
        """The next line of flavour for this kind of moment."""
        self._used[moment] += 1
        number = self._salt + self._used[moment]
        you, foe = self.names[seat], self.foe(seat)
        return self.say.variant(f"flavour.{moment}", number, name=you, foe=foe, **values)

    def foe(self, seat: int) -> str:
        """The name of the one whom this seat is fighting. A game of several overrides this."""
        return self.names[(seat + 1) % len(self.names)]

    def ending(self, event: Event) -> str:
        winners = [self.names[seat] for seat in event.winners]
        key = f"end.{event.ending}" if winners or event.ending == "limit" else "end.draw"
        return self.say(key, names=self.say.join(winners), n=len(winners))

    @abstractmethod
    def _tell(self, event: Event) -> Told: ...


class Wording(ABC):
    """A game's text. Methods that take a state use only what the acting seat knows."""

    def __init__(self, say: Phrases, names: Sequence[str]) -> None:
        self.say = say
        self.names = names

    @abstractmethod
    def prompt(self, state: State) -> str:
        """The question put to the acting seat."""

    @abstractmethod
    def waiting(self, state: State) -> str:
        """What the other seats are told meanwhile. It uses only public facts."""

    @abstractmethod
    def option(self, state: State, move: int) -> Option: ...

    def spent(self, state: State, move: int) -> tuple[str, ...]:
        """The option's cards. A game with very many moves overrides this to skip the preview."""
        return self.option(state, move).cards

    def plan(self, state: State, moves: Sequence[int]) -> Option:
        """Like `option`, for a whole plan of the search's, such as a walk and an attack."""
        return self.option(state, moves[0])

    def starting_x(self, state: State, first: int, most: int) -> int:
        """A sensible X from 1 to `most` for the move `first`, which is given with an X of 1."""
        return 1

    def shortcuts(self, state: State) -> list[Shortcut]:
        return []

    def barred(self, state: State, card: str) -> str:
        """Why a card in the hand cannot be played now. Games with hands override this."""
        return self.prompt(state)

    @abstractmethod
    def refusal(self, state: State, move: str) -> str | None:
        """Why `move` is illegal, or None if it is not recognisable as a move."""

    @abstractmethod
    def forced(self, state: State) -> bool:
        """Whether public facts alone show that the seat's single legal move is its only one."""

    @abstractmethod
    def storyteller(self) -> Storyteller: ...

    def adviser(self) -> Adviser:
        return Adviser(self.say)

    def revealing(self, state: State) -> bool:
        """Whether the next move hides cards that people need time to look at."""
        return False

    def conceal_view(self, view: dict[str, Any]) -> dict[str, Any]:
        """A copy without the revealed cards, for someone who has finished looking at them."""
        return view

    def conceal_event(self, event: Event) -> Event:
        """Like `conceal_view`, for an event."""
        return event

    def for_people(self, events: Sequence[Event], latest: bool = True) -> Sequence[Event]:
        """A seat's events during a game, without the cards that people are meant to remember.

        Unless they are the `latest`, none of their cards is still on show.
        """
        return events
