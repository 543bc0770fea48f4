"""The WebSocket that keeps a page up to date."""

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
from kwoon.web.http.access import recognise, registry_of, table_of
from kwoon.web.http.answers import STATUSES
from kwoon.web.http.bodies import Body, Shape, parse
from kwoon.web.rations import RATIONS, Bucket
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


class ClientMessage(Body):
    type: Literal["seat", "looked", "ping"]
    seat: int | None = None
    step: int = -1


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
        messages = Bucket(registry.limits.socket_messages)
        while True:
            message = await _receive(socket, ClientMessage)
            if not messages.take():
                raise Refusal("too-fast", f"The limit is {messages.a_second:g} messages a second.")
            RATIONS.get().check_server_time()
            if not watcher.dropped:
                await _handle(table, teller, watcher, message)
    finally:
        sender.cancel()
        table.presence.leave(watcher)
        table.used = time.monotonic()
        table.reveals.wake()
        if watcher.viewer.device:
            teller.tell_all()
        elif table.presence.watchers:
            teller.look_soon()


async def _greet(socket: WebSocket, registry: TableRegistry) -> tuple[Table, Watcher]:
    limits = registry.limits
    if registry.sockets > limits.sockets:
        raise Refusal("busy", f"This server has {limits.sockets} sockets open, its limit.")
    try:
        hello = await asyncio.wait_for(_receive(socket, Hello), limits.patience)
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
    return table, Watcher(viewer, limits.unsent_pushes)


async def _handle(table: Table, teller: Teller, watcher: Watcher, message: ClientMessage) -> None:
    viewer = watcher.viewer
    if message.type == "ping":
        watcher.send('{"type":"pong"}')
    elif message.type == "seat":
        payloads.check_seat(table.host, viewer, message.seat)
        viewer.seat = message.seat
        teller.tell(watcher)
    elif viewer.device:
        await table.act(actions.look, viewer.device, message.step)


async def _receive(socket: WebSocket, shape: type[Shape]) -> Shape:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return parse(message.get("text") or message.get("bytes") or "", shape)


async def _send(socket: WebSocket, watcher: Watcher) -> None:
    # The receiving task also notices a lost connection, and it does the cleaning up.
    with suppress(WebSocketDisconnect, RuntimeError):
        while (message := await watcher.outbox.get()) is not None:
            await socket.send_text(message)
            watcher.outbox.task_done()
        await socket.close(TRY_AGAIN)
