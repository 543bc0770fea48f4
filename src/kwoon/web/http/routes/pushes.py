"""The WebSocket that keeps a page up to date, and takes its moves."""

import asyncio
import time
from contextlib import suppress
from typing import Annotated, Literal

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import Field

from kwoon.kernel.manifest import BrokenGame
from kwoon.match.table import actions, payloads
from kwoon.match.table.refusals import Refusal, refusal_for
from kwoon.text.phrases import language_of
from kwoon.web.http import moves
from kwoon.web.http.access import recognise, registry_of, table_of
from kwoon.web.http.answers import STATUSES, to_json
from kwoon.web.http.bodies import Body, parse_message
from kwoon.web.metering import charged
from kwoon.web.rations import RATIONS, Bucket
from kwoon.web.tables.outbox import Outbox
from kwoon.web.tables.presence import Watcher
from kwoon.web.tables.registry import TableRegistry
from kwoon.web.tables.table import Table
from kwoon.web.tables.telling import Teller

TRY_AGAIN = 1013

router = APIRouter()


class Hello(Body):
    token: str | None = None
    seat: int | None = None
    lang: str | None = None
    since: Annotated[int, Field(ge=0, lt=10**9)] | None = None
    takebacks: int | None = None


class ClientMessage(moves.Moves):
    type: Literal["move", "seat", "looked", "ping"]
    seat: int | None = None
    step: int = -1


class AnyMessage(Body):
    type: object = None
    step: object = None


@router.websocket("/api/tables/{table}/socket")
async def watch(socket: WebSocket) -> None:
    registry = registry_of(socket)
    registry.sockets += 1
    try:
        with suppress(WebSocketDisconnect):
            await socket.accept()
            try:
                with RATIONS.get().holding("sockets", registry.limits.sockets_of_an_address):
                    await _serve(socket, registry)
            except (Refusal, BrokenGame) as error:
                refusal = refusal_for(error) if isinstance(error, BrokenGame) else error
                await socket.send_json({"type": "error", **refusal.to_json()})
                await socket.close(4000 + STATUSES[refusal.code])
    finally:
        registry.sockets -= 1


async def _serve(socket: WebSocket, registry: TableRegistry) -> None:
    table, watcher = await _greet(socket, registry)
    teller = registry.teller(table)
    table.presence.enter(watcher)
    sender = asyncio.create_task(_send(socket, watcher))
    try:
        if watcher.viewer.device:
            teller.tell_all()
        else:
            teller.tell(watcher)
            teller.look_soon()
        # In this task, each message would wake all the layers of the app above it.
        await asyncio.create_task(charged(_listen(socket, table, teller, watcher)))
    finally:
        sender.cancel()
        table.presence.leave(watcher)
        table.used = time.monotonic()
        table.reveals.wake()
        if watcher.viewer.device:
            teller.tell_all()
        elif table.presence.watchers:
            teller.look_soon()


async def _listen(socket: WebSocket, table: Table, teller: Teller, watcher: Watcher) -> None:
    messages = Bucket(table.limits.socket_messages)
    while True:
        data = await _receive(socket)
        if not messages.take():
            raise Refusal("too-fast", f"The limit is {messages.a_second:g} messages a second.")
        try:
            message = parse_message(data, ClientMessage)
        except Refusal as refusal:
            if (spoilt := parse_message(data, AnyMessage)).type != "move":
                raise
            _refuse_move(watcher, spoilt.step if isinstance(spoilt.step, int) else None, refusal)
            continue
        if message.type == "move":
            await _take_move(table, watcher, message)
        elif not watcher.outbox.dropped:
            RATIONS.get().check_server_time()
            await _handle(table, teller, watcher, message)


async def _greet(socket: WebSocket, registry: TableRegistry) -> tuple[Table, Watcher]:
    limits = registry.limits
    if registry.sockets > limits.sockets:
        raise Refusal("busy", f"This server has {limits.sockets} sockets open, its limit.")
    try:
        hello = parse_message(await asyncio.wait_for(_receive(socket), limits.patience), Hello)
    except TimeoutError:
        raise Refusal("invalid", "The socket's first message did not arrive.") from None
    table = await table_of(socket)
    viewer = recognise(table, hello.token)
    viewer.seat, viewer.language = hello.seat, language_of(hello.lang)
    viewer.since, viewer.takebacks = hello.since or 0, hello.takebacks
    most = limits.sockets_of_a_device if viewer.device else limits.spectators
    if table.presence.sockets[viewer.device] >= most:
        whose = "pages for one player" if viewer.device else "spectators"
        raise Refusal("busy", f"A table has at most {most} {whose}.")
    return table, Watcher(viewer, Outbox(limits.unsent_pushes))


async def _handle(table: Table, teller: Teller, watcher: Watcher, message: ClientMessage) -> None:
    viewer = watcher.viewer
    if message.type == "ping":
        watcher.outbox.put('{"type":"pong"}')
    elif message.type == "seat":
        payloads.check_seat(table.host, viewer, message.seat)
        viewer.seat = message.seat
        teller.tell(watcher)
    elif viewer.device:
        await table.act(actions.look, viewer.device, message.step)


async def _take_move(table: Table, watcher: Watcher, sent: moves.Moves) -> None:
    """A move that must wait for the others to look does so apart, as pings need their answers."""
    if "step" not in sent.model_fields_set:
        _refuse_move(watcher, None, Refusal("invalid", "A move needs the step that it is for."))
    elif watcher.held_move and not watcher.held_move.done():
        _refuse_move(watcher, sent.step, Refusal("not-now", "Your last move is still waiting."))
    elif table.reveals.looking(watcher.viewer.device):
        watcher.held_move = asyncio.create_task(charged(_play(table, watcher, sent)))
    else:
        await _play(table, watcher, sent)


async def _play(table: Table, watcher: Watcher, sent: moves.Moves) -> None:
    """A move that is stored needs no answer, since the push of the new state tells of it."""
    try:
        if not (device := watcher.viewer.device):
            raise Refusal("token", "A move needs a seat's token, in the socket's first message.")
        RATIONS.get().check_move()
        await moves.play(table, device, sent)
    except Refusal as refusal:
        _refuse_move(watcher, sent.step, refusal)
    except BrokenGame as fault:
        _refuse_move(watcher, sent.step, refusal_for(fault))


def _refuse_move(watcher: Watcher, step: int | None, refusal: Refusal) -> None:
    watcher.outbox.put(to_json({"type": "refused", "step": step, **refusal.to_json()}))


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _send(socket: WebSocket, watcher: Watcher) -> None:
    # The receiving task also notices a lost connection, and it does the cleaning up.
    with suppress(WebSocketDisconnect, RuntimeError):
        await watcher.outbox.deliver(socket.send_text)
        await socket.close(TRY_AGAIN)
