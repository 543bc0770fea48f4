"""The puzzles that Kwoon ships, how answers are judged, and mining new ones."""

import json
from collections import Counter
from pathlib import Path

import pytest

import kwoon
from kwoon import catalog
from kwoon.kernel.rng import Rng
from kwoon.lab.puzzles import measuring, mining
from kwoon.lab.workers import LocalWorkers
from kwoon.match.puzzle import label_of, puzzles_text, read_puzzles, shipped_puzzles, verdict
from kwoon.text.phrases import Phrases

GAMES = ("heroes", "powerup", "skirmish", "wuerfel")


def puzzles_of(game):
    return list(shipped_puzzles(catalog.manifest(game).package).values())


def position_of(puzzle):
    return puzzle.position(catalog.make_with_ready_decks(puzzle.game, puzzle.rules, puzzle.decks))


@pytest.mark.parametrize("game", GAMES)
def test_a_games_puzzles_are_many_varied_and_explained(game):
    puzzles, say = puzzles_of(game), Phrases(catalog.manifest(game).package, "en")
    themes = Counter(puzzle.theme for puzzle in puzzles)
    assert len(puzzles) >= 75
    assert len(themes) >= 6
    assert max(themes.values()) < len(puzzles) / 3
    assert [theme for theme in themes if f"theme.{theme}" not in say] == []
    assert {"easy", "hard"} <= {puzzle.grade for puzzle in puzzles}
    for puzzle in puzzles:
        assert puzzle.chance - puzzle.next_chance >= measuring.CLEAR - 0.011
        assert all(words["reason"].endswith((".", "!")) for words in puzzle.words.values())


@pytest.mark.parametrize("game", GAMES)
def test_each_puzzle_replays_and_only_its_answers_are_right(game):
    for number, puzzle in enumerate(puzzles_of(game)):
        position = position_of(puzzle)
        assert verdict(position, puzzle.answers, puzzle.answers[0]) == "right"
        if number % 10 == 0:
            plans = measuring.every_plan(position)
            right = [plan for plan in plans if verdict(position, puzzle.answers, plan) == "right"]
            assert sorted(right) == sorted(map(tuple, puzzle.answers))
            assert len({label_of(position, plan) for plan in plans}) >= measuring.FEWEST_PLAYS


@pytest.mark.parametrize("game", GAMES)
def test_a_fresh_search_agrees(game):
    assert all(mining.agrees((puzzle, 5, 1))[1] for puzzle in puzzles_of(game)[::27])


def test_a_walk_is_judged_by_where_it_ends_and_what_follows():
    match = kwoon.load("skirmish").start(3)
    while not any(move.startswith("step") for move in match.moves()):
        match.play(match.moves()[0])
    ways = {}
    for first in (move for move in match.moves() if move.startswith("step")):
        (there := match.copy()).play(first)
        for second in (move for move in there.moves() if move.startswith("step")):
            ways.setdefault(second, []).append([first, second, "end"])
    one, other = next(both for both in ways.values() if len(both) == 2)
    assert verdict(match, [one], other) == "right"
    assert verdict(match, [one], other[:2]) == "unfinished"
    assert verdict(match, [one], [other[0], "end"]) == "wrong"
    with pytest.raises(kwoon.IllegalMove):
        verdict(match, [one], ["fly"])


def test_the_right_card_with_too_small_an_x_is_close():
    puzzle = next(it for it in puzzles_of("powerup") if _least_x(it) > 1)
    smallest = puzzle.answers[0][0].partition(":")[0] + ":1"
    assert verdict(position_of(puzzle), puzzle.answers, [smallest]) == "close"


def _least_x(puzzle):
    return min(int(answer[0].partition(":")[2] or 0) for answer in puzzle.answers)


def test_the_answer_does_not_depend_on_the_hidden_cards():
    position = position_of(puzzles_of("heroes")[0])
    redealt = position.seat(position.actor).imagine(1)
    foe = 1 - position.actor
    assert redealt.view(foe)["hand"] != position.view(foe)["hand"]
    one, other = (measuring.solve(each, Rng(1)) for each in (position, redealt))
    assert (one.answers, one.best.win_chance) == (other.answers, other.best.win_chance)


def test_mining_gives_puzzles_that_read_back():
    found = mining.mine("powerup", 3, 7, LocalWorkers(1), lambda _: None)
    read = list(read_puzzles(json.loads(puzzles_text(found))).values())
    assert len(read) == 3
    assert all(mining.agrees((puzzle, 1, 2))[1] for puzzle in read)


def test_a_file_of_the_first_format_opens_and_a_newer_one_is_refused():
    data = json.loads((Path(__file__).parents[1] / "samples" / "puzzles-1.json").read_text("utf-8"))
    (puzzle,) = read_puzzles(data).values()
    assert verdict(position_of(puzzle), puzzle.answers, puzzle.answers[0]) == "right"
    with pytest.raises(ValueError, match="format 2"):
        read_puzzles(data | {"format": 2})
