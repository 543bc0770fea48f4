"""From a move's text to its number. The list of legal moves is the only parser."""

import re
from collections.abc import Iterable
from itertools import pairwise

from kwoon.kernel.ruleset import Ruleset
from kwoon.kernel.state import CHANCE, State
from kwoon.text.words import quote

LONGEST_MOVE = 10_000
MANY_RUNS = 100
# Moves that one seat makes in a row, with no roll, draw or reply between.
Plan = tuple[str, ...]


def spans(ruleset: Ruleset, state: State) -> list[tuple[int, int]]:
    """The legal moves in runs. A run longer than one is a play with each X from 1 up."""
    if state.actor == CHANCE:
        return [(move, 1) for move, _weight in ruleset.referee.outcomes(state)]
    return ruleset.legal(state).spans()


def find(ruleset: Ruleset, state: State, text: str) -> int | None:
    """The legal move that is written exactly so."""
    play, _, x = text.rpartition(":")
    for first, count in _spans_for(ruleset, state, play or text):
        written = ruleset.write(state, first)
        if written == text:
            return first
        if count > 1 and written == f"{play}:1" and re.fullmatch("[1-9][0-9]{0,8}", x):
            return first + int(x) - 1 if int(x) <= count else None
    return None


def _spans_for(ruleset: Ruleset, state: State, play: str) -> list[tuple[int, int]]:
    """The runs that may hold the play. Where there are very many, the game names the one."""
    if state.actor == CHANCE:
        return spans(ruleset, state)
    legal = ruleset.legal_like(state, play)
    if legal.runs < MANY_RUNS:
        return legal.spans()
    if (first := ruleset.run_of(play)) is None:
        return legal.spans()[::-1]  # those that combine cards come first
    return [(first, count)] if (count := legal.length_of(first)) else []


def in_order(ruleset: Ruleset, state: State, text: str) -> str | None:
    """The legal move with the same cards in another order, in a game that can name it."""
    play, colon, x = text.partition(":")
    if (first := ruleset.run_of(play)) is None:
        return None
    ordered = ruleset.write(state, first).partition(":")[0]
    same_cards = sorted(ordered.split("+")) == sorted(play.split("+"))
    move = ordered + colon + x
    return move if same_cards and find(ruleset, state, move) is not None else None


def find_plan(ruleset: Ruleset, state: State, plan: Plan) -> list[int]:
    """The numbers of a plan's moves, or a `ValueError`."""
    numbers: list[int] = []
    for move in plan:
        state = _after(ruleset, state, numbers[-1]) if numbers else state
        number = find(ruleset, state, move)
        if number is None:
            raise ValueError(f"{quote(move)} is not a move here.")
        numbers.append(number)
    return numbers


def write_plan(ruleset: Ruleset, state: State, numbers: list[int]) -> Plan:
    plan = [ruleset.write(state, numbers[0])]
    for last, number in pairwise(numbers):
        state = _after(ruleset, state, last)
        plan.append(ruleset.write(state, number))
    return tuple(plan)


def _after(ruleset: Ruleset, state: State, move: int) -> State:
    later = state.copy()
    ruleset.referee.apply(later, move, None)
    return later


def meant(text: str, moves: Iterable[str]) -> str | None:
    """The only move with the same words as `text`, ignoring order, case and spacing, or None."""
    if re.search(r"\d[.,]\d|[:\s]-\d", text):
        return None  # a negative or fractional X must not be read as a whole one
    words = sorted(words_of(text))
    matches = [move for move in moves if sorted(words_of(move)) == words]
    return matches[0] if len(matches) == 1 else None


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())
