"""Puzzles: the list, a table at one's position, and the verdict on an answer."""

import asyncio
from functools import lru_cache
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from kwoon import catalog
from kwoon.match.match import Match
from kwoon.match.puzzle import Puzzle, shipped_puzzles, verdict
from kwoon.match.table import seating, tokens
from kwoon.match.table.refusals import Refusal
from kwoon.match.table.state import TableSetup
from kwoon.text.phrases import Phrases, language_of
from kwoon.web.http.access import registry_of
from kwoon.web.http.answers import answer, refusing
from kwoon.web.http.bodies import Body, read_body
from kwoon.web.http.routes.joining import Arrival, seated

OPPONENT = "master"
LONGEST_PLAN = 30

router = APIRouter(prefix="/api/puzzles")


class Attempt(Body):
    moves: Annotated[list[str], Field(max_length=LONGEST_PLAN)] = Field(default_factory=list)
    give_up: bool = False
    lang: str | None = None


@router.get("")
async def puzzles(request: Request) -> Response:
    found = await asyncio.to_thread(catalog.of_each, lambda game: shipped_puzzles(game.package))
    listed = [each for of_game in found.values() for each in of_game.values()]
    return answer({"puzzles": [{"id": it.id, "game": it.game, "grade": it.grade} for it in listed]})


@router.post("/{game}/{puzzle}/begin")
async def begin(request: Request) -> Response:
    """The table is not stored, as the puzzle can be begun again."""
    puzzle, guest = _puzzle_of(request), await read_body(request, Arrival)
    position, token = await asyncio.to_thread(_position, puzzle.game, puzzle.id), tokens.new_token()
    ruleset, seats = position.game.ruleset, range(position.game.players)
    kinds = [seating.HUMAN if seat == position.actor else OPPONENT for seat in seats]
    names = [guest.name if seat == position.actor else None for seat in seats]
    # The opponent has the name that the reason calls it by.
    language = guest.lang if guest.lang and guest.lang in puzzle.words else "en"
    state = seating.first_state(kinds, names, language, token, guest.looks, guest.figure)
    begun = position.copy()
    begun.players, begun.retried_at = state.players(), len(begun.steps)
    setup = TableSetup(puzzle.game, ruleset.chosen, ruleset.stored_decks, puzzle.seed)
    return seated(await registry_of(request).create(setup, state, begun, kept=False), token)


@router.post("/{game}/{puzzle}/answer")
async def judge(request: Request) -> Response:
    puzzle, attempt = _puzzle_of(request), await read_body(request, Attempt)
    position = await asyncio.to_thread(_position, puzzle.game, puzzle.id)
    with refusing("illegal"):
        found = await asyncio.to_thread(verdict, position, puzzle.answers, attempt.moves)
    if found != "right" and not attempt.give_up:
        return answer({"verdict": found})
    language = language_of(attempt.lang)
    say = Phrases(catalog.manifest(puzzle.game).package, language)
    solution = {
        **puzzle.words.get(language, puzzle.words["en"]),
        "moves": puzzle.answers[0],
        "theme": say.get(f"theme.{puzzle.theme}", puzzle.theme.capitalize()),
        "chance": puzzle.chance,
        "next_chance": puzzle.next_chance,
    }
    return answer({"verdict": found, "solution": solution})


def _puzzle_of(request: Request) -> Puzzle:
    with refusing("missing"):
        known = shipped_puzzles(catalog.manifest(request.path_params["game"]).package)
    if puzzle := known.get(request.path_params["puzzle"]):
        return puzzle
    raise Refusal("missing", "There is no such puzzle.")


@lru_cache(maxsize=32)
def _position(game: str, puzzle: str) -> Match:
    """Requests share it, so none may play on it."""
    found = shipped_puzzles(catalog.manifest(game).package)[puzzle]
    return found.position(catalog.make_with_ready_decks(game, found.rules, found.decks))
