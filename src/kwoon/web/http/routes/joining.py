"""Making a table, and taking a seat at one."""

import asyncio
from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import Field

from kwoon import catalog
from kwoon.kernel.pictures import named_by
from kwoon.match.record import LONGEST_NAME
from kwoon.match.table import actions, seating, tokens
from kwoon.match.table.clock import check_time
from kwoon.match.table.refusals import Refusal
from kwoon.match.table.state import TableSetup
from kwoon.match.table.summary import summary
from kwoon.match.table.tutorial import OPPONENT, find_tutorial
from kwoon.text.phrases import language_of
from kwoon.web.http.access import registry_of, table_of
from kwoon.web.http.answers import answer, refusing
from kwoon.web.http.bodies import Body, read_body
from kwoon.web.tables.table import Table
from kwoon.web.workshop.access import workshop_of

MOST_SUMMARIES = 100

router = APIRouter(prefix="/api")
Name = Annotated[str, Field(max_length=LONGEST_NAME)] | None


class Arrival(Body):
    name: Name = None
    lang: str | None = None
    looks: bool = False
    figure: Annotated[int, Field(ge=0, lt=seating.FIGURES)] | None = None


class NewLesson(Arrival):
    game: str


class NewTable(NewLesson):
    seats: Annotated[list[str], Field(max_length=16)]
    rules: dict[str, Any] | None = None
    names: Annotated[list[Name], Field(max_length=16)] | None = None
    decks: list[list[Any]] | None = None
    open_hands: bool = False
    minutes: int = 0
    days: int = 0


class Invitation(Arrival):
    invite: str
    brings: dict[str, Any] | None = None
    deck: list[Any] | None = None
    program: bool = False


class Ticket(Body):
    id: str
    token: str


class Tickets(Body):
    tables: Annotated[list[Ticket], Field(max_length=MOST_SUMMARIES)]


@router.post("/tables")
async def create_table(request: Request) -> Response:
    body = await read_body(request, NewTable, registry_of(request).limits.body_with_decks)
    return await create(request, body)


@router.post("/lessons")
async def create_lesson(request: Request) -> Response:
    body = await read_body(request, NewLesson)
    with refusing():
        lesson = find_tutorial(catalog.find(body.game).manifest.package)
    if lesson is None:
        raise Refusal("missing", "That game has no lesson.")
    table = NewTable(**body.model_dump(), seats=[seating.HUMAN, OPPONENT], rules=dict(lesson.rules))
    return await create(request, table, lesson=True)


@router.post("/tables/{table}/join")
async def join(request: Request) -> Response:
    table, most = await table_of(request), registry_of(request).limits.body_with_decks
    guest = await read_body(request, Invitation, most)
    language, token = language_of(guest.lang), tokens.new_token()
    device = tokens.digest(token)
    actions.check_invite(table.host.state, guest.invite)
    # Mark the guest present first, or the push that follows would show them as away.
    table.presence.see(device)
    arriving = seating.Guest(device, guest.name, language, guest.looks, guest.figure, guest.program)
    with refusing():
        check = table.host.match.game.ruleset.vocabulary.deck
        deck = None if guest.deck is None else await asyncio.to_thread(check, guest.deck)
        await table.act(actions.join, arriving, guest.invite, guest.brings, deck, slow=True)
    await _keep_pictures(request, table)
    return answer({"seat": table.host.state.seats_of(device)[0], "token": token})


@router.post("/tables/{table}/preview")
async def preview(request: Request) -> Response:
    table, guest = await table_of(request), await read_body(request, Invitation)
    actions.check_invite(table.host.state, guest.invite)
    host = table.host
    listed = summary(table.id, host.match.game.title, host.setup, host.state, None, host.now())
    return answer(listed | {"sides": host.sides})


@router.post("/summaries")
async def summaries(request: Request) -> Response:
    # The package of a stored table's game may have been uninstalled.
    found, damaged, titles = [], [], catalog.of_each(lambda game: game.title)
    registry = registry_of(request)
    for ticket in (await read_body(request, Tickets)).tables:
        try:
            stored, device = await registry.peek(ticket.id), tokens.digest(ticket.token)
            if stored and stored.state.knows(device):
                title, now = (
                    titles.get(stored.setup.game, stored.setup.game),
                    registry.services.uptime.now(),
                )
                found.append(summary(stored.id, title, stored.setup, stored.state, device, now))
        except Refusal as refusal:
            if refusal.code != "damaged":
                raise
            damaged.append(ticket.id)
    return answer({"tables": found} | ({"damaged": damaged} if damaged else {}))


async def create(
    request: Request, body: NewTable, lesson: bool = False, seed: int | None = None
) -> Response:
    token, seats = tokens.new_token(), body.seats
    names = [*(body.names or ()), *[None] * len(seats)]
    first = seats.index(seating.HUMAN) if seating.HUMAN in seats else None
    if body.name and first is not None:
        names[first] = body.name
    with refusing():
        check_time(body.minutes, body.days, seats.count(seating.HUMAN))
        rules = seating.rules_for(catalog.playable(body.game), body.rules or {}, len(seats))
        setup = TableSetup(
            body.game,
            rules,
            body.decks or (),
            registry_of(request).new_seed() if seed is None else seed,
            body.open_hands,
            lesson,
            body.minutes,
            body.days,
        )
        bots = registry_of(request).own_bots.names
        state = seating.first_state(
            seats, names, language_of(body.lang), token, body.looks, body.figure, bots
        )
        table = await registry_of(request).create(setup, state)
    await _keep_pictures(request, table)
    return seated(table, token, first)


async def _keep_pictures(request: Request, table: Table) -> None:
    keys = named_by(card for deck in table.host.setup.decks for card in deck)
    if keys and hasattr(request.app.state, "workshop"):
        # The seat is taken by now. If the pictures are ever lost, the cards are painted.
        with suppress(Refusal):
            await asyncio.to_thread(workshop_of(request).pictures.keep_for_table, keys)


def seated(table: Table, token: str, first: int | None = None) -> Response:
    """The response to whoever created a table."""
    table.presence.see(table.host.state.creator)
    seats = table.host.state.seats_of(table.host.state.creator)
    held = {"seat": seats[0] if first is None else first, "seats": seats}
    return answer({"id": table.id, **held, "token": token, "invite": tokens.invite_of(token)})
