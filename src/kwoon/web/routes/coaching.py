"""The coach: a hint during play, a review afterwards, and a second try."""

import asyncio
from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Request, Response

from kwoon.coach.hint import hint
from kwoon.web import actions, jobs, seating, tokens
from kwoon.web.exchange import (
    answer,
    hall_of,
    language,
    number_in_query,
    player,
    read_body,
    refusing,
    table_of,
)
from kwoon.web.refusals import Refusal
from kwoon.web.routes.afterwards import finished
from kwoon.web.routes.sitting import Arrival, seated
from kwoon.web.table import Table
from kwoon.web.words import language_of

ANSWERS_KEPT = 8

router = APIRouter(prefix="/api/tables/{table}")


class SecondTry(Arrival):
    position: int


@router.get("/hint")
async def give_hint(request: Request) -> Response:
    table, device = await player(request)
    sheet, lang = table.sheet, language(request)
    if sheet.actor is None or sheet.actor not in actions.seats_held(sheet, device):
        raise Refusal("seat", "A hint is for the seat that is to move.")
    if not sheet.hints_on:
        raise Refusal("not-now", "Hints are off until every person at the table agrees.")
    if table.scripted():
        raise Refusal("not-now", "The lesson says what to play.")
    seat, names = table.match.seat(sheet.actor), [chair.name for chair in sheet.chairs]
    found = await _ask(request, table, ("hint", sheet.step, lang), hint, seat, names, lang)
    return answer({"step": sheet.step, **found})


@router.get("/review")
async def give_review(request: Request) -> Response:
    match, seat, lang = await finished(request), number_in_query(request, "seat"), language(request)
    if (seat := seat or 0) >= match.game.players:
        raise Refusal("invalid", f"There is no seat {seat}.")
    table = await table_of(request)
    with refusing():
        key = ("review", seat, lang)
        return answer(await _ask(request, table, key, jobs.review_of, match, seat, lang))


@router.post("/retry")
async def retry(request: Request) -> Response:
    match, wish = await finished(request), await read_body(request, SecondTry)
    table, token = await table_of(request), tokens.new_token()
    seat = match.steps[wish.position].actor if 0 <= wish.position < len(match.steps) else None
    if not isinstance(seat, int):
        raise Refusal("invalid", f"No player made a move at position {wish.position}.")
    sheet = seating.second_try(table.sheet, seat, token, language_of(wish.lang), wish.looks)
    begun = await asyncio.to_thread(match.taken_back, wish.position)
    return seated(await hall_of(request).create(table.setup, sheet, begun), token)


async def _ask(
    request: Request, table: Table, key: tuple[object, ...], job: Callable[..., Any], *given: object
) -> Any:
    """Everyone who asks one question shares one job."""
    if key not in table.advice:
        if len(table.advice) >= ANSWERS_KEPT:
            del table.advice[next(iter(table.advice))]
        task = table.advice[key] = asyncio.create_task(hall_of(request).pool.run(job, *given))
        task.add_done_callback(
            lambda done: (done.cancelled() or done.exception()) and table.advice.pop(key, None)
        )
    return await asyncio.shield(table.advice[key])
