"""Moves as one or more actions from a fixed list.

A move's actions depend on its notation and on public facts, so they reveal nothing of a hand.
"""

import operator
import re
from collections.abc import Collection, Sequence
from typing import Any, Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64

from kwoon.kernel.encoding import DIGITS, LAST_DIGITS, Encoding
from kwoon.kernel.moves import Moves
from kwoon.kernel.ruleset import Ruleset
from kwoon.kernel.state import Referee, State
from kwoon.match import notation
from kwoon.match.match import IllegalMove
from kwoon.text.words import join, quote

# In place of a move, for an action that leaves its move unfinished.
UNFINISHED: Final = -1
MOST_LISTED: Final = 20
# A prime, which spreads the keys of moves evenly over a cache.
SLOTS: Final = 1021

# The actions taken so far towards an unfinished move.
Draft = tuple[int, ...]


@final
class Options:
    """A reusable list of legal actions, each with the move that it completes or `UNFINISHED`."""

    def __init__(self) -> None:
        # Actions and moves alternate, so a short list takes one read from memory. It starts small,
        # so that the lists of many games lie close together.
        self._pairs = vec[i64]([0] * 32)
        self.size: i64 = 0

    def add(self, action: i64, move: i64) -> None:
        at = 2 * self.size
        if at == len(self._pairs):
            self._grow()
        pairs = self._pairs
        pairs[at] = action
        pairs[at + 1] = move
        self.size += 1

    def _grow(self) -> None:
        self._pairs = extend(self._pairs, [0] * 8)

    def action(self, index: i64) -> i64:
        return self._pairs[2 * index]

    def move(self, index: i64) -> i64:
        return self._pairs[2 * index + 1]

    def find(self, action: i64) -> i64:
        """The action's index, or -1."""
        for index in range(self.size):
            if self.action(index) == action:
                return index
        return -1


@final
class Spelling:
    """The actions of a move, without the digits of its X."""

    def __init__(self, key: i64, pieces: Draft, has_x: bool) -> None:
        self.key = key
        self.pieces = pieces
        self.has_x = has_x


@final
class Actions:
    def __init__(self, ruleset: Ruleset, encoding: Encoding) -> None:
        self._ruleset = ruleset
        self._referee: Referee = ruleset.referee
        self._encoding: Final = encoding
        self.names = tuple(encoding.actions)
        self.outcome_names = tuple(encoding.outcomes)
        self._numbers = {name: number for number, name in enumerate(self.names)}
        self._outcome_numbers = {name: number for number, name in enumerate(self.outcome_names)}
        self._digits = [self._numbers[name] for name in DIGITS if name in self._numbers]
        self._last_digits = [self._numbers[name] for name in LAST_DIGITS if name in self._numbers]
        # By seat and `action_key`.
        self._spellings: list[dict[int, Spelling]] = [{} for _ in range(ruleset.players)]
        # The last one used for each seat and slot. This is much quicker than a dictionary.
        self._cache: Final = vec[Spelling | None]([None] * (ruleset.players * SLOTS))
        # The same where each move is one action: a key, then its action. No key is negative.
        self._whole: Final = vec[i64]([-1] * (2 * ruleset.players * SLOTS))
        # The actions that begin or extend a play, X's digits apart.
        self.openers = [number for number, name in enumerate(self.names) if name[-1] in "+:"]

    def spell(self, state: State, written: str) -> Draft:
        """The actions that make a legal move."""
        move = notation.find(self._ruleset, state, written)
        if move is None:
            raise IllegalMove(f"{quote(written)} is not legal here.")
        play, colon, x = self._encoding.action_name(state, move, written).partition(":")
        if not colon:
            return self._spell_play(play)
        digits = [self._digits[int(digit)] for digit in x[:-1]]
        return (*self._spell_play(play + colon), *digits, self._last_digits[int(x[-1])])

    def write(self, draft: Draft) -> str:
        """As much of the move's notation as has been chosen."""
        play, x = self.split(draft)
        return "".join(self.names[action] for action in play) + (str(x) if x else "")

    def split(self, draft: Draft) -> tuple[Draft, int]:
        """A draft's play, and the number that its digits make so far."""
        play: list[int] = []
        x = 0
        for action in draft:
            if action in self._digits:
                x = x * 10 + self._digits.index(action)
            else:
                play.append(action)
        return tuple(play), x

    def options(self, state: State, draft: Draft) -> dict[int, int]:
        """The legal next actions, each mapped to the move that it completes or to `UNFINISHED`."""
        moves, found = Moves(), Options()
        self._referee.legal(state, moves)
        self.list_options(state, moves, draft, found)
        return {found.action(index): found.move(index) for index in range(found.size)}

    def list_options(self, state: State, moves: Moves, draft: Draft, out: Options) -> None:
        """The same, for a caller that has the legal `moves` and reuses its lists."""
        out.size = 0
        if self.openers:
            self._list_pieces(state, moves, draft, out)
            return
        for index in range(moves.size):
            move = moves.at(index)
            out.add(self._whole_action(state, move), move)

    def outcome(self, move: str) -> int:
        return self._outcome_numbers[move]

    def outcomes(self, state: State) -> Sequence[tuple[int, int, int]]:
        """The number, the move and the weight of each of chance's outcomes, by number."""
        numbers, write = self._outcome_numbers, self._ruleset.write
        weighted = self._referee.outcomes(state)
        return sorted([(numbers[write(state, move)], move, weight) for move, weight in weighted])

    def _whole_action(self, state: State, move: i64) -> i64:
        key = self._encoding.action_key(state, move)
        slot = 2 * (state.actor * SLOTS + key % SLOTS)
        if self._whole[slot] != key:
            self._whole[slot + 1] = self._look_up(state, move, key).pieces[0]
            self._whole[slot] = key
        return self._whole[slot + 1]

    def _spelling(self, state: State, move: i64) -> Spelling:
        key = self._encoding.action_key(state, move)
        slot = state.actor * SLOTS + key % SLOTS
        spelling = self._cache[slot]
        if spelling is None or spelling.key != key:
            spelling = self._look_up(state, move, key)
            self._cache[slot] = spelling
        return spelling

    def _look_up(self, state: State, move: i64, key: i64) -> Spelling:
        known = self._spellings[state.actor]
        if key not in known:
            name = self._encoding.action_name(state, move, self._ruleset.write(state, move))
            has_x = name.endswith(":1")
            known[key] = Spelling(key, self._spell_play(name[:-1] if has_x else name), has_x)
        return known[key]

    def _spell_play(self, play: str) -> Draft:
        if play in self._numbers:
            return (self._numbers[play],)
        return tuple([self._numbers[piece] for piece in re.findall("[^+:]+[+:]?", play)])

    def _list_pieces(self, state: State, moves: Moves, draft: Draft, out: Options) -> None:
        play, x = self.split(draft) if draft else (draft, 0)
        depth = len(play)
        for first, count in moves.spans():
            spelling = self._spelling(state, first)
            pieces = spelling.pieces
            if depth and pieces[:depth] != play:
                continue
            if len(pieces) == depth:
                self._list_digits(x, first, count, out)
                return
            if not spelling.has_x and len(pieces) == depth + 1:
                out.add(pieces[depth], first)
            elif out.find(pieces[depth]) < 0:
                out.add(pieces[depth], UNFINISHED)

    def _list_digits(self, so_far: i64, first: i64, most: i64, out: Options) -> None:
        for digit in range(i64(10)):
            x = so_far * 10 + digit
            if 1 <= x <= most:
                out.add(self._last_digits[digit], first + x - 1)
            if 1 <= x * 10 <= most:
                out.add(self._digits[digit], UNFINISHED)


def action_number(action: Any, count: int) -> int:
    """The action as a plain number, or an `IllegalMove` if the game has no such action."""
    try:
        number = operator.index(action)
    except TypeError:
        raise IllegalMove(f"An action is a whole number, not {quote(action)}.") from None
    if not 0 <= number < count:
        raise IllegalMove(f"There is no action {quote(number)}: they are 0 to {count - 1}.")
    return number


def checked(action: Any, legal: Collection[int], names: Sequence[str]) -> int:
    """The action as a plain number, or an `IllegalMove` that lists the legal ones."""
    if not legal:
        raise IllegalMove("The game is over.")
    number = action_number(action, len(names))
    if number in legal:
        return number
    listed = [f"{each} ({names[each]})" for each in sorted(legal)[:MOST_LISTED]]
    others = ["others"] if len(legal) > MOST_LISTED else []
    raise IllegalMove(
        f"Action {number} ({names[number]}) is not legal here. "
        f"Choose from {join(listed + others, 'or')}."
    )
