"""A finished game: its record, its numbers and its replay."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from fastapi import APIRouter, Request, Response

from kwoon.match.match import Match
from kwoon.web import jobs
from kwoon.web.exchange import answer, hall_of, language, number_in_query, table_of
from kwoon.web.refusals import Refusal
from kwoon.web.words import PACKAGE, phrases

router = APIRouter(prefix="/api/tables/{table}")


@router.get("/record")
async def record(request: Request) -> Response:
    return answer((await finished(request)).record())


@router.get("/numbers")
async def numbers(request: Request) -> Response:
    match, say = await finished(request), phrases(language(request))
    rows = [
        {"key": key, "label": say(f"number.{key}"), "values": _tally(match, **how)}
        for key, how in _tallies().get(match.game.id, {}).items()
    ]
    return answer({"numbers": rows})


@router.get("/replay")
async def replay(request: Request) -> Response:
    match, seat = await finished(request), number_in_query(request, "seat")
    if seat is not None and seat >= match.game.players:
        raise Refusal("invalid", f"There is no seat {seat}.")
    start = number_in_query(request, "start") or 0
    return answer(
        await hall_of(request).pool.run(jobs.replay, match, seat, language(request), start)
    )


async def finished(request: Request) -> Match:
    """The request's match, which holds no secret any more."""
    table = await table_of(request)
    if table.sheet.status != "over":
        raise Refusal("not-now", "That would show hidden cards, so it waits for the game's end.")
    return table.match


@cache
def _tallies() -> dict[str, dict[str, dict[str, Any]]]:
    return tomllib.loads(files(PACKAGE).joinpath("numbers.toml").read_text(encoding="utf-8"))


def _tally(
    match: Match, event: str, field: str = "", largest: bool = False, opponent: bool = False
) -> list[int]:
    values = [0] * match.game.players
    for each in match.events(None):
        if each["kind"] == event:
            seat = (each["seat"] + opponent) % len(values)
            amount = int(each[field]) if field else 1
            values[seat] = max(values[seat], amount) if largest else values[seat] + amount
    return values
