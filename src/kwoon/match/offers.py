"""What the seat that is to move is offered: its moves, each with a preview, and shortcuts."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NotRequired, TypedDict

from kwoon.kernel.events import Event
from kwoon.kernel.ruleset import Ruleset
from kwoon.kernel.state import State
from kwoon.kernel.wording import MOST_PREVIEWS, Wording

# Beyond these, a lean offer is abridged.
MOST_OPTIONS = 300
MOST_LISTED = 20_000
# Enough to deal, or to heal, the most hits that a fighter can start with.
MOST_DICE = 3_000

# A run of moves: the first, and how many there are.
Span = tuple[int, int]


class Preview(TypedDict):
    preview: str
    lethal: bool


class Choice(Preview):
    """A legal move, as `kernel.wording.Option` describes it."""

    # If the choice has an X, the move to play is `f"{move}:{x}"`, for an x from 1 to `most`.
    move: str
    verb: str
    label: str
    cards: tuple[str, ...]
    most: NotRequired[int]
    by_x: NotRequired[list[Preview]]
    # The X to start from, which `brief` is for. So is `preview` if there is no `by_x`.
    x: NotRequired[int]
    brief: NotRequired[str]
    foreseen: NotRequired[tuple[Event, ...]]


class Shortcut(TypedDict):
    """As `kernel.wording.Shortcut` describes it."""

    label: str
    preview: str
    moves: tuple[str, ...]
    foreseen: NotRequired[tuple[Event, ...]]


class Offer(TypedDict):
    options: list[Choice]
    shortcuts: list[Shortcut]
    # Why each other card in the hand cannot be played.
    barred: dict[str, str]


class Question(Offer):
    """An offer at a table, with the moves as a program sends them."""

    moves: list[str]
    # There are more moves than are listed, or more options than are offered.
    abridged: bool


def within_dice_limit(ruleset: Ruleset, state: State, first: int, count: int) -> int:
    """How many moves of a run call for no more than `MOST_DICE`."""
    if ruleset.dice_for(state, first + count - 1) <= MOST_DICE:
        return count
    return bisect_right(range(count), MOST_DICE, key=lambda n: ruleset.dice_for(state, first + n))


class Offers:
    """One decision's offers.

    `lean` ones are for a server, and have a bounded size. They leave out the previews of each X,
    the plays that roll too many dice, and most of the ways to combine a very large hand.
    """

    def __init__(self, ruleset: Ruleset, wording: Wording, state: State, lean: bool) -> None:
        self._ruleset, self._wording, self._state, self._lean = ruleset, wording, state, lean
        self._spans = ruleset.legal(state).spans()
        if lean:
            allowed = [(n, within_dice_limit(ruleset, state, n, m)) for n, m in self._spans]
            self._spans = [span for span in allowed if span[1]]

    def offer(self, hand: Sequence[str]) -> Offer:
        return self._offer(hand, self._offered(()))

    def question(self, hand: Sequence[str]) -> Question:
        offered = self._offered(())
        whole = sum(count for _, count in self._spans) <= MOST_LISTED
        moves = self._listed(self._spans) if whole else self._ends(offered)
        abridged = not whole or len(offered) < len(self._spans)
        return {**self._offer(hand, offered), "moves": moves, "abridged": abridged}

    def with_cards(self, picked: Sequence[str]) -> list[Choice]:
        """The plays that hold these cards. Those of just these cards come with each X."""
        wanted = sorted(picked)
        found = [(span, sorted(self._cards(span))) for span in self._offered(picked)]
        return [
            self._choice(span, each_x=cards == wanted)
            for span, cards in found
            if not Counter(picked) - Counter(cards)
        ]

    def _offer(self, hand: Sequence[str], offered: list[Span]) -> Offer:
        options = [self._choice(span, each_x=not self._lean) for span in offered]
        playable = {card for option in options for card in option["cards"]}
        stuck = [card for card in dict.fromkeys(hand) if card not in playable]
        barred = {card: self._wording.barred(self._state, card) for card in stuck}
        return {"options": options, "shortcuts": self._shortcuts(), "barred": barred}

    def _cards(self, span: Span) -> tuple[str, ...]:
        return self._wording.spent(self._state, span[0])

    def _offered(self, picked: Sequence[str]) -> list[Span]:
        """If there are too many: those up to one card beyond `picked`, and one for each card."""
        if not self._lean or len(self._spans) <= MOST_OPTIONS:
            return self._spans
        needed = Counter(picked).items()
        found = [(self._cards(span), span) for span in self._spans]
        found = [each for each in found if all(each[0].count(card) >= n for card, n in needed)]
        kept: set[Span] = set()
        covered = set(picked)
        for cards, span in sorted(found, key=lambda each: len(each[0])):
            if len(cards) <= len(picked) + 1 or not covered.issuperset(cards):
                kept.add(span)
                covered.update(cards)
        return [span for _, span in found if span in kept]

    def _listed(self, spans: Iterable[Span]) -> list[str]:
        write, state = self._ruleset.write, self._state
        return [write(state, move) for first, n in spans for move in range(first, first + n)]

    def _ends(self, spans: list[Span]) -> list[str]:
        """The first and the last move of each run."""
        return self._listed((move, 1) for at, n in spans for move in sorted({at, at + n - 1}))

    def _choice(self, span: Span, each_x: bool) -> Choice:
        (first, count), wording, state = span, self._wording, self._state
        move, has_x, _ = self._ruleset.write(state, first).partition(":")
        x = wording.starting_x(state, first, min(count, MOST_PREVIEWS)) if has_x else 1
        shown = range(min(count, MOST_PREVIEWS)) if each_x else [x - 1]
        options = [wording.option(state, first + n) for n in shown]
        option = options[0]
        choice: Choice = {
            "move": move,
            "verb": option.verb,
            "label": option.label,
            "cards": option.cards,
            "preview": option.preview,
            "lethal": option.lethal,
        }
        if has_x:
            choice["most"], choice["x"] = count, x
        if has_x and each_x:
            choice["by_x"] = [Preview(preview=each.preview, lethal=each.lethal) for each in options]
        if brief := options[x - 1 if each_x else 0].brief:
            choice["brief"] = brief
        if option.foreseen:
            choice["foreseen"] = option.foreseen
        return choice

    def _shortcuts(self) -> list[Shortcut]:
        shortcuts = []
        for each in self._wording.shortcuts(self._state):
            shortcuts.append(Shortcut(label=each.label, preview=each.preview, moves=each.moves))
            if each.foreseen:
                shortcuts[-1]["foreseen"] = each.foreseen
        return shortcuts
