"""Requests to a table's server, and its pushes."""

import json
from collections.abc import Generator
from http.client import HTTPException
from typing import Any, Literal
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import connect

from kwoon.match.table.refusals import Refusal
from kwoon.web.address import is_loopback
from kwoon.web.client.link import Link

# Seconds to wait for an answer.
PATIENCE = 30
LARGEST_ANSWER = 2**26
# Refusals that go away by themselves.
PASSING = ("busy", "too-fast", "storage")

Json = dict[str, Any]


class Unreachable(Exception):
    """The server gave no usable answer, and may give one later."""


def ask(link: Link, route: str, body: Json | None = None, patience: float = PATIENCE) -> Json:
    """A GET, or with a body a POST. It raises `Refusal` or `Unreachable`."""
    data = None if body is None else json.dumps(body).encode()
    url = f"{link.origin}/api/tables/{link.table}/{route}".rstrip("/")
    request = Request(url, data, {"Content-Type": "application/json"})
    if link.token:
        request.add_unredirected_header("Authorization", f"Bearer {link.token}")
    opener = build_opener(ProxyHandler({} if _is_local(link) else None))
    try:
        try:
            response = opener.open(request, timeout=patience)
        except HTTPError as refused:
            response = refused
        with response:
            return _read(response.read(LARGEST_ANSWER))
    except (OSError, HTTPException) as error:
        raise Unreachable(_cause(error)) from None


def pushes(link: Link) -> Generator[Json]:
    """The table's state, now and after each change. The seat is present while this runs."""
    url = f"ws{link.origin.removeprefix('http')}/api/tables/{link.table}/socket"
    proxy: Literal[True] | None = None if _is_local(link) else True
    try:
        # With no limit on the queue, pings are still answered while the bot thinks.
        with connect(url, proxy=proxy, max_size=LARGEST_ANSWER, max_queue=None) as socket:
            socket.send(json.dumps({"token": link.token}))
            earlier: list[Json] = []
            while True:
                message = _read(socket.recv())
                # A long story comes in parts, ahead of its state.
                earlier = (earlier if message.get("since") else []) + message.get("story", [])
                if message.get("type") != "story":
                    yield message | {"story": earlier}
                    earlier = []
    except ConnectionClosed:
        raise Unreachable("The connection is lost") from None
    except (OSError, WebSocketException) as error:
        raise Unreachable(_cause(error)) from None


def _is_local(link: Link) -> bool:
    """A proxy that the environment names could not reach this machine."""
    return is_loopback(urlsplit(link.origin).hostname or "")


def _read(text: str | bytes) -> Json:
    try:
        answer = json.loads(text)
    except ValueError:
        answer = None
    match answer:
        case {"error": str(code), "message": str(message)}:
            raise Unreachable(message.rstrip(".")) if code in PASSING else Refusal(code, message)
        case dict():
            return answer
    raise Unreachable("What answers there is not a Kwoon server")


def _cause(error: Exception) -> str:
    reason = error.reason if isinstance(error, URLError) else error
    return str(getattr(reason, "strerror", None) or reason)
