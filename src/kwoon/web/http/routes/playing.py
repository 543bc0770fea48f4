"""Reading a table and acting at it."""

from fastapi import APIRouter, Request, Response

from kwoon.match.record import Fault
from kwoon.match.table import actions, leaving, payloads, seat_json, seating
from kwoon.match.table.refusals import Refusal
from kwoon.text.phrases import language_of
from kwoon.web.http import moves
from kwoon.web.http.access import player, registry_of, table_and_viewer
from kwoon.web.http.answers import answer, answer_text, refusing
from kwoon.web.http.bodies import Body, read_body
from kwoon.web.http.queries import language, number_in_query
from kwoon.web.tables.state_json import state_json
from kwoon.web.tables.table import Table

# Of the story, for a client that does not say how much of it it has.
LATEST_LINES = 100

router = APIRouter(prefix="/api/tables/{table}")


class AtStep(Body):
    step: int


class Resignation(Body):
    seat: int | None = None
    lang: str | None = None


class Substitute(Body):
    seat: int
    level: str = "master"
    fault: Fault | None = None
    lang: str | None = None


class Consent(Body):
    agree: bool = True


class Rematch(Consent):
    bots: bool = False
    lang: str | None = None


@router.post("/moves")
async def move(request: Request) -> Response:
    (table, device), body = await player(request), await read_body(request, moves.Moves)
    await moves.play(table, device, body)
    return _stored(table)


@router.get("")
async def read(request: Request) -> Response:
    table, viewer = await table_and_viewer(request)
    viewer.seat, viewer.language = number_in_query(request, "seat"), language(request)
    since = number_in_query(request, "since")
    payloads.check_seat(table.host, viewer, viewer.seat)
    viewer.since = since or 0
    teller = registry_of(request).teller(table)
    found = await teller.payload(viewer, LATEST_LINES if since is None else None)
    if viewer.device:
        table.reveals.serve(viewer.device)
    return answer_text(state_json(found))


@router.get("/options")
async def plays_with_cards(request: Request) -> Response:
    table, device = await player(request)
    state, cards = table.host.state, request.query_params.getlist("card")
    if state.actor is None or state.actor not in state.seats_of(device):
        raise Refusal("seat", "It is not your move.")
    teller = registry_of(request).teller(table)
    options = await teller.plays_with(state.actor, language(request), cards)
    return answer_text(state_json({"step": state.step, "options": options}))


@router.get("/seat")
async def read_seat(request: Request) -> Response:
    table, device = await player(request)
    number = seat_json.number_of_program(table.host, device)
    asked = await registry_of(request).teller(table).question(number, "en")
    since = number_in_query(request, "since")
    given = seat_json.for_program(table.host, number, asked["moves"] if asked else [], since or 0)
    return answer_text(state_json(given))


@router.post("/takeback")
async def take_back(request: Request) -> Response:
    (table, device), body = await player(request), await read_body(request, AtStep)
    await table.act(actions.take_back, device, body.step, slow=True)
    return _stored(table)


@router.post("/resign")
async def resign(request: Request) -> Response:
    (table, device), body = await player(request), await read_body(request, Resignation)
    await table.act(leaving.resign, device, body.seat, language_of(body.lang))
    return _stored(table)


@router.post("/claim")
async def claim(request: Request) -> Response:
    table, device = await player(request)
    await table.act(lambda host: leaving.claim(host, device, table.attendance()))
    return _stored(table)


@router.post("/bot")
async def seat_bot(request: Request) -> Response:
    (table, device), body = await player(request), await read_body(request, Substitute)
    with refusing():
        level = seating.check_level(body.level, registry_of(request).own_bots.names)
    lang = language_of(body.lang)
    await table.act(
        lambda host: leaving.seat_bot(
            host, device, body.seat, level, lang, table.attendance(), body.fault
        )
    )
    return _stored(table)


@router.post("/return")
async def sit_again(request: Request) -> Response:
    table, device = await player(request)
    await table.act(leaving.sit_again, device)
    return _stored(table)


@router.post("/rematch")
async def rematch(request: Request) -> Response:
    (table, device), body = await player(request), await read_body(request, Rematch)
    await registry_of(request).rematch(table, device, body.agree, body.bots, language_of(body.lang))
    return answer({"step": table.host.state.step, "table": table.host.state.next})


@router.post("/hints")
async def hints(request: Request) -> Response:
    (table, device), body = await player(request), await read_body(request, Consent)
    await table.act(actions.agree_to_hints, device, body.agree)
    return _stored(table)


@router.post("/looked")
async def looked(request: Request) -> Response:
    (table, device), body = await player(request), await read_body(request, AtStep)
    await table.act(actions.look, device, body.step)
    return _stored(table)


def _stored(table: Table) -> Response:
    return answer({"step": table.host.state.step})
