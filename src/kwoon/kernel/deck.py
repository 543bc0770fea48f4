"""Cards as plain data, and the schema (`Vocabulary`) that a game's cards are checked against."""

import dataclasses
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from kwoon.kernel.pictures import CROP, ID, PICTURE, held, pose_column
from kwoon.kernel.resources import read_data
from kwoon.kernel.settings import Setting
from kwoon.text.words import in_lines, one_line, quote, unknown

# One card: `name`, `copies`, `note` and a value for each column of its game. It has `picture`,
# `pose` and `crop` only where its designer has chosen them.
Row = Mapping[str, Any]
Deck = tuple[Row, ...]
# A field and what is wrong with it.
Flaw = tuple[str, str]

MOST_KINDS = 250
MOST_CARDS = 10_000
LONGEST_NAME = 60
LONGEST_NOTE = 500
NAME_TAKEN = "another card already has this name."
COPIES = Setting("copies", 1, "Copies", "How many of this card the deck holds.", 0, 1000)


def card_id(name: str) -> str:
    """A card's name in lower case with hyphens."""
    plain = unicodedata.normalize("NFKC", name).lower().replace("'", "").replace("\u2019", "")
    if plain.isascii():  # the same, but much sooner
        return "-".join(re.findall("[a-z0-9]+", plain))
    kept = (char if unicodedata.category(char)[0] in "LMN" else " " for char in plain)
    return re.sub(" +", "-", "".join(kept).strip())


@dataclass(frozen=True)
class Fault:
    """Something wrong with a deck. `index` counts cards from 0, and is None for the whole deck."""

    index: int | None
    card: str
    field: str
    message: str

    def __str__(self) -> str:
        if self.index is None:
            return self.message
        return f"Card {self.index + 1}{f' ({self.card})' if self.card else ''}: {self.message}"


class DeckError(ValueError):
    """Reports all of a deck's faults together."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__(faults)
        self.faults = tuple(faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


@dataclass(frozen=True)
class ReadyDeck:
    """A deck that comes with its game, in `data/decks/NAME.toml`."""

    name: str
    title: str
    about: str


@dataclass(frozen=True)
class Starter:
    """A kind of card that the workshop offers to start from. Its `fields` make a sound card."""

    label: str
    about: str
    fields: Row


ORIGINAL = ReadyDeck("original", "Original deck", "The game as its author made it.")


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """The schema of a game's cards: their columns, their checks and their rules text."""

    package: str
    columns: tuple[Setting, ...]
    # Words of the move notation, which cannot be card names.
    reserved: frozenset[str]
    # The columns that mean something on this card, given its type or effect.
    relevant: Callable[[Row], tuple[str, ...]]
    card_flaws: Callable[[Row], Iterable[Flaw]]
    deck_flaws: Callable[[Deck], Iterable[str]]
    # A card's rules text.
    describe: Callable[[Row], str]
    ready_made: tuple[ReadyDeck, ...] = ()
    # False for a row that stands for another piece of the game, such as a side of a die.
    is_card: Callable[[Row], bool] = lambda _row: True
    # Columns that follow from a card's others. A deck file may state them, if they agree.
    derived: Mapping[str, Callable[[Row], str]] = dataclasses.field(default_factory=dict)
    # Columns that may be written like `5X`, each with a test of whether a card pays it per X.
    per_x: Mapping[str, Callable[[Row], bool]] = dataclasses.field(default_factory=dict)
    # Given the English rules and a changed deck, the rules with that deck's numbers in them.
    reword: Callable[[str, Deck], str] = lambda rules, _deck: rules
    starters: tuple[Starter, ...] = ()

    # Whether each original card has a painted scene, which another card may borrow.
    has_scenes: bool = True

    @cached_property
    def picture_columns(self) -> tuple[Setting, ...]:
        """`pose` and `crop`. There are none, and no pictures, if the game has taken such a name."""
        if {PICTURE, "pose", CROP.name} & {column.name for column in self.columns}:
            return ()
        cards = filter(self.is_card, self.original if self.has_scenes else ())
        return pose_column({card_id(row["name"]): row["name"] for row in cards}), CROP

    @cached_property
    def no_picture(self) -> dict[str, Any]:
        """The values that mean the same as leaving those fields out."""
        usual = {column.name: column.default for column in self.picture_columns}
        return usual and {PICTURE: ""} | usual

    def posed(self, card: Row) -> Row:
        """The card whose scene is painted on this one."""
        return self._originals.get(card.get("pose", ""), card)

    @cached_property
    def original(self) -> Deck:
        """The cards in `data/cards.toml`. A game with no cards has no such file."""
        cards = read_data(self.package, "cards")
        return self._complete(cards["card"], {}) if cards else ()

    @cached_property
    def _originals(self) -> dict[str, Row]:
        return {card_id(row["name"]): row for row in self.original}

    @property
    def ready_decks(self) -> dict[str, ReadyDeck]:
        """By name, the original first."""
        return {deck.name: deck for deck in (ORIGINAL, *self.ready_made)}

    def ready_cards(self, name: str) -> Deck:
        """One of `ready_decks`, without the cards of which it has no copies."""
        if name == ORIGINAL.name:
            return self.original
        cards = self.deck(read_data(self.package, f"decks/{name}")["card"])
        return tuple(card for card in cards if card["copies"])

    def format_of(self, deck: Iterable[Row]) -> int:
        """The first version of the deck format that can hold these cards."""
        newer = [column for column in self.columns if column.since > 1 or column.newer_choices]
        rows = list(deck)
        if any(row.keys() & self.no_picture for row in rows):
            return 2
        used = ((each, {row[each.name] for row in rows}) for each in (COPIES, *newer))
        return max((each.format_of(value) for each, values in used for value in values), default=1)

    def stored(self, card: Row) -> Row:
        """A card as it is written down: with only those columns of a later format that it uses."""
        unused = self._newer_defaults
        return {
            field: value
            for field, value in card.items()
            # A draft may hold 0 for no, which is a fault and must stay one.
            if not (field in unused and repr(value) == unused[field])
        }

    @cached_property
    def _newer_defaults(self) -> dict[str, str]:
        return {
            column.name: repr(column.default)
            for column in self.columns
            if column.since > 1 and all(row[column.name] == column.default for row in self.original)
        } | {field: repr(usual) for field, usual in self.no_picture.items()}

    def card(self, card: object) -> Row:
        """One card, checked without the rest of its deck."""
        row, flaws = self._row(card, self._originals, set())
        if flaws:
            raise DeckError([Fault(0, row["name"], *flaw) for flaw in flaws])
        return row

    def deck(self, cards: Sequence[object]) -> Deck:
        """A checked deck. What a card leaves out comes from the original card of its name."""
        return self._complete(cards, self._originals)

    def _complete(self, cards: Sequence[object], known: Mapping[str, Row]) -> Deck:
        if len(cards) > MOST_KINDS:
            message = f"A deck has at most {MOST_KINDS} kinds of card, not {len(cards)}."
            raise DeckError([Fault(None, "", "", message)])
        rows: list[Row] = []
        faults: list[Fault] = []
        taken: set[str] = set()
        for index, card in enumerate(cards):
            row, flaws = self._row(card, known, taken)
            rows.append(row)
            faults += [Fault(index, row["name"], field, message) for field, message in flaws]
        if not faults:
            faults = [Fault(None, "", "", message) for message in self._whole(tuple(rows))]
        if faults:
            raise DeckError(faults)
        return tuple(rows)

    def _whole(self, deck: Deck) -> Iterator[str]:
        size = sum(row["copies"] for row in deck)
        if not 1 <= size <= MOST_CARDS:
            yield f"A deck has 1 to {MOST_CARDS} cards, not {size}."
        else:
            yield from self.deck_flaws(deck)

    def _row(
        self, card: object, known: Mapping[str, Row], taken: set[str]
    ) -> tuple[Row, list[Flaw]]:
        if not isinstance(card, Mapping):
            return {"name": ""}, [("", f"a card is a table of fields, not {quote(card)}.")]
        flaws: list[Flaw] = []
        name = _text(card, "name", LONGEST_NAME, flaws)
        key = card_id(name)
        flaws = flaws or list(self._name_flaws(key, taken))
        taken.add(key)
        settings = {setting.name: setting for setting in (COPIES, *self.columns)}
        row: dict[str, Any] = {"name": name} | {n: each.default for n, each in settings.items()}
        row |= {field: value for field, value in known.get(key, {}).items() if field != "name"}
        row["note"] = _text(card, "note", LONGEST_NOTE, flaws)
        for field, value in card.items():
            if field in settings:
                try:
                    row[field] = settings[field].check(value)
                except ValueError as error:
                    flaws.append((field, str(error)))
            elif field in row:
                continue
            elif known and field in self.no_picture:
                try:
                    row |= self._about_picture(field, value)
                except ValueError as error:
                    flaws.append((field, str(error)))
            else:
                flaws.append((str(field), unknown("field", field, row)))
        return row, flaws or [*self._stray(row), *self.card_flaws(row)]

    def _about_picture(self, field: str, value: object) -> dict[str, object]:
        if value == self.no_picture[field]:
            return {}
        if field != PICTURE:
            column = next(each for each in self.picture_columns if each.name == field)
            return {field: column.check(value)}
        if not (isinstance(value, str) and ID.fullmatch(value)):
            advice = "Only a deck file can name a picture's file."
            raise ValueError(f"picture must be a picture's id, not {quote(value)}. {advice}")
        return {field: held(value) or value}

    def _name_flaws(self, key: str, taken: set[str]) -> Iterator[Flaw]:
        if not key:
            yield "name", "a card needs a name with a letter or a digit in it."
        elif key in self.reserved:
            yield "name", f"{key} is a move in this game, so a card needs another name."
        elif key in taken:
            yield "name", NAME_TAKEN

    def _stray(self, row: Row) -> Iterator[Flaw]:
        relevant = self.relevant(row)
        for column in self.columns[1:]:
            if row[column.name] == column.default:
                continue
            if column.name not in relevant:
                cause = self.columns[0].name
            elif column.only_with and not column.applies(row):
                cause = column.only_with[0]
            else:
                continue
            reason = f"{column.name} does nothing on a card whose {cause} is {row[cause]}."
            yield column.name, reason


def _text(card: Mapping[Any, object], field: str, longest: int, flaws: list[Flaw]) -> str:
    value = card.get(field, "")
    if not isinstance(value, str):
        flaws.append((field, f"{field} must be text, not {quote(value)}."))
    elif len(value) > longest:
        flaws.append((field, f"{field} has at most {longest} characters, not {len(value)}."))
    else:
        return in_lines(value) if field == "note" else one_line(value)
    return ""
