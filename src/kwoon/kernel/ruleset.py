"""What a game gives to the rest of Kwoon."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Self

from kwoon.kernel.deck import Deck, Row, Vocabulary, card_id
from kwoon.kernel.encoding import Encoding
from kwoon.kernel.events import Event, Log
from kwoon.kernel.expert import Expert
from kwoon.kernel.gauge import Gauge
from kwoon.kernel.moves import Moves
from kwoon.kernel.settings import Setting, settle
from kwoon.kernel.state import Belief, Policy, Referee, State
from kwoon.kernel.wording import Wording
from kwoon.kernel.words import count

View = dict[str, Any]


class Ruleset(ABC):
    """A game with its house rules and cards settled. It holds nothing of any match."""

    id: ClassVar[str]
    title: ClassVar[str]
    house_rules: ClassVar[tuple[Setting, ...]]
    vocabulary: ClassVar[Vocabulary]
    referee: ClassVar[Referee]
    # More than one if each seat may bring its own.
    most_decks: ClassVar[int] = 1
    # The seats win or lose together.
    cooperative: ClassVar[bool] = False

    def __init__(self, rules: Mapping[str, object], decks: Sequence[Deck] = ()) -> None:
        """`decks` are checked decks. With none, the original cards are used."""
        if len(decks) > self.most_decks:
            raise ValueError(f"{self.title} takes at most {count(self.most_decks, 'deck')}.")
        self.rules: dict[str, Any] = settle(self.house_rules, rules)
        self.chosen: dict[str, Any] = {name: self.rules[name] for name in rules}
        self.custom_decks = tuple(decks)
        self.players = int(self.rules.get("players", 2))

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        return type(self), (self.chosen, self.custom_decks)

    def deck(self, seat: int = 0) -> Deck:
        decks = self.custom_decks or (self.vocabulary.original,)
        return decks[min(seat, len(decks) - 1)]

    def cards(self, seat: int = 0) -> dict[str, Row]:
        """The cards that a seat plays with, by id."""
        return {card_id(row["name"]): row for row in self.deck(seat)}

    def legal(self, state: State) -> Moves:
        moves = Moves()
        if state.actor >= 0:
            self.referee.legal(state, moves)
        return moves

    def leaders(self, state: State, seats: Sequence[int]) -> Sequence[int]:
        """Who among `seats` wins if the others give up."""
        return seats

    def expert(self) -> Expert:
        """What the search is told of this game. By default `master` plays rollouts to the end."""
        return Expert(self.policy("master"))

    def suspicion(self, seat: int, view: View, events: Sequence[Event]) -> Belief:
        """`belief`, leaning towards the hands that the opponent's play suggests."""
        return self.belief(seat, view, events)

    def gauge(self) -> Gauge:
        """What the balance lab reads from this game."""
        raise ValueError(f"The balance lab cannot measure {self.title}.")

    def encoding(self) -> Encoding:
        """The actions and the tensor that the research frameworks are given."""
        raise ValueError(f"The research frameworks cannot play {self.title}.")

    @abstractmethod
    def start(self, log: Log | None) -> State:
        """The table before the first card is drawn."""

    @abstractmethod
    def write(self, state: State, move: int) -> str:
        """The notation of a move that is legal in `state`."""

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """What a seat, or with None a spectator, sees on the table."""

    @abstractmethod
    def belief(self, seat: int, view: View, events: Sequence[Event]) -> Belief:
        """What a seat with perfect memory knows when it is asked to move."""

    @abstractmethod
    def policy(self, level: str) -> Policy:
        """The rules of thumb of `pupil` or `master`."""

    @abstractmethod
    def wording(self, names: Sequence[str], language: str = "en") -> Wording:
        """The game in words, for players with these names."""
