"""`Ruleset`: the interface between a game and the rest of Kwoon."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar

from kwoon.kernel.deck import Deck, Row, Vocabulary, card_id
from kwoon.kernel.encoding import Encoding
from kwoon.kernel.events import Event, Log
from kwoon.kernel.manifest import Manifest
from kwoon.kernel.metrics import Metrics
from kwoon.kernel.moves import Moves
from kwoon.kernel.resources import read_text
from kwoon.kernel.rng import Rng
from kwoon.kernel.search_model import SearchModel
from kwoon.kernel.settings import PRESET, PRINTED, Preset, Setting, settle
from kwoon.kernel.state import Belief, Policy, Referee, State
from kwoon.kernel.wording import Wording
from kwoon.text.phrases import Phrases, phrases_of
from kwoon.text.words import count, join, unknown

View = dict[str, Any]


class Ruleset(ABC):
    """A game with its house rules and cards chosen. It holds no state of any match."""

    manifest: ClassVar[Manifest]
    house_rules: ClassVar[tuple[Setting, ...]]
    presets: ClassVar[tuple[Preset, ...]] = ()
    # The names of texts that may be given with the house rules, and that change no rule.
    looks: ClassVar[tuple[str, ...]] = ()
    vocabulary: ClassVar[Vocabulary]
    referee: ClassVar[Referee]
    # The number of players, unless the game has a house rule called `players`.
    seats: ClassVar[int] = 2
    # More than one if each seat may bring its own, and 0 if the cards cannot be changed.
    most_decks: ClassVar[int] = 1
    # The seats win or lose together.
    cooperative: ClassVar[bool] = False
    # Every player may see every player's cards.
    open_hands: ClassVar[bool] = False
    # Without heuristics of the game's own, the pupil and the master search a little.
    has_heuristics: ClassVar[bool] = True
    # How slow the search is for one decision, where 1 is usual. The lab sizes its runs by it.
    search_cost: ClassVar[float] = 1.0

    def __init__(self, rules: Mapping[str, object], decks: Sequence[Deck] = ()) -> None:
        """`decks` are checked decks. With none, the original cards are used."""
        if decks and not self.most_decks:
            raise ValueError(f"{self.title} takes no deck.")
        if len(decks) > self.most_decks:
            raise ValueError(f"{self.title} takes at most {count(self.most_decks, 'deck')}.")
        self.rules: dict[str, Any] = settle(self.house_rules, rules)
        self.chosen: dict[str, Any] = {name: self.rules[name] for name in rules}
        self.custom_decks = tuple(decks)
        self.players = int(self.rules.get("players", self.seats))

    def __reduce__(self) -> tuple[Callable[..., object], tuple[object, ...]]:
        return type(self), (self.chosen, self.custom_decks)

    @classmethod
    def ruleset_class(cls, manifest: Manifest) -> type["Ruleset"]:
        """The class that the catalog uses for a manifest's `rules`. Plug-ins return an adapter."""
        return cls

    @classmethod
    def seat_range(cls) -> tuple[int, int]:
        """The fewest and the most players."""
        rule = next((rule for rule in cls.house_rules if rule.name == "players"), None)
        return (rule.least, rule.most) if rule else (cls.seats, cls.seats)

    @classmethod
    def has_own_decks(cls) -> bool:
        """Whether decks are made for this game, and not for another whose cards it borrows."""
        return bool(cls.most_decks) and not cls.manifest.cards_of

    @classmethod
    def find_preset(cls, name: str, value: object) -> Preset | None:
        """The preset that a house rule's name and value choose. None for any other rule."""
        if name != PRESET or not cls.presets:
            return None
        known = {preset.name: preset for preset in (PRINTED, *cls.presets)}
        if not isinstance(value, str) or value not in known:
            raise ValueError(unknown("preset", value, known))
        return known[value]

    @classmethod
    def with_preset_read(cls, rules: Mapping[str, Any]) -> dict[str, Any]:
        """The house rules, with a preset's in place of its name. Those given beside it win."""
        if PRESET not in rules or not (preset := cls.find_preset(PRESET, rules[PRESET])):
            return dict(rules)
        return {**preset.rules, **{name: rules[name] for name in rules if name != PRESET}}

    @classmethod
    def drawn_rules(cls, rng: Rng) -> dict[str, object]:
        """Random values for the house rules that are drawn when no one sets them."""
        return {}

    @classmethod
    def with_files_read(cls, rules: Mapping[str, object]) -> Mapping[str, object]:
        """The house rules, with the contents of any file that they name in place of its name.

        Only for a user's own program or command: a request or a record must open no file.
        """
        return rules

    @classmethod
    def for_play(cls, rules: Mapping[str, object]) -> tuple[Mapping[str, object], str]:
        """The house rules, with good values for those that people left open, and any warning."""
        return rules, ""

    @classmethod
    def phrases(cls, language: str = "en") -> Phrases:
        return phrases_of(cls.manifest.package, language)

    @classmethod
    def rulebook(cls, language: str = "en") -> str:
        """The rules and rulings, as Markdown."""
        pages = (f"text/rules.{language}.md", "text/rules.md")
        found = (read_text(cls.manifest.package, page) for page in pages)
        return next(filter(None, found), f"# {cls.manifest.title}\n\nThis game has no rules page.")

    def own_rulebook(self) -> str:
        """The English rules, with the numbers of this game's decks in place of the original's."""
        rules, vocabulary = self.rulebook(), self.vocabulary
        if all(deck == vocabulary.original for deck in self.custom_decks):
            return rules
        usual, *sizes = (
            sum(row["copies"] for row in deck if vocabulary.is_card(row))
            for deck in (vocabulary.original, *self.custom_decks)
        )
        cards = f"{join(map(str, sorted(set(sizes))), 'or')} card{'s' * (max(sizes) > 1)}"
        rules = rules.replace(f"deck of {usual} cards", f"deck of {cards}")
        return vocabulary.reword(rules, self.custom_decks[0])

    @property
    def unopposed(self) -> bool:
        """One player or one team plays against the game itself, so no winner means a loss."""
        return self.cooperative or self.players == 1

    @property
    def id(self) -> str:
        return self.manifest.id

    @property
    def title(self) -> str:
        return self.manifest.title

    def side(self, seat: int) -> int:
        """Seats that win or lose together have the same side, numbered like the first of them."""
        return 0 if self.cooperative else seat

    @property
    def sides(self) -> list[int]:
        """The first seat of each side. All sides are equally large."""
        return sorted({self.side(seat) for seat in range(self.players)})

    def share(self, winners: int, seat: int) -> float:
        """A side's part of a win. `winners` has one bit for each seat, and all share a draw."""
        if self.unopposed:
            return float(bool(winners))
        sides = self.sides
        winning = [side for side in sides if winners >> side & 1] or sides
        return (self.side(seat) in winning) / len(winning)

    def retell(self, event: Event, seat: int | None) -> Event:
        """One seat's event as another saw it, as far as the first can tell. None is a spectator."""
        return event

    @cached_property
    def stored_decks(self) -> tuple[Deck, ...]:
        """The custom decks as a record or a table keeps them."""
        return tuple(tuple(map(self.vocabulary.stored, deck)) for deck in self.custom_decks)

    @cached_property
    def deck_format(self) -> int:
        return self.vocabulary.format_of(card for deck in self.custom_decks for card in deck)

    def deck(self, seat: int = 0) -> Deck:
        decks = self.custom_decks or (self.vocabulary.original,)
        return decks[min(seat, len(decks) - 1)]

    def cards(self, seat: int = 0) -> dict[str, Row]:
        """The cards that a seat plays with, by id."""
        cards = filter(self.vocabulary.is_card, self.deck(seat))
        return {card_id(row["name"]): row for row in cards}

    def card_words(self, card: Row, language: str) -> tuple[str, str]:
        """A card's name and its rules text."""
        return card["name"], self.vocabulary.describe(card)

    def seat_names(self) -> list[str]:
        """The default names of the seats, in a game whose seats are characters."""
        return []

    def is_cast(self, seat: int) -> bool:
        """Whether the seat's part comes with a name that a guest cannot change."""
        return False

    def welcome(self, seat: int, brought: Mapping[str, object]) -> tuple[Mapping[str, object], str]:
        """The house rules once a guest has brought something of their own, and the seat's name."""
        raise ValueError(f"A guest cannot bring anything to {self.title}.")

    def caption(self) -> str:
        """What tells this game from others in a list, if anything does."""
        return ""

    def standing(self, state: State) -> tuple[int, ...]:
        """Each seat's score or life, for a list of games."""
        if not self.has_metrics():
            return ()
        metrics = self.metrics()
        return tuple(max(0, metrics.standing(state, seat)) for seat in range(self.players))

    def rematch_rules(self, state: State, names: Sequence[str]) -> Mapping[str, object]:
        """The house rules of the game that follows this finished one."""
        return self.chosen

    def cards_won(self, state: State) -> set[str] | None:
        """Their ids, in a game where cards are won and not played."""
        return None

    def legal(self, state: State) -> Moves:
        moves = Moves()
        if state.actor >= 0:
            self.referee.legal(state, moves)
        return moves

    def legal_like(self, state: State, play: str) -> Moves:
        """Legal moves. A game with very many may leave out any but this play, given without X."""
        return self.legal(state)

    def most_plays(self) -> int:
        """For a game whose cards can combine in very many ways: the most, not counting X."""
        return 0

    def run_of(self, play: str) -> int | None:
        """In such a game, the first move of the run that a play without its X would start."""
        return None

    def dice_for(self, state: State, move: int) -> int:
        """How many dice the move calls for, in a game where that can be a great many."""
        return 0

    def leaders(self, state: State, seats: Sequence[int]) -> Sequence[int]:
        """Who among `seats` wins if the others give up."""
        return seats

    def search_model(self) -> SearchModel:
        """How the search plays this game. By default `master` plays rollouts to the end."""
        return SearchModel(self.policy("master"))

    def is_interval(self, state: State) -> bool:
        """Whether this is a pause before a part of the game that the players have yet to see.

        The search then only compares the moves, and its estimate of this state gives their level.
        """
        return False

    def informed_belief(self, seat: int, view: View, events: Sequence[Event]) -> Belief:
        """Like `belief`, but weighted towards the hands that the opponent's play suggests."""
        return self.belief(seat, view, events)

    def worth_remembering(self, events: list[Event]) -> list[Event]:
        """Of a seat's events, those that its beliefs may still read, now or later in the game."""
        return events

    @classmethod
    def has_metrics(cls) -> bool:
        return cls.metrics is not Ruleset.metrics

    def metrics(self) -> Metrics:
        """What the balance lab reads from this game."""
        raise ValueError(f"The balance lab cannot measure {self.title}.")

    @classmethod
    def has_encoding(cls) -> bool:
        return cls.encoding is not Ruleset.encoding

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
        """The heuristics of `pupil` or `master`."""

    @abstractmethod
    def wording(self, names: Sequence[str], language: str = "en") -> Wording:
        """The game in words, for players with these names."""
