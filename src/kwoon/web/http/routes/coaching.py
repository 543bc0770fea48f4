"""The coach's routes: a hint during play, a review afterwards, and retrying a position."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from fastapi import APIRouter, Request, Response

from kwoon.bots.coach.hint import hint
from kwoon.match.table import actions, seating, tokens
from kwoon.match.table.refusals import Refusal
from kwoon.text.phrases import language_of
from kwoon.web.http.access import player, registry_of, table_of
from kwoon.web.http.answers import answer, refusing
from kwoon.web.http.bodies import read_body
from kwoon.web.http.queries import language, number_in_query
from kwoon.web.http.routes.afterwards import finished
from kwoon.web.http.routes.joining import Arrival, seated
from kwoon.web.tables import jobs
from kwoon.web.tables.services import Jobs
from kwoon.web.tables.table import Table

ANSWERS_KEPT = 8

router = APIRouter(prefix="/api/tables/{table}")


class Retry(Arrival):
    position: int


@router.get("/hint")
async def give_hint(request: Request) -> Response:
    table, device = await player(request)
    state, lang = table.host.state, language(request)
    if state.actor is None or state.actor not in actions.seats_held(state, device):
        raise Refusal("seat", "A hint is for the seat that is to move.")
    if not state.hints_on:
        raise Refusal("not-now", "Hints are off until every person at the table agrees.")
    if table.host.scripted():
        raise Refusal("not-now", "The lesson says what to play.")
    seat, names = await table.seat(state.actor), [chair.name for chair in state.chairs]
    if table.host.state.step != state.step:
        raise Refusal("stale", "The table has moved on.")
    pool = registry_of(request).services.hints
    found = await _ask(pool, table, ("hint", state.step, lang), hint, seat, names, lang)
    return answer({"step": state.step, **found})


@router.get("/review")
async def give_review(request: Request) -> Response:
    match, seat, lang = await finished(request), number_in_query(request, "seat"), language(request)
    if (seat := seat or 0) >= match.game.players:
        raise Refusal("invalid", f"There is no seat {seat}.")
    table = await table_of(request)
    with refusing():
        key, pool = ("review", seat, lang), registry_of(request).services.reviews
        return answer(await _ask(pool, table, key, jobs.review_of, match, seat, lang))


@router.post("/retry")
async def retry(request: Request) -> Response:
    match, body = await finished(request), await read_body(request, Retry)
    table, token = await table_of(request), tokens.new_token()
    seat = match.steps[body.position].actor if 0 <= body.position < len(match.steps) else None
    if not isinstance(seat, int):
        raise Refusal("invalid", f"No player made a move at position {body.position}.")
    guest = seating.Guest(tokens.digest(token), body.name, language_of(body.lang), body.looks)
    bots = registry_of(request).own_bots.names
    state = seating.retry_state(table.host.state, match.game.ruleset, seat, token, guest, bots)
    begun = await asyncio.to_thread(match.tried_again, body.position)
    setup = replace(table.host.setup, minutes=0, days=0)
    with refusing():
        return seated(await registry_of(request).create(setup, state, begun), token)


async def _ask(
    pool: Jobs, table: Table, key: tuple[object, ...], job: Callable[..., Any], *given: object
) -> Any:
    """Run a coach's job. Requests with the same key share one job and its cached answer."""
    if key not in table.advice:
        if len(table.advice) >= ANSWERS_KEPT:
            del table.advice[next(iter(table.advice))]
        task = table.advice[key] = asyncio.create_task(pool.run(job, *given))
        task.add_done_callback(
            lambda done: (done.cancelled() or done.exception()) and table.advice.pop(key, None)
        )
    return await asyncio.shield(table.advice[key])
