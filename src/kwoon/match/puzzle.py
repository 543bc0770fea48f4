"""A puzzle: a position from a bots' game in which one move, or one short plan, is clearly best.

An answer is judged by the moves alone. They are never played out, so luck has no say.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from kwoon.kernel.resources import read_text
from kwoon.match import notation
from kwoon.match.game import Game
from kwoon.match.match import Match

FORMAT = 1
# Whoever finds its answer: the pupil, the master, or only a search.
GRADES = ("easy", "medium", "hard")
# `unfinished` is a plan that goes on, and `close` the right play with the wrong X or path.
Verdict = Literal["right", "close", "wrong", "unfinished"]


@dataclass(frozen=True)
class Puzzle:
    id: str
    game: str
    rules: Mapping[str, object]
    # The names of ready-made decks, or none for the original cards.
    decks: Sequence[str]
    seed: int
    # The players' moves so far. The seed deals the rest.
    moves: Sequence[str]
    theme: str
    grade: str
    # The plans that count as right, the best first.
    answers: Sequence[Sequence[str]]
    # The chance of winning after the best plan, and after the best of all other plays.
    chance: float
    next_chance: float
    # By language: the answer's `label` and `reason`, and the label of the `next` best play.
    words: Mapping[str, Mapping[str, str]]

    def position(self, game: Game) -> Match:
        match = game.start(self.seed)
        for move in self.moves:
            match.play(move)
        return match


def verdict(position: Match, answers: Sequence[Sequence[str]], moves: Sequence[str]) -> Verdict:
    """Judges the first whole plan among the moves. An illegal one is a `ValueError`."""
    if (plan := _first_plan(position, moves)) is None:
        return "unfinished"
    if _gist(position, plan) in [_gist(position, answer) for answer in answers]:
        return "right"
    return "close" if label_of(position, plan) == label_of(position, answers[0]) else "wrong"


def label_of(position: Match, plan: Sequence[str]) -> str:
    """What a plan is called. Plans that differ only in their X, or their path, are called alike."""
    ruleset, state = position.game.ruleset, position.state()
    wording = ruleset.wording([player.name for player in position.players])
    return wording.plan(state, notation.find_plan(ruleset, state, tuple(plan))).label


def _first_plan(position: Match, moves: Sequence[str]) -> Sequence[str] | None:
    match, model = position.copy(), position.game.ruleset.search_model()
    for length, move in enumerate(moves, 1):
        if not model.opens_plan(match.state(), match.number_of(move)):
            return moves[:length]
        match.play(move)
    return None


def _gist(position: Match, plan: Sequence[str]) -> object:
    """Equal for two ways to walk to the same square, and then do the same."""
    match = position.copy()
    for move in plan[:-1]:
        match.play(move)
    return match.view(int(position.actor or 0)), plan[-1]


def puzzles_text(puzzles: Sequence[Puzzle]) -> str:
    """A puzzle file, with one on each line."""
    lines = (json.dumps(vars(each), ensure_ascii=False, separators=(",", ":")) for each in puzzles)
    return f'{{"format":{FORMAT},"puzzles":[\n' + ",\n".join(lines) + "\n]}\n"


def read_puzzles(data: Any) -> dict[str, Puzzle]:
    if data["format"] != FORMAT:
        raise ValueError(f"These puzzles are of format {data['format']}, not {FORMAT}.")
    return {each["id"]: Puzzle(**each) for each in data["puzzles"]}


@cache
def shipped_puzzles(package: str) -> dict[str, Puzzle]:
    """By id, those in a game's `data/puzzles.json`."""
    text = read_text(package, "data/puzzles.json")
    return read_puzzles(json.loads(text)) if text else {}
