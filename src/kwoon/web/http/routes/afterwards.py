"""A finished game: its record, its numbers and its replay."""

import asyncio

from fastapi import APIRouter, Request, Response

from kwoon.match.match import Match
from kwoon.match.numbers import key_numbers
from kwoon.match.table.refusals import Refusal
from kwoon.web.http.access import registry_of, table_of
from kwoon.web.http.answers import answer, answer_text
from kwoon.web.http.queries import language, number_in_query
from kwoon.web.tables import jobs

router = APIRouter(prefix="/api/tables/{table}")


@router.get("/record")
async def record(request: Request) -> Response:
    return answer(await asyncio.to_thread((await finished(request)).record))


@router.get("/numbers")
async def numbers(request: Request) -> Response:
    match = await finished(request)
    return answer({"numbers": await asyncio.to_thread(key_numbers, match, language(request))})


@router.get("/replay")
async def replay(request: Request) -> Response:
    match, seat = await finished(request), number_in_query(request, "seat")
    if seat is not None and seat >= match.game.players:
        raise Refusal("invalid", f"There is no seat {seat}.")
    start = number_in_query(request, "start") or 0
    run = registry_of(request).services.hints.run
    return answer_text(await run(jobs.replay, match, seat, language(request), start))


async def finished(request: Request) -> Match:
    """The request's match. It is refused until the game is over, as it holds the hidden cards."""
    table = await table_of(request)
    if table.host.state.status != "over":
        raise Refusal("not-now", "That would show hidden cards, so it waits for the game's end.")
    return table.host.match
