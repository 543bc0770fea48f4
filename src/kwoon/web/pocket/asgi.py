"""Calling an app directly, with no network between."""

import asyncio
from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import unquote

from starlette.types import ASGIApp, Message

NORMAL_CLOSURE = 1000


def _scope(kind: str, address: str, headers: Mapping[str, str]) -> dict[str, Any]:
    path, _, query = address.partition("?")
    named = {"host": "localhost", **headers}
    return {
        "type": kind,
        "path": unquote(path),
        "query_string": query.encode(),
        "headers": [(name.lower().encode(), value.encode()) for name, value in named.items()],
    }


async def request(
    app: ASGIApp, address: str, body: str | None = None, headers: Mapping[str, str] | None = None
) -> tuple[int, bytes]:
    """A GET, or with a body a POST. Returns the status and the answer."""
    scope = _scope("http", address, headers or {}) | {"method": "GET" if body is None else "POST"}
    incoming, sent = asyncio.Queue[Message](), list[Message]()
    incoming.put_nowait({"type": "http.request", "body": (body or "").encode()})

    async def send(message: Message) -> None:
        sent.append(message)

    await app(scope, incoming.get, send)
    return sent[0]["status"], b"".join(part.get("body", b"") for part in sent)


class Socket:
    def __init__(self, app: ASGIApp, address: str, hear: Callable[[str | int], None]) -> None:
        """`hear` is given each message, and at last the code with which the app has closed."""
        self._hear = hear
        self._incoming = asyncio.Queue[Message]()
        self._incoming.put_nowait({"type": "websocket.connect"})
        work = app(_scope("websocket", address, {}), self._incoming.get, self._pass_on)
        self.task = asyncio.ensure_future(work)

    def send(self, text: str) -> None:
        self._incoming.put_nowait({"type": "websocket.receive", "text": text})

    def close(self) -> None:
        self._incoming.put_nowait({"type": "websocket.disconnect", "code": NORMAL_CLOSURE})

    async def _pass_on(self, message: Message) -> None:
        if message["type"] == "websocket.send":
            self._hear(message["text"])
        elif message["type"] == "websocket.close":
            self.close()
            self._hear(message.get("code", NORMAL_CLOSURE))
